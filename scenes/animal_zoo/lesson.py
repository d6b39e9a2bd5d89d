"""The guided game of Animal Zoo: the pupil collects beavers, and the bots oblige."""

from collections.abc import Mapping

from game.animal_zoo.rules import Call, Move, Offer, Start
from game.core.text import spoken
from game.play.lineup import Lineup
from game.play.scenario import Scenario, Step

_BEAVERS, _BIRDS, _MICE = range(3)
_HANDS = (5, 3, 1), (3, 1, 5), (1, 5, 3)
_PLAY: tuple[tuple[int, Move], ...] = (
    (0, Start()),
    (0, Offer(_MICE, 1)),
    (1, Offer(_BIRDS, 1)),
    (0, Offer(_BIRDS, 2)),
    (2, Offer(_BEAVERS, 1)),
    (0, Offer(_BIRDS, 1)),
    (0, Offer(_BIRDS, 2)),
    (1, Offer(_BEAVERS, 2)),
    (0, Offer(_BIRDS, 1)),
    (1, Offer(_BEAVERS, 1)),
    (0, Call()),
)
# By the number of the move that each comes before.
_TALK = {
    0: (
        spoken("These are your animals. Nobody else can see them."),
        spoken("Collect nine of the same animal."),
    ),
    1: (
        spoken("Keep the animal that you have most of."),
        spoken("Press another one, and then how many."),
    ),
    3: (
        spoken("The others only know how many."),
        spoken("Two offers of the same number are swapped."),
    ),
}


def lesson(lineup: Lineup, choices: Mapping[str, object]) -> Scenario[Move]:
    steps: dict[int, list[Step[Move]]] = {}
    for number, (seat, move) in enumerate(_PLAY):
        steps.setdefault(seat, []).append(Step(move, _TALK.get(number, ()), after=number))
    hands = {
        f"hand/{seat}": ["beaver"] * beavers + ["bird"] * birds + ["mouse"] * mice
        for seat, (beavers, birds, mice) in enumerate(_HANDS)
    }
    return Scenario(seats=3, zones=hands, shuffled=("deck",), steps=steps, is_guided=True)
