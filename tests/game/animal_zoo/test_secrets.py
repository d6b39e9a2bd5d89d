"""Nobody learns which animals moved, and with crates not even which they hold."""

from dataclasses import replace
from itertools import permutations

import pytest

from game.animal_zoo import GAME
from game.animal_zoo.hands import ANIMALS, Options
from game.animal_zoo.rules import AnimalZoo, TakeBack
from game.bots.driver import play_out
from game.core.cards import SCREEN, Card
from game.core.match import Match
from tests.game.animal_zoo.tables import begin, hands, offer, playing


def all_seen(match, viewer):
    return match.view(viewer), match.events(viewer)


def renamed(names):
    """The same game out of a box whose cards have other animals printed on them."""

    class Renamed(AnimalZoo):
        def lay_out(self, seats, youngest, options):
            table = super().lay_out(seats, youngest, options)
            for zone in table.zones.values():
                zone.cards = [Card(names[ANIMALS.index(card.up)]) for card in zone.cards]
            return table

    return replace(GAME, rules=Renamed())


@pytest.mark.parametrize("turns", [False, True])
def test_with_hidden_hands_another_animal_changes_nothing_for_a_bystander(turns):
    def trade(first, second):
        match, seen = playing(turns=turns), []
        for seat, animal in enumerate((first, second)):
            offer(match, seat, animal, 2)
            seen += [all_seen(match, viewer) for viewer in (2, SCREEN)]
        return hands(match), seen

    trades = [trade(first, second) for first in ANIMALS[:3] for second in ANIMALS[:3]]
    assert len({held for held, _ in trades}) == 7
    assert all(seen == trades[0][1] for _, seen in trades)


def test_with_hidden_hands_changing_and_taking_back_tell_nothing():
    def dither(*animals):
        match = playing()
        for count, animal in enumerate(animals, 1):
            offer(match, 0, animal, count)
        assert match.play(0, TakeBack())
        return all_seen(match, 1)

    assert dither("bird", "bird") == dither("mouse", "beaver")


@pytest.mark.parametrize("turns", [False, True])
@pytest.mark.parametrize("seats", [3, 4])
def test_with_crates_renaming_the_animals_changes_nothing_until_the_unveiling(seats, turns):
    options = Options("crates", turns)
    played = Match.begin(GAME, seats, options, 5)
    play_out(played, dict.fromkeys(range(seats), "hard"), 500)
    assert played.winners
    for names in list(permutations(ANIMALS[:seats]))[1::4]:
        both = [Match.begin(game, seats, options, 5) for game in (GAME, renamed(names))]
        for entry in played.log[1:]:
            for viewer in (SCREEN, *range(seats)):
                first, second = ((m.view(viewer), m.events(viewer, -1)) for m in both)
                assert first == second
            assert all(match.play(entry.seat, entry.move) for match in both)
        assert both[0].winners == both[1].winners
        assert both[0].view(SCREEN) != both[1].view(SCREEN)


def test_with_crates_not_even_the_owner_sees_a_face():
    match = playing(hands="crates")
    offer(match, 0, "bird", 2)
    view, events = all_seen(match, 0)
    assert not any(view.faces(zone) for zone in view.zones)
    assert not any(getattr(event, "face", None) for event in events)


def test_each_animal_has_a_crate_that_is_fixed_for_the_deal_and_differs_by_seat():
    def places(match):
        return [tuple(match.table.faces(f"labels/{seat}")) for seat in range(3)]

    deals = [places(begin(seed=seed, hands="crates")) for seed in range(40)]
    assert all(len(set(deal)) == 3 for deal in deals)
    assert {deal[0] for deal in deals} == set(permutations(ANIMALS[:3]))
    match = begin(seed=0, hands="crates")
    play_out(match, dict.fromkeys(range(3), "hard"), 500)
    arrivals = [e for entry in match.log for e in entry.events if hasattr(e, "target")]
    homes = {(e.target, e.face) for e in arrivals if e.target.startswith("crate")}
    assert homes <= {(f"crate/{s}/{p}", deals[0][s][p]) for s in range(3) for p in range(3)}
    assert homes


def test_open_hands_and_their_offers_are_public():
    match = playing(hands="open")
    offer(match, 0, "bird", 3)
    assert match.view(SCREEN).faces("offer/0") == ["bird"] * 3
    assert match.view(SCREEN).faces("hand/0") == ["beaver"] * 4 + ["mouse"] * 2
