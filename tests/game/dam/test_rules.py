from collections import Counter
from itertools import pairwise

import pytest

from game.core.cards import SCREEN
from game.dam import GAME
from game.dam.deck import ANIMALS, MATERIALS, TRADING, building
from game.dam.events import Built, Ended, Joined, MustJoin, Paying, Reshuffling, SetAside
from game.dam.rules import ROW, Build, Draw, Join, Pass, Swap
from tests.game.dam.tables import OPTIONS, announced, build, builds, card, cards, dealt, position
from tests.matches import Setup, positions

RULES = GAME.rules


def test_each_material_scores_1_2_3_3_and_needs_as_many_of_its_animal():
    names = [f"{material} {score}" for material in MATERIALS for score in (1, 2, 3, 3)]
    assert OPTIONS.deck.copies == Counter(map(card, names))
    collectors = {building(face).material: building(face).needs[0] for face in OPTIONS.deck.copies}
    assert collectors == {"wood": "beaver", "leaves": "bird", "dirt": "mole", "rock": "mouse"}


@pytest.mark.parametrize("seats", GAME.seat_counts)
def test_the_deal(seats):
    table = dealt(seats).table
    assert [table.count(zone) for zone in ("buildings", *ROW, "discard")] == [12, 1, 1, 1, 1, 1]
    assert table.count("draw") == 24 - 1 - 4 * seats
    for seat in range(seats):
        assert Counter(face in ANIMALS for face in table.faces(f"hand/{seat}")) == {
            True: 4,
            False: 1,
        }
    assert table.count("box") == 4 - seats


def test_the_beavers_trading_card_is_always_dealt_and_its_holder_starts():
    starters = set()
    for seed in range(20):
        match = dealt(3, seed)
        (starter,) = [seat for seat in range(3) if match.moves(seat)]
        assert "trade-beaver" in match.table.faces(f"hand/{starter}")
        starters.add(starter)
    assert starters == {0, 1, 2}


def test_hand_sizes_and_discards_are_public_and_hands_only_when_open():
    view = dealt().view(SCREEN)
    assert (view.zones["hand/0"], len(view.faces("discard"))) == ((None,) * 5, 1)
    opened = next(positions(Setup("dam", 2, {"open_hands": True}))).view(SCREEN)
    assert len(opened.faces("hand/0")) == 5


def test_a_turn_is_two_actions_which_may_be_the_same_and_play_goes_clockwise():
    match = position(seats=3)
    for seat in (0, 0, 1, 1, 2, 2, 0):
        assert [each for each in range(3) if match.moves(each)] == [seat]
        assert match.play(seat, Draw("draw"))


@pytest.mark.parametrize("pile", ["draw", "discard"])
def test_drawing_takes_the_top_of_a_pile(pile):
    match = position(**{pile: "bird, mouse, mole"})
    assert match.play(0, Draw(pile))
    assert match.table.faces("hand/0") == ["mole"]


def test_a_swap_takes_whole_hands_with_trading_cards_and_leaves_dams_and_set_aside_cards():
    match = position(3, hand="bird, trade-mole", hand2="mouse", dam="wood 1", aside="dirt 2")
    assert match.play(0, Swap(2))
    faces = match.table.faces
    assert (faces("hand/0"), faces("hand/2")) == (["mouse"], ["bird", "trade-mole"])
    assert faces("dam/0") + faces("aside/0") == cards("wood 1, dirt 2")


def test_a_swap_is_legal_even_of_empty_hands_but_not_with_oneself():
    assert [move for move in position().moves(0) if isinstance(move, Swap)] == [Swap(1)]


def test_a_building_card_is_paid_for_and_replaced_at_once_and_the_first_starts_the_dam():
    match = position(row="wood 2", hand="beaver, bird, beaver", buildings="rock 1, dirt 1")
    build(match)
    faces = match.table.faces
    assert (faces("hand/0"), faces("discard")) == (["bird"], ["mouse", "beaver", "beaver"])
    assert faces("dam/0") + faces("row/0") == cards("wood 2, dirt 1")


def test_once_the_building_pile_is_empty_the_row_shrinks():
    match = position(row="wood 1, rock 3", hand="beaver", buildings="")
    build(match)
    assert not match.table.count("row/0")
    assert not match.winners


def test_plain_cards_are_discarded_first_and_trading_cards_last():
    match = position(row="rock 2", hand="trade-beaver, mouse, beaver", discard="")
    build(match)
    assert match.table.faces("discard") == ["beaver", "mouse", "trade-beaver"]
    assert match.play(0, Draw("discard"))
    assert match.table.faces("hand/0") == ["trade-beaver"]


