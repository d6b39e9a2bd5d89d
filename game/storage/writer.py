"""Puts bytes on the disk: whole or not at all, in order, and again if the disk refuses."""

import errno
import os
import threading
from collections.abc import Callable, Collection
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

LARGEST_FILE = 32 * 2**20
_PAUSES = (0.01, 0.03, 0.1)  # seconds; an antivirus program holds a new file for a moment

Content = bytes | None  # None is no file


@dataclass(eq=False)
class Edit:
    """It meets the file as it is when its turn comes, so another copy's work is built upon."""

    name: str
    apply: Callable[[Content], Content]
    is_whole: bool = False  # it needs nothing from the file, nor from earlier edits
    after: Collection[str] = ()  # files whose earlier edits must be stored first


class Writer:
    """An edit is owed until it is stored, and reading sees it either way."""

    def __init__(self, path: Path) -> None:
        self.is_failing = False
        self.unseen: set[str] = set()  # files that could not be opened when last read
        self._path = path
        self._owed: list[Edit] = []
        self._lock = threading.Lock()  # so that no reader finds an edit both stored and owed
        self._thread: ThreadPoolExecutor | None = None
        self._work: Future[None] | None = None

    def use_thread(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="writer")

    def end_thread(self) -> None:
        self._thread = None
        self.wait()

    @property
    def owed_names(self) -> set[str]:
        with self._lock:
            return {edit.name for edit in self._owed}

    def read(self, name: str) -> Content:
        with self._lock:
            edits = [edit for edit in self._owed if edit.name == name]
            try:
                content = _load(self._path / name)
                self.unseen.discard(name)
            except OSError:
                self.unseen.add(name)
                if not any(edit.is_whole for edit in edits):
                    raise
                content = None
        for edit in edits:
            content = edit.apply(content)
        return content

    def add(self, edit: Edit) -> None:
        if edit.is_whole:
            self.drop(edit.name)
        with self._lock:
            self._owed.append(edit)
        self.store()

    def drop(self, name: str) -> None:
        with self._lock:
            self._owed = [edit for edit in self._owed if edit.name != name]

    def store(self) -> None:
        """Try all that is owed."""
        if self._thread is None:
            self._store_owed()
        else:
            if self._work and self._work.done():
                self._work.result()  # a bug in an edit must not go unheard
            self._work = self._thread.submit(self._store_owed)

    def wait(self) -> None:
        if self._work:
            self._work.result()

    def _store_owed(self) -> None:
        with self._lock:
            edits = self._owed[:]
        stuck: set[str] = set()
        for edit in edits:
            if not stuck.isdisjoint((edit.name, *edit.after)) or not self._keep_trying(edit):
                stuck.add(edit.name)
        self.is_failing = bool(stuck)

    def _keep_trying(self, edit: Edit) -> bool:
        for pause in (0, *(() if self.is_failing else _PAUSES)):
            threading.Event().wait(pause)
            with suppress(OSError):
                if self._try(edit):
                    return True
        return False

    def _try(self, edit: Edit) -> bool:
        """False if another copy changed the file meanwhile."""
        file = self._path / edit.name
        draft = file.with_name(f"{file.name}.{threading.get_native_id()}.tmp")
        before = _load(file)
        after = edit.apply(before)
        try:
            if after is not None and after != before:
                _write(draft, after)
            if _load(file) != before:
                return False
            with self._lock:
                if after is None and before is not None:
                    file.unlink()
                elif after != before:
                    draft.replace(file)
                    self.unseen.discard(edit.name)
                self._owed = [each for each in self._owed if each is not edit]
        finally:
            with suppress(OSError):
                draft.unlink()
        _force_to_disk(file.parent)
        return True


def _load(file: Path) -> Content:
    """Just enough of a file that is too large to tell that it is."""
    try:
        with file.open("rb") as opened:
            return opened.read(min(os.fstat(opened.fileno()).st_size, LARGEST_FILE + 1))
    except (FileNotFoundError, NotADirectoryError):
        return None


def _write(file: Path, content: bytes) -> None:
    if len(content) > LARGEST_FILE:  # it would be refused when read
        raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("wb") as opened:
        opened.write(content)
        opened.flush()
        os.fsync(opened.fileno())


def _force_to_disk(folder: Path) -> None:
    """Or a power cut could undo this renaming, and keep a later one."""
    with suppress(OSError):  # Windows cannot open a folder
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
