"""The dated copies of the database, which the program keeps by itself."""

import re
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from game.storage.files import NewerError, write_whole
from game.storage.schema import DamagedError, checksum, read_whole, restamp

DAYS_KEPT = 5  # on which something was stored
# The number tells which is newest, as a computer's clock may be wrong. The checksum is last.
_NAME = re.compile(r"zoo-(\d+)_(\d{4}-\d\d-\d\d)_(\d\d)(\d\d)_(\w+)\.sqlite")


class Copy(NamedTuple):
    number: int
    day: str
    hour: str
    checksum: str
    file: Path


class Copies:
    """The last of each day. Any method may raise OSError or sqlite3.Error."""

    def __init__(self, data_dir: Path) -> None:
        self.folder = data_dir / "backups"

    def all(self) -> list[Copy]:
        """The newest first."""
        try:
            found = [(file, _NAME.fullmatch(file.name)) for file in self.folder.iterdir()]
        except (FileNotFoundError, NotADirectoryError):
            return []
        copies = (Copy(int(n[1]), n[2], f"{n[3]}:{n[4]}", n[5], file) for file, n in found if n)
        return sorted(copies, reverse=True)

    def add(self, sound: Connection) -> None:
        number = 1 + max((each.number for each in self.all()), default=0)
        moment = time.strftime("%Y-%m-%d_%H%M", time.localtime(time.time()))
        content = sound.serialize()
        write_whole(self.folder / f"zoo-{number}_{moment}_{checksum(content)}.sqlite", content)
        days: set[str] = set()
        for copy in self.all():
            if copy.day in days or len(days) == DAYS_KEPT:
                copy.file.unlink(missing_ok=True)
            else:
                days.add(copy.day)

    def newest_good(self) -> tuple[Connection, str] | None:
        """With its date and time. One that is only unreadable is not passed over."""
        for copy in self.all():
            with suppress(DamagedError):
                return read_whole(copy.file), f"{copy.day} {copy.hour}"
        return None

    def change_each(self, change: Callable[[Connection], object]) -> None:
        for copy in self.all():
            with suppress(DamagedError, NewerError), closing(read_whole(copy.file)) as db:
                change(db)
                restamp(db)
                write_whole(copy.file, db.serialize())
