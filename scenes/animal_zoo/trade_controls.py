"""One person's buttons: a pen and then a number makes an offer, and one press meets another's."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.animal_zoo.hands import FULL_ZOO, Facts, Options, group_sizes, offer_size
from game.animal_zoo.rules import Call, Move, Offer, Pass, Start, TakeBack
from game.animal_zoo.spares import spare_groups, swaps
from scenes.animal_zoo import cards
from scenes.animal_zoo.board import AnimalZooBoard
from scenes.controls.key_caps import button_hint
from scenes.controls.press import SLOTS, is_key_group
from scenes.shell.scene import Command
from scenes.stage import Point
from scenes.stage.palette import CREAM, GO, seat_tint
from scenes.stage.pictures import Picture
from scenes.stage.widgets import panel, round_button, spread
from scenes.stage.words import Line
from scenes.table.people import People
from scenes.table.playback import Playback
from scenes.table.ui import Ui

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
    picture: Picture | None = None  # None where the board has drawn it
    sign: Picture | None = None  # at its corner
    sign_height: float = 44
    main: bool = False
    glows: bool = False
    refused: bool = False


class TradeControls:
    def __init__(
        self,
        ui: Ui,
        playback: Playback[Options, Facts, Move],
        people: People[Options, Facts, Move],
        board: AnimalZooBoard,
        seat: int,
        ask: Callable[[], None],
    ) -> None:
        self._ui, self._playback, self._people = ui, playback, people
        self._board, self._seat, self._ask = board, seat, ask
        self.is_waiting = False  # a guided game has nothing to press for now
        self._shows_more = False

    @property
    def picked(self) -> int | None:
        """The pen whose numbers are showing."""
        return self._board.picked.get(self._seat)

    @property
    def takes_row(self) -> bool:
        has_big_button = any(isinstance(move, Start | Call) for move in self._moves[:1])
        return self.picked is not None or has_big_button or self._shows_sockets

    def close(self) -> None:
        if self.picked is not None:
            self._focus(self._pen_key(self.picked))
        self._board.picked.pop(self._seat, None)

    def cancel(self) -> None:
        self.close()
        self._ask_again()

    def sync(self) -> None:
        """A trade may have emptied the picked pen, or filled another."""
        sizes = self._sizes
        if self.picked is not None and (not sizes or FULL_ZOO in sizes or not sizes[self.picked]):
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
            self._ui.clock.start(("wobble" if button.refused else "press", button.key), 0.2)
            self._ui.audio.play("refuse" if button.refused else "press")
            button.action()
        return True

    def way_to(self, move: Move) -> str:
        seat = self._seat
        if isinstance(move, Offer):
            if self.picked == move.group:
                is_there = move.count in self._counts()
                return f"size/{seat}/{move.count}" if is_there else f"other/{seat}"
            met = [
                other for other, swap in swaps(self._playback.shown, seat).items() if swap == move
            ]
            return (
                self._offer_key(met[0]) if met and self._sees_offers else self._pen_key(move.group)
            )
        if isinstance(move, TakeBack):
            return self._offer_key(seat) if self._sees_offers else f"other/{seat}"
        return f"{type(move).__name__.lower()}/{seat}"

    def draw(self) -> None:
        buttons = self._buttons()
        if buttons and self.picked is not None and self._board.has_tray:
            tiles = self._row(len(self._counts()) + 1)
            tray = tiles[0].unionall(tiles).inflate(28, 26)
            self._ui.canvas.put(panel(*tray.size, seat_tint(self._seat)), tray.center)
        elif self._shows_sockets:
            for owner, rect in zip(self._playback.seats, self._offer_tiles, strict=True):
                self._ui.canvas.put(cards.socket(owner, rect.width), rect.center, alpha=0.55)
        for each in buttons:
            details = {"seat": self._seat, "main": each.main and not self._board.is_crowded}
            if each.picture:
                x, y = each.rect.center
                at = x, y - 16 * each.glows * self._ui.clock.swell("beckon", times=3)
                self._ui.button(
                    each.key, each.picture, at, each.action, glowing=each.glows, **details
                )
            else:
                self._ui.target(each.key, each.rect, each.action, refused=each.refused, **details)
            if each.sign:
                at = each.rect.right - 44, each.rect.bottom - each.sign_height
                self._ui.canvas.put(each.sign, at, scale=self._ui.feedback(each.key)[1])
        for each in buttons:
            self._draw_hint(each)

    def uses_slot(self, slot: int) -> bool:
        """A pad that has the screen to itself walks the focus, and keeps "confirm" and "back"."""
        own = self._people.lineup.seats[self._seat].buttons
        return own is not None and (self._board.is_crowded or is_key_group(own) or slot == FIFTH)

    def _draw_hint(self, button: _Button) -> None:
        own = self._people.lineup.seats[self._seat].buttons
        if own and button.slot is not None and self.uses_slot(button.slot):
            hint = button_hint(self._ui.app.settings, own, button.slot, 46, seat_tint(self._seat))
            self._ui.canvas.put(hint, (button.rect.centerx, button.rect.bottom + 4))

    # What can be pressed

    def _buttons(self) -> list[_Button]:
        seat = self._seat
        if self._playback.is_playing or self.is_waiting or not self._board.has_pens(seat):
            return []
        moves = self._people.moves(seat)
        if not self._playback.shown.facts.started:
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
        sizes = self._sizes
        spare = spare_groups(self._playback.shown, self._seat)
        # With nothing to meet and nothing on offer, a green sign shows where to begin.
        is_idle = not (
            swaps(self._playback.shown, self._seat) or offer_size(self._playback.shown, self._seat)
        )
        for group, rect in enumerate(self._board.pens(self._seat)):
            is_main = not is_early and self.picked is None and group in spare[-1:]
            size = 92 if self._board.has_tray else 60
            why_not = _NOT_YET if is_early else None if sizes[group] else _EMPTY
            action: Command = (
                partial(self._ui.joe.ask, why_not) if why_not else partial(self._pick, group)
            )
            if why_not is _EMPTY and self._people.privacy.needs_curtain:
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
        seat, counts = self._seat, self._counts()
        wanted = {
            offer_size(self._playback.shown, other): other
            for other in self._playback.seats
            if other != seat
        }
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
        seat = self._seat
        choices: dict[int, Move] = {**swaps(self._playback.shown, seat)}
        if TakeBack() in moves:
            choices[seat] = TakeBack()
        for number, (owner, move) in enumerate(choices.items()):
            key, action = self._offer_key(owner), partial(self._make, move)
            slot = FIFTH if number == 0 and self._board.is_live and self.picked is None else None
            if self._board.is_crowded:
                rect = self._offer_tiles[owner]
                picture = cards.icon_tile("again", rect.width)
                if isinstance(move, Offer):
                    picture = cards.size_tile(move.count, rect.width, owner)
                yield _Button(key, rect, action, slot, picture)
            else:
                sign = round_button("again", 72) if owner == seat else round_button("swap", 100, GO)
                yield _Button(key, self._board.booth(owner), action, slot, sign=sign)
        if not (self._board.is_crowded or self._people.privacy.needs_curtain):
            refuse = partial(self._ui.joe.say, _TOO_MANY)
            for owner in self._playback.seats:
                if owner not in choices and offer_size(self._playback.shown, owner):
                    yield _Button(
                        self._offer_key(owner), self._board.booth(owner), refuse, refused=True
                    )

    def _big(self, name: str, prop: str, move: Move) -> _Button:
        rect = self._board.own_place("action", self._seat)
        picture, action = cards.prop_button(prop, *rect.size), partial(self._make, move)
        return _Button(f"{name}/{self._seat}", rect, action, FIFTH, picture, main=True, glows=True)

    def _pass(self) -> _Button:
        at: Point = self._board.own_place("action", self._seat).center
        if not self._board.has_tray:
            at = self._ui.place("pass").center
        rect, slot = (
            FRect(0, 0, 130, 130).move_to(center=at),
            FIFTH if self.picked is None else None,
        )
        picture = round_button("skip", rect.width, CREAM)
        return _Button(f"pass/{self._seat}", rect, partial(self._make, Pass()), slot, picture)

    @property
    def _moves(self) -> Sequence[Move]:
        return self._people.moves(self._seat)

    @property
    def _shows_sockets(self) -> bool:
        is_trading = any(isinstance(move, Offer) for move in self._moves[:1])
        return self._board.is_crowded and is_trading and self.picked is None

    @property
    def _offer_tiles(self) -> list[FRect]:
        """One for each seat, always in the same place."""
        row = self._board.own_place("row", self._seat)
        tile = FRect(0, 0, 104, cards.TILE_HEIGHT)
        return [tile.move_to(center=at) for at in spread(row, len(self._playback.seats), 140)]

    @property
    def _sees_offers(self) -> bool:
        """In a crowd, each stall has the offers in its row, where the numbers also go."""
        return self.picked is None or not self._board.is_crowded

    @property
    def _sizes(self) -> tuple[int, ...]:
        return group_sizes(self._playback.shown, self._seat)

    def _counts(self) -> list[int]:
        """The numbers showing. Where only four fit, the last is "all", and the rest come after."""
        size = 0 if self.picked is None else self._sizes[self.picked]
        if size <= FIFTH or (self._board.has_tray and not self.uses_slot(0)):
            return list(range(1, size + 1))
        return list(range(FIFTH, size)) if self._shows_more else [*range(1, FIFTH), size]

    def _row(self, count: int) -> list[FRect]:
        """Places for tiles: in a stall's own row, or above the picked pen of the tray."""
        row = self._board.own_place("row", self._seat)
        if self._board.has_tray and self.picked is not None:
            middle = self._board.pens(self._seat)[self.picked].centerx, row.centery
            places = spread(row.move_to(width=120 * count, center=middle).clamp(row), count, 120)
            return [FRect(0, 0, 108, 108).move_to(center=at) for at in places]
        places = spread(row, SLOTS, row.width)
        return [
            FRect(0, 0, 92, 108).move_to(center=at) for at in (*places[: count - 1], places[-1])
        ]

    def _pen_key(self, group: int) -> str:
        return f"pen/{self._seat}/{group}"

    def _offer_key(self, owner: int) -> str:
        return f"offer/{owner}/for/{self._seat}" if self._board.is_crowded else f"offer/{owner}"

    # What the presses do

    def _pick(self, group: int) -> None:
        self._board.picked[self._seat], self._shows_more = group, False
        self._focus(None)
        self._ask_again()

    def _refuse_unheard(self, group: int) -> None:
        """To those who look away, an empty pen sounds like any other."""
        self._ui.wobble(self._pen_key(group))
        self._ui.joe.ask(HOW_MANY.captioned(_EMPTY.caption))

    def _ask_again(self) -> None:
        if not self._board.is_crowded:
            self._ask()

    def _more(self) -> None:
        self._shows_more = True
        self._focus(None)

    def _make(self, move: Move) -> None:
        self._people.act(self._seat, move)
        self.close()

    def _focus(self, key: str | None) -> None:
        if not self._board.is_crowded:
            self._ui.focus = key

    def _meant_to_take_back(self) -> bool:
        """The fifth button turned into a swap so lately that nobody can have seen it."""
        seat = self._seat
        if (
            self.picked is not None
            or not self._board.is_live
            or not offer_size(self._playback.shown, seat)
        ):
            return False
        return all(
            self._board.offering[other].is_running for other in swaps(self._playback.shown, seat)
        )
