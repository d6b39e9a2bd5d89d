"""How a game shows its puzzles: an optional part of its entry in the scenes' catalogue."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from game.core.puzzle import Puzzle
from game.core.view import View
from scenes.stage import Point
from scenes.stage.pictures import Picture
from scenes.stage.words import Line

AnyView = View[Any, Any]


@dataclass(frozen=True)
class PuzzleScreens:
    emblem: str  # the drawing on its stones along the trail
    colour: str  # and their ground
    task: Line  # said as a puzzle begins
    # The goal is a token for each move, at most 56 wide, and then a prize, at most 100 high.
    token: Picture
    prize: Callable[[Puzzle], Picture]
    # Why a solution works, in at most 900 by 190: from its moves, and the views before and after.
    why: Callable[[Puzzle, Sequence[Any], Sequence[AnyView]], Picture]
    goal_at: Point  # room on its table for the goal, up to 520 by 124
    ending_at: Point  # and for the card that ends a puzzle, up to 1320 by 230
    # What a puzzle shows that a game does not, each at the lower right of a zone or a place.
    clues: Callable[[Puzzle, AnyView], Mapping[str, Picture]] = lambda puzzle, view: {}
