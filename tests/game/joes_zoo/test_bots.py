from itertools import permutations
from random import Random

import pytest

from game.bots.driver import play_out
from game.core.match import Match
from game.joes_zoo import GAME
from game.joes_zoo.bots import Easy, Hard, Medium
from game.joes_zoo.rules import ANIMALS, RING, Guess, Options, Roll


def rounds(seed, count=14):
    """Each round's sight, Joe's card, and the slots turned before it, the latest first."""
    match, turned = Match.begin(GAME, 2, Options(), seed), []
    for _ in range(count):
        match.play(match.table.facts.roller, Roll())
        slot = RING[match.table.facts.joe]
        card = match.table.zones[slot].cards[0]
        yield match, match.sight(0, Random(0)), slot, card, turned
        turned = [slot, *(each for each in turned if each != slot)]
        for seat in (0, 1):
            match.play(seat, Guess(card.up))


def test_easy_guesses_any_of_the_five():
    for _, sight, slot, card, _ in rounds(1):
        assert Easy().candidates(sight, slot, card.up) == ANIMALS


@pytest.mark.parametrize("seed", range(3))
def test_medium_recalls_the_last_three_cards_and_otherwise_avoids_the_one_showing(seed):
    for _, sight, slot, card, turned in rounds(seed):
        expected = {card.down} if slot in turned[:3] else set(ANIMALS) - {card.up}
        assert set(Medium().candidates(sight, slot, card.up)) == expected


@pytest.mark.parametrize("seed", range(3))
def test_hard_recalls_everything_and_counts_the_ways_that_unused_pairs_fit(seed):
    for match, sight, slot, card, turned in rounds(seed):
        unseen = [slot, *(each for each in RING if each not in (slot, *turned))]
        if slot in turned:
            assert Hard().candidates(sight, slot, card.up) == [card.down]
        elif len(unseen) <= 7:
            cards = [match.table.zones[each].cards[0] for each in unseen]
            hiding = [
                (pairs[0] - {card.up}).pop()
                for pairs in permutations({each.up, each.down} for each in cards)
                if all(each.up in pair for each, pair in zip(cards, pairs, strict=True))
            ]
            most = max(map(hiding.count, ANIMALS))
            likeliest = [animal for animal in ANIMALS if hiding.count(animal) == most]
            assert Hard().candidates(sight, slot, card.up) == likeliest


def test_hard_wins_at_least_92_in_100_against_medium():
    wins = 0
    for seed in range(200):
        match = Match.begin(GAME, 2, Options(), seed)
        play_out(match, {0: "hard", 1: "medium"}, most_moves=1000)
        wins += 0 in match.winners
    assert wins >= 184
