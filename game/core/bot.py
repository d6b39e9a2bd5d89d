"""What a bot is given and what it answers. It gets no table, so it cannot cheat."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeVar

from game.core.events import Event
from game.core.view import Facts, Options, View

Move = TypeVar("Move")


@dataclass(frozen=True)
class Sight(Generic[Options, Facts, Move]):
    view: View[Options, Facts]
    moves: Sequence[Move]  # never empty
    seen: Sequence[Event]  # since the deal began, as this seat saw them
    rng: Random


@dataclass(frozen=True)
class Decision(Generic[Move]):
    move: Move | None  # None waits, and then looks again
    delay: float  # seconds


# A search yields about every half millisecond of work, so that frames can be drawn in between.
Search = Generator[None, None, Decision[Move]]


class Bot(ABC, Generic[Options, Facts, Move]):
    """One seat's bot. A resumed game gets a new one, so it must cope with any position."""

    @abstractmethod
    def think(self, sight: Sight[Options, Facts, Move]) -> Decision[Move] | Search[Move]: ...


class RandomBot(Bot[Options, Facts, Move]):
    """The yardstick in `simulate`."""

    def think(self, sight: Sight[Options, Facts, Move]) -> Decision[Move]:
        return Decision(sight.rng.choice(sight.moves), sight.rng.uniform(0.5, 1.5))
