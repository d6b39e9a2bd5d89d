"""A match to several bells, and head starts."""

import pytest

from game.animal_zoo import GAME
from game.animal_zoo.events import Called, NextDeal, TurnBegan
from game.animal_zoo.hands import Options
from game.animal_zoo.rules import Call, Start
from game.bots.driver import play_out
from game.core.match import Match
from tests.game.animal_zoo.tables import (
    NEARLY_DONE,
    TWO_NEARLY_DONE,
    begin,
    hands,
    heard,
    offer,
    playing,
)


def after_a_zoo(cards=NEARLY_DONE, **options):
    match = playing(cards, **options)
    offer(match, 0, "bird", 2)
    offer(match, 1, "beaver", 2)
    match.play(0, Call())
    assert GAME.rules.is_possible(match.table)
    return match


@pytest.mark.parametrize("way", ["hidden", "crates", "open"])
def test_a_zoo_earns_a_bell_and_the_next_deal_waits_for_the_signal(way):
    match = after_a_zoo(bells=3, hands=way)
    assert (match.scores, match.outcome) == ([1, 0, 0], None)
    assert heard(match) == [Called((0,)), NextDeal()]
    assert [list(match.moves(seat)) for seat in range(3)] == [[Start()], [], []]
    assert all(sum(hand) == 9 > max(hand) for hand in hands(match))


def test_a_head_start_counts_towards_the_bells_and_moves_no_card():
    match = after_a_zoo(bells=3, head_start=(2, 0, 1))
    assert (match.scores, match.winners) == ([3, 0, 1], [0])
    assert hands(begin(bells=3, head_start=(2, 0, 1))) == hands(begin())


@pytest.mark.parametrize(("bells", "head_start"), [(3, (3, 0, 0)), (1, (1, 0, 0)), (3, (1, 0))])
def test_a_head_start_that_has_won_already_or_fits_no_seats_is_refused(bells, head_start):
    with pytest.raises(ValueError, match=r"head.start"):
        begin(bells=bells, head_start=head_start)


def test_a_single_deal_has_no_head_start_and_a_match_has_all_that_are_offered():
    for size in GAME.head_starts:
        allowed = [GAME.rules.allows_head_start(Options(bells=n), size) for n in (1, 3)]
        assert allowed == [False, True]


@pytest.mark.parametrize(
    ("head_start", "winners"), [((0, 0, 0, 0), []), ((0, 1, 0, 0), [1]), ((1, 1, 0, 0), [0, 1])]
)
def test_in_turns_two_zoos_of_one_trade_earn_a_bell_each(head_start, winners):
    match = after_a_zoo(TWO_NEARLY_DONE, turns=True, bells=2, head_start=head_start)
    assert match.winners == winners
    assert match.scores == [head_start[0] + 1, head_start[1] + 1, 0, 0]
    assert winners or heard(match)[-1] == TurnBegan(0)


@pytest.mark.parametrize("turns", [False, True])
@pytest.mark.parametrize("way", ["hidden", "crates"])
def test_bots_finish_a_match_which_replays_the_same_with_every_hand_open(way, turns):
    match = begin(hands=way, turns=turns, bells=3)
    play_out(match, dict.fromkeys(range(3), "hard"), 2000)
    assert max(match.scores) == 3
    again = Match.begin(GAME, 3, GAME.rules.opened(match.table.options), match.seed)
    for entry in match.log[1:]:
        assert again.play(entry.seat, entry.move)
        assert GAME.rules.is_possible(again.table)
    assert (again.scores, hands(again)) == (match.scores, hands(match))