@pytest.mark.parametrize(
    ("taken", "ends"),
    [
        ("wood 2", ["left"]),
        ("rock 3", ["left"]),
        ("leaves 2", ["right"]),
        ("rock 1", ["right"]),
        ("wood 1", ["right", "left"]),
        ("rock 2", [None]),
    ],
)
def test_a_card_joins_an_end_that_shares_its_material_or_score_and_must_if_it_can(taken, ends):
    hand = ", ".join(building(card(taken)).needs)
    match = position(row=taken, hand=hand, dam="wood 3, wood 1, leaves 1")
    assert [move.end for move in builds(match)] == ends


def test_a_card_goes_to_the_chosen_end_and_the_dam_is_not_rearranged():
    match = position(row="wood 1", hand="beaver", dam="wood 3, leaves 3, leaves 1")
    assert match.play(0, Build(0, ("beaver",), "left"))
    assert match.table.faces("dam/0") == cards("wood 1, wood 3, leaves 3, leaves 1")


def test_a_card_that_cannot_join_is_set_aside_and_scores_nothing():
    match = position(row="rock 2", hand="mouse, mouse", dam="wood 1")
    build(match)
    assert (match.table.faces("aside/0"), match.scores[0]) == (cards("rock 2"), 1)
    assert announced(match) == [Paying, SetAside]


@pytest.mark.parametrize("dam", ["wood 2", "wood 3, wood 3", "wood 2, wood 3, leaves 3, leaves 1"])
def test_a_card_goes_to_the_right_where_the_end_changes_nothing(dam):
    match = position(row="wood 1", hand="beaver", dam=dam)
    assert [move.end for move in builds(match)] == ["right"]


def test_the_end_changes_nothing_on_the_last_card_unless_it_changes_the_score():
    last = {"row": "wood 1", "hand": "beaver", "dam": "wood 2, leaves 2, leaves 1", "buildings": ""}
    assert [move.end for move in builds(position(**last))] == ["right"]


def test_the_example_dirt_1_joins_the_right_end_and_dirt_2_must_follow_and_wins():
    match = position(row="dirt 1", hand="mole", dam="wood 3, leaves 3, leaves 1", aside="dirt 2")
    assert match.scores[0] == 7
    build(match)
    assert match.table.faces("dam/0") == cards("wood 3, leaves 3, leaves 1, dirt 1, dirt 2")
    assert (match.scores[0], match.winners) == (10, [0])
    assert announced(match) == [Paying, Built, Joined, Ended]
    assert match.log[-1].events[-1] == Ended("dam complete")
    assert RULES.feats(match.table, match.events(SCREEN), 0) == {"chain"}
    assert RULES.feats(match.table, match.events(SCREEN), 1) == set()


def test_set_aside_cards_join_one_at_a_time_until_none_fits_at_no_actions_cost():
    match = position(row="dirt 1", hand="mole", dam="wood 1", aside="rock 2, leaves 3, dirt 2")
    build(match)
    assert match.table.faces("dam/0") == cards("wood 1, dirt 1, dirt 2, rock 2")
    assert match.table.faces("aside/0") == cards("leaves 3")
    assert (match.table.facts.player, match.table.facts.actions) == (0, 1)


def test_joining_stops_when_the_dam_wins():
    match = position(
        row="dirt 1", hand="mole", dam="wood 3, leaves 3, leaves 1", aside="dirt 2, rock 2"
    )
    build(match)
    assert (match.winners, match.table.faces("aside/0")) == ([0], cards("rock 2"))


@pytest.mark.parametrize("actions", [1, 2])
def test_the_player_chooses_the_order_of_joining_where_it_changes_anything(actions):
    match = position(
        row="dirt 1", hand="mole", dam="wood 1", aside="dirt 2, dirt 3", facts={"actions": actions}
    )
    build(match)
    assert announced(match)[-1] == MustJoin
    assert match.moves(0) == [Join(card("dirt 2"), "right"), Join(card("dirt 3"), "right")]
    assert not match.moves(1)
    assert match.play(0, Join(card("dirt 3"), "right"))
    assert match.table.faces("dam/0") == cards("wood 1, dirt 1, dirt 3, dirt 2")
    facts = match.table.facts
    assert (facts.player, facts.actions) == ((0, 1) if actions == 2 else (1, 2))


def test_nobody_is_asked_the_order_when_every_order_wins():
    match = position(
        row="dirt 1", hand="mole", dam="wood 1, wood 3, leaves 3, leaves 1", aside="dirt 2, dirt 3"
    )
    build(match)
    assert match.winners == [0]


def test_ten_or_more_wins_at_once():
    match = position(row="wood 3", hand="beaver, beaver, beaver", dam="rock 3, dirt 3, wood 3")
    build(match)
    assert (match.scores, match.winners, match.moves(0)) == ([12, 0], [0], ())


def test_when_the_draw_pile_runs_out_the_discards_are_shuffled_and_one_starts_the_discard_pile():
    match = position(draw="mole", discard="bird, mouse, trade-bird")
    assert match.play(0, Draw("draw"))
    table = match.table
    assert (table.count("draw"), table.count("discard")) == (2, 1)
    assert sorted(table.faces("draw") + table.faces("discard")) == ["bird", "mouse", "trade-bird"]
    assert announced(match) == [Reshuffling]


