"""A stored table from which play could not go on is refused."""

import pytest

from game.animal_zoo import GAME
from game.animal_zoo.rules import Call
from tests.game.animal_zoo.tables import MIXED, NEARLY_DONE, offer, playing

CRATES, TURNS = {"hands": "crates"}, {"turns": True}


def noting(**facts):
    return lambda table: table.set_facts(**facts)


def moving(*moves):
    return lambda table: [table.move(*move) for move in moves]


def swapping(first, second):
    return lambda table: table.pass_along({first: second, second: first})


# Each is done to a table on which the first seat offers one bird.
DAMAGE = {
    "a hand of eight": ({}, moving(("hand/1", "hand/2"))),
    "a card left in the deck": ({}, moving(("hand/1", "deck"))),
    "a card unveiled early": ({}, moving(("hand/1", "shown/1"))),
    "a mixed offer": ({}, moving(("hand/0", "offer/0", "mouse"))),
    "two offers of one size": ({}, moving(("hand/1", "offer/1"))),
    "an offer before the start": ({}, noting(started=False)),
    "a winner with hands still hidden": ({}, noting(winners=(0,))),
    "a turn in live play": ({}, noting(turn=1)),
    "facts for too few seats": ({}, noting(offered_crates=(None,))),
    "a crate where there are none": ({}, noting(offered_crates=(1, None, None))),
    "nobody's turn": (TURNS, noting(turn=None)),
    "the turn of an empty seat": (TURNS, noting(turn=3)),
    "an offer standing in its own turn": (TURNS, noting(turn=0)),
    "turns that wait for a signal": (TURNS, noting(started=False)),
    "an offer from no crate": (CRATES, noting(offered_crates=(None,) * 3)),
    "an offer from a crate that is not there": (CRATES, noting(offered_crates=(7, None, None))),
    "cards in the wrong crate": (CRATES, swapping("crate/1/0", "crate/1/1")),
    "shuffled labels without crates": ({}, moving(("labels/1", "labels/1", "beaver"))),
    "a lost label": (CRATES, moving(("labels/0", "labels/1"))),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_table_is_not_possible(damage):
    options, spoil = DAMAGE[damage]
    match = playing(MIXED, **options)
    offer(match, 0, "bird", 1)
    assert GAME.rules.is_possible(match.table)
    spoil(match.table)
    assert not GAME.rules.is_possible(match.table)


@pytest.mark.parametrize("winners", [(), (1,), (0, 0), (0, 1), (3,), (-3,)])
@pytest.mark.parametrize("turns", [False, True])
def test_a_finished_table_needs_its_true_winner(winners, turns):
    match = playing(NEARLY_DONE, turns=turns)
    offer(match, 0, "bird", 2)
    offer(match, 1, "beaver", 2)
    match.play(0, Call())
    assert match.winners == [0] and GAME.rules.is_possible(match.table)
    match.table.set_facts(winners=winners)
    assert not GAME.rules.is_possible(match.table)


def test_a_complete_zoo_neither_offers_nor_waits_for_its_turn():
    cards = ((9, 0, 0), (0, 5, 4), (0, 4, 5))
    table = playing(cards).table
    assert GAME.rules.is_possible(table)
    table.move("hand/0", "offer/0")
    assert not GAME.rules.is_possible(table)
    assert not GAME.rules.is_possible(playing(cards, turns=True).table)


@pytest.mark.parametrize("rung", [(3,), (-1,), (0, 0), (1, 1, 1)])
def test_a_match_that_goes_on_has_nobody_with_enough_bells(rung):
    table = playing(bells=3, head_start=(1, 0, 0)).table
    table.set_facts(rung=(0, 1, 1))
    assert GAME.rules.is_possible(table)
    table.set_facts(rung=rung)
    assert not GAME.rules.is_possible(table)
