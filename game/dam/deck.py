"""The cards of Building a Dam. Only the building cards come from the deck file."""

from collections import Counter
from functools import cache
from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta, Struct

from game.core.cards import Face
from game.core.decks import BaseDeck, Copies, check_size

Animal = Literal["beaver", "bird", "mole", "mouse"]
Material = Literal["wood", "leaves", "dirt", "rock"]
ANIMALS: tuple[Face, ...] = get_args(Animal)
MATERIALS: tuple[str, ...] = get_args(Material)
TRADING = {animal: f"trade-{animal}" for animal in ANIMALS}  # each animal's trading card
HAND_CARDS = (*ANIMALS, *TRADING.values())  # in the order in which they are discarded
EACH_ANIMAL = 6
FACE_UP = 4


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    """One [[card]] of the deck file."""

    material: Material
    score: Annotated[int, Meta(ge=1, le=9)]
    # More than there are of one animal could take a trading card that was not dealt.
    needs: Annotated[tuple[Animal, ...], Meta(min_length=1, max_length=EACH_ANIMAL)]
    copies: Copies = 1

    @property
    def face(self) -> Face:
        """Such as "wood 2 beaver bird": all that is printed on the card."""
        return " ".join([self.material, str(self.score), *sorted(self.needs)])


class Deck(BaseDeck, frozen=True):
    cards: tuple[Entry, ...]

    def __post_init__(self) -> None:
        check_size(sum(entry.copies for entry in self.cards), fewest=FACE_UP)

    @property
    def copies(self) -> Counter[Face]:
        return Counter(entry.face for entry in self.cards for _ in range(entry.copies))


class Building(NamedTuple):
    material: str
    score: int
    needs: tuple[Face, ...]


@cache
def building(face: Face) -> Building:
    """What a building card's face says."""
    material, score, *needs = face.split()
    return Building(material, int(score), tuple(needs))


def traded_animal(face: Face) -> Face | None:
    """The animal on a trading card, and None for any other card."""
    return next((animal for animal, trading in TRADING.items() if trading == face), None)
