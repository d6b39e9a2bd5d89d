"""The database's tables, and how a file of them is opened, read whole and found to be sound."""

import sqlite3
import zlib
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from sqlite3 import Connection

from game.storage.files import NewerError

VERSION = 3  # `user_version`. Formats 1 and 2 were JSON files.
PATIENCE = 2.0  # seconds for which another program's lock is waited for

# All that is a player's goes with their row. Times are seconds since 1970, and `number` puts one
# player's rows in order. The large tables have no index, which would slow the check at each start.
_TABLES = """
CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    is_archived INTEGER NOT NULL DEFAULT 0,
    activity TEXT  -- today's, for one class at most: a game, a stretch's number or "anything"
);
CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    portrait INTEGER NOT NULL,
    age TEXT,  -- 4-5, 6-7, 8+ or grown-up; null until somebody gives one
    puzzle_level INTEGER NOT NULL DEFAULT 0,
    earlier_puzzles INTEGER NOT NULL DEFAULT 0,  -- solved before attempts had rows, and unnamed
    class TEXT REFERENCES classes,
    listed_as INTEGER,  -- a short checksum of their name in the class list
    deleted_at INTEGER
);
CREATE TABLE results (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    sitting TEXT NOT NULL,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL,  -- contest, team or practice
    won INTEGER NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (player, game, sitting)
) WITHOUT ROWID;
CREATE TABLE earlier_results (  -- what was counted before results had rows
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,  -- empty for those of no known game; its run is -1 if the last was lost
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    run INTEGER NOT NULL,
    PRIMARY KEY (player, game)
);
CREATE TABLE head_starts (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    size INTEGER NOT NULL,
    after_result INTEGER NOT NULL,  -- the run begins anew after this one
    PRIMARY KEY (player, game)
);
CREATE TABLE stickers (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (player, name)
) WITHOUT ROWID;
CREATE TABLE attempts (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    number INTEGER NOT NULL,
    puzzle TEXT,  -- null for a made-up one
    is_solved INTEGER NOT NULL,
    hints INTEGER,  -- null, like the rest of the row, if it was imported
    was_shown INTEGER,
    token INTEGER,  -- by which a try that goes on finds its row
    at INTEGER,
    PRIMARY KEY (player, number)
) WITHOUT ROWID;
CREATE TABLE zoos (
    player TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    zoo BLOB NOT NULL
);
CREATE TABLE saves (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    place INTEGER NOT NULL,  -- the highest was opened last
    revision INTEGER NOT NULL,
    has_moves INTEGER NOT NULL,
    is_damaged INTEGER NOT NULL DEFAULT 0,
    lineup BLOB NOT NULL,
    play BLOB NOT NULL
);
CREATE TABLE phones (
    token_hash TEXT PRIMARY KEY,
    owner TEXT NOT NULL,
    player TEXT REFERENCES players ON DELETE CASCADE,  -- the owner, if that is a player
    is_replaced INTEGER NOT NULL
);
CREATE TABLE imported (file TEXT PRIMARY KEY);
CREATE TABLE stamp (value TEXT NOT NULL);  -- the checksum of all the rest
INSERT INTO stamp VALUES ('');
"""


class DamagedError(Exception):
    """The file was read, and is no sound database. One that is only locked or unreadable is not."""


def blank() -> Connection:
    memory = _connect(":memory:")
    memory.executescript(f"{_TABLES} PRAGMA user_version = {VERSION};")
    return memory


@contextmanager
def opened(file: Path) -> Iterator[Connection]:
    """Never creates it. Besides our own errors, it raises OSError and sqlite3.Error."""
    file.stat()  # which names the cause, as SQLite does not
    try:
        with closing(_connect(f"{file.absolute().as_uri()}?mode=rw")) as disk:
            yield disk
    except sqlite3.DatabaseError as error:
        bad_content = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in bad_content:
            raise DamagedError(str(error)) from error
        raise
    except UnicodeDecodeError as error:  # SQLite's message quotes the damage
        raise DamagedError("malformed database schema") from error


def read_whole(file: Path, known_sound: Collection[str] = ()) -> Connection:
    """A sound copy of it, in memory. One with a known checksum is spared the slow checks."""
    memory = _connect(":memory:")
    with opened(file) as disk:
        copy_pages(disk, memory)
    _vet(memory, known_sound)
    return memory


def checksum(content: bytes) -> str:
    return f"{zlib.crc32(content):08x}"


def copy_pages(source: Connection, target: Connection) -> None:
    def give_up_if_locked(status: int, _left: int, _pages: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):  # or it would try for ever
            raise sqlite3.OperationalError("database is locked")

    source.backup(target, progress=give_up_if_locked)


def next_number(db: Connection, table: str, player_id: str) -> int:
    sql = f"SELECT coalesce(max(number), 0) + 1 FROM {table} WHERE player = ?"
    return int(db.execute(sql, [player_id]).fetchone()[0])


def stamp_of(db: Connection) -> str:
    _check_version(db)
    return str(db.execute("SELECT max(value) FROM stamp").fetchone()[0])


def restamp(db: Connection) -> str:
    """Whatever is written must end with this. By it, other copies also notice the change."""
    stamp = _checksum_of_rows(db)
    db.execute("UPDATE stamp SET value = ?", [stamp])
    return stamp


def checked_stamp(db: Connection) -> str:
    """SQLite's own check passes a changed byte inside a value, and this one does not."""
    if (stamp := stamp_of(db)) != _checksum_of_rows(db):
        raise DamagedError("it is not as the game left it")
    return stamp


def _connect(uri: str) -> Connection:
    db = sqlite3.connect(uri, PATIENCE, isolation_level=None, check_same_thread=False, uri=True)
    db.text_factory = lambda text: text.decode(errors="replace")  # a changed byte may be in it
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA secure_delete = ON")  # a deleted name must not linger in a free page
    return db


def _check_version(db: Connection) -> None:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise NewerError(f"format {version}")
    if version < VERSION:  # an empty file opens as a sound, new database
        raise DamagedError("it is empty")


def _vet(memory: Connection, known_sound: Collection[str]) -> None:
    try:
        _check_version(memory)
        if known_sound and checksum(memory.serialize()) in known_sound:
            return
        if (verdict := memory.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            raise DamagedError(verdict.splitlines()[-1])
        checked_stamp(memory)
        # A byte of the header can forbid writing.
        memory.executescript("BEGIN; DELETE FROM stamp; ROLLBACK")
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise DamagedError(str(error)) from error


def _checksum_of_rows(db: Connection) -> str:
    """SQLite joins the values, so that other threads run meanwhile."""
    return checksum(b";".join(rows or b"" for (rows,) in db.execute(_every_value())))


@cache
def _every_value() -> str:
    """A query that gives the tables' definitions, and then each table, as one string of bytes."""
    queries = ["SELECT CAST(group_concat(sql) AS BLOB) FROM sqlite_master"]
    tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'stamp'"
    with closing(blank()) as db:
        for (table,) in db.execute(tables).fetchall():
            columns = db.execute("SELECT name FROM pragma_table_info(?)", [table])
            values = " || ';' || ".join(f"group_concat(quote({name}))" for (name,) in columns)
            queries.append(f"SELECT CAST({values} AS BLOB) FROM {table} NOT INDEXED")
    return " UNION ALL ".join(queries)
