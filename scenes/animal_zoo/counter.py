"""One person's buttons: a pen and then a number makes an offer, and one press meets another's."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.animal_zoo.hands import group_sizes, offer_size
from game.animal_zoo.rules import Call, Move, Offer, Pass, Start, TakeBack
from game.animal_zoo.spares import spare_groups, swaps
from scenes.animal_zoo import cards
from scenes.animal_zoo.market import Market
from scenes.controls.key_caps import button_hint
from scenes.controls.press import SLOTS, is_key_group
from scenes.shell.scene import Command
from scenes.stage import Point
from scenes.stage.palette import CREAM, GO, seat_tint
from scenes.stage.pictures import Picture
from scenes.stage.widgets import panel, round_button, spread
from scenes.stage.words import Line

FIFTH = SLOTS - 1  # the own button that is not a pen's
HOW_MANY = Line("How many?")
_NOT_YET = Line("Wait for the flag!")
_TOO_MANY = Line("You do not have that many to spare.")
_EMPTY = Line("That one is empty.")


@dataclass(frozen=True)
class _Button:
    key: str
    rect: FRect
    action: Command
    slot: int | None = None  # the own button that presses it too
    picture: Picture | None = None  # None where the market has drawn it
    sign: Picture | None = None  # at its corner
    sign_height: float = 44
    main: bool = False
    glows: bool = False
    refused: bool = False


class Counter:
    def __init__(self, table: Market, seat: int) -> None:
        self.picked: int | None = None  # the pen whose numbers are showing
        self.is_waiting = False  # a lesson has nothing to press for now
        self._table = table
        self._seat = seat
        self._shows_more = False

    @property
    def takes_row(self) -> bool:
        has_big_button = any(isinstance(move, Start | Call) for move in self._moves[:1])
        return self.picked is not None or has_big_button or self._shows_sockets

    def close(self) -> None:
        if self.picked is not None:
            self._focus(self._pen_key(self.picked))
        self.picked = None

    def cancel(self) -> None:
        self.close()
        self._ask_again()

    def sync(self) -> None:
        """A trade may have emptied the picked pen, or filled another."""
        moves = self._table.match.moves(self._seat) if self._table.has_pens(self._seat) else ()
        is_trading = any(isinstance(move, Offer) for move in moves)
        if self.picked is not None and not (is_trading and self._sizes[self.picked]):
            self.close()

    def press(self, slot: int) -> bool:
        """One of the seat's own buttons. False if it has no use just now."""
        buttons = self._buttons()
        if any(each.glows for each in buttons):  # any button waves the flag or rings the bell
            slot = FIFTH
        button = next((each for each in buttons if each.slot == slot), None)
        if button is None:
            return False
        if slot == FIFTH and self._meant_to_take_back():
            self._make(TakeBack())
        else:
            self._table.clock.start(("wobble" if button.refused else "press", button.key), 0.2)
            self._table.audio.play("refuse" if button.refused else "press")
            button.action()
        return True

    def way_to(self, move: Move) -> str:
        seat = self._seat
        if isinstance(move, Offer):
            if self.picked == move.group:
                is_there = move.count in self._counts()
                return f"size/{seat}/{move.count}" if is_there else f"other/{seat}"
            met = [other for other, swap in swaps(self._table.shown, seat).items() if swap == move]
            return (
                self._offer_key(met[0]) if met and self._sees_offers else self._pen_key(move.group)
            )
        if isinstance(move, TakeBack):
            return self._offer_key(seat) if self._sees_offers else f"other/{seat}"
        return f"{type(move).__name__.lower()}/{seat}"

    def draw(self) -> None:
        table, buttons = self._table, self._buttons()
        if buttons and self.picked is not None and table.has_tray:
            tiles = self._row(len(self._counts()) + 1)
            tray = tiles[0].unionall(tiles).inflate(28, 26)
            table.canvas.put(panel(*tray.size, seat_tint(self._seat)), tray.center)
        elif self._shows_sockets:
            for owner, rect in zip(table.seats, self._offer_tiles, strict=True):
                table.canvas.put(cards.socket(owner, rect.width), rect.center, alpha=0.55)
        for each in buttons:
            details = {"seat": self._seat, "main": each.main and not table.is_crowded}
            if each.picture:
                x, y = each.rect.center
                at = x, y - 16 * each.glows * table.clock.swell("beckon", times=3)
                table.button(each.key, each.picture, at, each.action, glowing=each.glows, **details)
            else:
                table.target(each.key, each.rect, each.action, refused=each.refused, **details)
            if each.sign:
                at = each.rect.right - 44, each.rect.bottom - each.sign_height
                table.canvas.put(each.sign, at, scale=table.feedback(each.key)[1])
        for each in buttons:
            self._draw_hint(each)

    def uses_slot(self, slot: int) -> bool:
        """A pad that has the screen to itself walks the focus, and keeps "confirm" and "back"."""
        own = self._table.lineup.seats[self._seat].buttons
        return own is not None and (self._table.is_crowded or is_key_group(own) or slot == FIFTH)

    def _draw_hint(self, button: _Button) -> None:
        table, own = self._table, self._table.lineup.seats[self._seat].buttons
        if own and button.slot is not None and self.uses_slot(button.slot):
            hint = button_hint(table.app.settings, own, button.slot, 46, seat_tint(self._seat))
            table.canvas.put(hint, (button.rect.centerx, button.rect.bottom + 4))

    # What can be pressed

    def _buttons(self) -> list[_Button]:
        table, seat = self._table, self._seat
        if table.is_playing or self.is_waiting or not table.has_pens(seat):
            return []
        moves = table.moves(seat)
        if not table.shown.facts.started:
            flag = [self._big("start", "flag", Start())] if moves else []
            return [*self._pens(is_early=True), *flag]
        if not moves:
            return []
        if Call() in moves:
            return [self._big("call", "bell", Call())]
        passing = [self._pass()] if Pass() in moves else []
        offers = self._offers(moves) if self._sees_offers else ()
        numbers = self._numbers(moves) if self.picked is not None else ()
        return [*self._pens(), *offers, *passing, *numbers]

    def _pens(self, is_early: bool = False) -> Iterator[_Button]:
        table, sizes = self._table, self._sizes
        spare = spare_groups(table.shown, self._seat)
        # With nothing to meet and nothing on offer, a green sign shows where to begin.
        is_idle = not (swaps(table.shown, self._seat) or offer_size(table.shown, self._seat))
        for group, rect in enumerate(table.pens(self._seat)):
            is_main = not is_early and self.picked is None and group in spare[-1:]
            size = 92 if table.has_tray else 60
            why_not = _NOT_YET if is_early else None if sizes[group] else _EMPTY
            action: Command = (
                partial(table.joe.ask, why_not) if why_not else partial(self._pick, group)
            )
            if why_not is _EMPTY and table.is_overheard:
                why_not, action = None, partial(self._refuse_unheard, group)
            yield _Button(
                self._pen_key(group),
                rect,
                action,
                slot=group if self.picked is None else None,
                sign=round_button("swap", size, GO) if is_main and is_idle else None,
                sign_height=size + 14,
                main=is_main,
                refused=why_not is not None,
            )

    def _numbers(self, moves: Sequence[Move]) -> Iterator[_Button]:
        assert self.picked is not None
        table, seat, counts = self._table, self._seat, self._counts()
        wanted = {offer_size(table.shown, other): other for other in table.seats if other != seat}
        *tiles, last = self._row(len(counts) + 1)
        for slot, (count, rect) in enumerate(zip(counts, tiles, strict=False)):
            move: Move = Offer(self.picked, count)
            picture = cards.size_tile(count, rect.width, wanted.get(count))
            if move not in moves:  # it is the offer that stands
                move, picture = TakeBack(), cards.icon_tile("again", rect.width)
            action, is_main = partial(self._make, move), count == counts[-1]
            key, own = f"size/{seat}/{count}", slot if slot < FIFTH else None
            yield _Button(key, rect, action, own, picture, main=is_main)
        has_more = len(counts) < self._sizes[self.picked] and not self._shows_more
        picture = cards.icon_tile("plus" if has_more else "close", last.width)
        yield _Button(
            f"other/{seat}", last, self._more if has_more else self.cancel, FIFTH, picture
        )

    def _offers(self, moves: Sequence[Move]) -> Iterator[_Button]:
        """Another seat's offer meets it with spare cards, and one's own takes it back."""
        table, seat = self._table, self._seat
        choices: dict[int, Move] = {**swaps(table.shown, seat)}
        if TakeBack() in moves:
            choices[seat] = TakeBack()
        for number, (owner, move) in enumerate(choices.items()):
            key, action = self._offer_key(owner), partial(self._make, move)
            slot = FIFTH if number == 0 and table.is_live and self.picked is None else None
            if table.is_crowded:
                rect = self._offer_tiles[owner]
                picture = cards.icon_tile("again", rect.width)
                if isinstance(move, Offer):
                    picture = cards.size_tile(move.count, rect.width, owner)
                yield _Button(key, rect, action, slot, picture)
            else:
                sign = round_button("again", 72) if owner == seat else round_button("swap", 100, GO)
                yield _Button(key, table.booth(owner), action, slot, sign=sign)
        if not (table.is_crowded or table.is_overheard):
            refuse = partial(table.joe.say, _TOO_MANY)
            for owner in table.seats:
                if owner not in choices and offer_size(table.shown, owner):
                    yield _Button(self._offer_key(owner), table.booth(owner), refuse, refused=True)

    def _big(self, name: str, prop: str, move: Move) -> _Button:
        rect = self._table.own_place("action", self._seat)
        picture, action = cards.prop_button(prop, *rect.size), partial(self._make, move)
        return _Button(f"{name}/{self._seat}", rect, action, FIFTH, picture, main=True, glows=True)

    def _pass(self) -> _Button:
        at: Point = self._table.own_place("action", self._seat).center
        if not self._table.has_tray:
            at = self._table.place("pass").center
        rect, slot = (
            FRect(0, 0, 130, 130).move_to(center=at),
            FIFTH if self.picked is None else None,
        )
        picture = round_button("skip", rect.width, CREAM)
        return _Button(f"pass/{self._seat}", rect, partial(self._make, Pass()), slot, picture)

    @property
    def _moves(self) -> Sequence[Move]:
        return self._table.moves(self._seat)

    @property
    def _shows_sockets(self) -> bool:
        is_trading = any(isinstance(move, Offer) for move in self._moves[:1])
        return self._table.is_crowded and is_trading and self.picked is None

    @property
    def _offer_tiles(self) -> list[FRect]:
        """One for each seat, always in the same place."""
        row = self._table.own_place("row", self._seat)
        tile = FRect(0, 0, 104, cards.TILE_HEIGHT)
        return [tile.move_to(center=at) for at in spread(row, len(self._table.seats), 140)]

    @property
    def _sees_offers(self) -> bool:
        """In a crowd, each stall has the offers in its row, where the numbers also go."""
        return self.picked is None or not self._table.is_crowded

    @property
    def _sizes(self) -> tuple[int, ...]:
        return group_sizes(self._table.shown, self._seat)

    def _counts(self) -> list[int]:
        """The numbers showing. Where only four fit, the last is "all", and the rest come after."""
        size = 0 if self.picked is None else self._sizes[self.picked]
        if size <= FIFTH or (self._table.has_tray and not self.uses_slot(0)):
            return list(range(1, size + 1))
        return list(range(FIFTH, size)) if self._shows_more else [*range(1, FIFTH), size]

    def _row(self, count: int) -> list[FRect]:
        """Places for tiles: in a stall's own row, or above the picked pen of the tray."""
        row = self._table.own_place("row", self._seat)
        if self._table.has_tray and self.picked is not None:
            middle = self._table.pens(self._seat)[self.picked].centerx, row.centery
            places = spread(row.move_to(width=120 * count, center=middle).clamp(row), count, 120)
            return [FRect(0, 0, 108, 108).move_to(center=at) for at in places]
        places = spread(row, SLOTS, row.width)
        return [
            FRect(0, 0, 92, 108).move_to(center=at) for at in (*places[: count - 1], places[-1])
        ]

    def _pen_key(self, group: int) -> str:
        return f"pen/{self._seat}/{group}"

    def _offer_key(self, owner: int) -> str:
        return f"offer/{owner}/for/{self._seat}" if self._table.is_crowded else f"offer/{owner}"

    # What the presses do

    def _pick(self, group: int) -> None:
        self.picked, self._shows_more = group, False
        self._focus(None)
        self._ask_again()

    def _refuse_unheard(self, group: int) -> None:
        """To those who look away, an empty pen sounds like any other."""
        self._table.wobble(self._pen_key(group))
        self._table.joe.ask(HOW_MANY.captioned(_EMPTY.caption))

    def _ask_again(self) -> None:
        if not self._table.is_crowded:
            self._table.prompt()

    def _more(self) -> None:
        self._shows_more = True
        self._focus(None)

    def _make(self, move: Move) -> None:
        self._table.act(self._seat, move)
        self.close()

    def _focus(self, key: str | None) -> None:
        if not self._table.is_crowded:
            self._table.focus = key

    def _meant_to_take_back(self) -> bool:
        """The fifth button turned into a swap so lately that nobody can have seen it."""
        table, seat = self._table, self._seat
        if self.picked is not None or not table.is_live or not offer_size(table.shown, seat):
            return False
        return all(table.clock.is_running(("offered", other)) for other in swaps(table.shown, seat))
