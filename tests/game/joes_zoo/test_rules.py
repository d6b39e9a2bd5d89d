from collections import Counter
from itertools import combinations

import pytest

from game.core.cards import SCREEN
from game.core.events import Moved, Turned
from game.core.match import Match
from game.joes_zoo import GAME
from game.joes_zoo.events import Rewarded
from game.joes_zoo.rules import ANIMALS, RING, Guess, Options, Roll


def begin(seats=3, seed=1, youngest=0, **options):
    return Match.begin(GAME, seats, Options(**options), seed, youngest)


def joes_card(match):
    return match.table.zones[RING[match.table.facts.joe]].cards[0]


def play_round(match, right=()):
    assert match.play(match.table.facts.roller, Roll())
    card = joes_card(match)
    for seat in range(match.table.seats):
        assert match.play(seat, Guess(card.down if seat in right else card.up))
    return card


def test_two_to_five_play():
    assert list(GAME.seat_counts) == [2, 3, 4, 5]


def test_the_ring_has_one_card_for_each_pair_of_the_five_animals():
    cards = [card for slot in RING for card in begin().table.zones[slot].cards]
    animals = ("tiger", "anteater", "flamingo", "crocodile", "zebra")
    assert Counter(frozenset((card.up, card.down)) for card in cards) == Counter(
        map(frozenset, combinations(animals, 2))
    )


def test_cards_are_shuffled_and_so_is_the_side_that_is_up():
    firsts = {begin(seed=seed).table.zones[RING[0]].cards[0] for seed in range(200)}
    assert len(firsts) == 20


def test_joe_starts_on_any_card():
    assert {begin(seed=seed).table.facts.joe for seed in range(100)} == set(range(10))


def test_each_player_holds_a_guess_card_for_each_animal():
    match = begin(seats=5)
    assert [match.view(seat).faces(f"hand/{seat}") for seat in range(5)] == [list(ANIMALS)] * 5


def test_the_youngest_rolls_first_and_the_die_goes_round_clockwise():
    match, rollers = begin(youngest=2), []
    for _ in range(4):
        rollers += [seat for seat in range(3) if match.moves(seat)]
        play_round(match)
    assert rollers == [2, 0, 1, 2]


def test_joe_walks_as_many_cards_clockwise_as_the_six_sided_die_shows():
    match, rolled = begin(), set()
    for _ in range(60):
        before = match.table.facts.joe
        play_round(match)
        assert match.table.facts.joe == (before + match.table.facts.die) % 10
        rolled.add(match.table.facts.die)
    assert rolled == {1, 2, 3, 4, 5, 6}


def test_everyone_guesses_the_roller_too_and_only_once():
    match = begin()
    match.play(0, Roll())
    assert all(match.moves(seat) == [Guess(each) for each in ANIMALS] for seat in range(3))
    match.play(0, Guess("zebra"))
    assert not match.play(0, Guess("tiger"))


def test_a_guess_is_secret_until_all_have_chosen():
    match = begin()
    match.play(0, Roll())
    match.play(0, Guess("zebra"))
    assert match.view(0).zones["guess/0"] == ("zebra",)
    for viewer in (SCREEN, 1):
        assert match.view(viewer).zones["guess/0"] == (None,)
        assert match.events(viewer)[-1] == Moved("hand/0", "guess/0", None, None, None)


def test_the_guesses_are_shown_and_then_the_card_is_turned():
    match = begin(seats=2)
    card = play_round(match, right=[1])
    shown = [
        each for each in match.events(SCREEN, len(match.log) - 1) if getattr(each, "face", None)
    ]
    assert [(type(each), each.face) for each in shown[:3]] == [
        (Moved, card.up),
        (Moved, card.down),
        (Turned, card.down),
    ]


def test_the_card_stays_that_way_up():
    match = begin()
    card = play_round(match)
    assert joes_card(match) == card.turned()


def test_a_right_guess_earns_a_treat_and_a_wrong_one_costs_nothing():
    match = begin()
    play_round(match, right=[0, 2])
    play_round(match, right=[2])
    assert match.scores == [1, 0, 2]


def test_guess_cards_go_back_to_the_hand():
    match = begin()
    play_round(match)
    assert sorted(match.table.faces("hand/1")) == sorted(ANIMALS)


def test_six_treats_win():
    match = begin()
    for _ in range(6):
        assert not match.winners
        play_round(match, right=[1])
    assert match.winners == [1]


def test_a_sixth_treat_in_the_same_round_wins_together_and_thirty_treats_suffice():
    match = begin(seats=5)
    for _ in range(6):
        play_round(match, right=range(5))
    assert match.winners == [0, 1, 2, 3, 4]
    assert sum(match.scores) == 30


@pytest.mark.parametrize(("options", "shown"), [({}, 0), ({"look_first": True}, 10)])
def test_look_first_is_off_by_default_and_shows_each_underside_once(options, shown):
    match = begin(**options)
    undersides = [Turned(slot, match.table.zones[slot].cards[0].down) for slot in RING]
    assert [each for each in match.events(SCREEN) if each in undersides] == undersides[:shown]
    assert match.table.zones == begin().table.zones


def test_feats_are_three_in_a_row_and_all_five_animals():
    def feats(*rounds):
        events = [Rewarded((0,) if face else (), face or "tiger", ()) for face in rounds]
        return GAME.rules.feats(begin().table, events, 0)

    assert feats("tiger", "tiger", None, "zebra") == set()
    assert feats(None, "tiger", "tiger", "zebra") == {"three-in-a-row"}
    assert feats(*(face for animal in ANIMALS for face in (animal, None))) == {"all-five"}
