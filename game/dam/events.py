"""What Building a Dam announces."""

from typing import Literal

from game.core.cards import Face
from game.core.events import Announcement

Ending = Literal["dam complete", "last card", "standstill"]


class TurnBegan(Announcement, frozen=True):
    seat: int
    number: int


class ActionBegan(Announcement, frozen=True):
    seat: int
    left: int  # in this turn, after this one


class Swapping(Announcement, frozen=True):
    """Two hands are about to change places."""

    seat: int
    other: int


class Paying(Announcement, frozen=True):
    """The payment for a face-up card is about to be discarded."""

    seat: int
    card: Face
    slot: int


class Built(Announcement, frozen=True):
    """A card from the row has joined a dam."""

    seat: int
    card: Face
    score: int


class Joined(Announcement, frozen=True):
    """A set-aside card has joined a dam."""

    seat: int
    card: Face
    score: int


class SetAside(Announcement, frozen=True):
    seat: int
    card: Face


class MustJoin(Announcement, frozen=True):
    """The seat has to say which set-aside card joins next, and where."""

    seat: int


class Skipped(Announcement, frozen=True):
    """An action was passed."""

    seat: int


class Reshuffling(Announcement, frozen=True):
    """The discards are about to become the draw pile."""


class Ended(Announcement, frozen=True):
    ending: Ending


Announced = (
    TurnBegan
    | ActionBegan
    | Swapping
    | Paying
    | Built
    | Joined
    | SetAside
    | MustJoin
    | Skipped
    | Reshuffling
    | Ended
)
