import pygame
import pytest

from scenes.controls.press import Action
from scenes.menus.seats.unfinished import Unfinished
from tests.scenes.menus.steps import open_seats, press, roll_and_pause, tap_keys
from tools.gallery.cast import cast


def leave_a_game(rig):
    """Returns a way to ask whether its save is still the same."""
    rig.sit_down("joes-zoo", cast("human", "human"))
    roll_and_pause(rig)
    rig.press("home")
    (file,) = rig.app.folder.path.glob("saves/*.json")
    return file.exists


def test_the_park_continues_a_game_with_one_press(start):
    leave_a_game(start())
    rig = start()
    tap_keys(rig, pygame.KSCAN_RETURN)
    rig.wait(1)
    assert len(rig.scene.match.log) == 2


@pytest.mark.parametrize("changes", [[], ["mode/look-first", "add"]])
def test_pressing_the_green_arrow_again_and_again_never_loses_a_game(alone, changes):
    is_kept = leave_a_game(alone)
    open_seats(alone)
    press(alone, *changes)
    arrow = alone.canvas.targets["play"].rect
    alone.press("play")
    assert isinstance(alone.scene, Unfinished)
    assert not alone.canvas.targets["new"].rect.colliderect(arrow)
    if alone.device in ("keys", "pad"):
        alone.send(Action.CONFIRM)
        alone.step()
    else:
        alone.press("continue")
    assert len(alone.scene.match.log) == 2
    assert is_kept()


def test_only_asking_for_a_new_game_replaces_the_saved_one(alone):
    is_kept = leave_a_game(alone)
    press(alone, "joes-zoo", "add", "play", "back", "learn")
    alone.until(lambda: not alone.scene.is_playing)
    press(alone, "skip", "play")
    assert is_kept()
    alone.press("new")
    assert (len(alone.scene.match.log), len(alone.scene.lineup.seats)) == (1, 3)
    assert len(alone.app.stack) == 2
    assert not is_kept()
