"""The trail's files, and one file for each player's progress along it."""

import tomllib
from functools import cache

import msgspec
from msgspec.structs import replace

from game.core.puzzle import Puzzle
from game.core.rules import AnyGame
from game.puzzles.posing import AnyPosed, Posed
from game.puzzles.trail import Progress, Stretch
from game.storage.assets import asset
from game.storage.decks import options_for
from game.storage.folder import DataFolder
from game.storage.players import Players


@cache
def read_trail() -> tuple[Stretch, ...]:
    """In the order of the files' names. A ValueError names a file that is wrong, and why."""
    stretches = []
    for file in sorted(asset("puzzles").glob("*.toml")):
        try:
            stretches.append(msgspec.convert(tomllib.loads(file.read_text("utf-8-sig")), Stretch))
        except (ValueError, msgspec.ValidationError) as error:
            raise ValueError(f"{file.name}: {error}") from error
    return tuple(stretches)


def pose(puzzle: Puzzle, game: AnyGame) -> AnyPosed:
    """Always with the standard deck, whatever the family plays with."""
    return Posed(puzzle, game, options_for(game, {}))


def load_progress(folder: DataFolder, player_id: str) -> Progress:
    return folder.read(_file(player_id), Progress) or Progress()


def save_progress(folder: DataFolder, player_id: str, progress: Progress) -> None:
    folder.write(_file(player_id), progress)
    credit_apples(folder, player_id, progress)


def credit_apples(folder: DataFolder, player_id: str, progress: Progress) -> None:
    """Safe to repeat, which makes up for a program that was killed between the two files."""
    players = Players(folder)
    if (player := players.find(player_id)) and player.puzzles < progress.count:
        players.change(player_id, lambda p: replace(p, puzzles=max(p.puzzles, progress.count)))


def _file(player_id: str) -> str:
    return f"puzzles/{player_id}.json"
