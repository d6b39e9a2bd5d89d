"""Saved games, one file for each sitting. Opening one replays nothing."""

from functools import partial
from typing import Annotated, Any, Generic

import msgspec
from msgspec import Meta, Struct

from game.core.bot import Move
from game.core.match import Announced, Entry, Match
from game.core.rules import AnyGame
from game.core.table import Table
from game.core.view import Facts, Options
from game.play.lineup import Lineup
from game.play.progress import Count
from game.play.sitting import AnySitting, Sitting
from game.storage.folder import DataFolder
from game.storage.format_1 import upgrade_save
from game.storage.vetting import vet


class _Revised(Struct, kw_only=True):
    revision: Count = 0


class _Save(_Revised, Generic[Options, Facts, Move, Announced]):
    game: str
    seed: int
    lineup: Lineup
    tally: tuple[Count, ...]
    table: Table[Options, Facts]
    log: Annotated[list[Entry[Move, Announced]], Meta(min_length=1)]
    id: Annotated[str, Meta(pattern=r"\A[0-9a-f]{0,12}\Z")] = ""


def save_name(sitting: AnySitting) -> str:
    return _name(sitting.match.game.id, sitting.id)


def save_game(folder: DataFolder, sitting: AnySitting) -> None:
    """A game that another copy has played further is not rolled back."""
    match, revision = sitting.match, sitting.revision
    parts = sitting.lineup, sitting.tally, match.table, match.log
    save = _Save(match.game.id, match.seed, *parts, id=sitting.id, revision=revision)

    def is_further(stored: msgspec.Raw) -> bool:
        return msgspec.json.decode(stored, type=_Revised).revision > revision

    folder.write(save_name(sitting), save, unless=None if match.outcome else is_further)


def load_games(folder: DataFolder, game: AnyGame) -> list[AnySitting]:
    """The one played last comes first."""
    generic: Any = _Save
    kind = generic[game.options_type, game.facts_type, game.move_type, game.announcement_type]
    sittings = []
    for name in folder.names_in("saves"):
        if name.partition(".")[0] != f"saves/{game.id}":
            continue
        save = folder.read(name, kind, partial(_check, game), upgrade_save)
        if save and name == _name(game.id, save.id):  # or it is somebody's spare copy
            match = Match(game, save.seed, save.table, save.log)
            sittings.append(Sitting(match, save.lineup, save.tally, save.id, save.revision))
    return sorted(sittings, key=lambda sitting: -sitting.revision)


def load_game(folder: DataFolder, game: AnyGame) -> AnySitting | None:
    """The one played last."""
    return next(iter(load_games(folder, game)), None)


def _name(game: str, sitting_id: str) -> str:
    return f"saves/{game}.{sitting_id}.json" if sitting_id else f"saves/{game}.json"


def _check(game: AnyGame, save: _Save[Any, Any, Any, Any]) -> None:
    if save.game != game.id:
        raise ValueError("it belongs to another game")
    if not save.table.seats == len(save.lineup.seats) == len(save.tally):
        raise ValueError("its seats do not add up")
    vet(game, save.table, save.log)
