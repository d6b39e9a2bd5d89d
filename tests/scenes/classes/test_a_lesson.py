"""A teacher's class, through the screens."""

import csv

import pygame
import pytest
from pygame.event import Event

from game.classes.lists import read_list
from game.classes.roll import ANYTHING
from game.play.lineup import Lineup, Seat
from game.puzzles.records import IDEAS, Standing, Try
from game.storage.classes import Classes
from game.storage.puzzles import note_try, read_trail
from scenes.catalog import GAME_SCREENS
from tests.screens import listen, texts
from tools.autoplay import play_on
from tools.gallery.classes import LIST, open_the_menu, paste, press_first
from tools.gallery.puzzles import come_to_the_table, solve

GATES = {*GAME_SCREENS, "puzzles", "my-zoo"}


@pytest.fixture
def rig(start):
    return start(language="en")


@pytest.fixture
def class_2b(rig):
    classes = Classes(rig.app.folder)
    classes.take_in(classes.intake(read_list(LIST.encode())))
    return classes.all()[0]


def words(rig):
    return [text.string for text, _scale in texts(rig)]


def keys(rig, start):
    return [key for key in rig.targets if key.startswith(start)]


def test_from_a_pasted_list_to_a_first_puzzle_and_a_spreadsheet(rig, monkeypatch, tmp_path):
    rig.app.players.create("Papa", 6)
    clicks, click = [], rig.click
    monkeypatch.setattr(rig, "click", lambda key: (clicks.append(key), click(key)))
    open_the_menu(rig)
    rig.press("new class")
    paste(rig, LIST)
    assert {"Amara", "Emma J.", "Mia Schu."} <= set(words(rig))
    assert len(rig.app.players.all()) == 1
    for key in ("done", "today", "activity/0"):
        rig.press(key)
    assert GATES & rig.targets.keys() == {"puzzles"}
    assert len(clicks) == 8  # the aim is under ten

    rig.press("puzzles")
    rig.until(lambda: keys(rig, "player/"))
    assert len(keys(rig, "player/")) == 28
    assert not {"new", "next"} & rig.targets.keys()
    rig.press(keys(rig, "player/")[1])
    first = read_trail()[0].puzzles[0]
    assert keys(rig, "puzzle/") == [f"puzzle/{each.name}" for each in read_trail()[0].puzzles]
    assert not keys(rig, ("stretch/", "onward"))
    rig.press(f"puzzle/{first.name}")
    come_to_the_table(rig)
    solve(rig)

    rig.router.go_home()
    rig.places = [tmp_path]
    open_the_menu(rig)
    press_first(rig, "class/")
    rig.press("progress")
    assert [max(marks) for _pupil, marks in rig.scene.rows[:2]] == [0, Standing.ALONE]
    rig.press("save")
    assert "done" not in rig.targets  # it would leave with nothing saved
    rig.press("save-in/0")
    rig.until(lambda: "done" in rig.targets)
    rows = list(csv.DictReader(rig.scene.saved.read_text("utf-8-sig").splitlines()))
    assert len(rows) == 28
    assert [(row["name"], row[IDEAS[first.idea]]) for row in rows[:2]] == [
        ("Amara", "not yet"),
        ("Ben", "solved alone"),
    ]


def test_in_a_lesson_the_teachers_pages_take_a_grown_up(rig, class_2b):
    Classes(rig.app.folder).set_activity(class_2b.id, "dam")
    for key in ("settings", "grown-ups", "classes"):
        rig.press(key)
    assert not keys(rig, "class/")
    rig.enter_the_numbers()
    assert keys(rig, "class/") == [f"class/{class_2b.id}"]


def test_todays_game_asks_who_plays_and_ending_the_lesson_opens_the_park(rig, class_2b):
    rig.router.todays_activity(class_2b)
    rig.press("activity/dam")
    assert GATES & rig.targets.keys() == {"dam"}
    for pupil in class_2b.pupils[3:5]:
        rig.press("dam")
        rig.press(f"player/{pupil.id}")
        assert list(rig.scene.lineup.players) == [pupil.id]
        rig.press("add")
        rig.press(f"player/{class_2b.pupils[-1].id}")
        assert len(rig.scene.lineup.players) == 2
        rig.press("back")
    rig.router.todays_activity(Classes(rig.app.folder).today())
    rig.press("activity/none")
    assert rig.targets.keys() >= GATES


@pytest.mark.parametrize(("activity", "is_open"), [("party", False), (ANYTHING, True)])
def test_the_results_lead_to_a_zoo_only_if_the_park_does(start, activity, is_open):
    rig = start(speed="instant")
    classes = Classes(rig.app.folder)
    classes.take_in(intake := classes.intake(read_list(b"Mia")))
    classes.set_activity(intake.into.id, activity)
    (mia,) = rig.app.players.all()
    rig.sit_down("party", Lineup((mia.seated(), Seat(bot="easy"))))
    play_on(rig)
    heard = listen(rig)
    rig.wait(20)
    assert "again" in rig.targets
    assert ("zoo/0" in rig.targets) == any("own zoo" in str(each) for each in heard) == is_open


def test_a_list_comes_by_a_drop_or_by_the_keys_and_a_bad_one_adds_nobody(rig, class_2b, tmp_path):
    (file := tmp_path / "list.csv").write_bytes("Zoë".encode("cp1252"))
    pygame.event.post(Event(pygame.DROPFILE, file=str(file)))
    rig.wait(0.2)
    assert any("CSV UTF-8" in each for each in words(rig))
    assert "done" not in rig.targets
    pygame.scrap.put_text(f"{LIST}\nAda Lind")
    pygame.event.post(Event(pygame.KEYDOWN, scancode=25, key=pygame.K_v, mod=pygame.KMOD_LCTRL))
    rig.step()
    assert "To be added to Class 2b: 1 pupil. Already in it: 28 pupils." in words(rig)
    rig.press("done")
    assert len(rig.app.players.all()) == 29


def test_a_pupil_is_found_by_name_and_their_page_shows_where_they_are_stuck(rig, class_2b):
    zoe, puzzles = class_2b.pupils[-1], read_trail()[0].puzzles
    for tried in (Try(puzzles[0].name, True), Try(puzzles[2].name), Try(puzzles[2].name, hints=2)):
        note_try(rig.app.folder, zoe.id, tried)
    rig.router.find_a_pupil()
    rig.step()
    rig.type("zoe")
    rig.step()
    assert keys(rig, "found/") == [f"found/{zoe.id}"]
    rig.press("done")
    stuck = [each for each in words(rig) if each.startswith("Puzzle ")]
    assert stuck == ["Puzzle 3: tried. Tries: 2. Hints: 2."]
    rig.press("pencil")
    offered = {int(key.partition("/")[2]) for key in keys(rig, "portrait/")}
    assert len(offered) == 12
    assert offered & {each.portrait for each in class_2b.pupils} == {zoe.portrait}


def test_an_archived_class_is_offered_nowhere_and_deleting_one_takes_a_grown_up(rig, class_2b):
    rig.app.players.create("Papa", 6)
    rig.router.school_class(class_2b)
    rig.press("archive")
    rig.router.trail_entrance()
    rig.step()
    assert len(keys(rig, "player/")) == 1
    for key in ("back", "delete"):
        rig.press(key)
    assert len(rig.app.players.all()) == 29
    rig.enter_the_numbers()
    assert [each.name for each in rig.app.players.all()] == ["Papa"]
    rig.until(lambda: "settings" in rig.targets)
