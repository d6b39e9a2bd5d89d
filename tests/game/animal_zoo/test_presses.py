"""What a person's presses come to, and when."""

import pytest

from game.animal_zoo.presses import Trader
from game.animal_zoo.rules import Call, Offer, Pass, TakeBack
from tests.game.animal_zoo.tables import NEARLY_DONE, offer, playing

BEAVERS, BIRDS, MICE = range(3)


@pytest.mark.parametrize(
    ("presses", "move"),
    [
        ([BIRDS], Offer(BIRDS, 3)),
        ([BIRDS] * 3, Offer(BIRDS, 1)),
        ([BIRDS] * 4, TakeBack()),
        ([BIRDS] * 5, Offer(BIRDS, 3)),
        ([BIRDS, BIRDS, BEAVERS], Offer(BEAVERS, 4)),
    ],
)
def test_an_offer_is_laid_once_and_a_moment_after_the_last_press(presses, move):
    trader, view = Trader(0), playing().view(0)
    for group in presses:
        trader.press_stack(view, group)
        assert trader.update(0.59) is None
    assert [trader.update(0.02), trader.update(5)] == [move, None]
    assert trader.is_still


def test_a_press_goes_on_from_the_standing_offer_or_from_one_that_is_just_being_laid():
    trader, match = Trader(0), playing()
    offer(match, 0, "beaver", 3)
    trader.press_stack(match.view(0), BEAVERS)
    assert trader.update(1) == Offer(BEAVERS, 2)
    trader.press_stack(match.view(0), BEAVERS)
    assert trader.update(1) == Offer(BEAVERS, 1)


def test_an_empty_stack_changes_nothing():
    trader, view = Trader(0), playing(NEARLY_DONE).view(0)
    trader.press_stack(view, BIRDS)
    trader.press_stack(view, MICE)
    assert trader.update(1) == Offer(BIRDS, 2)


def test_cards_that_were_traded_away_meanwhile_are_no_longer_set_out():
    trader, match = Trader(0), playing(NEARLY_DONE)
    offer(match, 0, "beaver", 6)
    trader.press_stack(match.view(0), BEAVERS)
    offer(match, 1, "bird", 6)
    assert trader.giving(match.view(0)) is None


def test_a_bell_rung_without_a_zoo_is_silent_for_two_seconds_from_then():
    trader, match = Trader(0), playing(NEARLY_DONE)
    for _ in range(2):
        assert trader.ring(match.view(0)) is None
        trader.update(1.5)
    offer(match, 0, "bird", 2)
    offer(match, 1, "beaver", 2)
    trader.update(0.45)
    assert trader.ring(match.view(0)) is None
    trader.update(0.1)
    assert trader.ring(match.view(0)) == Call()


def test_in_turns_no_time_runs_and_the_bell_lays_the_offer_or_passes():
    trader, view = Trader(0), playing(turns=True).view(0)
    trader.press_stack(view, MICE)
    assert trader.update(60) is None
    assert [trader.ring(view), trader.ring(view)] == [Offer(MICE, 2), Pass()]


def test_a_guided_game_lays_only_the_offer_that_it_asks_for():
    trader, view, laid = Trader(0), playing().view(0), []
    for _ in range(2):
        trader.press_stack(view, BIRDS, only=Offer(BIRDS, 2))
        laid.append(trader.update(60))
    assert laid == [None, Offer(BIRDS, 2)]
