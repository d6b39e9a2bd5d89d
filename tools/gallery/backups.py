"""Backups, deleted players, a class's saved games, and leaving while the disk refuses."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from game.play.lineup import PORTRAITS, Lineup, Seat
from tools.rig import Rig

_NAMES = ("Mia", "Ben", "Yuki", "Omar", "Nana", "Lea", "Tom", "Wilhelmina-Marie")


def tour(rig: Rig) -> Iterator[str]:
    with TemporaryDirectory() as home:
        rig.places = [Path(home, each) for each in ("STICK", "Documents", "Desktop", "Downloads")]
        for place in rig.places:
            place.mkdir()
        for part in (_saved_games, _backups, _deleted, _leaving):
            for name in part(rig):
                rig.wait(0.4)
                yield name
            rig.router.go_home()
            rig.step()


def _saved_games(rig: Rig) -> Iterator[str]:
    for number, name in enumerate(_NAMES):
        pupil = Seat(name=name, portrait=number % PORTRAITS + 1)
        rig.sit_down("joes-zoo", rig.app.players.enrolled(Lineup((pupil, Seat(bot="easy")))))
    rig.router.go_home()
    rig.press("continue/joes-zoo")
    rig.until(lambda: "next" in rig.targets)
    yield "many-saved-games"


def _backups(rig: Rig) -> Iterator[str]:
    for key in ("settings", "grown-ups", "backups"):
        rig.press(key)
    yield "none-yet"
    rig.press("save-in/0")
    yield "saved"
    rig.press("restore/0")
    yield "restoring"
    rig.enter_the_numbers()
    yield "restored"
    rig.scene.on_file_dropped(rig.app.folder.path / "zoo.sqlite")
    yield "refused"


def _deleted(rig: Rig) -> Iterator[str]:
    for player in rig.app.players.all()[1:]:
        rig.app.players.delete(player)
    rig.press("settings")
    rig.press("grown-ups")
    yield "grown-ups"
    rig.press("deleted")
    yield "deleted-players"


def _leaving(rig: Rig) -> Iterator[str]:
    rig.app.folder.write_file("zoo.sqlite/under-a-file", b"")
    rig.wait(10)
    rig.press("door")
    rig.press("quit")
    yield "not-saved"
    rig.press("backup")
    yield "save-elsewhere"
    rig.press("save-in/0")
    yield "saved-elsewhere"
