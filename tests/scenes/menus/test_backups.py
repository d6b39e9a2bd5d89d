"""Backups, deleted players and leaving, through the screens."""

import pygame
import pytest

from game.storage.folder import DataFolder
from game.storage.players import Players
from scenes.menus.backups.unsaved import Unsaved
from tests import disk
from tests.scenes.menus.steps import press, show_results
from tests.screens import words
from tools.gallery.cast import cast


def stored_games(rig):
    return [each.games for each in Players(DataFolder(rig.app.folder.path)).all()]


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    return tmp_path / "elsewhere"


def test_a_grown_up_takes_everything_to_a_new_computer(start, stick, tmp_path):
    rig = start(speed="instant")
    rig.places = [stick]
    mia = rig.app.players.create("Mia", 1)
    press(rig, "settings", "volume/voice/minus", "grown-ups", "backups", "save-in/0")
    rig = start(speed="instant", data_dir=tmp_path / "new")
    rig.places = [stick]
    press(rig, "settings", "grown-ups", "backups", "restore/0", "keep")
    assert rig.app.players.all() == []
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(next(stick.iterdir()))))
    rig.wait(1)
    rig.enter_the_numbers()
    assert "is restored" in words(rig)
    assert (rig.app.players.all(), rig.app.settings.voice) == ([mia], 4)


def test_a_deleted_player_is_brought_back_in_the_settings(start):
    rig = start(speed="instant")
    mia = rig.app.players.create("Mia", 1)
    press(rig, "my-zoo", "album", "delete")
    rig.enter_the_numbers()
    rig = start(speed="instant")
    press(rig, "settings", "grown-ups", "deleted", f"bring-back/{mia.id}")
    assert (rig.app.players.all(), "deleted" in rig.targets) == ([mia], False)


@pytest.mark.parametrize("way_out", ["door", "window"])
def test_leaving_with_a_win_that_is_not_saved_says_so_and_tries_again(start, way_out):
    rig = start(speed="instant")
    family = rig.app.players.enrolled(cast("human", "easy"))
    with disk.full():
        show_results(rig, family)
        if way_out == "door":
            press(rig, "back", "door", "quit")
        else:
            pygame.event.post(pygame.Event(pygame.QUIT))
        rig.wait(1)
        assert "is not saved" in words(rig) and "full" in words(rig)
        rig.press("again")
        assert (rig.router.is_running, stored_games(rig)) == (True, [0])
    rig.press("again")
    assert (rig.router.is_running, stored_games(rig)) == (False, [1])


def test_the_way_out_of_restoring_does_not_look_like_a_yes(start, stick):
    rig = start(speed="instant")
    rig.places = [stick]
    press(rig, "settings", "grown-ups", "backups", "save-in/0", "restore/0")
    rig.until(lambda: "keep" in rig.canvas.targets)
    assert "Cancel" in words(rig) and "Keep" not in words(rig)


def test_leaving_offers_a_backup_elsewhere_and_can_be_insisted_on(start, stick):
    rig = start(speed="instant")
    rig.places = [stick]
    with disk.read_only():
        rig.app.players.create("Mia", 1)
        press(rig, "door", "quit", "backup", "save-in/0")
        assert isinstance(rig.scene, Unsaved)
        assert str(next(stick.iterdir())) in words(rig)
        pygame.event.post(pygame.Event(pygame.QUIT))
        rig.step()
    assert not rig.router.is_running


def test_the_same_deal_is_practice(start):
    rig = start(speed="instant")
    show_results(rig, cast("human", "easy"))
    rig.press("same deal")
    (saved,) = disk.stored_games(rig.app.folder.path, rig.scene.referee.game)
    assert saved.is_practice
