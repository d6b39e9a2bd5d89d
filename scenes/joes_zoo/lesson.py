"""The guided game of Joe's Zoo: four rounds, in which Joe comes back to the first two cards."""

from collections.abc import Mapping

from game.core.text import spoken
from game.joes_zoo.events import Placed
from game.joes_zoo.rules import RING, TREATS_TO_WIN, Guess, Move, Roll
from game.play.lineup import Lineup
from game.play.scenario import Scenario, Step

_RING = (
    "zebra/crocodile", "anteater/zebra", "crocodile/tiger", "tiger/anteater", "flamingo/anteater",
    "flamingo/zebra", "anteater/crocodile", "zebra/tiger", "crocodile/flamingo", "tiger/flamingo",
)  # fmt: skip
_JOE = 9
_ROLLS = (1, 6, 4, 6)
_PUPIL: tuple[Step[Move], ...] = (
    Step(
        Roll(), (spoken("An animal is hiding under every card."), spoken("Let’s go and find one!"))
    ),
    Step(Guess("crocodile"), (spoken("Nobody knows this one yet, so I will help you guess."),)),
    Step(Guess("crocodile"), (spoken("Everyone guesses, no matter who rolled."),)),
    Step(Roll(), (spoken("Cards stay turned over, so watch who goes underneath."),)),
    Step(
        Guess("zebra"), (spoken("We have been here before! Do you remember who went underneath?"),)
    ),
    Step(Guess("anteater"), (spoken("You remember this one, too! Six treats win the game."),)),
)


def lesson(lineup: Lineup, choices: Mapping[str, object]) -> Scenario[Move]:
    return Scenario(
        seats=2,
        shuffled=("deck",),
        zones={slot: [card] for slot, card in zip(RING, _RING, strict=True)},
        facts={"joe": _JOE, "treats": (TREATS_TO_WIN - len(_ROLLS), 0)},
        announcements=(Placed(_JOE),),
        rolls=_ROLLS,
        steps={0: _PUPIL},
        is_guided=True,
    )
