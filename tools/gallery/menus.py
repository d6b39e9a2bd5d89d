"""From the park to a table and back."""

from collections.abc import Iterator
from dataclasses import replace

import pygame

from game.catalog import GAMES
from game.play.lineup import Lineup, Seat
from game.storage.assets import asset
from game.storage.decks import options_for
from game.storage.files import Problem
from scenes.catalog import GAME_SCREENS
from scenes.menus.results import Results
from tools.autoplay import play_on
from tools.backstage import match_of
from tools.gallery.cast import ODD_NAMES, cast, finished
from tools.rig import Rig

_CLASS = ("Amira", "Ben", "Yuki", "Omar", "Nana", "Lea", "Tom", "Ida", "Max")


def tour(rig: Rig) -> Iterator[str]:
    for part in (_to_the_table, _rules, _odd_names, _notices):
        for name in part(rig):
            rig.wait(0.5)
            yield name
        rig.router.go_home()
        rig.step()


def _to_the_table(rig: Rig) -> Iterator[str]:
    yield "park"
    rig.press("door")
    yield "goodbye"
    rig.press("stay")
    rig.press("joes-zoo")
    yield "park-walking"
    rig.until(lambda: "play" in rig.targets)
    yield "seats-first-time"
    pad = rig.plug_in_pad()
    for key in ("add", "portrait/1", "age/8+"):
        rig.press(key)
    for key in ("add", "portrait/2", "age/4-5", "add", "bot", "add", "portrait/5", "age/grown-up"):
        rig.press(key)
    yield "seats-family"
    for key in ("add", "bot", "bot/hard"):
        rig.press(key)
    yield "seats-tray"
    rig.press("seat/1")
    yield "seats-tray-of-a-person"
    rig.key(pygame.KSCAN_Q)
    rig.press("buttons")
    yield "seats-claiming"
    rig.own_button("keys/0", 0)
    rig.own_button("pad/0", 0)
    rig.press("seat/1")
    yield "seats-full"
    rig.press("play")
    play_on(rig, until=lambda: len(match_of(rig.scene).log) > 1)
    rig.press("pause")
    yield "pause"
    pad.unplug()
    yield "pause-unplugged"
    rig.press("home")
    rig.key(pygame.KSCAN_LEFT)
    yield "park-saved-game"
    rig.press("joes-zoo")
    rig.press("play")
    yield "unfinished"
    for number, people in enumerate((1, 2, 5, 1, 3, 4)):
        seats = (Seat(name=_CLASS[number + n], portrait=number + n + 1) for n in range(people))
        lineup = rig.app.players.enrolled(Lineup(tuple(seats)).fitted_to(range(2, 6)))
        rig.sit_down("joes-zoo", lineup)
        if number in (0, 5):
            rig.router.go_home()
            rig.step()
            yield f"park-saved-games-{number + 1}"
            rig.press("continue/joes-zoo")
            rig.until(lambda: "new" in rig.targets)
            yield f"whose-game-{number + 1}"


def _rules(rig: Rig) -> Iterator[str]:
    for game in GAME_SCREENS:
        rig.press(game)
        rig.until(lambda: "play" in rig.targets)
        yield f"seats-{game}"
        rig.press("help")
        for page in range(len(rig.scene.pages)):
            yield f"rules-{game}-{page + 1}"
            rig.press("next")
        rig.press("back")


def _odd_names(rig: Rig) -> Iterator[str]:
    app, zoo = rig.app, GAME_SCREENS["joes-zoo"]
    seats = (Seat(name=name, portrait=6 + number) for number, name in enumerate(ODD_NAMES))
    app.settings.lineup = lineup = app.players.enrolled(Lineup(tuple(seats)))
    rig.press("joes-zoo")
    rig.until(lambda: "play" in rig.targets)
    yield "names-seats"
    rig.sit_down("joes-zoo", lineup)
    rig.until(lambda: "roll" in rig.targets)
    yield "names-table"
    for name, sitters, winners in (
        ("names-results", lineup, 2),
        ("results-three-winners", app.players.enrolled(cast(*["human"] * 3, "hard")), 3),
        ("results-one-winner", app.players.enrolled(cast("human", "human")), 1),
    ):
        app.router.pop()
        app.router.play(zoo, finished(zoo.game, sitters, winners))
        rig.step()
        rig.until(lambda: isinstance(rig.scene, Results))
        rig.wait(2)
        yield name


def _notices(rig: Rig) -> Iterator[str]:
    app = rig.app
    for problem in (
        Problem("damaged", "settings.json", "Input data was truncated"),
        Problem("newer", "zoo.sqlite", "format 99"),
        Problem("went back", "zoo.sqlite", "it is empty", since="2030-05-17 16:45"),
        Problem("away", "joes-zoo", "No such file or directory"),
        Problem("not imported", "zoos/0123456789ab.json", "Permission denied"),
    ):
        app.router.notice(problem)
        yield f"notice-{problem.kind.replace(' ', '-')}"
        rig.press("ok")
    deck = app.folder.path / "decks" / "dam.toml"
    deck.parent.mkdir()
    deck.write_text(asset("decks/dam.toml").read_text("utf-8").replace('"wood"', '"wod"'), "utf-8")
    dam = replace(GAME_SCREENS["joes-zoo"], game=GAMES["dam"])
    app.router.starter.new_game(dam, cast("human", "easy"), options_for(dam.game))
    yield "notice-deck"
    rig.press("back")
    app.folder.write_file("zoo.sqlite/under-a-file", b"")
    yield "not-saving"
