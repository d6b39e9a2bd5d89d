"""Reads a class list as teachers have it: one name a line, or a table under headings."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.core.text import N_

MOST_PUPILS = 60
MOST_KB = 100
_SEPARATORS = "\t;,"
_MOST_TITLE_LINES = 20
_STROKES = str.maketrans("łøđı", "lodi")

# Headings in the five languages, as `plain` leaves them.
_CALLED = r"preferred (first )?name|known as|rufname|prenom usuel|roepnaam"
_FIRST = (
    r"(first|given|fore|christian) ?names?|first|vornamen?|prenoms?|nombre de pila|voorna(am|men)"
)
_LAST = (
    r"(last|family|sur) ?names?|last|(nach|familien|zu)name|nom (de famille|d usage)"
    r"|(primer )?apellidos?( 1)?|(achter|familie)naam"
)
_NAME = r"names?|namen|noms?|nombres?|naam"  # the half that has no column, or else the whole
_PUPIL = r"(pupil|student)s?|child(ren)?|schuler(in(nen)?| in)?|kind|eleves?|alumn[oa]s?( a)?"
_PUPIL += r"|estudiantes?|leerling(en)?"
_WHOLE = r"full ?name|(voller|vollstandiger) name|nom complet|nombre completo|volledige naam"
_WHOLE += f"|{_PUPIL}"
_AND = r"( (and|und|et|y|en))? "
_FIRST_THEN_LAST = rf"({_FIRST}|{_NAME}|vor|voor){_AND}({_LAST})|({_FIRST}){_AND}({_NAME})"
_LAST_THEN_FIRST = rf"({_LAST}){_AND}({_FIRST}|{_NAME})|({_NAME}){_AND}({_FIRST})"
_OF_THE_PUPIL = re.compile(rf"^({_PUPIL})( s)? | (de l |del |des |van de )?({_PUPIL}|s|n)$")

_NUMBERING = re.compile(r"^(\(?\d{1,3}(\s*[.):–-]+\s*|\s+)|[•·*–-]\s+)(?=[^\W\d])")
_OF_A_CLASS = re.compile(r"\b([ck]lasse?|clase|klas|group|gr(upo|uppe|oupe|oep)|list[ea]?|lijst)\b")
_FOOT = re.compile(r"(totaa?l|sum(me)?|gesamt|anzahl|aantal|effectif|(page|seite|pagina) \d+)\b")

_TOO_LARGE = N_("This is too much for a class list, which holds up to {pupils} names in {kb} kB.")
NOT_TEXT = N_("This is not UTF-8 text. Save the list as “CSV UTF-8”, or copy and paste its names.")
_NO_NAMES = N_("There are no names in this. Give one name on each line.")
_NO_HEADINGS = N_(
    "Line {line} has several columns, and no heading says which is the first name. "
    "Put “First name” and “Last name” above them, or give one name on each line."
)
_TWO_COLUMNS = N_(
    "The columns “{one}” and “{other}” could mean the same. Delete one, and save the list again."
)
_NO_FIRST_NAME = N_("Line {line} has no first name. Add it, and save the list again.")
_OPEN_QUOTE = N_("Line {line} has a stray quotation mark, or a line break in a name. Remove it.")


class ListError(Exception):
    """Nobody has been added."""

    def __init__(self, template: str, **values: object) -> None:
        self.template, self.values = template, {"pupils": MOST_PUPILS, "kb": MOST_KB, **values}
        super().__init__(template.format(**self.values))


class Listed(NamedTuple):
    first: str
    last: str = ""


class ClassList(NamedTuple):
    title: str  # empty if it has none
    names: tuple[Listed, ...]


class _Row(NamedTuple):
    line: int
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def words(self) -> list[str]:
        """The cells that are more than a number or a date."""
        return [cell for cell in self.cells if any(map(str.isalpha, cell))]


class _Columns(NamedTuple):
    first: int  # or the whole name
    last: int | None = None
    is_whole: bool = False
    is_last_first: bool = False


@lru_cache(maxsize=1024)
def plain(text: str) -> str:
    """Its words with no case, accents or punctuation, for comparing."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_STROKES)
    return " ".join(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", letters)))


def read_list(content: bytes) -> ClassList:
    """Raises ListError."""
    if len(content) > MOST_KB * 1000:
        raise ListError(_TOO_LARGE)
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ListError(NOT_TEXT) from None
    if "\0" in text:  # UTF-16 without its mark passes for UTF-8
        raise ListError(NOT_TEXT)
    title, entries = _read_table(text) or _read_lines(text)
    # A row that is there twice is one pupil, but two of the same first name alone are two.
    names = {row.cells if name.last else row.line: name for row, name in entries}
    if not names:
        raise ListError(_NO_NAMES)
    if len(names) > MOST_PUPILS:
        raise ListError(_TOO_LARGE)
    words = (word for row in title for word in row.words if not word.startswith("sep="))
    best = max(words, key=lambda word: bool(_OF_A_CLASS.search(plain(word))), default="")
    return ClassList(best.strip("#: "), tuple(names.values()))


_Read = tuple[Sequence[_Row], list[tuple[_Row, Listed]]]  # the title's rows, and the pupils'


def _rows(text: str, separator: str) -> Iterator[_Row]:
    """All but the empty ones."""
    lines = (f"{line}\n" for line in text.splitlines())
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    for cells in reader:
        if any(map(str.strip, cells)):
            yield _Row(reader.line_num, tuple(cell.strip() for cell in cells))


def _read_table(text: str) -> _Read | None:
    """None if it has no headings. A title may look like one, so those that say most count."""
    found = []
    for separator in _SEPARATORS:
        rows = list(_rows(text, separator))
        for number, row in enumerate(rows[:_MOST_TITLE_LINES]):
            near = (each for each in rows[max(0, number - 1) : number + 2] if each != row)
            others = {cell for each in near for cell in each.cells}  # "Student" may be a value
            if known := sum(_is_heading(cell) for cell in row.cells if cell not in others):
                fits = all(len(each.cells) == len(row.cells) for each in rows[number:][:2])
                found.append(((known, fits, len(row.words), -number), rows, number))
    if not found:
        return None
    _rank, rows, number = max(found, key=lambda each: each[0])
    headings, columns = rows[number], _columns(rows[number].cells)
    body = (row for row in rows[number + 1 :] if not _is_heading(row.cell(columns.first)))
    return rows[:number], [
        (row, _name_in(row, columns, len(headings.cells))) for row in body if _is_somebody(row)
    ]


def _is_heading(cell: str) -> bool:
    kinds = _CALLED, _FIRST, _LAST, _NAME, _WHOLE, _FIRST_THEN_LAST, _LAST_THEN_FIRST
    return any(_is(kind, cell) for kind in kinds)


def _is(kind: str, cell: str) -> bool:
    words = plain(cell)
    return any(re.fullmatch(kind, each) for each in (words, _OF_THE_PUPIL.sub("", words)))


def _columns(headings: Sequence[str]) -> _Columns:
    def find(*kinds: str) -> int | None:
        """The column of the first of these kinds that is there."""
        for kind in kinds:
            found = [n for n, heading in enumerate(headings) if _is(kind, heading)]
            if len(found) > 1:
                raise ListError(_TWO_COLUMNS, one=headings[found[0]], other=headings[found[1]])
            if found:
                return found[0]
        return None

    if (first := find(_CALLED, _FIRST)) is not None:
        return _Columns(first, find(_LAST, _NAME, _WHOLE))
    if (last := find(_LAST)) is not None and (first := find(_NAME)) is not None:
        return _Columns(first, last)
    if (whole := find(_LAST_THEN_FIRST)) is not None:
        return _Columns(whole, is_whole=True, is_last_first=True)
    if (whole := find(_FIRST_THEN_LAST, _NAME, _WHOLE)) is not None:
        return _Columns(whole, is_whole=True)
    return _Columns(len(headings), last)  # last names alone, which the first row will report


def _name_in(row: _Row, columns: _Columns, width: int) -> Listed:
    if any("\n" in row.cell(each) for each in (columns.first, columns.last)):
        raise ListError(_OPEN_QUOTE, line=row.line - "".join(row.cells).count("\n"))
    if any(row.cells[width:]):
        raise ListError(_NO_HEADINGS, line=row.line)
    first = _NUMBERING.sub("", row.cell(columns.first))
    if not any(map(str.isalnum, first)):
        raise ListError(_NO_FIRST_NAME, line=row.line)
    if columns.is_whole:
        return _split(first, columns.is_last_first)
    last = row.cell(columns.last).removeprefix(f"{first} ")  # "Name" may hold the whole of it
    return _tidy(first.removesuffix(f" {last}"), last)


def _read_lines(text: str) -> _Read:
    rows = list(filter(_is_somebody, _rows(re.sub("[\t;]", ",", text), ",")))

    def is_numbered(row: _Row) -> bool:
        return bool(_NUMBERING.match(" ".join(row.cells)))

    def has_digits(row: _Row) -> bool:
        return bool(re.search(r"\d", _NUMBERING.sub("", row.words[0])))

    def is_title(row: _Row) -> bool:
        unlike_a_name = any(test(row) > test(rows[-1]) for test in (has_digits, _is_a_label))
        return not is_numbered(row) and (unlike_a_name or is_numbered(rows[-1]))

    start = next((number for number, row in enumerate(rows) if not is_title(row)), 0)
    entries = []
    for row in rows[start:]:
        if row.words[-1].endswith(":"):  # a heading between the names, such as "Girls:"
            continue
        name = _Row(row.line, tuple(row.words))
        entries.append((row, _name_in(name, _Columns(0, is_whole=True), width=1)))
    return rows[:start], entries


def _is_a_label(row: _Row) -> bool:
    return ":" in row.words[0] or bool(_OF_A_CLASS.search(plain(row.words[0])))


def _is_somebody(row: _Row) -> bool:
    """Not a note, a sum or a page number under the table."""
    is_foot = len(row.words) == 1 and _FOOT.match(plain(row.words[0]))
    return bool(row.words) and not is_foot and not row.words[0].startswith("#")


def _split(whole: str, is_last_first: bool) -> Listed:
    """As in "Mia Becker", "Becker, Mia" and "BECKER Mia"."""
    last, comma, first = whole.partition(",")
    if comma and plain(first):
        return _tidy(first, last)
    words = list(filter(plain, last.split())) or [whole]  # no tick box, or the like
    capitals = [word for word in words if word.isupper() and len(plain(word)) > 1]
    if 0 < len(capitals) < len(words):
        return _tidy(" ".join(w for w in words if w not in capitals), " ".join(capitals))
    return _tidy(words.pop(-1 if is_last_first else 0), " ".join(words))


def _tidy(*halves: str) -> Listed:
    spaced = (" ".join(unicodedata.normalize("NFC", half).split()) for half in halves)
    return Listed(*(h.title() if h.islower() or (h.isupper() and h[2:]) else h for h in spaced))
