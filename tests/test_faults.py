"""What a family's computer, and a family, can do to the program."""

import itertools
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from game.play.lineup import Lineup, Seat
from game.storage.players import Players
from scenes import start as program
from scenes.catalog import GAME_SCREENS
from scenes.menus.notice import Notice
from scenes.menus.park.scene import Park
from scenes.shell.flags import Launch
from scenes.stage.monitors import opening_rect
from tests.screens import pixels, texts, words
from tools.autoplay import play_on
from tools.gallery.cast import cast
from tools.monkey import Monkey

ROOT = Path(__file__).parents[1]
NOT_SAVED = "nothing can be saved"


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="forks the running program")
def test_being_killed_200_times_costs_at_most_the_last_move(tmp_path):
    command = [sys.executable, "-m", "tests.killed", tmp_path, "200"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.stdout.strip() == "survived 200", done.stderr


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", [None, *GAME_SCREENS])
def test_a_monkey_breaks_nothing(start, game, seed):
    rig = start(size=(320, 200), seed=seed)
    rig.app.players.create("Mia", 1)
    if game:
        lineup = cast("keys/0", "human", "easy")
        rig.sit_down(game, lineup, **GAME_SCREENS[game].modes(lineup, False)[-seed].choices)
    monkey = Monkey(rig, seed)
    monkey.play(400)
    assert monkey.visits.total() == 400


@pytest.mark.parametrize("content", [b"", b'{"format": 1, "data": 5}', b'{"format": 9}'])
@pytest.mark.parametrize("bad", ["settings.json", "saves/*.json", "players/*.json"])
def test_one_bad_file_is_reported_and_kept_and_costs_no_other(start, bad, content):
    rig = start()
    rig.press("joes-zoo")
    rig.press("play")
    rig.app.players.create("Ben", 2)
    files = {path: path.read_bytes() for path in rig.app.folder.path.rglob("*.json")}
    spoiled = next(rig.app.folder.path.glob(bad))
    spoiled.write_bytes(content)

    rig = start()
    assert isinstance(rig.scene, Notice)
    assert spoiled.name in words(rig)
    rig.press("ok")
    assert isinstance(rig.scene, Park)
    assert all(path.read_bytes() == files[path] for path in files if path != spoiled)
    assert ("continue/joes-zoo" in rig.canvas.targets) == ("saves" not in bad)
    assert len(rig.app.players.all()) == 2 - ("players" in bad)
    rig.press("joes-zoo")
    rig.press("play")
    assert content in [path.read_bytes() for path in spoiled.parent.glob(f"{spoiled.name}*")]


def test_a_folder_that_cannot_be_written_to_gets_one_notice_and_play_goes_on(start, tmp_path):
    (tmp_path / "file").touch()
    rig = start(data_dir=tmp_path / "file" / "data", speed="fast")
    notices = [False]
    rig.after_step = lambda: notices.append(NOT_SAVED in words(rig))
    rig.press("joes-zoo")
    rig.press("play")
    play_on(rig)
    assert sum(now and not before for before, now in itertools.pairwise(notices)) == 1
    assert rig.app.players.all()[0].games == 1


def test_two_running_copies_keep_each_others_players(rig):
    other = Players(rig.app.folder)
    mia, ben = rig.app.players.create("Mia", 1), other.create("Ben", 2)
    other.save(replace(mia, games=3))
    assert rig.app.players.all() == [replace(mia, games=3), ben]


def test_the_sound_device_can_go_away_in_mid_game(start):
    rig = start(speed="fast")
    rig.app.audio.open()
    rig.sit_down("joes-zoo", cast("human", "easy"))
    rig.press("roll")
    assert pygame.mixer.get_busy()
    rig.app.audio.close()  # quits the mixer, but not under a clip that is being decoded
    play_on(rig)
    assert rig.scene.winners


def test_a_resize_in_mid_animation_ends_in_the_same_picture(start):
    pictures = []
    for first_size in ((1024, 600), (500, 700)):
        rig = start(size=first_size)
        rig.sit_down("joes-zoo", cast("human", "human"))
        rig.press("roll")
        rig.wait(0.5)
        rig.picture()
        rig.resize((1024, 600))
        rig.wait(1)
        pictures.append(pixels(rig))
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize(
    ("remembered", "expected"),
    [((1200, 700), (1200, 700)), ((3840, 2160), (1161, 653)), ((1, 1), (1161, 653))],
)
def test_a_remembered_size_gives_way_if_it_does_not_fit_the_screen(remembered, expected):
    assert opening_rect(remembered, None, [pygame.Rect(0, 0, 1366, 768)]).size == expected


@pytest.mark.parametrize("game", GAME_SCREENS)
@pytest.mark.parametrize("name", ["W" * 16, "", " ", "%s {} {0} ../..", "小明 ليلى Жен 🙂"])
def test_any_name_stays_text_even_if_everybody_has_it(start, game, name):
    rig = start(speed="fast", size=(320, 200))
    player = rig.app.players.create(name, 1)
    rig.sit_down(game, Lineup((Seat(name=name, player=player.id),) * 3), turns=True)
    table = rig.scene
    play_on(rig, until=lambda: len(table.match.log) > 2)
    rig.wait(1)
    rig.picture()
    assert (name.strip() or "Heart") in words(rig)
    assert [text.string for text, _ in texts(rig) if not (text.setting.fits or text.may_cut)] == []
    stored = sorted(path.name for path in rig.app.folder.path.parent.rglob("*.*"))
    assert stored == sorted([f"{player.id}.json", f"{game}.json"])


def test_a_crash_on_resuming_is_logged_and_keeps_the_save_and_the_park(start, monkeypatch):
    rig = start()
    rig.sit_down("joes-zoo", cast("human", "easy"))
    folder, boxes = rig.app.folder.path, []
    save = (folder / "saves/joes-zoo.json").read_bytes()
    monkeypatch.setattr(type(rig.scene), "draw_table", lambda self: 1 / 0)
    monkeypatch.setattr(pygame.display, "message_box", lambda title, text, **_: boxes.append(text))
    monkeypatch.setattr(pygame, "quit", lambda: None)
    enter = pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_RETURN)
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="1"):
        patch.setattr(pygame.event, "get", lambda: [enter])
        program.play(Launch(data_dir=folder, speed="instant", language="en"))
    assert os.fspath(folder / "error.log") in boxes[0]
    assert "ZeroDivisionError" in (folder / "error.log").read_text()
    assert (folder / "saves/joes-zoo.json").read_bytes() == save
    assert "continue/joes-zoo" in start().canvas.targets
