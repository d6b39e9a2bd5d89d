"""A deck file as text: parsed card by card, so that each slip is told with its line."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from io import BytesIO, TextIOWrapper
from itertools import islice, pairwise
from pathlib import Path
from typing import Any

from game.core.decks import DeckFault, meant
from game.core.text import N_

MOST_KB = 64
LONGEST_WORD = 100  # outside quotes, so a key or a number
MOST_DOTS = 8  # in one key. The parser's time and memory grow with the square of their number.
MOST_KEYS = 20  # that are looked at in one card, which can use seven
_MOST_SLIPS = 6  # in one card

# A string or a comment. Each matches even if it is never closed, which keeps the search linear.
_QUOTED = re.compile(
    r'"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)'
    r"|'''.*?(?:'{3,5}|\Z)"
    r'|"(?:\\[^\n]|[^"\\\n])*"?'
    r"|'[^'\n]*'?"
    r"|#[^\n]*",
    re.DOTALL,
)
_TOO_LONG = re.compile(rf'\w{{{LONGEST_WORD + 1}}}|(?:\.[ \t]*+[\w"-]++[ \t]*+){{{MOST_DOTS + 1}}}')
_TYPEWRITER = str.maketrans(dict.fromkeys("“”„«»", '"') | dict.fromkeys("−–—", "-"))
_CURLY_SINGLE = re.compile(r"(?<!\w)[‘’‚]|[‘’](?!\w)")  # but not the one in “Granny’s”


@dataclass
class Section:
    """The top of the file, or a heading such as [[card]] and the lines under it."""

    first_line: int
    lines: list[str]
    content: dict[str, Any] = field(default_factory=dict)  # without the lines that have slips
    slips: list[tuple[int, DeckFault]] = field(default_factory=list)  # by index in `lines`

    def index_of(self, key: object) -> int | None:
        """Which of its lines gives a key."""
        found = meant(str(key), self._keys) if key else None
        return None if found is None else self._keys[found]

    @cached_property
    def _keys(self) -> dict[str, int]:
        lines = ((n, line) for n, line in enumerate(self.lines) if re.match(r"[^#=]*=", line))
        first = list(islice(lines, MOST_KEYS))
        return {line.partition("=")[0].strip(" \t\"'").lower(): n for n, line in reversed(first)}


def read_sections(file: Path) -> Iterator[Section]:
    """The first is the top of the file, even if that is empty."""
    lines = _read_text(file).split("\n")
    headings = [n for n, line in enumerate(_bare(lines)) if line.lstrip().startswith("[")]
    for start, end in pairwise([0, *headings, len(lines)]):
        section = Section(start + 1, lines[start:end])
        _parse(section)
        yield section


def quote(value: object, longest: int = 40) -> str:
    """Some of what the file says, safe to show on one line."""
    if isinstance(value, list | dict):
        return "[…]"
    text = "".join(letter if letter.isprintable() else " " for letter in str(value)[: longest + 1])
    return text if len(text) <= longest else text[:longest] + "…"


def no_heading() -> DeckFault:
    return DeckFault(N_("each card must begin with the line: [[card]]"))


def _read_text(file: Path) -> str:
    try:
        with file.open("rb") as opened:
            data = opened.read(MOST_KB * 1024 + 1)
    except OSError as error:
        raise DeckFault(N_("it cannot be opened ({reason})"), reason=error.strerror) from None
    if len(data) > MOST_KB * 1024:
        raise DeckFault(N_("it is larger than {most} KB"), most=MOST_KB)
    not_plain = DeckFault(N_("it must be saved as plain text, with the encoding UTF-8"))
    try:
        text = TextIOWrapper(BytesIO(data), encoding="utf-8-sig").read()
    except UnicodeDecodeError:
        raise not_plain from None
    if text.startswith("{\\rtf") or "\0" in text:
        raise not_plain
    return unicodedata.normalize("NFKC", text)  # pasted spaces, for one


def _bare(lines: list[str]) -> list[str]:
    """The lines without their comments, and with nothing between their quotes."""

    def blanked(found: re.Match[str]) -> str:
        return "" if found[0].startswith("#") else '""' + "\n" * found[0].count("\n")

    return _QUOTED.sub(blanked, "\n".join(lines)).split("\n")


def _parse(section: Section) -> None:
    lines = list(section.lines)
    while len(section.slips) < _MOST_SLIPS:
        bare = _bare(lines)
        if too_long := [index for index, line in enumerate(bare) if _TOO_LONG.search(line)]:
            section.slips.append((too_long[0], _too_much()))
            return
        try:
            section.content = tomllib.loads("\n".join(lines))
            return
        except RecursionError:
            deepest = max(bare, key=lambda line: line.count("[") + line.count("{"))
            section.slips.append((bare.index(deepest), _too_much()))
            return
        except tomllib.TOMLDecodeError as error:
            index = _blamed(str(error), bare)
            section.slips.append((index, _slip(lines[index], bare[index], str(error))))
            _strike_out(index, lines, bare)


def _strike_out(index: int, lines: list[str], bare: list[str]) -> None:
    """Take a line away, with the rest of a list that it opens, so that the others can be read."""
    end = index + 1
    if _opens_a_list(bare[index]):
        end = next((n for n in range(end, len(bare)) if "=" in bare[n]), len(bare))
    lines[index:end] = [""] * (end - index)
    if bare[index].lstrip().startswith("["):
        lines[index] = "[[card]]"


def _blamed(error: str, bare: list[str]) -> int:
    """The parser only notices an unclosed list further down."""
    if named := re.search(r"at line (\d+), column \d+\)$", error):
        index = int(named[1]) - 1
    else:
        index = max((n for n, line in enumerate(bare) if line.strip()), default=0)
    opened = max((n for n in range(index + 1) if _opens_a_list(bare[n])), default=index)
    return opened if _opens_a_list("".join(bare[opened:])) else index


def _opens_a_list(bare: str) -> bool:
    return bare.count("[") > bare.count("]")


def _too_much() -> DeckFault:
    return DeckFault(N_("this line has more digits, dots or brackets than a deck can use"))


def _slip(line: str, bare: str, error: str) -> DeckFault:
    """Why TOML cannot read a line, for somebody who has never heard of TOML."""
    line = _QUOTED.sub(lambda found: "" if found[0].startswith("#") else found[0], line).strip()
    key, equals, value = (part.strip() for part in line.partition("="))
    if line.startswith("[") or meant(line, ["card"]):
        return no_heading()
    if error.startswith("Cannot overwrite"):
        template = N_("“{key}” is given twice. A new card begins with the line: [[card]]")
        return DeckFault(template, key=quote(key))
    if (straight := _CURLY_SINGLE.sub('"', line.translate(_TYPEWRITER))) != line:
        template = N_("it has curly quotes or a long dash. Type plain ones: {example}")
        return DeckFault(template, example=quote(straight, 70))
    if equals and "\\" in value:
        return DeckFault(N_("a \\ cannot be used. For a picture, give only the file’s name"))
    if not (equals and value and re.fullmatch(r"[\w\"'-]+", key)):
        return DeckFault(N_("a line must look like: copies = 4. A note must begin with #"))
    if line.count('"') % 2:
        return DeckFault(N_("a quotation mark is missing. Words need one at each end"))
    if bare.count("[") != bare.count("]"):
        return DeckFault(N_("a bracket is missing. A list begins with [ and ends with ]"))
    template = N_("words need quotes, and several values need [ ] and commas: {example}")
    return DeckFault(template, example=quote(f"{key} = {_retyped(value)}", 70))


def _retyped(value: str) -> str:
    """A value as it was probably meant."""
    between = r'[,;"\[\]]' if re.search(r"[^\W\d]", value) else r'[,;"\[\]\s]'
    items = [item.strip() for item in re.split(between, value[:200]) if item.strip()]
    typed = [re.sub(r"^0+\B", "", i) if re.fullmatch(r"-?\d+", i) else f'"{i}"' for i in items]
    return typed[0] if len(typed) == 1 and "[" not in value else f"[{', '.join(typed)}]"
