"""The unfinished game, one for each kind. Opening it replays nothing."""

from collections import Counter
from typing import Annotated, Any, Generic

from msgspec import Meta, Struct

from game.core.bot import Move
from game.core.events import cards_moved
from game.core.match import Announced, Entry, Match
from game.core.rules import AnyGame
from game.core.table import Table
from game.core.view import Facts, Options
from game.play.lineup import Lineup
from game.play.sitting import AnySitting, Sitting
from game.storage.folder import DataFolder


class _Save(Struct, Generic[Options, Facts, Move, Announced]):
    game: str
    seed: int
    lineup: Lineup
    tally: tuple[Annotated[int, Meta(ge=0)], ...]
    table: Table[Options, Facts]
    log: Annotated[list[Entry[Move, Announced]], Meta(min_length=1)]


def save_name(game: AnyGame) -> str:
    return f"saves/{game.id}.json"


def save_game(folder: DataFolder, sitting: AnySitting) -> None:
    match = sitting.match
    save = _Save(match.game.id, match.seed, sitting.lineup, sitting.tally, match.table, match.log)
    folder.write(save_name(match.game), save, sync=False)


def load_game(folder: DataFolder, game: AnyGame) -> AnySitting | None:
    generic: Any = _Save
    kind = generic[game.options_type, game.facts_type, game.move_type, game.announcement_type]
    save = folder.read(save_name(game), kind, lambda save: _check(game, save))
    if save is None:
        return None
    return Sitting(Match(game, save.seed, save.table, save.log), save.lineup, save.tally)


def forget_game(folder: DataFolder, game: AnyGame) -> None:
    folder.remove(save_name(game))


def _check(game: AnyGame, save: _Save[Any, Any, Any, Any]) -> None:
    table = save.table
    if save.game != game.id:
        raise ValueError("it belongs to another game")
    if not (
        table.seats in game.seat_counts
        and table.seats == len(save.lineup.seats) == len(save.tally)
        and table.youngest in range(table.seats)
    ):
        raise ValueError("its seats do not add up")
    box = game.rules.lay_out(table.seats, table.youngest, table.options)
    visibility = [
        {name: zone.seen_by for name, zone in each.zones.items()} for each in (table, box)
    ]
    if visibility[0] != visibility[1] or table.census() != box.census():
        raise ValueError("it does not hold this game's cards")
    counts = Counter({zone: box.count(zone) for zone in box.zones})
    for event in (event for entry in save.log for event in entry.events):
        for source, target, moved in cards_moved(event):
            counts[source] -= moved
            counts[target] += moved
    if table.events or counts != Counter({zone: table.count(zone) for zone in table.zones}):
        raise ValueError("its log does not lead to its table")
    if not game.rules.is_possible(table):
        raise ValueError("no game could reach its table")
