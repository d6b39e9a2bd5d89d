"""How the puzzles of Animal Party look."""

from collections.abc import Sequence

from game.core.puzzle import Puzzle
from game.party.rules import Pick, View, parties
from game.party.scoring import tallies
from scenes.party.cards import BACK_COLOUR, coin, figure
from scenes.party.pieces import star
from scenes.shell.figures import card_back
from scenes.shell.puzzle_screens import PuzzleScreens
from scenes.stage.palette import ANIMAL_COLOURS, GLOW, SAND, STOP, WHITE
from scenes.stage.pictures import Box, Group, Picture, disc, group, icon, side_by_side
from scenes.stage.words import Line


def _clues(puzzle: Puzzle, view: View) -> dict[str, Picture]:
    """What the neighbour is going to keep, the first that is there."""
    if view.seats == 1:
        return {}
    figures = [figure(view.options.deck.kind(face), 72) for face in puzzle.faces("takes")]
    row = side_by_side(icon("heart", 44, STOP), *figures, gap=2)
    bubble = group(Box(row.width + 36, 104, WHITE, 52, shadow=True), (row, 0, 0))
    beside = (bubble, -bubble.width / 2 - 444, -66), (disc(22, WHITE), -430, -30)
    return {"seat/1": Group(bubble.width, bubble.height, beside)}


def _why(puzzle: Puzzle, moves: Sequence[Pick], views: Sequence[View]) -> Picture:
    """Each kind in the party with its points, lit if the child has added to it."""
    deck, kept = views[-1].options.deck, parties(views[-1])
    counted, picked = tallies(deck, kept, 0), {move.card for move in moves}
    size = min(92, 560 / len(kept[0]))
    tiles: list[Picture] = []
    for tally in counted:
        figures = [figure(tally.kind, size)] * kept[0].count(tally.kind.name)
        row = side_by_side(*figures, gap=-size / 5)
        fill = GLOW if tally.kind.name in picked else SAND
        tile = Box(row.width + 24, 184, fill, 24, outline=0)
        tiles += [icon("plus", 24), group(tile, (row, 0, -32), (coin(tally.points, 56), 0, 52))]
    total = star(sum(tally.points for tally in counted), 140)
    return side_by_side(*tiles[1:], icon("equals", 48), total, gap=3)


PUZZLES = PuzzleScreens(
    emblem="party/cake",
    colour=ANIMAL_COLOURS["mouse"],
    task=Line("Pick cards that reach the star!"),
    token=card_back(48, 66, BACK_COLOUR),
    prize=lambda puzzle: star(puzzle.score, 100),
    why=_why,
    goal_at=(1310, 85),
    ending_at=(960, 666),
    clues=_clues,
)
