"""A game's table: asks people for moves, turns their presses into them, and gives hints."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.bot import Move
from game.core.view import Facts, Options
from game.play.sitting import Sitting
from scenes.controls.press import Action, Press, is_pad
from scenes.menus.help import Help
from scenes.menus.pause import Pause
from scenes.menus.results import Results
from scenes.shell.app import App
from scenes.shell.game_screens import GameScreens, Lesson
from scenes.stage import confetti
from scenes.stage.canvas import Target
from scenes.stage.clock import Script
from scenes.stage.palette import CREAM, GLOW
from scenes.stage.pictures import Ring
from scenes.stage.widgets import round_button
from scenes.table.curtain import LIFT_IT, curtain_sign
from scenes.table.guide import FOLLOW_THE_HAND, Guide
from scenes.table.playback import Playback
from scenes.table.referee import Referee

_PACE = {"slow": 0.7, "normal": 1.0, "fast": 1.7, "instant": 1000.0}
_HURRY = 2.5
_THINKING = 0.0003  # seconds of every frame for bots and hints
_PONDERING = 0.008  # and of a frame in which nothing moves


class TableScene(Playback[Options, Facts, Move]):
    is_live = False  # a live game pauses when nobody can be watching

    def __init__(
        self,
        app: App,
        screens: GameScreens,
        sitting: Sitting[Options, Facts, Move],
        lesson: Lesson | None,
    ) -> None:
        super().__init__(app, sitting)
        self.screens = screens
        self.lesson = lesson
        self.guide = Guide(self.match, lesson)
        self._referee = Referee(app, sitting, is_lesson=bool(lesson))
        self._hurried = False
        self._pointed_before: str | None = None
        self._owes_prompt = False
        self.set_up()
        self._pauses_first = self.is_live and not self.is_dealing

    # What a game overrides

    def set_up(self) -> None:
        """Make the scene's own pieces."""

    def draw_table(self) -> None:
        raise NotImplementedError

    def prompt(self) -> None:
        """The animation has caught up with the match: ask for whatever is to happen next."""
        raise NotImplementedError

    def way_to(self, seat: int, move: Move) -> str | None:
        """The key of the next target to press towards a move, for hints, lessons and tests."""
        raise NotImplementedError

    def own_press(self, seat: int, slot: int) -> bool:
        """One of a seat's five own buttons. False leaves it to act as "confirm" or "back"."""
        return False

    def back_out(self) -> bool:
        """Undo one step of a choice that is not yet confirmed. False if there is none."""
        return False

    def explain(self, seat: int, move: Move) -> None:
        """Say why a hint is good."""

    @property
    def bots_wait(self) -> bool:
        """Whether to hold the bots back."""
        return False

    # What a game uses

    def moves(self, seat: int) -> Sequence[Move]:
        """What a seat may do, once it has been shown everything."""
        return () if self.is_playing else self.match.moves(seat)

    def act(self, seat: int, move: Move) -> None:
        """Make a person's move, along with all the others of this frame."""
        if self.lesson and (seat, move) != self.guide.advice:
            self._correct()
        else:
            self._referee.made.append((seat, move))

    def hand_over(self, seat: int | None) -> bool:
        """Give a person, or nobody, the screen for a hidden hand. True once they see it."""
        if not self.is_overheard:
            return seat is not None
        if seat is None or seat != self.curtain.lifted_for:
            self.curtain.drop(seat)
            self.focus = None
            self.guide.drop()
            self.show_view()
            if seat is not None and self.joe.ask(self.call(seat), LIFT_IT, pose="hide-eyes"):
                self.audio.play("turn")
        return seat is not None and seat == self.viewer

    def hint_button(self, seat: int) -> None:
        """At the place "hint" on the map. A lesson points the way unasked."""
        if not self.lesson:
            at, ask = self.place("hint").center, partial(self.guide.ask_for, seat)
            picture = round_button("hint", fill=GLOW if self.guide.is_thinking else CREAM)
            self.button("hint", picture, at, ask, seat=seat, sound="hint")

    # The scene

    def on_show(self) -> None:
        if self._pauses_first:
            self._pauses_first = False
            self.pause()
            return
        self.lineup = self.app.devices.present(self.sitting.lineup)
        self.joe.is_asking = False
        if self.curtain.lifted_for is not None:
            # Somebody else may be looking by now, so what is left of the animation is dropped.
            self.curtain.drop(None)
            self.skip_events()
        elif self.clock.in_script:
            return
        self.clock.run(self._catch_up())

    def on_focus_lost(self) -> None:
        if self.is_live and self.lineup.people:
            self.pause()

    def pause(self) -> None:
        self.app.push(Pause(self.app, self.screens, self.sitting))

    def back(self) -> None:
        if self.back_out():
            self.audio.play("back")
        elif self.app.devices.last_used == "keys":
            self.pause()

    @property
    def pace(self) -> float:
        return _PACE[self.app.speed] * (_HURRY if self._hurried else 1)

    @property
    def is_still(self) -> bool:
        return self.clock.is_still and not (self._referee.bots.is_busy or self.guide.is_thinking)

    def update(self, elapsed: float) -> None:
        if self._follow_pads():
            return
        self.curtain.update(elapsed)
        self.joe.update(elapsed)
        self.clock.advance(elapsed * self.pace)
        if not self.is_playing and not self.bots_wait:
            self._referee.made += self._referee.bots.wait(elapsed * self.pace)
        for seat in self._referee.play():
            self.guide.note_move(seat)
            self._pointed_before = None
        if self.is_playing and not self.clock.in_script:
            self.clock.run(self._catch_up())
        if self._owes_prompt and not self.is_playing and not self.match.winners:
            self._owes_prompt = self._hurried = False
            self.prompt()
        self._think(self.app.allowance(_THINKING))

    def use_spare_frame(self) -> None:
        self._think(self.app.allowance(_PONDERING))

    def _think(self, has_time: Callable[[], bool]) -> None:
        if not self.is_playing and self.guide.think(has_time) and self.guide.advice:
            self.joe.beckon()
            if not self.lesson:
                self.explain(*self.guide.advice)
        self._referee.bots.think(has_time)

    def draw(self) -> None:
        self.cards.arrange()
        self.draw_table()
        self.cards.draw_flying(self.canvas)
        self._draw_curtain()
        middle = {"skip": self.app.pop} if self.lesson else {"help": self._open_help}
        self.corner_buttons(speaker=self.joe.repeat, **middle, pause=self.pause)
        pointed = self._advised_target()
        if pointed and pointed.key != self._pointed_before:
            self.focus = self._pointed_before = pointed.key
        if pointed:
            ring = Ring(*pointed.rect.inflate(16, 16).size, GLOW, pointed.radius + 8, thickness=10)
            self.canvas.encircle(pointed, ring)
        if pointed := pointed or (self.canvas.main_target if self.joe.reminders else None):
            self.joe.draw_hand(self.canvas, pointed.rect)
        confetti.put_confetti(self.canvas, self.clock.flourish("confetti"))

    def handle(self, press: Press) -> None:
        if press.action is Action.PAUSE:
            self.pause()
            return
        owner = self.lineup.holder_of(press.device)
        if owner is not None and owner == self.curtain.waits_for and press.slot is not None:
            press = Press(Action.CONFIRM, press.device)  # any of their buttons lifts it
        is_intruding = self._intrudes(owner, press)
        if press.action in (Action.TAP, Action.CONFIRM):
            if not is_intruding:
                self.curtain.note_press()
            if self.is_playing and not self._is_aimed(press):
                self._hurried = True
                return
        if owner is not None and self._is_own_press(owner, press):
            self.joe.heard_somebody()
        elif is_intruding:
            self.refuse(f"seat/{owner}")
        else:
            super().handle(press)

    def activate(self, target: Target, press: Press) -> None:
        if self.lesson and target.seat is not None and target is not self._advised_target():
            self.wobble(target.key)
            self._correct()
        else:
            super().activate(target, press)

    # Input

    def _is_aimed(self, press: Press) -> bool:
        if press.action is Action.TAP:
            return self.canvas.target_at(press.at) is not None
        walked_to = self.canvas.targets.get(self.focus or "")
        return walked_to is not None and (walked_to.seat is None or self.is_live)

    def _is_own_press(self, owner: int, press: Press) -> bool:
        # Somebody alone has no secrets, and may also walk the focus to a card and confirm it.
        confirms_focus = press.action is Action.CONFIRM and is_pad(press.device)
        if len(self.lineup.people) == 1 and confirms_focus and self.focus in self.canvas.targets:
            return False
        return press.slot is not None and self.own_press(owner, press.slot)

    def _intrudes(self, owner: int | None, press: Press) -> bool:
        """Whether a press comes from other buttons than those of whoever is to act."""
        if owner is not None:
            seats = {target.seat for target in self.canvas.targets.values()} - {None}
            return press.is_deliberate and bool(seats) and owner not in seats
        # A thumb on the space bar must not lift the curtain of somebody who holds a pad.
        seat = self.focused.seat if self.focused else None
        is_a_pads = seat is not None and is_pad(self.lineup.seats[seat].buttons)
        return press.action is Action.CONFIRM and is_a_pads and len(self.lineup.people) > 1

    def _follow_pads(self) -> bool:
        """True if a pad was lost, which pauses the game."""
        present = self.app.devices.present(self.sitting.lineup)
        if present == self.lineup:
            return False
        if set(present.sharing) - set(self.lineup.sharing):
            self.pause()
            return True
        self.on_show()
        return False

    def _open_help(self) -> None:
        self.app.push(Help(self.app, self.screens))

    # Catching up, the curtain and the lesson

    def _catch_up(self) -> Script:
        yield from self.play_events()
        if self.match.winners:
            self._hurried = False
            yield from self.finale()
            earned = self._referee.stickers
            self.app.replace(Results(self.app, self.screens, self.sitting, earned, self.lesson))
        for line in self.guide.talk():
            yield from self.joe.tell(line, pose="wave")
        self._owes_prompt = True

    def _draw_curtain(self) -> None:
        if not self.curtain.is_down and not self.clock.is_running("curtain"):
            return
        rect = self.place("curtain")
        self.curtain.draw(self.canvas, rect)
        if (seat := self.curtain.waits_for) is not None:
            sign = curtain_sign(self.lineup, seat)
            self.button(
                "curtain", sign, rect.center, self._lift, glowing=True, main=True, seat=seat
            )

    def _lift(self) -> None:
        if not self.is_playing and self.curtain.lift():
            self.audio.play("curtain")
            self.show_view()
            self.prompt()

    def _advised_target(self) -> Target | None:
        if self.guide.advice is None or self.is_playing:
            return None
        return self.canvas.targets.get(self.way_to(*self.guide.advice) or "")

    def _correct(self) -> None:
        self.audio.play("refuse")
        self._pointed_before = None
        self.joe.ask(FOLLOW_THE_HAND)
        self.joe.beckon()
