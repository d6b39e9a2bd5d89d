"""Each rule of Animal Zoo, under its own name."""

from collections import Counter
from random import Random

import pytest

from game.animal_zoo import GAME
from game.animal_zoo.events import Called, Offered, Skipped, Started, TookBack, Traded, TurnBegan
from game.animal_zoo.hands import (
    ANIMALS,
    Options,
    group_sizes,
    group_zone,
    offer_size,
    offered_group,
)
from game.animal_zoo.rules import Call, Offer, Pass, Start, TakeBack
from game.core.cards import SCREEN
from game.core.events import Moved, Shuffled
from tests.game.animal_zoo.tables import (
    MIXED,
    NEARLY_DONE,
    TWO_NEARLY_DONE,
    begin,
    hands,
    heard,
    offer,
    offer_of,
    offers,
    playing,
)

every_way = pytest.mark.parametrize("way", ["hidden", "crates", "open"])


def after_last_trade(cards=NEARLY_DONE, **options):
    match = playing(cards, **options)
    offer(match, 0, "bird", 2)
    offer(match, 1, "beaver", 2)
    return match


@every_way
@pytest.mark.parametrize("seats", [3, 4])
def test_nine_of_each_animal_and_three_players_leave_out_the_moles(way, seats):
    held = GAME.rules.report(begin(seats, hands=way).table)["hands"]
    animals = ["beaver", "bird", "mouse", "mole"][:seats]
    assert Counter(card for cards in held for card in cards) == dict.fromkeys(animals, 9)


def test_everyone_gets_nine_in_secret():
    view = begin(4).view(2)
    assert [view.count(f"hand/{seat}") for seat in range(4)] == [9, 9, 9, 9]
    assert [len(view.faces(f"hand/{seat}")) for seat in range(4)] == [0, 0, 9, 0]


@every_way
@pytest.mark.parametrize("unlucky", range(3))
def test_a_deal_of_nine_alike_is_dealt_again_and_nobody_sees_it(way, unlucky):
    class Unlucky(Random):
        shuffles = 0

        def shuffle(self, cards):
            self.shuffles += 1
            super().shuffle(cards)
            if self.shuffles <= 2:
                rest = [card for card in cards if card.up != "bird"]
                for place in range(unlucky, 27, 3):
                    rest.insert(place, next(card for card in cards if card.up == "bird"))
                cards[:] = rest

    table, chance = GAME.rules.lay_out(3, 0, Options(hands=way)), Unlucky(1)
    GAME.rules.deal(table, chance)
    assert chance.shuffles == 3
    assert max(GAME.rules.scores(table)) < 9
    assert [type(event) for event in table.events] == [Shuffled] + [Moved] * 27


def test_the_youngest_gives_the_start_signal():
    match = begin(youngest=2)
    assert [list(match.moves(seat)) for seat in range(3)] == [[], [], [Start()]]
    assert match.play(2, Start())
    assert heard(match) == [Started(2)]
    assert not match.play(2, Start())


def test_there_are_no_turns():
    match = playing()
    for seat, count in ((2, 1), (2, 2), (0, 3), (1, 1)):
        offer(match, seat, "beaver", count)
    assert offers(match) == [3, 1, 2]


def test_an_offer_is_some_or_all_of_one_animal():
    assert list(playing(NEARLY_DONE).moves(0)) == [
        *(Offer(0, count) for count in range(1, 8)),
        Offer(1, 1),
        Offer(1, 2),
    ]


def test_an_offer_announces_only_how_many():
    match = playing()
    offer(match, 0, "bird", 2)
    unseen = Moved("hand/0", "offer/0", None, None, None)
    assert match.events(1, -1) == [unseen, unseen, Offered(0, 2)]


@every_way
def test_an_offer_of_the_same_size_trades_at_once(way):
    match = after_last_trade(MIXED, hands=way)
    assert hands(match) == ((6, 1, 2), (1, 4, 4), (2, 4, 3))
    assert offers(match) == [0, 0, 0]
    assert heard(match) == [Offered(1, 2), Traded(1, 0, 2)]


