"""What Joe's Zoo announces."""

from game.core.cards import Face
from game.core.events import Announcement


class Placed(Announcement, frozen=True):
    """Joe takes his first place in the ring."""

    slot: int


class LookingFirst(Announcement, frozen=True):
    """Every card is about to be turned over and back."""


class Rolled(Announcement, frozen=True):
    seat: int
    die: int


class AllGuessed(Announcement, frozen=True):
    """The guesses are about to be shown."""


class Rewarded(Announcement, frozen=True):
    right: tuple[int, ...]  # the seats that guessed it, or all of a team
    animal: Face
    treats: tuple[int, ...]  # what each seat has now
    monkey: int = 0  # and what the monkey has


Announced = Placed | LookingFirst | Rolled | AllGuessed | Rewarded
