"""How own buttons name a card with no cursor: by two presses, which are printed on the card."""

from collections.abc import Sequence

from game.core.cards import Face
from scenes.controls.press import SLOTS

Code = tuple[int, int]


def codes_for(kinds: Sequence[Face]) -> dict[Code, Face]:
    """The first five are one button twice, and the rest a button and then the next. All are
    equally long, so that counting somebody's presses tells nothing."""
    return {(n % SLOTS, (n + n // SLOTS) % SLOTS): face for n, face in enumerate(kinds)}
