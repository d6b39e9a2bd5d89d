import pygame
import pytest

from scenes.menus.park.scene import Park
from scenes.menus.seats.scene import Seats
from tests.scenes.menus.steps import drawings, press, show_results, tap_keys
from tests.screens import listen, words
from tools.autoplay import play_on
from tools.backstage import match_of
from tools.gallery.cast import ODD_NAMES, cast


@pytest.mark.parametrize("winners", [1, 2])
def test_every_winner_is_crowned_and_counted(rig, winners):
    results = show_results(rig, cast("human", "human", "human", "easy"), winners)
    assert drawings(rig).count("props/crown") == winners
    assert ("together" in results.joe.caption) == (winners > 1)
    for player_id, seat in results.referee.lineup.players.items():
        player, won = rig.app.players.find(player_id), seat in results.winners
        assert (player.games, player.wins, results.referee.tally[seat]) == (1, won, won)


def test_playing_again_deals_afresh_and_runs_the_tally_on(start):
    rig = start(speed="instant")
    first = show_results(rig, cast("human", "easy"))
    rig.press("again")
    assert rig.scene.privacy.lineup == first.referee.lineup
    assert match_of(rig.scene).seed != match_of(first).seed
    play_on(rig)
    wins = [*first.winners, *rig.scene.winners]
    assert rig.scene.referee.tally == (wins.count(0), wins.count(1))
    rig = start()
    rig.press("my-zoo")
    rig.press("album")
    assert f"In all 2 {wins.count(0)}" in words(rig)


def test_only_new_stickers_are_shown_and_announced(rig):
    for is_new in (True, False):
        show_results(rig, cast("human", "easy"))
        heard = listen(rig)
        rig.wait(8)
        assert ("stickers/first-game" in drawings(rig)) == is_new
        if is_new:
            assert "Look, a new sticker for your album!" in heard
        rig.press("back")


@pytest.mark.parametrize("key", [pygame.KSCAN_RETURN, pygame.KSCAN_SPACE, pygame.KSCAN_1])
def test_a_left_over_press_does_not_skip_the_party(rig, key):
    results = show_results(rig, cast("keys/0", "easy"))
    tap_keys(rig, key)
    assert rig.scene is results
    rig.wait(2)
    tap_keys(rig, key)
    assert not match_of(rig.scene).winners


@pytest.mark.parametrize(("key", "screen"), [("seats", Seats), ("back", Park)])
def test_one_device_alone_leaves_the_results(alone, key, screen):
    show_results(alone, cast("human", "easy"))
    press(alone, key)
    assert isinstance(alone.scene, screen)


@pytest.mark.parametrize("name", [*ODD_NAMES, ""])
def test_any_name_is_typed_seated_and_shown_as_it_is(start, name):
    rig = start()
    press(rig, "joes-zoo", "seat/0", "who")
    rig.type(name)
    press(rig, "done")
    assert (name or "Heart") in words(rig)
    press(rig, "add", "who")
    rig.type(name)
    press(rig, "done", "back")

    rig = start()
    assert [player.name for player in rig.app.players.all()] == [name, name]
    show_results(rig, rig.app.settings.lineup)
    rig.picture()
    assert words(rig).count(name or "Heart") >= (2 if name else 1)
    assert [player.games for player in rig.app.players.all()] == [1, 1]
