"""Runs the bots of a match on elapsed time, for the scenes and for `simulate` alike."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Generic

from game.core.bot import Bot, Decision, Move, RandomBot, Search
from game.core.match import Match
from game.core.view import Facts, Options

FRAME = 1 / 60


@dataclass
class _Player(Generic[Options, Facts, Move]):
    bot: Bot[Options, Facts, Move]
    rng: Random
    plan: Decision[Move] | Search[Move] | None = None
    waited: float = 0.0
    idle_at: int = 0  # the log's length when the seat last had no move


class Driver(Generic[Options, Facts, Move]):
    def __init__(
        self,
        match: Match[Options, Facts, Move],
        levels: Mapping[int, str | Bot[Options, Facts, Move]],
    ) -> None:
        self._match = match
        bots = {"random": RandomBot, **match.game.bots}
        self._players: dict[int, _Player[Options, Facts, Move]] = {
            seat: _Player(
                bots[level]() if isinstance(level, str) else level, match.chance(f"bot {seat}")
            )
            for seat, level in levels.items()
        }

    @property
    def is_busy(self) -> bool:
        """Whether any bot is thinking or about to move."""
        return any(player.plan is not None for player in self._players.values())

    def think(self, has_time: Callable[[], bool] = lambda: True) -> None:
        """Let every bot that has a move decide on one, searching for as long as there is time."""
        moves_made = len(self._match.log)
        for seat, player in self._players.items():
            if player.plan is None and player.idle_at != moves_made:
                sight = self._match.sight(seat, player.rng)
                if sight.moves:
                    player.plan, player.waited = player.bot.think(sight), 0.0
                else:
                    player.idle_at = moves_made
            while player.plan is not None and not isinstance(player.plan, Decision):
                try:
                    next(player.plan)
                except StopIteration as finished:
                    player.plan = finished.value
                if not has_time():
                    return

    def wait(self, elapsed: float) -> list[tuple[int, Move]]:
        """Let time pass, and return the moves that fall due. The match may find some too late."""
        due = []
        for seat, player in self._players.items():
            player.waited += elapsed
            if isinstance(player.plan, Decision) and player.waited >= player.plan.delay:
                if player.plan.move is not None:
                    due.append((seat, player.plan.move))
                player.plan = None
        return due

    def time_to_next(self) -> float:
        """Seconds until the frame in which the next decision falls due."""
        waits = [
            player.plan.delay - player.waited
            for player in self._players.values()
            if isinstance(player.plan, Decision)
        ]
        return max(1, math.ceil(min(waits, default=0) / FRAME)) * FRAME


def play_out(
    match: Match[Options, Facts, Move], levels: Mapping[int, str], most_moves: int
) -> float:
    """Let bots play on a virtual clock, to the end or to the cap. Returns the seconds played."""
    driver, clock = Driver(match, levels), 0.0
    waits_left = 20 * most_moves  # bots that only ever wait make no moves to count
    while not match.outcome and len(match.log) <= most_moves and waits_left:
        driver.think()
        elapsed = driver.time_to_next()
        for seat, move in match.in_fair_order(driver.wait(elapsed)):
            match.play(seat, move)
        clock += elapsed
        waits_left -= 1
    return clock
