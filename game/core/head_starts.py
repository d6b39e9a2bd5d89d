"""The option `head_start`, which every game has: a number for each seat, that everybody sees."""

from typing import Annotated

from msgspec import Meta

HeadStart = tuple[Annotated[int, Meta(ge=0, le=99)], ...]  # empty gives nobody one


def for_each_seat(head_start: HeadStart, seats: int, most: int = 99) -> tuple[int, ...]:
    """A ValueError says why it does not suit this table."""
    if head_start and len(head_start) != seats:
        raise ValueError(f"head_start needs one number for each of the {seats} seats")
    if max(head_start, default=0) > most:
        raise ValueError(f"a head start is at most {most} in this game")
    return head_start or (0,) * seats
