"""The games that the every-game suites run on: the catalogue's, and a fifth from outside it."""

from functools import cache
from importlib import import_module

from game.catalog import GAMES
from tests.snap import rules

EVERY_GAME = {**GAMES, "snap": rules.GAME}


def register_the_fifth(monkeypatch):
    """All that a new game changes outside its own folders: a line in each catalogue."""
    from scenes.catalog import GAME_SCREENS
    from tests.snap.screens import SCREENS

    monkeypatch.setitem(GAMES, "snap", rules.GAME)
    monkeypatch.setitem(GAME_SCREENS, "snap", SCREENS)


@cache
def secrets_of(game):
    folder = "snap" if game == "snap" else f"game.{game.replace('-', '_')}"
    return import_module(f"tests.{folder}.secrets")
