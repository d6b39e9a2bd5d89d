"""The data folder: its database, its few other files, and the thread that writes to them."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.storage.database import Database
from game.storage.files import (
    NewerError,
    Problem,
    cause_of,
    encode_json,
    merged_json,
    read_json,
    set_aside,
    sweep_drafts,
    write_whole,
)

Stored = TypeVar("Stored")


class DataFolder:
    """Never raises for the disk's sake: it notes the trouble, and play goes on from memory."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problems: list[Problem] = []  # not yet shown to anybody
        self._reported: set[tuple[str, str]] = set()
        self._left_alone: set[str] = set()  # files that are newer, or could not be read
        self._unwritten: dict[str, bytes] = {}
        self._shared: dict[str, bytes] = {}  # as this copy last knew each
        self._file_failure = ""
        self._lock = threading.Lock()  # for `_unwritten`
        self._thread: ThreadPoolExecutor | None = None
        self._syncing: Future[None] | None = None
        self.database = Database(path, self.report, self.sync)
        self.database.sync()

    def report(self, problem: Problem) -> None:
        """Once for each file and kind."""
        if (problem.kind, problem.file) not in self._reported:
            self._reported.add((problem.kind, problem.file))
            self.problems.append(problem)

    @property
    def failure(self) -> str:
        """Why something is not stored, or empty."""
        return self.database.failure or self._file_failure

    # The disk

    def make(self) -> None:
        """At a first start it can be made, and one whose drive is out cannot."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            if self.database.is_known:  # or it has had its notice
                self.report(Problem("away", self.path.name, cause_of(error)))

    @contextmanager
    def in_background(self) -> Iterator[None]:
        """Inside this, no frame waits for the disk. Outside it, every write is done at once."""
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="writer")
        self._thread.submit(sweep_drafts, self.path)
        try:
            yield
        finally:
            self._thread.shutdown()
            self._thread = None
            self.finish()

    def beside_the_frame(self, work: Callable[[], Stored]) -> Future[Stored]:
        """For other work with the disk. It takes its turn with the writing."""
        return self._thread.submit(work) if self._thread else self.beside_the_writing(work)

    def beside_the_writing(self, work: Callable[[], Stored]) -> Future[Stored]:
        """For work that changes nothing in this folder, so that no save has to wait for it."""
        thread = ThreadPoolExecutor(max_workers=1)
        future = thread.submit(work)
        thread.shutdown(wait=self._thread is None)
        return future

    def sync(self) -> None:
        """Store all that waits, and take in what another copy has stored."""
        if self._thread is None:
            self._sync()
        elif self._syncing is None or self._syncing.running() or self._syncing.done():
            last, self._syncing = self._syncing, self._thread.submit(self._sync)
            if last and last.done():
                last.result()  # a bug on that thread must not go unheard

    def wait(self) -> None:
        """Returns once every change so far has been stored or refused."""
        if self._syncing:
            self._syncing.result()

    def last_try(self) -> Future[None]:
        """Before leaving. It renews the day's copy, and makes a deleted folder anew."""
        return self.beside_the_frame(partial(self._sync, is_last=True))

    def finish(self) -> None:
        self.last_try().result()

    def _sync(self, is_last: bool = False) -> None:
        self.database.sync(is_last)
        try:
            if self.database.failure and self.database.has_vanished:
                return
            for name, content in self.unwritten.items():
                self._write(name, content)
                with self._lock:
                    if self._unwritten[name] is content:
                        del self._unwritten[name]
        except OSError as error:
            self._file_failure = cause_of(error)
        else:
            self._file_failure = ""

    def _write(self, name: str, content: bytes) -> None:
        file = self.path / name
        if name in self._shared:
            write_whole(file, merged_json(file, self._shared[name], content))
            self._shared[name] = content
        else:
            write_whole(file, content)

    # Files beside the database

    @property
    def unwritten(self) -> dict[str, bytes]:
        with self._lock:
            return dict(self._unwritten)

    def write_file(self, name: str, content: bytes) -> None:
        if name not in self._left_alone:
            with self._lock:
                self._unwritten[name] = content
            self.sync()

    def write_json(self, name: str, value: object) -> None:
        self.write_file(name, encode_json(value))

    def share_json(self, name: str, value: object) -> None:
        """From now on only the fields that change are written, so another copy's changes stay."""
        self._shared[name] = encode_json(value)

    def read_json(self, name: str, kind: type[Stored]) -> Stored | None:
        """None if it is not there, or cannot be used. Only a damaged one is ever replaced."""
        try:
            try:
                return read_json(self.path / name, kind)
            except ValueError as error:
                set_aside(self.path / name)
                self.problems.append(Problem("damaged", name, str(error)))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, NewerError) as error:
            self._left_alone.add(name)
            if isinstance(error, NewerError):
                self.report(Problem("newer", name, str(error)))
            elif self.database.is_known:  # or the whole folder has had its notice
                self.report(Problem("unreadable", name, cause_of(error)))
        return None
