"""No view, event, move or bot depends on what its viewer may not see. See tests/twins.py."""

from random import Random

import pytest

from game.core.cards import SCREEN
from game.play.lineup import LEVELS
from tests.box import EVERY_GAME
from tests.matches import SETUPS, Setup, decide, positions
from tests.twins import differ, may_see, twins

FOR_THREE = [setup for setup in SETUPS if setup.seats == 3]


@pytest.mark.parametrize("setup", FOR_THREE, ids=str)
def test_a_view_shows_just_the_zones_that_its_viewer_may_see(setup):
    for match in positions(setup, most=30):
        for viewer in (SCREEN, *range(setup.seats)):
            for zone, faces in match.view(viewer).zones.items():
                cards = match.table.faces(zone)
                shown = cards if may_see(match, viewer, zone) else [None] * len(cards)
                assert list(faces) == shown, f"{zone}, as {viewer} sees it"


@pytest.mark.parametrize("viewer", [SCREEN, 0])
@pytest.mark.parametrize("setup", FOR_THREE, ids=str)
def test_twins_give_the_same_views_events_and_moves(setup, viewer):
    first, second = twins(setup, viewer, moves=15)
    assert differ(first, second) or any(setup.choices.values()), "the usual game has secrets"
    for one, other in zip(first.positions(), second.positions(), strict=True):
        assert one.view(viewer) == other.view(viewer)
        assert one.events(viewer) == other.events(viewer)
        assert viewer is SCREEN or one.moves(viewer) == other.moves(viewer)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", EVERY_GAME)
def test_a_bot_chooses_legally_and_the_same_in_twins(game, level):
    first, second = twins(Setup(game, 3, {}), viewer=0, moves=7)
    assert differ(first, second)
    sights = [
        [match.sight(0, Random(1)) for match in play.positions() if match.moves(0)][-1]
        for play in (first, second)
    ]
    one, other = (decide(EVERY_GAME[game].bots[level](), sight) for sight in sights)
    assert one == other
    assert one.move is None or one.move in sights[0].moves
