"""Hints and the guided first game, in both of which Joe points the way to a suggested move."""

import math
from collections.abc import Callable, Sequence
from typing import Generic

from game.bots.driver import Driver
from game.core.bot import Move
from game.core.match import Match
from game.core.view import Facts, Options
from scenes.shell.game_screens import Lesson
from scenes.stage.words import Line

FOLLOW_THE_HAND = Line("Press where the white glove is pointing.")
PUPIL = 0  # the child's seat in a lesson


class Guide(Generic[Options, Facts, Move]):
    def __init__(self, match: Match[Options, Facts, Move], lesson: Lesson | None) -> None:
        self.advice: tuple[int, Move] | None = None
        self._match = match
        self._lesson = lesson
        self._adviser: Driver[Options, Facts, Move] | None = None
        self._asker = PUPIL
        self._talks_given = 0

    @property
    def is_thinking(self) -> bool:
        return self._adviser is not None

    def ask_for(self, seat: int, level: str = "hard") -> None:
        """A hint is a bot's choice."""
        self.advice, self._asker = None, seat
        self._adviser = self._adviser or Driver(self._match, {seat: level})

    def drop(self) -> None:
        self.advice = self._adviser = None

    def note_move(self, seat: int) -> None:
        """Advice lasts until its seat has moved, or can no longer follow it."""
        if self.advice is None:
            if seat == self._asker or not self._match.moves(self._asker):
                self.drop()
        elif seat == self.advice[0] or self.advice[1] not in self._match.moves(self.advice[0]):
            self.drop()

    def think(self, has_time: Callable[[], bool]) -> bool:
        """True in the frame in which new advice is ready."""
        if self._lesson and self.advice is None and self._match.moves(PUPIL):
            if self._lesson.advise:
                self.advice = PUPIL, self._lesson.advise(self._match)
                return True
            self.ask_for(PUPIL, "medium")
        if self._adviser is None:
            return False
        self._adviser.think(has_time)
        for seat, move in self._adviser.wait(math.inf):
            if move in self._match.moves(seat):  # else the table has moved on, so it thinks again
                self.advice, self._adviser = (seat, move), None
                return True
        return False

    def talk(self) -> Sequence[Line]:
        """What a lesson explains before the child's next move, given out once."""
        if self._lesson and self._match.moves(PUPIL):
            moves_made = sum(entry.seat == PUPIL for entry in self._match.log)
            if self._talks_given <= moves_made < len(self._lesson.talk):
                self._talks_given = moves_made + 1
                return self._lesson.talk[moves_made]
        return ()
