"""Saved games, a row for each sitting. Listing them decodes no table, and nothing is replayed."""

from sqlite3 import Connection
from typing import Annotated, Any, Generic, NamedTuple

import msgspec
from msgspec import Meta, Struct

from game.core.bot import Move
from game.core.match import Announced, Entry, Match
from game.core.rules import AnyGame
from game.core.table import Table
from game.core.view import Facts, Options
from game.play.lineup import Lineup
from game.play.progress import Count, up_to_date
from game.play.sitting import AnySitting, Sitting
from game.storage.database import FILE, Change
from game.storage.files import Problem
from game.storage.folder import DataFolder
from game.storage.players import Players
from game.storage.vetting import vet


class Play(Struct, Generic[Options, Facts, Move, Announced]):
    """All of a sitting but its people."""

    game: str
    seed: int
    tally: tuple[Count, ...]
    table: Table[Options, Facts]
    log: Annotated[list[Entry[Move, Announced]], Meta(min_length=1)]
    is_practice: bool = False


class SavedGame(NamedTuple):
    id: str
    lineup: Lineup  # as its players look and are called today
    has_moves: bool

    def is_for(self, lineup: Lineup) -> bool:
        """Whether the same people play, wherever they sit, and against whichever bots."""
        return _people(self.lineup) == _people(lineup)


def saved_games(folder: DataFolder, game: AnyGame) -> list[SavedGame]:
    """The one opened last comes first. One whose people are all deleted is left out."""
    sql = """SELECT id, lineup, has_moves FROM saves
        WHERE game = ? AND NOT is_damaged ORDER BY place DESC"""
    rows, saved = folder.database.rows(sql, game.id), []
    faces = Players(folder).faces() if rows else {}
    for save_id, stored, has_moves in rows:
        lineup = _lineup(stored)
        players = [faces[each] for each in lineup.players if each in faces]
        if not folder.database.is_known:
            saved.append(SavedGame(save_id, lineup, bool(has_moves)))
        elif players or not 0 < len(lineup.players) == len(lineup.people):
            saved.append(SavedGame(save_id, up_to_date(lineup, players), bool(has_moves)))
    return saved


def saved_lineups(folder: DataFolder) -> list[Lineup]:
    return [_lineup(each) for (each,) in folder.database.rows("SELECT lineup FROM saves")]


def open_game(folder: DataFolder, game: AnyGame, save_id: str) -> AnySitting | None:
    """None if it has been finished meanwhile, or is damaged, which is reported."""
    sql = "SELECT revision, lineup, play FROM saves WHERE id = ? AND NOT is_damaged"
    for revision, lineup, play in folder.database.rows(sql, save_id):
        try:
            play = msgspec.json.decode(play, type=typed_for(game, Play))
            sitting = vetted(game, play, Players(folder).refreshed(_lineup(lineup)), save_id)
        except Exception as error:  # however it trips a check, it must not lock anyone out
            folder.database.run("UPDATE saves SET is_damaged = 1 WHERE id = ?", save_id)
            folder.problems.append(Problem("damaged", save_name(game, save_id), str(error)))
        else:
            sitting.revision = revision
            return sitting
    return None


def save_name(game: AnyGame, save_id: str) -> str:
    """For a notice."""
    return f"{FILE}, {game.id} {save_id}"


def typed_for(game: AnyGame, generic: Any) -> Any:
    return generic[game.options_type, game.facts_type, game.move_type, game.announcement_type]


def vetted(game: AnyGame, play: Play[Any, Any, Any, Any], lineup: Lineup, id: str) -> AnySitting:
    if play.game != game.id:
        raise ValueError("it belongs to another game")
    if not play.table.seats == len(lineup.seats) == len(play.tally):
        raise ValueError("its seats do not add up")
    vet(game, play.table, play.log)
    match = Match(game, play.seed, play.table, play.log)
    return Sitting(match, lineup, play.tally, id, is_practice=play.is_practice)


def saving(sitting: AnySitting) -> Change:
    """It makes the game the latest. One that another copy has played further, or has finished, is
    not rolled back."""
    match, save_id, lineup = sitting.match, sitting.id, sitting.lineup
    play = Play(
        match.game.id, match.seed, sitting.tally, match.table, match.log, sitting.is_practice
    )
    values = save_id, play.game, sitting.revision, sitting.has_moves, msgspec.json.encode(play)

    def save(db: Connection) -> None:
        db.execute(
            """INSERT INTO saves (id, game, revision, has_moves, play, lineup, place)
            SELECT ?1, ?2, ?3, ?4, ?5, ?6, (SELECT coalesce(max(place), 0) + 1 FROM saves)
            WHERE NOT EXISTS (
                SELECT * FROM results
                WHERE player IN (SELECT id FROM players) AND game = ?2 AND sitting = ?1)
            ON CONFLICT (id) DO UPDATE SET (revision, has_moves, play, lineup, place) =
                (?3, ?4, ?5, ?6, excluded.place) WHERE revision <= ?3""",
            (*values, msgspec.json.encode(with_kept_seats(db, save_id, lineup))),
        )

    return save


def with_kept_seats(db: Connection, save_id: str, lineup: Lineup) -> Lineup:
    """A stranger plays for somebody who is deleted, but the seat stays theirs to come back to."""
    for (stored,) in db.execute("SELECT lineup FROM saves WHERE id = ?", [save_id]).fetchall():
        for number, (was, now) in enumerate(zip(_lineup(stored).seats, lineup.seats, strict=True)):
            if was.player and not now.player and not now.bot:
                lineup = lineup.with_seat(number, was)
    return lineup


def unseat(db: Connection, player_ids: set[str]) -> None:
    """For good. Strangers take their seats, and a game that was theirs alone goes."""
    for save_id, stored in db.execute("SELECT id, lineup FROM saves").fetchall():
        lineup = _lineup(stored)
        seats = [seat for player, seat in lineup.players.items() if player in player_ids]
        if seats and seats == lineup.people:
            db.execute("DELETE FROM saves WHERE id = ?", [save_id])
        elif seats:
            for seat in seats:
                lineup = lineup.with_seat(seat, lineup.new_person())
            sql = "UPDATE saves SET lineup = ? WHERE id = ?"
            db.execute(sql, (msgspec.json.encode(lineup), save_id))


def _lineup(stored: bytes) -> Lineup:
    return msgspec.json.decode(stored, type=Lineup)


def _people(lineup: Lineup) -> list[str]:
    seats = (lineup.seats[number] for number in lineup.people)
    return sorted(seat.player or f"{seat.portrait} {seat.name}" for seat in seats)
