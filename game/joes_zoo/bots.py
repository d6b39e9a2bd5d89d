"""The three bots differ only in how much they remember."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cache

from game.core import bot
from game.core.bot import Bot, Decision
from game.core.cards import Face
from game.core.events import Event, Moved, Turned
from game.joes_zoo.rules import RING, Facts, Guess, Move, OpenGuess, Options, Roll

Sight = bot.Sight[Options, Facts, Move]
Pair = frozenset[Face]
SHORT_MEMORY = 3
_TIME_TO_WATCH = 1.5  # seconds more for an open guess, in which the last one can be taken back


class _Guesser(Bot[Options, Facts, Move]):
    def think(self, sight: Sight) -> Decision[Move]:
        if not sight.view.facts.guessing:
            return Decision(Roll(), 1.2)
        slot = RING[sight.view.facts.joe]
        (showing,) = sight.view.faces(slot)
        animal = sight.rng.choice(self.candidates(sight, slot, showing))
        delay = sight.rng.uniform(0.5, 1.3)
        if sight.view.options.guesses_are_open:
            return Decision(OpenGuess(animal), delay + _TIME_TO_WATCH)
        return Decision(Guess(animal), delay)

    @abstractmethod
    def candidates(self, sight: Sight, slot: str, showing: Face) -> Sequence[Face]:
        """The animals that seem equally likely to be under Joe's card."""


class Easy(_Guesser):
    def candidates(self, sight: Sight, slot: str, showing: Face) -> Sequence[Face]:
        return sight.view.options.cast


class Medium(_Guesser):
    def candidates(self, sight: Sight, slot: str, showing: Face) -> Sequence[Face]:
        recalled = dict(list(_turned_cards(sight.seen).items())[-SHORT_MEMORY:])
        return sorted(recalled.get(slot, frozenset(sight.view.options.cast)) - {showing})


class Hard(_Guesser):
    def candidates(self, sight: Sight, slot: str, showing: Face) -> Sequence[Face]:
        known, options = _turned_cards(sight.seen), sight.view.options
        if slot in known:
            return sorted(known[slot] - {showing})
        unused = frozenset(map(frozenset, options.pairs)) - set(known.values())
        others = [sight.view.faces(each)[0] for each in options.ring if each not in (*known, slot)]

        @cache
        def ways_to_fit(pairs: frozenset[Pair]) -> int:
            if not pairs:
                return 1
            return sum(ways_to_fit(pairs - {p}) for p in pairs if others[len(pairs) - 1] in p)

        ways = {
            animal: ways_to_fit(unused - {pair})
            for animal in options.cast
            if (pair := frozenset((animal, showing))) in unused
        }
        return [animal for animal in ways if ways[animal] == max(ways.values())]


def _turned_cards(seen: Sequence[Event]) -> dict[str, Pair]:
    """Both faces of every card that has been turned, the most recent last."""
    showing: dict[str, Face] = {}
    turned: dict[str, Pair] = {}
    for event in seen:
        match event:
            case Moved(target=slot, face=str(face)):
                showing[slot] = face
            case Turned(slot, str(face)):
                turned.pop(slot, None)
                turned[slot] = frozenset((showing[slot], face))
                showing[slot] = face
    return turned
