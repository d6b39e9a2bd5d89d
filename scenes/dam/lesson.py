"""The guided game of Building a Dam: every kind of move, on the way to ten points."""

from collections.abc import Mapping

from game.core.text import spoken
from game.dam.events import TurnBegan
from game.dam.rules import Build, Draw, Move, Swap
from game.play.lineup import Lineup
from game.play.scenario import Scenario, Step

_PUPIL: tuple[Step[Move], ...] = (
    Step(
        Draw("draw"),
        (
            spoken("Let’s build a dam, all the way across the river!"),
            spoken("Animals do the work. Let’s fetch one more."),
        ),
    ),
    Step(
        Build(0, ("mouse", "mouse", "mouse"), "right"),
        (spoken("You have two goes in every turn."), spoken("Three mice can bring three rocks!")),
    ),
    Step(
        Build(2, ("bird", "bird"), None),
        (
            spoken("The next card needs the same material or the same number."),
            spoken("Other cards have to wait. Let’s save one for later."),
        ),
    ),
    Step(Swap(1), (spoken("The robot has animals that we need. You may swap hands!"),)),
    Step(Draw("discard"), (spoken("You can take the open card, too."),)),
    Step(
        Build(2, ("bird", "bird", "mouse", "trade-mouse"), "right"),
        (
            spoken("A mouse and its trading card can stand in for a bird."),
            spoken("And a three fits next to your three!"),
        ),
    ),
    Step(
        Build(3, ("beaver", "beaver"), "right"),
        (spoken("A two fits next to your two. That makes ten!"),),
    ),
)
_RIVAL = (
    Draw("discard"),
    Draw("draw"),
    Draw("draw"),
    Draw("draw"),
    Draw("discard"),
    Draw("discard"),
)


def lesson(lineup: Lineup, choices: Mapping[str, object]) -> Scenario[Move]:
    return Scenario(
        seats=2,
        choices={"open_hands": True},
        shuffled=("buildings", "draw", "box"),
        zones={
            "row/0": ["rock 3 mouse mouse mouse"],
            "row/1": ["dirt 3 mole mole mole"],
            "row/2": ["leaves 2 bird bird"],
            "row/3": ["wood 2 beaver beaver"],
            "discard": ["beaver"],
            "hand/0": ["bird", "mouse", "bird", "mouse", "trade-beaver"],
            "hand/1": ["mole", "beaver", "bird", "mouse", "trade-mouse"],
            "draw": ["mole", "mole", "beaver", "mouse"],
            "buildings": [
                "wood 1 beaver",
                "leaves 3 bird bird bird",
                "wood 3 beaver beaver beaver",
            ],
        },
        announcements=(TurnBegan(0, 1),),
        steps={0: _PUPIL, 1: [Step(move) for move in _RIVAL]},
        is_guided=True,
    )
