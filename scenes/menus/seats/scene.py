"""Who plays, with which buttons, and in which mode."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.play.lineup import Lineup
from game.storage.recorder import is_for
from scenes.controls.press import Action, Press, is_key_group
from scenes.menus import opening
from scenes.menus.help import Help
from scenes.menus.phones.joining import Joining
from scenes.menus.pieces import show_me
from scenes.menus.resuming import unfinished
from scenes.menus.seats import cards
from scenes.menus.seats.deck_switch import DeckSwitch
from scenes.menus.seats.phone_guests import PhoneGuests
from scenes.menus.seats.seating import Seating
from scenes.menus.seats.tray import SeatTray
from scenes.menus.seats.unfinished import Unfinished
from scenes.menus.whose_pad import settle_pad
from scenes.shell.app import App
from scenes.shell.decks import options_to_explain
from scenes.shell.figures import seat_call
from scenes.shell.game_screens import GameScreens, Mode
from scenes.shell.phone import Phone
from scenes.shell.scene import Scene
from scenes.stage.palette import CREAM, GLOW, GO
from scenes.stage.widgets import heading, round_button, spread
from scenes.stage.words import Line

_WHO_PLAYS = Line("Who is playing? Press the green arrow to start!")
_NEW_HERE = Line("New to this game? Press my hat, and I will show you!")
_OWN_BUTTONS = Line("These are your own buttons.")
_TOO_MANY = Line("One of you has to watch this time.")
_NO_SEAT = Line("Every seat is taken.")


class Seats(Scene):
    def __init__(self, app: App, screens: GameScreens, opened_with: str = "mouse") -> None:
        super().__init__(app)
        self._screens = screens
        self._game = screens.game
        self._has_touch = opened_with == "touch"
        self._pads = app.devices.pads.devices
        self._claimed_here: set[str] = set()
        self._chosen_mode: str | None = None
        self._seating = Seating(app, self._game.seat_counts)
        self._seating.welcome(opened_with)
        self._plan_at_first = self._seating.plan
        self._tray = SeatTray(self, self._seating)
        self._guests = PhoneGuests(app, self._seating)
        self._deck_switch = DeckSwitch(self, self._game)

    @property
    def lineup(self) -> Lineup:
        return self._seating.lineup

    @property
    def modes(self) -> Sequence[Mode]:
        return self._screens.modes(self.lineup, self._has_touch)

    @property
    def mode(self) -> Mode:
        modes = self.modes
        wanted = self._chosen_mode, self.app.settings.ways.get(self._situation(modes))
        return next((mode for each in wanted for mode in modes if mode.id == each), modes[0])

    def on_show(self) -> None:
        self._seating.plan = self.app.players.refreshed(self._seating.plan)
        self._deck_switch.refresh()
        self._guests.forget_players()
        self.joe.is_asking = False
        self._invite()

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        if self._pads != self.app.devices.pads.devices:
            self._pads = self.app.devices.pads.devices
            self.clock.start("claims", 0.3)

    def back(self) -> None:
        if self._tray.seat is not None:
            self.audio.play("back")
            self._tray.close()
            return
        if self._seating.plan != self._plan_at_first:
            self._remember()
        super().back()

    def handle(self, press: Press) -> None:
        if (settled := settle_pad(self.app, press, self._seating.plan)) is None:
            return
        press = settled
        self._has_touch |= press.device == "touch"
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
        layout, seating, lineup = self.layout, self._seating, self.lineup
        self.canvas.put(heading(self._screens.title), layout.point("heading"))
        count = len(lineup.seats)
        places = spread(layout.rect("seats"), count + seating.has_room, cards.WIDTH + 34)
        if self._tray.seat is None:
            self._draw_modes()
        else:
            self._tray.draw(self._tray.seat, places[self._tray.seat][0])
        for seat, (x, y) in enumerate(places[:count]):
            at = x, y - 24 * self.clock.swell(("joined", seat))
            card = cards.card(self.app.settings, lineup, seat)
            self.button(f"seat/{seat}", card, at, partial(self._toggle_tray, seat))
        if seating.has_room:
            self.button("add", cards.empty_seat(count), places[-1], self._add)
        self._draw_free_buttons()
        self.put_joe()
        # Here the bubble repeats itself, which leaves the corner to the phone button.
        self.target("speaker", self.place("bubble"), self.joe.repeat)
        self._draw_ways_on()
        self.back_button()
        self._deck_switch.draw()
        self.corner_buttons(phone=self._invite_phones, help=self._open_help)

    def draw_phone(self, phone: Phone) -> None:
        self._guests.draw_phone(phone)

    @property
    def _joes_hat(self) -> FRect:
        x, y = self.layout.point("joe")
        return FRect(x - 80, y - 250, 160, 110)

    @property
    def _is_first_time(self) -> bool:
        return self._game.id not in self.app.settings.played

    def _situation(self, modes: Sequence[Mode]) -> str:
        """A choice of mode is remembered only for the days on which the same one suits best."""
        return f"{self._game.id}/{modes[0].id}"

    def _invite(self) -> None:
        too_many = [_TOO_MANY] if self._seating.benched else []
        self.joe.ask(*too_many, _NEW_HERE if self._is_first_time and not too_many else _WHO_PLAYS)

    def _draw_modes(self) -> None:
        modes, chosen = self.modes, self.mode
        for mode, at in zip(modes, spread(self.layout.rect("ways"), len(modes), 440), strict=True):
            picture = cards.mode_tile(mode, is_chosen=mode.id == chosen.id)
            self.button(f"mode/{mode.id}", picture, at, partial(self._choose_mode, mode))

    def _draw_free_buttons(self) -> None:
        """When asked for, when people are joining, or when two would have to share the pointer."""
        is_waiting = self._seating.claiming_for is not None
        is_crowded = len(self.lineup.sharing) > 1 and not self._has_touch
        if is_waiting or is_crowded or self._claimed_here:
            free = self._seating.free_buttons
            strip = cards.free_buttons(self.app.settings, free, is_waiting)
            x, y = self.layout.point("claims")
            self.canvas.put(strip, (x, y - 10 * self.clock.swell("claims")))

    def _draw_ways_on(self) -> None:
        picture = show_me(GLOW if self._is_first_time else CREAM)
        self.button("learn", picture, self.layout.point("second choice"), self._learn)
        place = self.layout.rect("start")
        arrow = round_button("play", place.width, GO)
        self.button("play", arrow, place.center, self._play, main=True, glowing=True)
        if self.joe.reminders:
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

    def _claim(self, buttons: str) -> bool:
        if (seat := self._seating.claim(buttons)) is None:
            self.joe.say(_NO_SEAT)
            return False
        self._claimed_here.add(buttons)
        self.audio.play("join")
        self.clock.start(("joined", seat), 0.3)
        self.joe.say(seat_call(self.lineup, seat), _OWN_BUTTONS)
        return True

    def _toggle_tray(self, seat: int) -> None:
        if seat != self._tray.seat:
            self._tray.open(seat)
        elif not self.clock.is_running("tray just opened"):  # by the same double click
            self._tray.close()

    def _add(self) -> None:
        seat = self._seating.add()
        self.clock.start(("joined", seat), 0.3)
        self._tray.open(seat)

    def _choose_mode(self, mode: Mode) -> None:
        self._chosen_mode = mode.id

    def _remember(self) -> None:
        self.app.settings.lineup = self._seating.for_next_time
        self.app.save_settings()

    def _enrol(self) -> None:
        self._seating.plan = self.app.players.enrolled(self._seating.plan)
        self._remember()

    def _invite_phones(self) -> None:
        self._tray.close()
        self.app.push(Joining(self.app, self._guests))

    def _open_help(self) -> None:
        self._enrol()  # its guided game is for these players
        options = options_to_explain(self.app, self._game, self.mode.choices)
        self.app.push(Help(self.app, self._screens, options))

    def _learn(self) -> None:
        self._enrol()
        self.app.push(opening.lesson(self.app, self._screens))

    def _play(self) -> None:
        self._enrol()
        theirs = (each for each in unfinished(self.app, self._screens) if is_for(each, self.lineup))
        if saved := next((each for each in theirs if each.has_moves), None):
            self.app.push(Unfinished(self.app, self._screens, saved, self._table))
        else:
            self.app.replace(self._table())

    def _table(self) -> Scene:
        app, mode = self.app, self.mode
        app.settings.ways[self._situation(self.modes)] = mode.id
        app.settings.played.add(self._game.id)
        self._enrol()
        return opening.new_game(app, self._screens, self.lineup, mode.choices)
