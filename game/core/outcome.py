"""How a match ended. One that is not over has no outcome at all."""

from collections.abc import Sequence

from msgspec import Struct


class Outcome(Struct, frozen=True):
    winners: tuple[int, ...]  # empty if nobody won


def highest_wins(scores: Sequence[int]) -> Outcome:
    """Ties are shared."""
    best = max(scores)
    return Outcome(tuple(seat for seat, score in enumerate(scores) if score == best))