@every_way
def test_a_seat_has_one_standing_offer_which_it_may_change(way):
    match = playing(hands=way)
    offer(match, 0, "bird", 2)
    offer(match, 0, "beaver", 2)
    assert match.table.faces("offer/0") == ["beaver"] * 2
    assert heard(match) == [Offered(0, 2)]
    assert hands(match) == MIXED
    assert not match.play(0, offer_of(match, 0, "beaver", 2))


@every_way
def test_an_offer_may_be_taken_back(way):
    match = playing(hands=way)
    before = match.view(0)
    assert not match.play(0, TakeBack())
    offer(match, 0, "bird", 3)
    assert match.play(0, TakeBack())
    assert match.view(0) == before
    assert heard(match) == [TookBack(0, 3)]


@every_way
def test_offered_cards_still_count_as_yours(way):
    match = playing(hands=way)
    before = group_sizes(match.view(0), 0)
    offer(match, 0, "beaver", 3)
    assert group_sizes(match.view(0), 0) == before
    assert match.scores[0] == 4
    offer(match, 0, "beaver", 4)


@every_way
def test_a_complete_zoo_can_only_be_called_and_nothing_else_can_be(way):
    match = after_last_trade(hands=way)
    assert list(match.moves(0)) == [Call()]
    assert not match.play(2, Call())


def test_the_first_call_wins_and_holding_nine_is_not_enough():
    match = after_last_trade(TWO_NEARLY_DONE)
    assert (match.scores, match.winners) == ([9, 9, 5, 5], [])
    assert match.play(1, Call())
    assert not match.play(0, Call())
    assert match.winners == [1]
    assert heard(match) == [Called((1,))]


def test_calls_in_the_same_frame_are_ordered_by_seeded_chance():
    def winner(seed, seats):
        match = after_last_trade(TWO_NEARLY_DONE, seed=seed)
        calls = match.in_fair_order([(seat, Call()) for seat in seats])
        assert [match.play(*call) for call in calls] == [True, False]
        return match.winners[0]

    winners = [winner(seed, (0, 1)) for seed in range(60)]
    assert winners == [winner(seed, (1, 0)) for seed in range(60)]
    assert 20 <= winners.count(0) <= 40


@every_way
def test_racing_offers_trade_once_and_lose_no_card(way):
    losers = set()
    for seed in range(12):
        match = playing(seed=seed, hands=way)
        offer(match, 0, "bird", 2)
        race = match.in_fair_order([(s, offer_of(match, s, "mouse", 2)) for s in (1, 2)])
        assert all(match.play(*made) for made in race)
        loser = race[1][0]
        losers.add(loser)
        assert match.table.facts.trades == 1
        assert offers(match) == [2 * (seat == loser) for seat in range(3)]
        assert hands(match)[0] == (4, 1, 4) and hands(match)[loser] == MIXED[loser]
        assert list(map(sum, zip(*hands(match), strict=True))) == [9, 9, 9]
    assert losers == {1, 2}


def test_taking_back_races_with_meeting_and_only_one_happens():
    outcomes = set()
    for seed in range(12):
        match = playing(seed=seed)
        offer(match, 0, "bird", 2)
        for made in match.in_fair_order([(0, TakeBack()), (1, Offer(0, 2))]):
            match.play(*made)
        outcomes.add((hands(match)[0], tuple(offers(match))))
    assert outcomes == {((4, 3, 2), (0, 2, 0)), ((6, 1, 2), (0, 0, 0))}


@every_way
def test_a_late_move_harms_nothing(way):
    match = after_last_trade(MIXED, hands=way)
    before = match.table.copy(), match.log[:]
    assert not match.play(0, TakeBack())
    assert not match.play(0, offer_of(match, 0, "bird", 3))
    assert (match.table, match.log) == before


