"""Who plays, with which buttons, and in which mode."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from pygame import FRect

from game.play.devices import TOUCH, Device, is_key_group
from game.play.lineup import Lineup
from game.play.progress import Player
from game.storage.players import Players
from scenes.controls.press import Action, Press
from scenes.menus.gamepads import settle_pad
from scenes.menus.head_starts import head_start_tag
from scenes.menus.pieces import player_name, show_me
from scenes.menus.seats import cards
from scenes.menus.seats.phone_guests import PhoneGuests
from scenes.menus.seats.seating import Seating
from scenes.menus.seats.tray import SeatTray
from scenes.menus.seats.ways import DeckSwitch, HeadStarts, Ways
from scenes.shell.context import Context
from scenes.shell.dealer import Dealer
from scenes.shell.decks import Decks
from scenes.shell.figures import seat_call
from scenes.shell.game_screens import GameScreens
from scenes.shell.phone import Phone
from scenes.shell.photos import begin_reading
from scenes.shell.scene import Command, Scene
from scenes.stage import Point
from scenes.stage.boxes import Fixed, anchored, columns, in_rows, spread
from scenes.stage.keys import Key
from scenes.stage.palette import CREAM, GLOW, GO
from scenes.stage.pictures import Picture, side_by_side
from scenes.stage.widgets import heading, round_button
from scenes.stage.words import Line, _

_WHO_PLAYS = Line("Who is playing? Press the green arrow to start!")
_NEW_HERE = Line("New to this game? Press my hat, and I will show you!")
_OWN_BUTTONS = Line("These are your own buttons.")
_TOO_MANY = Line("One of you has to watch this time.")
_NO_SEAT = Line("Every seat is taken.")
_ON_THE_BENCH = 3
_SHUFFLING = 0.3  # seconds in which a double click cannot press whoever moves up on the bench


class _Seat(Struct, frozen=True):
    number: int


class _Known(Struct, frozen=True):
    id: str


class _Mode(Struct, frozen=True):
    id: str


class Seats(Scene):
    backdrop = "station"
    answers_phones = True

    def __init__(
        self,
        context: Context,
        players: Players,
        dealer: Dealer,
        decks: Decks,
        screens: GameScreens,
        opened_with: Device,
    ) -> None:
        super().__init__(context)
        self._players, self._dealer, self._decks = players, dealer, decks
        self._screens = screens
        self._game = screens.game
        self._pads = self.devices.pads.devices
        self._claimed_here: set[Device] = set()
        self._seating = Seating(context, players, self._game.seat_counts)
        self._seating.welcome(opened_with)
        self._plan_at_first = self._seating.plan
        self.ways = Ways(self.settings, screens, self._seating, has_touch=opened_with == TOUCH)
        self._head_starts = HeadStarts(players, screens, self._seating, self.ways)
        self._tray = SeatTray(self, players, self._seating, self._head_starts)
        self._tray.offers_buttons = opened_with.can_be_claimed
        self._known: list[Player] = []
        self._guests = PhoneGuests(context, players, self._seating, self._close_tray_from)
        self._deck_switch = DeckSwitch(self, decks, self._game)

    @property
    def lineup(self) -> Lineup:
        return self._seating.lineup

    def on_show(self) -> None:
        self._seating.plan = self._players.refreshed(self._seating.plan)
        self._known = self._players.on_offer()
        self._guests.seat_newcomers()
        self._deck_switch.refresh()
        begin_reading(self._decks.photos_in_use(self._game))  # while the players are chosen
        self.joe.is_asking = False
        self._invite()

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        self._guests.seat_newcomers()
        if self._pads != self.devices.pads.devices:
            self._pads = self.devices.pads.devices
            self._tray.free_buttons_hop.start(0.3)

    def back(self) -> None:
        if self._tray.seat is not None:
            self.audio.play("back")
            self._tray.close()
            return
        if self._seating.plan != self._plan_at_first:
            self._remember()
        super().back()

    def handle(self, press: Press) -> None:
        if (settled := settle_pad(self.context, press, self._seating.plan)) is None:
            return
        press = settled
        self.ways.has_touch |= press.device == TOUCH
        self._tray.offers_buttons |= press.is_deliberate and not press.device.is_pointer
        was_open = self._tray.seat is not None
        if not self._joins_or_leaves(press):
            if press.action is Action.PAUSE:
                self._play()
            elif press.action is Action.TAP and self._joes_hat.collidepoint(press.at):
                self._learn()  # "press my hat" means the button, but children take him at his word
            elif press.action is Action.TAP and not self.canvas.target_at(press.at):
                self._tray.close()
            else:
                super().handle(press)
        if was_open and self._tray.seat is None:
            self._invite()

    def draw(self) -> None:
        self.canvas.put(heading(self._screens.title), self.layout.point("heading"))
        wagons = len(self.lineup.seats) + self._seating.has_room
        *places, engine = spread(self.place("train"), wagons + 1, cards.PITCH)
        self.canvas.put(cards.ENGINE, engine)
        for at in places:
            cards.put_wagon(self.canvas, at)
        if self._tray.seat is None:
            self._draw_ways()
        else:
            self._tray.draw(self._tray.seat, places[self._tray.seat][0])
        self._draw_seats(places)
        self._draw_free_buttons()
        self.put_joe()
        self.target("speaker", self.place("bubble"), self.joe.repeat, name=_("Say it again"))
        self._draw_ways_on()
        self.back_button()
        self._deck_switch.draw()
        self.corner_buttons(help=self._open_help)

    def draw_phone(self, phone: Phone) -> None:
        self._guests.draw_phone(phone)

    @property
    def _joes_hat(self) -> FRect:
        x, y = self.layout.point("joe")
        return FRect(x - 80, y - 250, 160, 110)

    @property
    def _is_first_time(self) -> bool:
        return self._game.id not in self.settings.played

    def _invite(self) -> None:
        too_many = [_TOO_MANY] if self._seating.benched else []
        self.joe.ask(*too_many, _NEW_HERE if self._is_first_time and not too_many else _WHO_PLAYS)

    def _draw_seats(self, places: list[Point]) -> None:
        lineup, head_starts = self.lineup, self._head_starts.option
        for seat, (x, y) in enumerate(places[: len(lineup.seats)]):
            tag = None
            if head_starts and head_starts[seat]:
                tag = head_start_tag(head_starts[seat], self._screens.score_picture)
            card = cards.card(self.settings, lineup, seat, tag)
            at = x, y - 24 * self._tray.seat_hops[seat].swell()
            self.button(_Seat(seat), card, at, partial(self._toggle_tray, seat))
        if self._seating.has_room:
            self._draw_empty_wagon(places[-1])

    def _draw_empty_wagon(self, at: Point) -> None:
        """The plus, and the keenest of the known people who have no seat."""
        seated = self._seating.plan.players
        standing = [each for each in self._known if each.id not in seated][:_ON_THE_BENCH]
        if not standing:
            empty = cards.empty_seat()
            self.button(
                "add", empty, (at[0], at[1] + (cards.HEIGHT - empty.height) / 2 - 8), self._add
            )
            return
        self.canvas.put(cards.BENCH, at)
        *places, last = in_rows(at, len(standing) + 1, 2, (140, 180))
        for player, place in zip(standing, places, strict=True):
            self.button(
                _Known(player.id),
                cards.waiting(player),
                place,
                partial(self._leave_bench, player),
                name=player_name(player),
            )
        self.button("add", round_button("plus", 120), (last[0], last[1] - 16), self._add)

    def _draw_ways(self) -> None:
        ways, shown, chosen = self.ways, self.ways.shown, self.ways.mode.id
        row: list[tuple[Key, Picture, Command]] = []
        for mode in shown:
            tile = cards.mode_tile(mode, is_chosen=mode.id == chosen)
            row.append((_Mode(mode.id), tile, partial(ways.choose, mode)))
        row.append(("phone", cards.phone_tile(), self._invite_phones))
        if ways.extras or ways.has_more:
            suited = [ways.mode_of(extra) for extra in ways.extras if extra.is_for_their_age]
            row.append(("extras", cards.cog(suited, ways.has_unusual_extras), self._open_extras))
        pictures = [picture for _key, picture, _action in row]
        band = anchored(self.place("ways"), "center", (side_by_side(*pictures, gap=20).width, 172))
        places = columns(band, *(Fixed(each.width) for each in pictures), gap=20)
        self.canvas.put(cards.COUPLING, places[len(shown)].midleft)
        for (key, picture, action), place in zip(row, places, strict=True):
            name = _("For grown-ups") if key == "extras" else ""
            self.button(key, picture, place.center, action, name=name)

    def _draw_free_buttons(self) -> None:
        if self._tray.offers_buttons:
            is_waiting = self._seating.claiming_for is not None
            free = self._seating.free_buttons
            strip = cards.free_buttons(self.settings, free, is_waiting)
            x, y = self.layout.point("claims")
            self.canvas.put(strip, (x, y - 10 * self._tray.free_buttons_hop.swell()))

    def _draw_ways_on(self) -> None:
        picture = show_me(GLOW if self._is_first_time else CREAM)
        self.button("learn", picture, self.layout.point("second choice"), self._learn)
        place = self.layout.rect("start")
        arrow = round_button("play", place.width, GO)
        self.button("play", arrow, place.center, self._play, main=True, glowing=True)
        if self.joe.reminders and self.lineup.youngest_age != "grown-up":
            wanted = self.canvas.targets["learn" if self._is_first_time else "play"]
            self.joe.draw_hand(self.canvas, wanted.rect)

    def _joins_or_leaves(self, press: Press) -> bool:
        """True if the press was about its own buttons, and means nothing else."""
        holder = self.lineup.holder_of(press.device)
        if press.action is not Action.BACK:
            if press.slot is None or holder is not None:
                return False
            # A pad without a seat can still work the menu, to make room.
            return self._claim(press.device) or is_key_group(press.device)
        if holder is None or press.device not in self._claimed_here or self._tray.seat is not None:
            return False
        self.audio.play("back")
        self._seating.give(holder, None)
        self._invite()
        return True

    def _claim(self, device: Device) -> bool:
        if (seat := self._seating.claim(device)) is None:
            self.joe.say(_NO_SEAT)
            return False
        self._claimed_here.add(device)
        self.audio.play("join")
        self._tray.seat_hops[seat].start(0.3)
        self.joe.say(seat_call(self.lineup, seat), _OWN_BUTTONS)
        return True

    def _open_tray(self, seat: int) -> None:
        self.focus = _Seat(seat)
        self._tray.open(seat)

    def _close_tray_from(self, seat: int) -> None:
        if self._tray.seat is not None and self._tray.seat >= seat:
            self._tray.close()
            self._invite()

    def _toggle_tray(self, seat: int) -> None:
        seating = self._seating
        if seating.has_stand_in(seat):
            self._tray.close()
            self._ask_who(
                partial(seating.seat_player, seat),
                partial(seating.seat_bot, seat, seating.plan.suggested_level),
            )
        elif seat != self._tray.seat:
            self._open_tray(seat)
        elif not self.guard.is_held(SeatTray):
            self._tray.close()

    def _add(self) -> None:
        self._tray.close()
        self._ask_who(self._board, self._add_bot)

    def _ask_who(self, sit_down: Callable[[Player], object], bot: Command) -> None:
        plan = self._seating.plan
        known = partial(self.router.pick_player, sit_down, None, plan)
        has_known = any(each.id not in plan.players for each in self._known)
        self.router.new_player(sit_down, bot, known if has_known else None)

    def _leave_bench(self, player: Player) -> None:
        self._board(player)
        for key in ("add", *(_Known(each.id) for each in self._known)):
            self.guard.hold(key, _SHUFFLING)

    def _board(self, player: Player) -> None:
        self._tray.close()
        if player.id not in self._seating.plan.players:
            self._seating.seat_player(self._seating.next_seat, player)
        self.audio.play("join")
        self._tray.seat_hops[self._seating.plan.players[player.id]].start(0.3)

    def _add_bot(self) -> None:
        self._open_tray(self._seating.add_bot())

    def _open_extras(self) -> None:
        self.router.extras(self.ways)

    def _remember(self) -> None:
        self.settings.lineup = self._seating.for_next_time
        self.preferences.save()

    def _enrol(self) -> None:
        self._seating.plan = self._players.enrolled(self._seating.plan)
        self._remember()

    def _invite_phones(self) -> None:
        self._tray.close()
        self.router.invite_phones(self._guests)

    def _open_help(self) -> None:
        self._enrol()  # its guided game is for these players
        self.router.starter.with_photos(self._decks.photos_in_use(self._game), self._explain)

    def _explain(self) -> None:
        options = self._decks.options_to_explain(self._game, self.ways.options)
        self.router.help(self._screens, options)

    def _learn(self) -> None:
        self._enrol()
        self.router.lesson(self._screens, self.ways.options)

    def _play(self) -> None:
        self._enrol()
        theirs = (each for each in self._dealer.unfinished(self._game) if each.is_for(self.lineup))
        if saved := next((each for each in theirs if each.has_moves), None):
            self.router.unfinished(self._screens, saved, self._deal)
        else:
            self._deal()

    def _deal(self) -> None:
        self.ways.remember()
        self.settings.played.add(self._game.id)
        self._enrol()
        options = replace(self.ways.options, head_start=self._head_starts.option)
        self.router.pop()
        self.router.starter.new_game(self._screens, self.lineup, options)
