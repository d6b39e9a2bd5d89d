"""The data folder: versioned JSON files, and what became of any that could not be used."""

import os
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar

import msgspec

from game.storage.writer import LARGEST_FILE, Content, Edit, Writer

FORMAT = 2
_DRAFT = re.compile(r".*\.json\.\d+\.tmp")
_BAD_CONTENT = (ValueError, RecursionError)

Stored = TypeVar("Stored")


class Problem(NamedTuple):
    kind: Literal["damaged", "newer", "unreadable", "crashed"]
    file: str
    cause: str


class _Envelope(msgspec.Struct):
    format: int
    data: msgspec.Raw = msgspec.Raw(b"null")


class DataFolder:
    """Never raises for a file's sake: it notes the trouble, and play goes on.

    What cannot be stored yet is owed, and is read back as if it had been stored.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problems: list[Problem] = []  # not yet shown to anybody
        self._writer = Writer(path)
        self._left_alone: set[str] = set()  # each is reported once
        self._condemned: set[str] = set()  # damaged, but they could not be set aside

    @property
    def failed_to_write(self) -> bool:
        return self._writer.is_failing

    @contextmanager
    def in_background(self) -> Iterator[None]:
        """Inside this, no frame waits for the disk. Outside it, every write is done at once."""
        self._sweep()
        self._writer.use_thread()
        try:
            yield
        finally:
            self._writer.store()
            self._writer.end_thread()

    def try_again(self) -> None:
        self._writer.store()

    def wait(self) -> None:
        """Returns once every write so far has been stored or refused."""
        self._writer.wait()

    def read(
        self,
        name: str,
        kind: type[Stored],
        check: Callable[[Stored], None] | None = None,
        from_format_1: Callable[[Any], None] | None = None,
    ) -> Stored | None:
        """A file's content, or None. `check` refuses it by raising ValueError."""
        if name in self._condemned:
            return None
        try:
            content = self._writer.read(name)
            if content is None or self._is_newer(name, content):
                return None
            value = _decode(content, kind, from_format_1)
            if check:
                check(value)
        except OSError as error:
            self._note_unreadable(name, error)
            return None
        except Exception as error:  # however a file trips a check, it must not lock anyone out
            self.set_aside(name, str(error))
            return None
        return value

    def write(
        self, name: str, value: object, unless: Callable[[msgspec.Raw], bool] | None = None
    ) -> None:
        """Replace a file. `unless` may look at the data that is there, and keep that instead."""
        content, is_unseen = _encode(value), name in self._writer.unseen

        def replace(stored: Content) -> Content:
            if stored is None:
                return content
            with suppress(*_BAD_CONTENT):
                if is_unseen or self._is_newer(name, stored):
                    return stored
                if unless and unless(_envelope(stored).data):
                    return stored
            return content

        if name not in self._condemned:
            self._writer.add(Edit(name, replace, is_whole=True))

    def update(self, name: str, kind: type[Stored], change: Callable[[Stored], Stored]) -> None:
        """Change a file as it is at the moment of storing. One that is gone stays gone."""

        def changed(stored: Content) -> Content:
            if stored is None or self._is_newer(name, stored):
                return stored
            try:
                value = _decode(stored, kind)
            except _BAD_CONTENT:
                return stored  # the next to read it sets it aside
            return _encode(change(value))

        self._writer.add(Edit(name, changed))

    def remove(self, name: str, after: Collection[str] = ()) -> None:
        """It stays on the disk for as long as anything is owed to the files `after`."""

        def removed(stored: Content) -> Content:
            return stored if stored and self._is_newer(name, stored) else None

        if name not in self._condemned:
            self._writer.add(Edit(name, removed, after=after))

    def names_in(self, folder: str) -> list[str]:
        owed = (name for name in self._writer.owed_names if name.startswith(f"{folder}/"))
        stored = (f"{folder}/{file}" for file in self._list(folder) if file.endswith(".json"))
        return sorted({*owed, *stored})

    def folders(self) -> list[str]:
        owed = (name.partition("/")[0] for name in self._writer.owed_names if "/" in name)
        _, stored, _ = next(os.walk(self.path), ("", (), ()))
        return sorted({*owed, *stored})

    def _sweep(self) -> None:
        """Delete the drafts that a killed program left. A running copy writes its own again."""
        with suppress(OSError):
            for file in (*self.path.glob("*.tmp"), *self.path.glob("*/*.tmp")):
                if _DRAFT.fullmatch(file.name):
                    file.unlink()

    def set_aside(self, name: str, cause: str) -> None:
        """Keep a bad file under another name, so that a good one can take its place."""
        self._writer.wait()
        self._writer.drop(name)
        spare_names = (self.path / f"{name}.damaged-{number}" for number in count(1))
        try:
            (self.path / name).rename(next(path for path in spare_names if not path.exists()))
        except OSError:
            self._condemned.add(name)
            self._leave_alone(Problem("unreadable", name, cause))
        else:
            self.problems.append(Problem("damaged", name, cause))

    def _list(self, folder: str) -> list[str]:
        try:
            return [file.name for file in (self.path / folder).iterdir()]
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            self._note_unreadable(folder, error)
            return []

    def _is_newer(self, name: str, content: bytes) -> bool:
        try:
            version = _envelope(content).format
        except _BAD_CONTENT:
            return False
        if version > FORMAT:
            self._leave_alone(Problem("newer", name, f"format {version}"))
        return version > FORMAT

    def _note_unreadable(self, name: str, error: OSError) -> None:
        """A folder that cannot be entered gets one notice, not one for each file sought in it."""
        known = (each for each in (name, name.rpartition("/")[0]) if self._exists(each))
        culprit = next(known, self.path.name[:40])
        self._leave_alone(Problem("unreadable", culprit, error.strerror or str(error)))

    def _exists(self, name: str) -> bool:
        return bool(name) and os.path.lexists(self.path / name)

    def _leave_alone(self, problem: Problem) -> None:
        if problem.file not in self._left_alone:
            self._left_alone.add(problem.file)
            self.problems.append(problem)


def _encode(value: object) -> bytes:
    return msgspec.json.encode({"format": FORMAT, "data": value})


def _envelope(content: bytes) -> _Envelope:
    if len(content) > LARGEST_FILE:
        raise ValueError(f"it is larger than {LARGEST_FILE // 2**20} MB")
    return msgspec.json.decode(content.decode("utf-8-sig"), type=_Envelope)


def _decode(
    content: bytes, kind: type[Stored], from_format_1: Callable[[Any], None] | None = None
) -> Stored:
    envelope = _envelope(content)
    if envelope.format > 1 or from_format_1 is None:
        return msgspec.json.decode(envelope.data, type=kind)
    data = msgspec.json.decode(envelope.data)
    from_format_1(data)
    return msgspec.convert(data, kind)
