"""What a family's disk can do to the running program."""

import itertools
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.storage.folder import DataFolder
from game.storage.players import Players
from scenes import start as program
from scenes.menus.notices import Notice
from scenes.menus.park.scene import Park
from scenes.program.manager import SceneManager
from scenes.shell.flags import Launch
from scenes.shell.system import usual_data_dir
from scenes.stage.keys import name_of
from scenes.table.scene import TableScene
from tests import disk
from tests.screens import words
from tools.autoplay import play_on
from tools.gallery.cast import cast

ROOT = Path(__file__).parents[1]
NOT_SAVED = "nothing can be saved"
on_linux = pytest.mark.skipif(not sys.platform.startswith("linux"), reason="needs Linux")


@on_linux
def test_kills_and_two_copies_at_once_count_every_result_once():
    command = [sys.executable, "-m", "tests.killed", "--kills", "12", "--games", "20"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_a_damaged_database_gets_a_notice_with_its_copys_date_and_costs_nothing(start):
    rig = start()
    rig.press("joes-zoo")
    rig.press("play")
    rig.app.players.create("Ben", 2)
    rig.app.folder.finish()
    (copy,) = rig.app.folder.database.copies.all()
    (rig.app.folder.path / "zoo.sqlite").write_bytes(b"")
    rig.app.folder.finish = lambda: None  # as after a kill

    rig = start()
    assert f"copy from {copy.day} {copy.hour}" in words(rig)
    rig.press("ok")
    assert "continue/joes-zoo" in rig.targets
    assert len(rig.app.players.all()) == 2


def test_a_folder_that_cannot_be_written_to_gets_one_banner_and_play_goes_on(start, tmp_path):
    (tmp_path / "file").touch()
    rig = start(data_dir=tmp_path / "file" / "data", speed="fast")
    notices = [False]
    rig.after_step = lambda: notices.append(NOT_SAVED in words(rig))
    rig.press("ok")
    rig.press("joes-zoo")
    rig.press("play")
    play_on(rig)
    assert sum(now and not before for before, now in itertools.pairwise(notices)) == 1
    assert rig.app.players.all()[0].games == 1


@on_linux
def test_a_folder_whose_drive_is_out_is_not_taken_for_a_first_start(start, tmp_path):
    stick, link = tmp_path / "stick", tmp_path / "link"
    link.symlink_to(stick)
    rig = start(data_dir=stick)
    assert "joes-zoo" in rig.targets
    rig.app.players.create("Mia", 1)
    start()
    with disk.vanished(stick):
        rig = start(data_dir=link)
        assert "cannot be reached" in words(rig)
        rig.app.players.create("Ben", 2)
    rig.wait(2.5)
    assert {each.name for each in Players(DataFolder(stick)).all()} == {"Mia", "Ben"}


def test_what_waits_is_stored_without_a_press_once_there_is_room(rig):
    with disk.full():
        mia = rig.app.players.create("Mia", 1)
        rig.wait(1)
        assert NOT_SAVED in words(rig)
    rig.wait(2)
    assert NOT_SAVED not in words(rig)
    assert Players(DataFolder(rig.app.folder.path)).all() == [mia]


def test_a_locked_database_gets_one_notice_and_play_goes_on(start, tmp_path):
    start().app.players.create("Mia", 1)
    with disk.locked(tmp_path / "data"):
        rig = start(speed="instant")
        assert "could not be opened" in words(rig)
        for key in ("ok", "party", "play"):
            rig.press(key)
        assert isinstance(rig.scene, TableScene)
        rig.router.go_home()
        rig.step()
        assert "continue/party" in rig.targets


@on_linux
@pytest.mark.parametrize("name", ["x" * 300, os.fsdecode(b"h\xf6me"), "{0} %s [a]*"])
def test_a_data_folder_with_an_odd_name_does_not_stop_the_start(start, tmp_path, name):
    if len(name) < 300:
        (tmp_path / name).mkdir()
        (tmp_path / name / "settings.json").write_text("{")
    rig = start(data_dir=tmp_path / name, size=(320, 200), speed="instant")
    rig.picture()
    for key in ("ok", "dam", "play"):
        rig.press(key)
    assert isinstance(rig.scene, TableScene)
    assert bool(rig.app.folder.failure) == (len(name) == 300)


@on_linux
@pytest.mark.parametrize(
    ("variable", "expected"),
    [("", "/h\udcf6me/.local/share"), ("relative", "/h\udcf6me/.local/share"), ("/data", "/data")],
)
def test_only_an_absolute_data_home_is_obeyed(monkeypatch, variable, expected):
    monkeypatch.setenv("HOME", "/h\udcf6me")
    monkeypatch.setenv("XDG_DATA_HOME", variable)
    assert usual_data_dir() == Path(expected, "joes-zoo")


def fail(*_):
    raise ZeroDivisionError


def leave_a_game(rig):
    rig.sit_down("joes-zoo", cast("human", "easy"))


@pytest.mark.parametrize("step", ["__init__", "on_show", "update", "draw"])
def test_whatever_fails_in_resuming_the_family_gets_a_notice_and_the_park(start, monkeypatch, step):
    leave_a_game(start())
    rig, shown = start(speed="instant", size=(320, 200)), []

    def press_enter():
        shown.append(type(rig.scene))
        assert len(shown) < 20
        if Notice in shown and shown[-1] is Park:
            return [pygame.Event(pygame.QUIT)]
        kinds = pygame.KEYDOWN, pygame.KEYUP
        return [pygame.Event(kind, scancode=pygame.KSCAN_RETURN) for kind in kinds]

    monkeypatch.setattr(TableScene, step, fail)
    monkeypatch.setattr(pygame.event, "get", press_enter)
    monkeypatch.setattr("gc.freeze", lambda: None)
    rig.manager.run()
    assert "ZeroDivisionError" in (rig.app.folder.path / "error.log").read_text()
    assert "continue/joes-zoo" in map(name_of, rig.manager.compose().targets)


def test_any_other_error_is_logged_and_what_waited_is_stored(tmp_path, monkeypatch):
    def run(manager):
        manager.app.players.create("Mia", 1)
        fail()

    boxes = []
    monkeypatch.setattr(SceneManager, "run", run)
    monkeypatch.setattr(pygame.display, "message_box", lambda title, text, **_: boxes.append(text))
    monkeypatch.setattr(pygame, "quit", lambda: None)
    with pytest.raises(SystemExit, match="1"):
        program.play(Launch(data_dir=tmp_path, size=(320, 200), language="en"))
    assert os.fspath(tmp_path / "error.log") in boxes[0]
    assert "ZeroDivisionError" in (tmp_path / "error.log").read_text()
    assert len(Players(DataFolder(tmp_path)).all()) == 1
