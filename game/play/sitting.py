"""A match and the people at it: what a referee runs, and what a save holds."""

from dataclasses import dataclass
from typing import Any, Generic

from game.core.bot import Move
from game.core.match import Match
from game.core.view import Facts, Options
from game.play.lineup import Lineup


@dataclass
class Sitting(Generic[Options, Facts, Move]):
    match: Match[Options, Facts, Move]
    lineup: Lineup
    tally: tuple[int, ...]  # each seat's wins since they sat down


AnySitting = Sitting[Any, Any, Any]
