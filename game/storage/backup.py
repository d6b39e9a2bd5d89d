"""All that a family has stored, in one ZIP file that another computer can restore."""

import re
import time
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path, PureWindowsPath
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from msgspec.structs import replace

from game.core.text import N_
from game.storage.database import FILE, REFUSALS
from game.storage.files import (
    NewerError,
    cause_of,
    is_hidden,
    read_json,
    replacing,
)
from game.storage.folder import DataFolder
from game.storage.schema import DamagedError, read_whole
from game.storage.settings import OF_THE_COMPUTER, SETTINGS_FILE, Settings

MOST_MB = 500  # packed or unpacked
MOST_FILES = 20_000
_FOLDERS = ("decks", "photos")
_NAMED = re.compile(r"(joes-zoo|before-restoring)-\d{4}.*\.zip", re.IGNORECASE)
# What zipfile raises for a file that is cut short, garbled, locked, or packed in a strange way.
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError)

_NO_BACKUP = N_("This file is no backup of Joe’s Zoo, or it is damaged.")
_TOO_LARGE = N_("This is too much for a backup, which holds up to {mb} MB in {files} files.")
_OUTSIDE = N_("This file names places outside the zoo’s folder, so it is refused.")
_NEWER = N_("This backup comes from a newer Joe’s Zoo. Install that first.")
_UNREADABLE = N_("The zoo’s own file cannot be used just now.")
_CANNOT_OPEN = N_("This file could not be opened.")
_CANNOT_WRITE = N_("It could not be saved there.")
_NO_FILE = N_("That is not a file.")
_IN_USE = N_("The zoo itself uses that file. Choose another.")


class BackupError(Exception):
    """Nothing has been changed."""

    def __init__(self, template: str, cause: str = "") -> None:
        self.template, self.cause = template, cause
        self.values = {"mb": MOST_MB, "files": MOST_FILES}
        super().__init__(template.format(**self.values) + (f" ({cause})" if cause else ""))


def dated_name(place: Path, start: str = "joes-zoo", ending: str = ".zip") -> Path:
    """One that is not taken there."""
    day = time.strftime("%Y-%m-%d")
    files = (place / f"{start}-{day}{f'-{n}' if n > 1 else ''}{ending}" for n in count(1))
    return next(file for file in files if not file.exists())


def backups_in(places: Iterable[Path]) -> list[Path]:
    """Those that still have the name that they were given, the latest first."""
    found: dict[Path, float] = {}
    for place in places:
        with suppress(OSError):
            files = (each for each in place.iterdir() if _NAMED.fullmatch(each.name))
            found |= {each: each.stat().st_mtime for each in files}
    return sorted(found, key=lambda each: (found[each], each.stem), reverse=True)


def check_backup(file: Path) -> None:
    """As far as its table of contents can tell."""
    with _checked(file):
        pass


def check_target(folder: DataFolder, file: Path) -> None:
    """For any file that is written from the records."""
    _check_known(folder)
    ours = (folder.path / each for each in (FILE, SETTINGS_FILE, *_FOLDERS))
    if any(file.resolve().is_relative_to(each.resolve()) for each in ours):
        raise BackupError(_IN_USE)
    if file.exists() and not file.is_file():
        raise BackupError(_NO_FILE)


