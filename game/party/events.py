"""What Animal Party announces."""

from game.core.events import Announcement


class RoundBegan(Announcement, frozen=True):
    number: int  # of the pick that is next, from 1


class Picked(Announcement, frozen=True):
    seat: int


class AllPicked(Announcement, frozen=True):
    """The picks are about to be shown."""


class Revealed(Announcement, frozen=True):
    """The picks lie face up."""


class Kept(Announcement, frozen=True):
    """The picks have joined the parties."""


class HandsOpening(Announcement, frozen=True):
    """The first lap is over: the hands that are about to be passed arrive face up."""


class Passing(Announcement, frozen=True):
    """The hands are about to go left."""


class LastCard(Announcement, frozen=True):
    """The card that is left is about to play itself."""


class PartyOver(Announcement, frozen=True):
    pass


Announced = (
    RoundBegan
    | Picked
    | AllPicked
    | Revealed
    | Kept
    | HandsOpening
    | Passing
    | LastCard
    | PartyOver
)