@every_way
def test_every_hand_is_unveiled_at_the_end(way):
    match = after_last_trade(hands=way)
    offer(match, 2, "bird", 1)
    match.play(0, Call())
    view = match.view(SCREEN)
    assert [group_sizes(view, seat) for seat in range(3)] == [(9, 0, 0), (0, 8, 1), (0, 1, 8)]
    assert offers(match) == [0, 0, 0]


def test_turns_start_with_the_youngest_and_go_clockwise():
    match = begin(youngest=2, turns=True)
    assert heard(match) == [TurnBegan(2)]
    for seat in (2, 0, 1, 2):
        assert [each for each in range(3) if match.moves(each)] == [seat]
        assert match.play(seat, Pass())
    assert heard(match) == [Skipped(2), TurnBegan(0)]


def test_there_is_no_passing_in_live_play():
    assert not playing().play(0, Pass())


@every_way
def test_an_unmet_offer_ends_the_turn_and_comes_back_as_your_next_begins(way):
    match = playing(hands=way, turns=True)
    offer(match, 0, "bird", 2)
    assert not match.play(0, TakeBack())
    offer(match, 1, "mouse", 3)
    assert offers(match) == [2, 3, 0]
    assert match.play(2, Pass())
    assert offers(match) == [0, 3, 0]
    assert hands(match) == MIXED


def test_in_a_turn_you_meet_as_many_standing_offers_as_you_like():
    match = playing(turns=True)
    offer(match, 0, "bird", 2)
    offer(match, 1, "beaver", 1)
    offer(match, 2, "beaver", 2)
    offer(match, 2, "mouse", 1)
    assert (match.table.facts.trades, match.table.facts.turn) == (2, 2)


@every_way
def test_in_turns_nine_alike_wins_at_once(way):
    match = after_last_trade(hands=way, turns=True)
    assert match.winners == [0]
    assert heard(match)[-1] == Called((0,))


def test_in_turns_two_zoos_completed_by_one_trade_share_the_win():
    assert after_last_trade(TWO_NEARLY_DONE, turns=True).winners == [0, 1]


@every_way
def test_a_hand_reads_the_same_way_however_it_is_kept(way):
    match = playing(hands=way)
    group = offer_of(match, 0, "bird", 2).group
    match.play(0, Offer(group, 2))
    own, screen = match.view(0), match.view(SCREEN)
    assert (group_sizes(own, 0)[group], offered_group(own, 0)) == (3, group)
    assert match.events(0, -1)[0].source == group_zone(own.options, 0, group)
    assert [offer_size(screen, seat) for seat in range(3)] == [2, 0, 0]
    in_public = ((), None) if way == "hidden" else (group_sizes(own, 0), group)
    assert (group_sizes(screen, 0), offered_group(screen, 0)) == in_public


def test_a_hand_stays_sorted_by_animal():
    cards = after_last_trade(MIXED).view(1).faces("hand/1")
    assert cards == sorted(cards, key=ANIMALS.index)


def test_the_report_counts_trades_and_lists_hands():
    assert GAME.rules.report(after_last_trade().table) == {
        "trades": 1,
        "hands": [["beaver"] * 9, ["bird"] * 8 + ["mouse"], ["bird"] + ["mouse"] * 8],
    }


@pytest.mark.parametrize(
    ("sizes", "earned"),
    [([3] * 9, set()), ([4], {"big-trade"}), ([1] * 10, {"busy-trader"})],
)
def test_feats_go_to_both_sides_of_a_trade(sizes, earned):
    match = playing(((5, 4, 0), (4, 0, 5), (0, 5, 4)))
    for size in sizes:
        offer(match, 0, "beaver", size)
        offer(match, 1, "beaver", size)
    feats = [GAME.rules.feats(match.table, match.events(seat), seat) for seat in range(3)]
    assert feats == [earned, earned, set()]