def save_backup(folder: DataFolder, file: Path) -> None:
    """From memory, so it also holds what the disk has refused. Raises BackupError."""
    database = folder.database.as_a_file()
    try:
        contents: dict[str, bytes | Path] = {FILE: database, **_files_of(folder.path)}
        contents |= folder.unwritten
        sizes = (len(c) if isinstance(c, bytes) else c.stat().st_size for c in contents.values())
        _check_size(len(contents), sum(sizes))
        with replacing(file) as opened, ZipFile(opened, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in contents.items():
                archive.writestr(name, content if isinstance(content, bytes) else _read(content))
    except OSError as error:
        raise BackupError(_CANNOT_WRITE, cause_of(error)) from error


def restore(folder: DataFolder, file: Path, settings: Settings) -> tuple[Settings, Path | None]:
    """Returns the settings to go on with, and the backup of what was replaced, if anything was.

    Raises BackupError. Call it beside the frame, or when there is none.
    """
    _check_known(folder)
    try:
        with _checked(file) as archive, _room_in(folder.path) as room:
            for member in archive.infolist():
                if member.filename.partition("/")[0] in (FILE, SETTINGS_FILE, *_FOLDERS):
                    _unpack(archive, member, room / "new")
            records, theirs = _read_unpacked(room / "new")
            kept = _keep_what_is_there(folder)
            _change_over(folder, room, records)
    except REFUSALS as error:
        raise BackupError(_UNREADABLE, cause_of(error)) from error
    settings = replace(theirs or settings, **{n: getattr(settings, n) for n in OF_THE_COMPUTER})
    return settings, kept


def _check_known(folder: DataFolder) -> None:
    if not folder.database.is_known:
        raise BackupError(_UNREADABLE, next((each.cause for each in folder.problems), ""))


def _files_of(data_dir: Path) -> dict[str, Path]:
    files = [data_dir / SETTINGS_FILE, *(f for d in _FOLDERS for f in (data_dir / d).rglob("*"))]
    return {
        file.relative_to(data_dir).as_posix().encode(errors="replace").decode(): file
        for file in sorted(files)
        if file.is_file() and not is_hidden(file.name)
    }


def _read(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError as error:
        raise BackupError(_CANNOT_OPEN, f"{file.name}: {cause_of(error)}") from error


def _check_size(files: int, size: int) -> None:
    if files > MOST_FILES or size > MOST_MB * 2**20:
        raise BackupError(_TOO_LARGE)


@contextmanager
def _checked(file: Path) -> Iterator[ZipFile]:
    """From its table of contents alone. No member unpacks to more than that says."""
    try:
        _check_size(0, file.stat().st_size)
        if not file.is_file():
            raise BackupError(_NO_BACKUP)
        archive = ZipFile(file)
    except OSError as error:
        raise BackupError(_CANNOT_OPEN, cause_of(error)) from error
    except _BAD_ZIP as error:
        raise BackupError(_NO_BACKUP) from error
    with archive:
        members = archive.infolist()
        _check_size(len(members), sum(each.file_size for each in members))
        for path in (PureWindowsPath(each.filename) for each in members):  # it takes either slash
            if path.anchor or ".." in path.parts:
                raise BackupError(_OUTSIDE)
        if FILE not in archive.namelist():
            raise BackupError(_NO_BACKUP)
        yield archive


@contextmanager
def _room_in(data_dir: Path) -> Iterator[Path]:
    """On the same disk, so that folders can change places with those in it."""
    data_dir.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix="restoring-", dir=data_dir, ignore_cleanup_errors=True) as room:
        yield Path(room)


def _unpack(archive: ZipFile, member: ZipInfo, into: Path) -> None:
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise BackupError(_NO_BACKUP)
    try:
        archive.extract(member, into)
    except _BAD_ZIP as error:
        raise BackupError(_NO_BACKUP) from error


def _read_unpacked(unpacked: Path) -> tuple[Connection, Settings | None]:
    if any((unpacked / each).is_file() for each in _FOLDERS):
        raise BackupError(_NO_BACKUP)
    try:
        records = read_whole(unpacked / FILE)
    except NewerError as error:
        raise BackupError(_NEWER) from error
    except DamagedError as error:
        raise BackupError(_NO_BACKUP, str(error)) from error
    try:
        return records, read_json(unpacked / SETTINGS_FILE, Settings)
    except (OSError, ValueError, NewerError):  # the records matter more
        return records, None


def _keep_what_is_there(folder: DataFolder) -> Path | None:
    folder.database.sync()
    anything = "SELECT 1 FROM players UNION SELECT 1 FROM saves"
    if not folder.database.rows(anything) and not _files_of(folder.path):
        return None
    folder.database.copies.folder.mkdir(exist_ok=True)
    kept = dated_name(folder.database.copies.folder, "before-restoring")
    save_backup(folder, kept)
    return kept


def _change_over(folder: DataFolder, room: Path, records: Connection) -> None:
    """If any step is refused, the earlier ones are undone."""
    records.execute("DELETE FROM imported")  # or this computer's old files would come in again
    imported = folder.database.rows("SELECT file FROM imported")
    records.executemany("INSERT INTO imported VALUES (?)", imported)
    moves = [(folder.path / each, room / each) for each in _FOLDERS]
    moves += [(room / "new" / each, folder.path / each) for each in _FOLDERS]
    made = []
    try:
        for source, target in moves:
            if source.exists():
                source.rename(target)
                made.append((source, target))
        folder.database.replace_with(records)
    except BaseException:
        for source, target in reversed(made):
            target.rename(source)
        raise
