"""`zoo.sqlite`, and the copy of it in memory that the screens use, so that no frame waits.

A change is made in memory at once, and waits until `sync` has made it in the file too. If another
copy of the program has written to the file, memory is read anew, and the waiting changes are made
on top. So play goes on while the disk refuses, and nothing is merged by hand.
"""

import math
import sqlite3
import threading
import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple, TypeVar

from game.storage import schema
from game.storage.copies import Copies
from game.storage.files import NewerError, Problem, cause_of, set_aside, write_whole
from game.storage.schema import (
    DamagedError,
    blank,
    checked_stamp,
    copy_pages,
    opened,
    read_whole,
    restamp,
    stamp_of,
)

FILE = "zoo.sqlite"
REFUSALS = (OSError, sqlite3.Error, NewerError, DamagedError)
_BETWEEN_COPIES = 30  # seconds
_GONE = (FileNotFoundError, NotADirectoryError)

Found = TypeVar("Found")
# It runs more than once, and on another thread, so it reads nothing but the connection.
Change = Callable[[Connection], object]


class _Waiting(NamedTuple):
    change: Change
    key: Hashable


class Database:
    """Reading and changing never touch the disk. The rest does, on one thread at a time."""

    def __init__(
        self, data_dir: Path, report: Callable[[Problem], None], on_change: Callable[[], None]
    ) -> None:
        self.copies = Copies(data_dir)
        self.is_known = False  # False while a file is there that has never been read
        self.failure = ""  # why the disk does not hold all that memory does
        self._file = data_dir / FILE
        self._report, self._on_change = report, on_change
        self._lock = threading.RLock()  # for memory and the waiting changes
        self._memory = blank()
        self._waiting: list[_Waiting] = []
        self._stamp: str | None = None  # of the file as memory knows it
        self._drive = _drive_of(self._file)
        self._copy_is_due = self._copy_is_old = False
        self._copied_at = -math.inf

    @property
    def has_vanished(self) -> bool:
        """Whether the whole folder has gone since it was read."""
        return self._stamp is not None and not any(self._file.parent.glob("*"))

    def read(self, query: Callable[[Connection], Found]) -> Found:
        with self._lock:
            return query(self._memory)

    def rows(self, sql: str, *values: object) -> list[Any]:
        return self.read(lambda db: db.execute(sql, values).fetchall())

    def as_a_file(self) -> bytes:
        """All that memory holds, whether the disk has it or not."""
        with self._lock:
            restamp(self._memory)
            return self._memory.serialize()

    def change(self, change: Change, key: Hashable = None) -> None:
        """All of it or none. It takes the place of a waiting change with the same key."""
        with self._lock:
            _make(change, self._memory)
            self._waiting = [each for each in self._waiting if key is None or each.key != key]
            self._waiting.append(_Waiting(change, key))
        self._on_change()

    def run(self, sql: str, *values: object) -> None:
        self.change(lambda db: db.execute(sql, values))

    def sync(self, is_last: bool = False) -> None:
        """Store what waits, and take in what others have stored. It notes a refusal."""
        try:
            try:
                self._exchange()
                self._keep_a_copy(is_last)
            except (*_GONE, DamagedError) as error:
                self._mend(error, is_last)
        except REFUSALS as error:
            if isinstance(error, NewerError):
                self._report(Problem("newer", FILE, str(error)))
            elif not self.is_known:
                self._report(Problem("unreadable", FILE, cause_of(error)))
            if self._waiting or isinstance(error, (*_GONE, DamagedError)):
                self.failure = cause_of(error)
        else:
            self.failure = ""

    def replace_with(self, other: Connection) -> None:
        """For restoring. Raises one of REFUSALS, and has then changed nothing."""
        restamp(other)
        with self._mending():
            if self._file.exists():
                with opened(self._file) as disk:
                    stamp_of(disk)
                    copy_pages(other, disk)  # under SQLite's locks, as another copy may be running
            else:
                write_whole(self._file, other.serialize())
        with self._lock:
            self._waiting = []
            self._take(other)
        self._copy_is_old = True
        self.sync(is_last=True)

    def _exchange(self) -> None:
        self._catch_up()
        with self._lock:
            waiting = self._waiting[:]
        if not waiting:
            return
        with opened(self._file) as disk:
            disk.execute("BEGIN IMMEDIATE")
            # Checked first, or damage would be stamped as sound.
            is_up_to_date = checked_stamp(disk) == self._stamp
            for each in waiting:
                _make(each.change, disk)
            stamp = restamp(disk)
            disk.execute("COMMIT")
        self._note_stored(waiting)
        if is_up_to_date:
            self._stamp = stamp
        else:
            self._catch_up()

    def _catch_up(self) -> None:
        with opened(self._file) as disk:
            if stamp_of(disk) == self._stamp:
                return
        checksums = []
        with suppress(OSError):  # the database is good without its copies
            checksums = [each.checksum for each in self.copies.all()]
        self._take(read_whole(self._file, known_sound=checksums))
        self._copy_is_due |= not checksums

    def _take(self, memory: Connection) -> None:
        with self._lock:
            for each in self._waiting:
                _make(each.change, memory)
            self._memory.close()
            self._memory, self._stamp, self.is_known = memory, stamp_of(memory), True

    def _note_stored(self, stored: Sequence[_Waiting]) -> None:
        with self._lock:
            self._waiting = [each for each in self._waiting if each not in stored]
        self._copy_is_old = True
        self._copy_is_due |= any(each.key is None for each in stored)  # more than a move

    def _keep_a_copy(self, is_last: bool) -> None:
        has_rested = time.monotonic() - self._copied_at > _BETWEEN_COPIES
        if not (self._copy_is_due and has_rested) and not (self._copy_is_old and is_last):
            return
        self._copied_at = time.monotonic()
        with closing(read_whole(self._file)) as sound:
            try:
                self.copies.add(sound)
            except OSError as error:
                self._report(Problem("no copy", self.copies.folder.name, cause_of(error)))
                return
        self._copy_is_due = self._copy_is_old = False

    def _mend(self, error: Exception, is_last: bool) -> None:
        """The file is damaged, empty or gone. Memory is the newest good copy, if it has read it."""
        is_gone = isinstance(error, _GONE)
        if self._stamp is None:
            if good := self.copies.newest_good():
                self._take(good[0])
                self._stamp = ""  # the wreck may have the same
                self._report(Problem("went back", FILE, cause_of(error), since=good[1]))
            elif not is_gone:
                self._take(blank())
                self._report(Problem("went back", FILE, cause_of(error)))
            elif not self._waiting:  # nothing has ever been stored
                self.is_known = True
                return
        elif self.has_vanished and not (is_last and _drive_of(self._file) == self._drive):
            raise error  # its drive may come back, and would hide a folder made meanwhile
        elif not is_gone:
            self._report(Problem("damaged", FILE, cause_of(error)))
        with self._mending():
            self._put_memory_in_its_place()
        self._exchange()
        self._keep_a_copy(is_last)

    def _put_memory_in_its_place(self) -> None:
        journal = self._file.with_name(f"{FILE}-journal")
        try:
            read_whole(self._file).close()
            return  # another copy has done it
        except DamagedError:
            wreck = set_aside(self._file)
            if journal.exists():
                journal.replace(f"{wreck}-journal")
        except _GONE:
            journal.unlink(missing_ok=True)  # it would be played into the new file
        with self._lock:
            waiting, content = self._waiting[:], self.as_a_file()
            stamp = stamp_of(self._memory)  # which that has just renewed
        write_whole(self._file, content)
        self._stamp, self.is_known = stamp, True
        self._note_stored(waiting)
        self._copy_is_due, self._copied_at = True, -math.inf

    @contextmanager
    def _mending(self) -> Iterator[None]:
        """One copy at a time. SQLite's lock works on every system, and ends with its holder."""
        self._file.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self._file.with_suffix(".lock"), schema.PATIENCE)) as lock:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
            yield


def _make(change: Change, db: Connection) -> None:
    """A change for a player who is not there is left out: another copy may have removed them."""
    db.execute("SAVEPOINT change")
    try:
        change(db)
    except Exception as error:
        if db.in_transaction:  # a full disk may have ended it
            db.execute("ROLLBACK TO change")
        if getattr(error, "sqlite_errorcode", 0) != sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY:
            raise
    finally:
        if db.in_transaction:
            db.execute("RELEASE change")


def _drive_of(file: Path) -> int | None:
    """That of the nearest folder above it which is there."""
    for folder in file.absolute().parents:
        with suppress(OSError):
            return folder.stat().st_dev
    return None
