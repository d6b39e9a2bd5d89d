"""The ways in which a hand can pay for a building card."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from game.core.cards import Face
from game.dam.deck import ANIMALS, HAND_CARDS, TRADING

Payment = tuple[Face, ...]  # in the order of discarding: plain cards, then trading cards


def payments(needs: tuple[Face, ...], hand: Sequence[Face]) -> Sequence[Payment]:
    """Every different set of cards that pays, those with the fewest trading pairs first."""
    if len(hand) < len(needs):
        return ()
    pairs = tuple([animal for animal in ANIMALS if TRADING[animal] in hand and animal in hand])
    held = [hand.count(animal) for animal in ANIMALS]
    return [
        payment
        for payment, (beavers, birds, moles, mice) in _ways(needs, pairs)
        if beavers <= held[0] and birds <= held[1] and moles <= held[2] and mice <= held[3]
    ]


def shortfall(needs: tuple[Face, ...], hand: Sequence[Face]) -> int:
    """How many more animals the hand must get, making the best use of its trading pairs."""
    missing = pairs = 0
    for animal in ANIMALS:
        spare = hand.count(animal) - needs.count(animal)
        if spare < 0:
            missing -= spare
        elif spare and TRADING[animal] in hand:
            pairs += 1
    return max(0, missing - pairs)


@lru_cache(maxsize=4096)
def _ways(
    needs: tuple[Face, ...], pairs: tuple[Face, ...]
) -> list[tuple[Payment, tuple[int, ...]]]:
    """The payments that use only these trading cards, each with its count of every animal."""
    ways: dict[Payment, tuple[int, ...]] = {}
    for size in range(len(pairs) + 1):
        for replaced in sorted(set(combinations(needs, size))):
            rest = list((Counter(needs) - Counter(replaced)).elements())
            for used in combinations(pairs, size):
                # A pair stands in for another kind than its own.
                if all(replaced.count(animal) < size for animal in used):
                    cards = [*rest, *used, *(TRADING[animal] for animal in used)]
                    payment = tuple(sorted(cards, key=HAND_CARDS.index))
                    ways[payment] = tuple(map(payment.count, ANIMALS))
    return list(ways.items())
