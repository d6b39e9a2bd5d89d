"""The guided game of Animal Party, in which the cards come round in the order of a story."""

from collections.abc import Mapping

from game.core.text import spoken
from game.party.events import RoundBegan
from game.party.rules import Pick
from game.play.lineup import Lineup
from game.play.scenario import Scenario, Step

_HANDS = (
    "beaver hat cake balloon bird mouse balloon present present cake",
    "mouse mole beaver balloon music present mole cake cake balloon",
)
_RIVAL = "mole cake mole present beaver hat mouse cake cake"
_STORY = (
    ("beaver", spoken("Let’s throw a party! The beaver brings four points.")),
    ("present", spoken("Here are new cards! One present scores nothing yet, but wait.")),
    ("present", spoken("Another present! A pair makes nine points.")),
    ("balloon", spoken("Every party needs a balloon.")),
    ("balloon", spoken("Two balloons are even better!")),
    ("music", spoken("The party with the most music gets a bonus.")),
    ("bird", spoken("Birds love music, and you have some!")),
    ("cake", spoken("Time for cake!")),
    ("mouse", spoken("The mouse scores for every cake. Yum!")),
)


def lesson(lineup: Lineup, choices: Mapping[str, object]) -> Scenario[Pick]:
    return Scenario(
        seats=2,
        shuffled=("deck",),
        zones={f"hand/{seat}": hand.split() for seat, hand in enumerate(_HANDS)},
        announcements=(RoundBegan(1),),
        steps={
            0: [Step(Pick(card), (line,)) for card, line in _STORY],
            1: [Step(Pick(card)) for card in _RIVAL.split()],
        },
        is_guided=True,
    )
