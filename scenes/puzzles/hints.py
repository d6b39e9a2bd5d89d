"""Hints in steps: a puzzle's idea, then where to look, and then the move."""

from collections.abc import Iterator
from enum import IntEnum
from typing import Any

from game.puzzles.attempt import AnyAttempt
from scenes.stage.words import Line
from scenes.table.coach import Coach
from scenes.table.people import FOLLOW_THE_HAND
from scenes.table.ui import Ui

_LOOK_HERE = Line("Look here.")
_DEAD_END = Line("That way leads nowhere. Start again!")


class Hint(IntEnum):
    NONE = 0
    IDEA = 1
    WHERE = 2
    MOVE = 3


class PuzzleCoach(Coach[Any, Any, Any]):
    """It asks the solver about the table as it stands, so it stays right after a wrong turn."""

    gives_help = False

    def __init__(self, ui: Ui, attempt: AnyAttempt, knows_the_idea: bool) -> None:
        super().__init__(ui, attempt.referee)
        self.has_shown_a_move = False
        self._attempt = attempt
        self._given = Hint.IDEA if knows_the_idea else Hint.NONE
        self._given_after = attempt.moves_made

    @property
    def step(self) -> Hint:
        """The idea holds for the whole puzzle, and the rest for one move."""
        has_moved = self._attempt.moves_made != self._given_after
        return min(self._given, Hint.IDEA) if has_moved else self._given

    @property
    def is_at_a_dead_end(self) -> bool:
        return self.step > Hint.IDEA and self._attempt.next_move() is None

    @property
    def zones(self) -> list[str]:
        """Where to look."""
        attempt, posed = self._attempt, self._attempt.posed
        if self.step != Hint.WHERE or (move := attempt.next_move()) is None:
            return []
        return posed.rules.zones_to_look_at(posed.puzzle, attempt.view, move)

    def give_a_hint(self) -> None:
        self._given = Hint(min(self.step + 1, Hint.MOVE))
        self._given_after, joe = self._attempt.moves_made, self._ui.joe
        idea = Line(self._attempt.posed.puzzle.say)
        if self.is_at_a_dead_end:
            joe.say(_DEAD_END, pose="think")
        elif self._given == Hint.IDEA:
            joe.say(idea, pose="think")
        elif self._given == Hint.WHERE:
            joe.say(_LOOK_HERE, idea, pose="point")
        else:
            self.has_shown_a_move = True
            joe.say(FOLLOW_THE_HAND, pose="point")
        joe.beckon()

    def advice(self, seat: int) -> Any:
        return self._attempt.next_move() if self.step == Hint.MOVE else None

    def hint_button(self, seat: int) -> None:
        """A puzzle's lies beside its goal."""

    def news(self) -> Iterator[tuple[int, Any]]:
        """A game's reasons are those of its bots, and not the puzzle's."""
        return iter(())
