import pytest

from game.play.fairness import head_start_option, larger_offers, smaller_offers
from game.play.progress import Record

SIZES = [3, 6, 10]


def record(run=0, head_start=0):
    return Record("party", run=run, head_start=head_start)


@pytest.mark.parametrize(("stored", "option"), [(0, ()), (2, ()), (7, (0, 6)), (500, (0, 10))])
def test_a_stored_head_start_becomes_one_that_the_game_offers(stored, option):
    assert head_start_option({1: record(head_start=stored)}, SIZES, 2) == option


@pytest.mark.parametrize(("seats", "losses"), [(2, [3, 6, 9, 12]), (5, [6, 12])])
def test_an_offer_that_is_left_comes_back_only_after_another_run(seats, losses):
    assert [n for n in range(13) if larger_offers({0: record(-n)}, SIZES, seats)] == losses


def test_all_who_lost_and_can_have_more_get_the_offer_together():
    records = {0: record(-5, 3), 1: record(-1), 2: record(4), 3: record(-2, 10)}
    assert larger_offers(records, SIZES, 4) == {0: 6, 1: 3}


def test_a_head_start_shrinks_a_step_after_every_third_win():
    offers = [smaller_offers({0: record(run, 6), 1: record(run)}, SIZES) for run in range(-3, 5)]
    assert offers == [{}] * 6 + [{0: 3}, {}]
