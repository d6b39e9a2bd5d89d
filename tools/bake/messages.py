"""Finds every text that is to be translated, and every line that Joe speaks."""

import ast
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tools.bake import ASSETS

ROOT = ASSETS.parent
SPOKEN = ("Line", "spoken")
COUNTED = ("ngettext", "counted")
MARKERS = ("_", "N_", *COUNTED, *SPOKEN)


class Message(NamedTuple):
    text: str
    file: str
    is_spoken: bool
    plural: str | None = None


class Marked(NamedTuple):
    """A call of a marker in the source."""

    file: str
    row: int
    marker: str
    texts: list[ast.expr]

    @property
    def literals(self) -> list[str]:
        return [str(text.value) for text in self.texts if isinstance(text, ast.Constant)]


@cache
def marked() -> list[Marked]:
    sources = (path for folder in ("game", "scenes") for path in (ROOT / folder).rglob("*.py"))
    calls = (call for path in sources for call in _marked_in(path))
    return sorted(calls, key=lambda call: (call.file, call.row))


def messages() -> Iterator[Message]:
    for call in marked():
        if call.literals:
            text, *plural = call.literals
            yield Message(text, call.file, call.marker in SPOKEN, *plural)
    for path in sorted((ROOT / "assets" / "puzzles").glob("*.toml")):
        for text in _said_in(tomllib.loads(path.read_text("utf-8-sig"))):
            yield Message(text, path.relative_to(ROOT).as_posix(), is_spoken=True)


def spoken_texts() -> list[str]:
    return sorted({message.text for message in messages() if message.is_spoken})


def _marked_in(path: Path) -> Iterator[Marked]:
    for node in ast.walk(ast.parse(path.read_bytes())):
        match node:
            case ast.Call(func=ast.Name(id=marker)) if marker in MARKERS:
                texts = node.args[: 2 if marker in COUNTED else 1]
                yield Marked(path.relative_to(ROOT).as_posix(), node.lineno, marker, texts)


def _said_in(value: object, key: str = "") -> Iterator[str]:
    """The texts of every field named `say`, however deep."""
    match value:
        case str() if key == "say":
            yield value
        case list():
            for item in value:
                yield from _said_in(item, key)
        case dict():
            for name, item in value.items():
                yield from _said_in(item, name)
