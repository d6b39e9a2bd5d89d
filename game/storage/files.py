"""Whole files: how one is replaced, how versioned JSON is read, and what can be wrong with one."""

import os
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO, Literal, NamedTuple, TypeVar

import msgspec

JSON_FORMAT = 2
LARGEST_JSON = 32 * 2**20
_DRAFT = re.compile(r".*\.(json|sqlite|jpg|zip)\.\d+\.tmp")
_ABANDONED = 600  # seconds for which nothing has been written to a draft

Stored = TypeVar("Stored")


class Problem(NamedTuple):
    """Something that the grown-ups must be told."""

    kind: Literal[
        "damaged", "newer", "unreadable", "away", "not imported", "went back", "no copy", "crashed"
    ]
    file: str
    cause: str
    since: str = ""  # the date and time of the copy that it went back to


class NewerError(Exception):
    """A later release stored it, so it is never touched."""


class _Envelope(msgspec.Struct):
    format: int
    data: msgspec.Raw = msgspec.Raw(b"null")


def encode_json(value: object) -> bytes:
    return msgspec.json.encode({"format": JSON_FORMAT, "data": value})


def read_json(
    file: Path, kind: type[Stored], from_format_1: Callable[[Any], None] | None = None
) -> Stored:
    """Raises OSError, NewerError, or ValueError if it is damaged."""
    if file.stat().st_size > LARGEST_JSON:
        raise ValueError(f"it is larger than {LARGEST_JSON // 2**20} MB")
    try:
        envelope = msgspec.json.decode(file.read_text("utf-8-sig"), type=_Envelope)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    if envelope.format > JSON_FORMAT:
        raise NewerError(f"format {envelope.format}")
    if envelope.format > 1 or from_format_1 is None:
        return msgspec.json.decode(envelope.data, type=kind)
    data = msgspec.json.decode(envelope.data)
    from_format_1(data)
    return msgspec.convert(data, kind)


def merged_json(file: Path, before: bytes, after: bytes) -> bytes:
    """`after`, but a field that is still as `before` is taken from the file."""
    old, new = (msgspec.json.decode(each)["data"] for each in (before, after))
    with suppress(OSError, ValueError, NewerError):
        stored = read_json(file, dict[str, Any])
        new |= {name: stored[name] for name in new if name in stored and new[name] == old[name]}
    return encode_json(new)


@contextmanager
def replacing(file: Path) -> Iterator[BinaryIO]:
    """What is written takes the file's place whole, and forced to the disk, or not at all."""
    draft = file.parent / f"{file.name}.{os.getpid()}.tmp"
    try:
        with draft.open("wb") as opened:
            yield opened
            opened.flush()
            os.fsync(opened.fileno())
        draft.replace(file)
    finally:
        with suppress(OSError):
            draft.unlink()
    with suppress(OSError):  # Windows cannot open a folder
        descriptor = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(descriptor)  # or a power cut could undo the renaming
        finally:
            os.close(descriptor)


def write_whole(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    with replacing(file) as opened:
        opened.write(content)


def sweep_drafts(folder: Path) -> None:
    """Delete those that a killed program left. A fresh one may be another running copy's."""
    with suppress(OSError):
        for file in (*folder.glob("*.tmp"), *folder.glob("*/*.tmp")):
            if _DRAFT.fullmatch(file.name) and time.time() - file.stat().st_mtime > _ABANDONED:
                file.unlink()


def set_aside(file: Path) -> Path:
    """Keep a bad file under another name, so that a good one can take its place."""
    spare_names = (file.with_name(f"{file.name}.damaged-{number}") for number in count(1))
    return file.rename(next(path for path in spare_names if not path.exists()))


def is_hidden(name: str) -> bool:
    """Such as the `._NAME` that macOS leaves beside each file on a stick or a share."""
    return name.startswith(".")


def cause_of(error: Exception) -> str:
    return (error.strerror if isinstance(error, OSError) else None) or str(error)
