"""A table at which everybody chooses in secret, in plain sight of each other."""

from game.core.bot import Move
from game.core.view import Facts, Options
from game.play.ballot import Ballot
from scenes.controls.press import DIRECTIONS, Press
from scenes.stage import Point
from scenes.stage.clock import SPRING
from scenes.stage.palette import SEAT_COLOURS, seat_tint
from scenes.stage.pictures import Art, Picture, disc, group
from scenes.stage.words import Line
from scenes.table.cards import FLIGHT
from scenes.table.scene import TableScene

_LOOK_AWAY = Line("Everyone else, close your eyes!")
_LOOK_AGAIN = Line("You can all look again.")
_HANDING_OVER = 0.7  # real seconds in which a double click cannot choose for the next person


class BallotTable(TableScene[Options, Facts, Move]):
    ballot: Ballot[Move] | None = None
    _handing_over = 0.0
    _eyes_are_shut = False

    @property
    def chooser(self) -> int | None:
        """Who may choose with the pointer now. Somebody alone always may."""
        if self.ballot is None or self._handing_over > 0:
            return None
        if len(self.lineup.people) == 1 and self.ballot.blind:
            return self.ballot.blind[0]
        return self.ballot.chooser

    def is_choosing(self, seat: int) -> bool:
        ballot = self.ballot
        if ballot is None or ballot.has_chosen(seat):
            return False
        return seat in ballot.blind or seat == ballot.chooser

    def looks_away(self, seat: int) -> bool:
        """Those who are still to choose must not see the pointer's choice."""
        ballot = self.ballot
        if ballot is not None and ballot.others_look_away and seat != ballot.chooser:
            return seat in self.lineup.people
        return super().looks_away(seat)

    def open_ballot(self, question: Line, pose: str = "point") -> None:
        """Ask the people who have not yet chosen. Calling it again does no harm."""
        fresh = self._renew_ballot()
        if fresh.chooser is None or len(self.lineup.people) == 1:
            self.joe.ask(question, pose=pose)
            return
        lines = [self.call(fresh.chooser), question]
        if fresh.others_look_away:
            self._eyes_are_shut, lines, pose = True, [*lines, _LOOK_AWAY], "hide-eyes"
        elif self._eyes_are_shut:
            lines.insert(0, _LOOK_AGAIN)
        if self.joe.ask(*lines, pose=pose):
            self.audio.play("turn")  # where Joe has no voice, shut eyes have only this to go by

    def _renew_ballot(self) -> Ballot[Move]:
        waiting = [seat for seat in self.lineup.people if self.match.moves(seat)]
        blind = [seat for seat in waiting if self.lineup.seats[seat].buttons]
        sharing = [seat for seat in waiting if seat not in blind]
        fresh: Ballot[Move] = Ballot(blind, sharing, self.shown.youngest)
        old = self.ballot
        if old is None or (old.blind, old.queue) != (fresh.blind, fresh.queue):
            if old:
                fresh.take_over(old)
            self.ballot = fresh if waiting else None
        return fresh

    def choose(self, seat: int, move: Move) -> bool:
        """Take a person's secret choice. It sounds and looks the same whatever it is."""
        if self.lesson:
            self.act(seat, move)
            return (seat, move) == self.guide.advice
        ballot = self.ballot
        if ballot is None or not ballot.choose(seat, move):
            return False
        self.audio.play("lay")
        self.clock.start(("chose", seat), 0.3)
        if ballot.others_look_away:
            # Neither the pointer nor the focus may be left resting on the choice.
            self.app.devices.move_pointer(self.place("pointer rest").center)
            self.focus = self.hover = None
            self._handing_over = _HANDING_OVER
        elif not ballot.blind:
            self._eyes_are_shut = False
        return True

    def blind_buttons(self) -> list[tuple[str, str]]:
        """The buttons of those who choose blind, each with a tint of its seat's colour."""
        seats = self.ballot.blind if self.ballot else []
        owned = [(self.lineup.seats[seat].buttons, seat) for seat in seats]
        return [(own, seat_tint(seat)) for own, seat in owned if own]

    def put_choice(self, seat: int, at: Point, back: Picture, is_due: bool) -> None:
        """The back of a seat's secret choice, or a thought cloud while that is still due."""
        if self.ballot and self.ballot.has_chosen(seat):
            self.clock.start(("laid", seat), FLIGHT)  # until the real card has arrived on top of it
        if self.clock.is_running(("laid", seat)):
            pop = 0.7 + 0.3 * self.clock.progress(("chose", seat), SPRING)
            self.canvas.put(back, at, scale=pop, angle=-5)
        elif is_due:
            dots = [(disc(15, SEAT_COLOURS[seat], outline=0), 18 + 22 * n, -2) for n in (-1, 0, 1)]
            self.canvas.put(group(Art(150, 80, "props/thought"), *dots), at)

    def on_show(self) -> None:
        super().on_show()
        if self.ballot:
            self._renew_ballot()  # a pad may have come or gone

    def handle(self, press: Press) -> None:
        # Blind choosers have no focus to walk, and a stick is easily brushed.
        is_blind = (
            self.ballot is not None and self.lineup.holder_of(press.device) in self.ballot.blind
        )
        if not (is_blind and len(self.lineup.people) > 1 and press.action in DIRECTIONS):
            super().handle(press)

    @property
    def is_still(self) -> bool:
        is_locking = self.ballot is not None and self.ballot.is_locking
        return super().is_still and not is_locking and self._handing_over <= 0

    def update(self, elapsed: float) -> None:
        self._handing_over -= elapsed
        if self.ballot:
            # The grace is for people, so a faster game does not shorten it.
            for seat, move in self.ballot.advance(elapsed * min(1, self.pace)):
                self.act(seat, move)
            if not any(map(self.match.moves, self.ballot.blind + self.ballot.queue)):
                self.ballot = None
        super().update(elapsed)