def test_with_the_draw_pile_empty_the_shuffle_waits_for_two_discards():
    match = position(draw="beaver", discard="bird", row="wood 1")
    assert match.play(0, Draw("draw"))
    assert (match.table.count("draw"), announced(match)) == (0, [])
    build(match)
    assert (match.table.count("draw"), match.table.count("discard")) == (1, 1)


def test_an_action_may_be_passed_only_with_both_piles_empty():
    match = position(draw="", discard="bird")
    assert match.moves(0) == [Draw("discard"), Swap(1)]
    assert match.play(0, Draw("discard"))
    assert match.moves(0) == [Pass(), Swap(1)]
    assert match.play(0, Pass())
    assert match.moves(1)


@pytest.mark.parametrize(
    ("rival", "winners"), [("rock 1", [0]), ("rock 2", [0, 1]), ("rock 3", [1])]
)
def test_the_last_building_card_ends_the_game_the_highest_dam_wins_and_ties_are_shared(
    rival, winners
):
    match = position(row="wood 1", hand="beaver", buildings="", dam="dirt 1", dam1=rival)
    build(match)
    assert (match.winners, match.log[-1].events[-1]) == (winners, Ended("last card"))


def test_set_aside_cards_still_join_after_the_last_building_card():
    match = position(row="dirt 1", hand="mole", buildings="", dam="wood 1", aside="dirt 2, dirt 3")
    build(match)
    assert (match.winners, match.scores) == ([0], [7, 0])


def swap(match, times):
    for _ in range(times):
        seat = match.table.facts.player
        assert match.play(seat, Swap(match.table.left_of(seat)))


@pytest.mark.parametrize("seats", GAME.seat_counts)
def test_three_rounds_with_no_card_drawn_or_taken_end_the_game(seats):
    match = position(seats, dam1="wood 1")
    swap(match, 2 * 3 * seats)
    assert (match.winners, match.log[-1].events[-1]) == ([1], Ended("standstill"))
    assert RULES.report(match.table)["turns"] == 3 * seats


@pytest.mark.parametrize("move", [Draw("draw"), Draw("discard"), Build(0, ("beaver",), "right")])
def test_a_card_drawn_or_taken_starts_the_count_of_idle_turns_again(move):
    match = position(row="wood 1", hand="beaver")
    swap(match, 8)
    assert match.play(0, move)
    swap(match, 1 + 12)
    assert match.table.facts.ending == "standstill"


def test_the_report_and_the_four_materials_feat():
    table = position(dam="wood 1, leaves 1, dirt 1, rock 1", dam1="wood 3", aside1="dirt 2").table
    report = RULES.report(table)
    assert (report["dams"][1], report["aside"]) == ([["wood", 3]], [[], [["dirt", 2]]])
    assert [RULES.feats(table, [], seat) for seat in (0, 1)] == [{"four-materials"}, set()]


@pytest.mark.parametrize("seats", GAME.seat_counts)
def test_random_play_ends_with_every_dam_legal_and_nothing_aside_that_would_fit(seats):
    def fit(one, other):
        return bool(set(one.split()[:2]) & set(other.split()[:2]))

    for seed in range(25):
        *_, match = positions(Setup("dam", seats, {}), seed, most=3000)
        assert match.winners
        assert RULES.is_possible(match.table)
        for seat, score in enumerate(match.scores):
            dam, aside = (match.table.faces(f"{kind}/{seat}") for kind in ("dam", "aside"))
            assert all(fit(*neighbours) for neighbours in pairwise(dam))
            assert score >= 10 or not any(fit(each, dam[end]) for each in aside for end in (0, -1))


@pytest.mark.parametrize(
    "wrong",
    [
        {"facts": {"player": 2}},
        {"facts": {"actions": 0}},
        {"facts": {"joining": True}},
        {"facts": {"ending": "dam complete"}},
        {"facts": {"last_busy_turn": 5}},
        {"dam": "wood 1, rock 2"},
        {"dam": "wood 1", "aside": "wood 2"},
        {"aside1": "wood 2"},
        {"dam": "wood 3, wood 3, dirt 3, dirt 1"},
        {"dam1": "wood 3, wood 3, dirt 3, dirt 1"},
        {"dam": "beaver"},
        {"hand": "wood 1"},
        {"buildings": "bird"},
        {"row": "wood 1"},
        {"row": "", "buildings": ""},
        {"draw": "", "discard": "bird, mole"},
        {"box": ", ".join(TRADING.values())},
    ],
    ids=str,
)
def test_a_table_that_play_could_not_go_on_from_is_impossible(wrong):
    assert RULES.is_possible(position().table)
    assert not RULES.is_possible(position(**wrong).table)
