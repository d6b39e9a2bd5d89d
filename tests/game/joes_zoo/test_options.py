"""The monkey, the small ring, open guesses and head starts."""

import pytest

from game.bots.driver import play_out
from game.core.cards import SCREEN
from game.core.match import Match
from game.core.outcome import Outcome
from game.joes_zoo import GAME
from game.joes_zoo.rules import RING, Guess, OpenGuess, Options, Roll


def begin(seats=3, seed=1, youngest=0, **options):
    return Match.begin(GAME, seats, Options(**options), seed, youngest)


def roll(match):
    """Returns the card that Joe stops at."""
    assert match.play(match.table.facts.roller, Roll())
    return match.table.zones[RING[match.table.facts.joe]].cards[0]


def due(match):
    return [seat for seat in range(match.table.seats) if match.moves(seat)]


def team_game(marks, monkey):
    match = begin(monkey=monkey)
    for number, mark in enumerate(marks):
        assert match.outcome is None
        card = roll(match)
        assert due(match) == [number % 3]
        assert match.play(number % 3, OpenGuess(card.down if mark == "+" else card.up))
    return match


def test_the_roller_guesses_for_all_and_everyone_wins_at_six():
    match = team_game("+-+-+-+++", monkey=4)
    assert (match.outcome, match.scores) == (Outcome((0, 1, 2)), [6, 6, 6])
    assert GAME.rules.report(match.table) == {"rounds": 9, "monkey": 3}


@pytest.mark.parametrize("monkey", [4, 8, 10])
def test_nobody_wins_if_the_monkey_has_his_treats_first(monkey):
    match = team_game("+++++" + "-" * monkey, monkey)
    assert (match.outcome, match.scores, due(match)) == (Outcome(()), [5, 5, 5], [])


def test_the_small_ring_has_six_cards_four_guesses_and_the_same_die():
    match, dice = begin(animals=4), set()
    assert len(match.table.census()) == 6 + 4
    assert all("zebra" not in faces for faces in match.table.census())
    for _ in range(40):
        before, card = match.table.facts.joe, roll(match)
        facts = match.table.facts
        dice.add(facts.die)
        assert (facts.joe, len(match.moves(0))) == ((before + facts.die) % 6, 4)
        assert all(match.play(seat, Guess(card.up)) for seat in range(3))
    assert dice == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize(
    ("treats", "roller", "order"),
    [((0, 0, 0), 1, [1, 2, 0]), ((1, 0, 3), 1, [2, 0, 1]), ((2, 0, 2), 1, [2, 0, 1])],
)
def test_open_guesses_go_by_most_treats_and_then_round_from_the_roller(treats, roller, order):
    match = begin(youngest=roller, open_guesses=True, head_start=treats)
    card = roll(match)
    for seat in order[:-1]:
        assert due(match) == [seat]
        assert not match.play(seat, Guess(card.down))
        assert match.play(seat, OpenGuess(card.down))
        assert match.view(SCREEN).faces(f"shown/{seat}") == [card.down]
    assert match.play(order[-1], OpenGuess(card.up))
    assert match.scores == [held + (seat != order[-1]) for seat, held in enumerate(treats)]


def test_a_head_start_is_treats_and_changes_no_card():
    match = begin(head_start=(2, 0, 1))
    assert match.view(SCREEN).facts.treats == (2, 0, 1)
    assert match.table.zones == begin().table.zones


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"head_start": (6, 0, 0)}, "at most 5"),
        ({"head_start": (1, 0)}, "each of the 3 seats"),
        ({"head_start": (1, 0, 0), "monkey": 8}, "a team has no head start"),
    ],
)
def test_a_head_start_that_does_not_suit_is_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        begin(**options)


@pytest.mark.parametrize(
    ("options", "facts"),
    [
        ({"animals": 4}, {"joe": 6}),
        ({}, {"monkey": 1}),
        ({"monkey": 4}, {"monkey": 5}),
        ({"monkey": 4}, {"treats": (1, 0, 0)}),
    ],
)
def test_facts_that_the_options_rule_out_are_not_possible(options, facts):
    table = begin(**options).table
    table.set_facts(**facts)
    assert not GAME.rules.is_possible(table)


def test_an_open_guess_out_of_turn_is_not_possible():
    match = begin(open_guesses=True)
    roll(match)
    match.table.move("hand/1", "shown/1")
    assert not GAME.rules.is_possible(match.table)


@pytest.mark.parametrize(
    ("animals", "monkey", "share"), [(4, 4, 0.43), (4, 8, 0.92), (5, 10, 0.54)]
)
def test_a_team_of_medium_bots_wins_as_often_as_the_manual_says(animals, monkey, share):
    matches = [begin(2, seed, animals=animals, monkey=monkey) for seed in range(80)]
    for match in matches:
        play_out(match, {0: "medium", 1: "medium"}, most_moves=40)
    assert all(match.outcome for match in matches)
    assert sum(bool(match.winners) for match in matches) / 80 == pytest.approx(share, abs=0.13)
