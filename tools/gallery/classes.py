"""A teacher's first lesson, from the pasted list to the progress page."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame

from game.classes.lists import MOST_PUPILS
from game.puzzles.records import Try
from game.storage.classes import Classes
from game.storage.puzzles import note_try, read_trail
from scenes.menus.number_gate import NumberGate
from tools.rig import Rig

# Made up, like every name in the tours.
LIST = """Class 2b
Amara Okafor;Ben Fischer;Chloé Martin;Daan de Wit;Elif Kaya;Emma Jansen;Emma Moreau;Finn Walsh
Grace Mensah;Hugo Lefèvre;Inés García;Jonas Weber;Kai Tanaka;Leila Haddad;Liam Byrne;Lucía Romero
Maximilian Roth;Mia Schmidt;Mia Schulz;Noah Visser;Olivia Clarke;Priya Nair;Rafael Souza
Sofia Rossi;Theo Novak;Wilhelmina-Marie Berg;Yusuf Demir;Zoë Peeters""".replace(";", "\n")


def tour(rig: Rig) -> Iterator[str]:
    with TemporaryDirectory() as home:
        rig.places = [Path(home)]
        for part in (_setting_up, _lesson, _afterwards, _a_second_class):
            for name in part(rig):
                rig.wait(0.15)
                yield name
            rig.router.go_home()
            rig.step()


def open_the_menu(rig: Rig) -> None:
    for key in ("settings", "grown-ups", "classes"):
        rig.press(key)
    if isinstance(rig.scene, NumberGate):
        rig.enter_the_numbers()


def press_first(rig: Rig, start: str) -> None:
    rig.until(lambda: any(key.startswith(start) for key in rig.targets))
    rig.press(next(key for key in rig.targets if key.startswith(start)))


def paste(rig: Rig, text: str) -> None:
    pygame.scrap.put_text(text)
    rig.press("paste")


def _setting_up(rig: Rig) -> Iterator[str]:
    open_the_menu(rig)
    yield "no-class-yet"
    rig.press("new class")
    yield "paste-a-list"
    paste(rig, "Thomas,Martin\nLeon,Paul")
    yield "refused"
    paste(rig, LIST)
    yield "the-names"
    rig.press("done")
    yield "a-class"
    rig.press("today")
    yield "todays-activity"
    rig.press("activity/0")


def _lesson(rig: Rig) -> Iterator[str]:
    yield "park"
    rig.press("puzzles")
    rig.until(lambda: "puzzles" not in rig.targets)
    yield "find-your-face"
    press_first(rig, "player/")
    yield "one-stretch"
    with rig.app.folder.in_background():  # which stores many tries at once
        _make_up_tries(rig)


def _make_up_tries(rig: Rig) -> None:
    chance, puzzles = Random(1), [each for part in read_trail()[:3] for each in part.puzzles]
    for pupil in Classes(rig.app.folder).all()[0].pupils[:-1]:
        for puzzle in puzzles[: chance.randint(3, len(puzzles))]:
            tried = Try(puzzle.name, chance.random() < 0.7, chance.choice((0, 0, 2)))
            note_try(rig.app.folder, pupil.id, tried)


def _afterwards(rig: Rig) -> Iterator[str]:
    rig.router.teachers()
    yield "locked-in-a-lesson"
    rig.press("keep")
    open_the_menu(rig)
    press_first(rig, "class/")
    rig.press("progress")
    yield "progress"
    rig.press("save")
    rig.press("save-in/0")
    yield "saved"
    rig.press("done")
    press_first(rig, "pupil/")
    yield "a-pupil"
    rig.press("pencil")
    yield "another-face"
    for key in ("back", "people"):
        rig.press(key)
    yield "moving"
    for key in ("back", "back", "back", "rename"):
        rig.press(key)
    yield "renaming"
    for key in ("back", "delete"):
        rig.press(key)
    yield "deleting"
    for key in ("keep", "today", "activity/dam"):
        rig.press(key)
    yield "one-game"
    rig.press("dam")
    press_first(rig, "player/")
    yield "seats"


def _a_second_class(rig: Rig) -> Iterator[str]:
    open_the_menu(rig)
    rig.press("new class")
    paste(rig, "\n".join(f"Pupil {number + 1}" for number in range(MOST_PUPILS)))
    yield "the-most-names"
    for key in ("done", "progress"):
        rig.press(key)
    yield "the-most-progress"
    for key in ("back", "back"):
        rig.press(key)
    yield "two-classes"
    rig.press("find")
    rig.type("mi")
    yield "search"
    rig.press("back")
    press_first(rig, "class/")
    for key in ("today", "activity/none", "puzzles"):
        rig.press(key)
    rig.until(lambda: "next" in rig.targets)
    yield "no-lesson"
