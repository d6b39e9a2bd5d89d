"""What Animal Zoo announces."""

from game.core.events import Announcement


class Started(Announcement, frozen=True):
    """The youngest's signal, in live play."""

    seat: int


class TurnBegan(Announcement, frozen=True):
    """Comes before the seat's old offer goes back to its hand."""

    seat: int


class Offered(Announcement, frozen=True):
    """The cards lie in the offer zone, in place of any that did."""

    seat: int
    count: int


class TookBack(Announcement, frozen=True):
    seat: int
    count: int


class Traded(Announcement, frozen=True):
    """A seat met its partner's offer. The cards are about to cross."""

    seat: int
    partner: int
    count: int


class Skipped(Announcement, frozen=True):
    """A turn ended with no offer."""

    seat: int


class Called(Announcement, frozen=True):
    """A zoo is complete, or in turns perhaps two. Every hand is about to be unveiled."""

    seats: tuple[int, ...]


class NextDeal(Announcement, frozen=True):
    """Nobody has enough bells yet. The unveiled cards are about to go back to the deck."""


Announced = Started | TurnBegan | Offered | TookBack | Traded | Skipped | Called | NextDeal
