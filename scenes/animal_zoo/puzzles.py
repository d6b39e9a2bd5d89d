"""How the puzzles of Animal Zoo look."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from game.animal_zoo.hands import FULL_ZOO, View
from game.animal_zoo.rules import Move
from game.core.cards import Face
from game.core.puzzle import Puzzle
from scenes.shell.figures import animal_card
from scenes.shell.puzzle_screens import PuzzleScreens
from scenes.stage.palette import ANIMAL_COLOURS, GLOW, SAND
from scenes.stage.pictures import Box, Group, Picture, art, disc, group, icon, side_by_side
from scenes.stage.widgets import badge
from scenes.stage.words import Line


def _held(view: View) -> Counter[Face]:
    return Counter(view.faces("hand/0") + view.faces("shown/0"))


def _pile(cards: Counter[Face], width: float) -> Group:
    ((animal, count),) = cards.items()
    return group(animal_card(animal, width, width * 1.2), (badge(count, 46), 0, width * 0.62))


def _why(puzzle: Puzzle, moves: Sequence[Move], views: Sequence[View]) -> Picture:
    """What went and what came in each trade, and the zoo that they made."""
    width, trades = 100 if len(moves) < 3 else 76, []
    for before, after in pairwise(map(_held, views)):
        swap = _pile(before - after, width), icon("swap", 44), _pile(after - before, width)
        row = side_by_side(*swap, gap=4)
        trades.append(group(Box(row.width + 24, 184, SAND, 24, outline=0), (row, 0, -12)))
    zoo = group(Box(120, 184, GLOW, 24, outline=0), (_pile(_held(views[-1]), 100), 0, -12))
    return side_by_side(*trades, icon("next", 48), zoo)


PUZZLES = PuzzleScreens(
    emblem="animals/mouse",
    colour=ANIMAL_COLOURS["bird"],
    task=Line("Trade until all nine are alike!"),
    token=group(disc(56, GLOW, outline=3), (icon("swap", 36), 0, 0)),
    prize=lambda puzzle: group(art("props/bell", 96), (badge(FULL_ZOO, 46), 26, 26)),
    why=_why,
    goal_at=(1300, 85),
    ending_at=(960, 400),
)
