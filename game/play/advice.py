"""Hints and scripted moves: a bot's choice, or the step that a scenario holds."""

import math
from collections.abc import Callable
from typing import Generic

from game.bots.driver import Driver
from game.core.bot import Bot, Decision, Move, Search, Sight
from game.core.match import Match
from game.core.view import Facts, Options
from game.play.scenario import Scenario

_SCRIPTED_PACE = 1.2  # seconds before a scripted move
_GLANCE = 0.2  # and between looks at whether one is due


class Scripted(Bot[Options, Facts, Move]):
    """Plays a scenario's steps, and asks another bot where they give no legal move."""

    def __init__(
        self, match: Match[Options, Facts, Move], scenario: Scenario[Move], level: str
    ) -> None:
        self._match, self._scenario = match, scenario
        self._stand_in = match.game.bots[level]()

    def think(self, sight: Sight[Options, Facts, Move]) -> Decision[Move] | Search[Move]:
        step = self._scenario.step(self._match, sight.view.seat)
        if len(self._match.log) <= step.after:
            return Decision(None, _GLANCE)
        if step.move is not None and step.move in sight.moves:
            return Decision(step.move, _SCRIPTED_PACE)
        return self._stand_in.think(sight)


class Adviser(Generic[Options, Facts, Move]):
    """Finds one seat a move. In a guided scenario it does so unasked."""

    def __init__(
        self, match: Match[Options, Facts, Move], seat: int, scenario: Scenario[Move] | None
    ) -> None:
        self.move: Move | None = None
        self._match, self._seat = match, seat
        self._guide = scenario if scenario and scenario.is_guided else None
        self._search: Driver[Options, Facts, Move] | None = None

    @property
    def is_thinking(self) -> bool:
        return self._search is not None

    def ask(self) -> None:
        self.move = None
        if self._search is None:
            guide = self._guide
            bot = Scripted(self._match, guide, "medium") if guide else "hard"
            self._search = Driver(self._match, {self._seat: bot})

    def drop(self) -> None:
        self.move = self._search = None

    def note_move(self, mover: int) -> None:
        """Advice lasts until its seat has moved, or can no longer follow it."""
        moves = self._match.moves(self._seat)
        if mover == self._seat or not moves or (self.move is not None and self.move not in moves):
            self.drop()

    def think(self, has_time: Callable[[], bool]) -> None:
        if self._guide and self.move is None and self._guide.is_due(self._match, self._seat):
            self.ask()
        if self._search is None:
            return
        self._search.think(has_time)
        for _, move in self._search.wait(math.inf):
            if move in self._match.moves(self._seat):  # else the table has moved on: think again
                self.move, self._search = move, None
