"""What must hold for every game in the catalogue, at every seat count and with every option."""

import msgspec
import pytest

from game.bots.driver import play_out
from game.core.match import Match
from game.play.lineup import LEVELS
from tests.matches import SETUPS, begin, positions

every_setup = pytest.mark.parametrize("setup", SETUPS, ids=str)


def state(match):
    return msgspec.json.encode([match.table, match.log])


@every_setup
def test_cards_are_conserved_and_the_table_stays_possible(setup):
    box = begin(setup).table.census()
    for match in positions(setup):
        assert match.table.census() == box
        assert match.game.rules.is_possible(match.table)


@every_setup
def test_somebody_can_move_until_the_game_is_won_and_nobody_after(setup):
    for match in positions(setup):
        assert any(match.moves(seat) for seat in range(setup.seats)) == (match.outcome is None)


@every_setup
def test_any_other_move_is_refused_and_changes_nothing(setup):
    tried, refused = [], 0
    for match in positions(setup, most=40):
        before = state(match)
        for seat in range(-1, setup.seats + 1):
            legal = match.moves(seat)
            for move in tried[-12:]:
                if move not in legal:
                    assert not match.play(seat, move)
                    refused += 1
            tried += legal[:3]
        assert state(match) == before
    assert refused


@every_setup
def test_a_seed_and_its_moves_give_the_same_game_again(setup):
    *_, match = positions(setup)
    again = begin(setup)
    assert all(again.play(entry.seat, entry.move) for entry in match.log[1:])
    assert state(again) == state(match)


@every_setup
def test_another_seed_gives_another_deal(setup):
    assert begin(setup, seed=1).table.zones != begin(setup, seed=2).table.zones


@every_setup
def test_bots_finish_the_game(setup):
    match = begin(setup)
    play_out(match, {seat: LEVELS[seat % 2] for seat in range(setup.seats)}, most_moves=5000)
    assert match.outcome
    assert len(match.scores) == setup.seats


@every_setup
def test_views_events_and_moves_are_plain_data(setup):
    *_, match = positions(setup, most=5)
    game = match.game
    for move in (move for seat in range(setup.seats) for move in match.moves(seat)):
        assert msgspec.json.decode(msgspec.json.encode(move), type=game.move_type) == move
    view = match.view(0)
    kind = type(view)[game.options_type, game.facts_type]
    assert msgspec.json.decode(msgspec.json.encode(view), type=kind) == view


@every_setup
def test_a_seat_count_outside_the_rules_is_refused(setup):
    match = begin(setup)
    with pytest.raises(ValueError, match="seats"):
        Match.begin(match.game, match.game.seat_counts[-1] + 1, match.table.options, 1)
