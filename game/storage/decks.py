"""Reads deck files, and builds a game's options from a deck and the players' choices."""

import tomllib
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from io import BytesIO, TextIOWrapper
from itertools import chain
from pathlib import Path
from typing import Annotated, Any, get_args, get_origin

import msgspec
from msgspec import inspect
from msgspec.structs import fields

from game.core.bot import Move
from game.core.decks import N_, DeckFault, check_size
from game.core.rules import AnyGame, Game
from game.core.view import Facts, Options
from game.storage.assets import asset

FORMAT = 1
MOST_KB = 64
LONGEST_QUOTE = 40


class DeckError(ValueError):
    """`card` is a card's number in the file and its name, or None if the whole file is at fault."""

    def __init__(self, file: Path, card: str | None, cause: DeckFault) -> None:
        self.file = file
        self.card = card
        self.cause = cause
        super().__init__(f"{file}: card {card}: {cause}" if card else f"{file}: {cause}")


def options_for(
    game: Game[Options, Facts, Move], choices: Mapping[str, object], deck_file: Path | None = None
) -> Options:
    """Choices that the game does not know, or no longer offers, give way to its defaults."""
    options = {}
    for field in fields(game.options_type):
        if field.name == "deck":
            options["deck"] = _read_deck(deck_file or asset(f"decks/{game.id}.toml"), field.type)
        elif field.name in choices:
            with suppress(msgspec.ValidationError):
                options[field.name] = msgspec.convert(choices[field.name], field.type)
    return game.options_type(**options)


def has_deck(game: AnyGame) -> bool:
    return "deck" in game.options_type.__struct_fields__


def family_deck(game: AnyGame, data_dir: Path) -> Path | None:
    """The copy in the data folder that takes the standard deck's place, if there is one."""
    files = sorted(data_dir.glob("decks/*")) if has_deck(game) else []
    return next((file for file in files if file.name.lower() == f"{game.id}.toml"), None)


def _read_deck(file: Path, deck_type: Any) -> Any:
    """A deck type has one field, a tuple of cards: of one struct, or of several with a tag."""
    card_type = get_args(fields(deck_type)[0].type)[0]
    entries: list[dict[str, Any]] = []
    cards = []
    try:
        entries = _entries(_read_toml(file))
        for entry in entries:
            try:
                cards.append(_card(_tidy_table(entry), get_args(card_type) or (card_type,)))
            except DeckFault as cause:
                cause.entry = len(cards)
                raise
        return deck_type(tuple(cards))
    except DeckFault as cause:
        label = None if cause.entry is None else _label(cause.entry, entries[cause.entry])
        raise DeckError(file, label, cause) from None


def _read_toml(file: Path) -> dict[str, Any]:
    try:
        with file.open("rb") as opened:
            data = opened.read(MOST_KB * 1024 + 1)
    except OSError as error:
        raise DeckFault(N_("it cannot be opened ({reason})"), reason=error.strerror) from None
    if len(data) > MOST_KB * 1024:
        raise DeckFault(N_("it is larger than {most} KB"), most=MOST_KB)
    try:
        text = TextIOWrapper(BytesIO(data), encoding="utf-8-sig").read()
        return tomllib.loads(unicodedata.normalize("NFKC", text))  # pasted spaces, for one
    except UnicodeDecodeError:
        raise DeckFault(N_("it must be saved as UTF-8 text")) from None
    except (ValueError, RecursionError) as error:
        raise DeckFault(N_("it is not valid TOML: {reason}"), reason=_quote(error, 100)) from None


def _entries(document: dict[str, Any]) -> list[dict[str, Any]]:
    # [[card]] and [[Card]] are two lists to TOML.
    lists = [document.pop(key) for key in list(document) if _tidy(key) == "card"]
    rest = _tidy_table(document)
    if str(rest.get("format")) != str(FORMAT):
        raise DeckFault(N_("it must begin with the line: format = {format}"), format=FORMAT)
    _check_keys(rest, ["format", "card"])
    try:
        entries = list(chain(*msgspec.convert(lists, list[list[dict[str, Any]]])))
    except msgspec.ValidationError:
        raise DeckFault(N_("each card must begin with the line: [[card]]")) from None
    check_size(len(entries))
    return entries


def _card(entry: dict[str, Any], structs: tuple[Any, ...]) -> Any:
    """Convert key by key, so that a fault is told in the file's own terms."""
    struct, tag_keys = structs[0], []
    if tag_key := struct.__struct_config__.tag_field:
        by_tag = {each.__struct_config__.tag: each for each in structs}
        if tag_key not in entry:
            raise _missing(tag_key)
        if str(entry[tag_key]) not in by_tag:
            raise _wrong(tag_key, entry[tag_key], inspect.LiteralType(tuple(by_tag)))
        struct, tag_keys = by_tag[entry[tag_key]], [tag_key]
    _check_keys(entry, [*tag_keys, *struct.__struct_fields__])
    values = {}
    for field in fields(struct):
        if field.name in entry:
            values[field.name] = _value(field.name, entry[field.name], field.type)
        elif field.required:
            raise _missing(field.name)
    return struct(**values)


def _value(key: str, value: object, kind: Any) -> Any:
    try:
        return msgspec.convert(value, kind, strict=False)
    except msgspec.ValidationError:
        expected = inspect.type_info(kind)
    if isinstance(expected, inspect.VarTupleType) and isinstance(value, list):
        listed = get_args(kind)[0] if get_origin(kind) is Annotated else kind
        for item in value:
            _value(key, item, get_args(listed)[0])
    raise _wrong(key, value, expected)


def _check_keys(table: dict[str, Any], known: list[str]) -> None:
    for key in table:
        if key not in known:
            template = N_("“{key}” is not one of the keys {known}")
            raise DeckFault(template, key=_quote(key), known=", ".join(known))


def _missing(key: str) -> DeckFault:
    return DeckFault(N_("“{key}” is missing"), key=key)


def _wrong(key: str, value: object, expected: inspect.Type) -> DeckFault:
    limits: dict[str, Any] = {}
    match expected:
        case inspect.UnionType(types):
            return _wrong(key, value, types[0])
        case inspect.LiteralType(values):
            template = N_("“{key}” must be one of {choices}, not “{value}”")
            limits = {"choices": ", ".join(map(str, values))}
        case inspect.IntType(ge=least, le=most):
            template = N_("“{key}” must be a whole number from {least} to {most}, not “{value}”")
            limits = {"least": least, "most": most}
        case inspect.StrType(min_length=least, max_length=most):
            template = N_("“{key}” must be a name of {least} to {most} letters, not “{value}”")
            limits = {"least": least, "most": most}
        case inspect.VarTupleType(min_length=least, max_length=most) if isinstance(value, list):
            template = N_("“{key}” must list {least} to {most} things, not “{value}”")
            limits = {"least": least, "most": most}
        case _:
            template = N_("“{key}” must be a list in [ ], not “{value}”")
    return DeckFault(template, key=key, value=_quote(value), **limits)


def _tidy(value: Any) -> Any:
    return " ".join(value.lower().split()) if isinstance(value, str) else value


def _tidy_table(table: dict[str, Any]) -> dict[str, Any]:
    """Letter case and stray spaces mean nothing, in keys or in values."""
    tidied: dict[str, Any] = {}
    for key, value in table.items():
        if _tidy(key) in tidied:
            raise DeckFault(N_("“{key}” is given twice"), key=_quote(key))
        tidied[_tidy(key)] = list(map(_tidy, value)) if isinstance(value, list) else _tidy(value)
    return tidied


def _label(index: int, entry: dict[str, Any]) -> str:
    """Such as "3 (wood 2)"."""
    words = [_quote(entry[key]) for key in entry if _tidy(key) in ("name", "material", "score")]
    return f"{index + 1} ({' '.join(words)})" if words else str(index + 1)


def _quote(value: object, longest: int = LONGEST_QUOTE) -> str:
    """Some of what the file says, safe to show on one line."""
    text = "".join(letter if letter.isprintable() else " " for letter in str(value))
    return text if len(text) <= longest else text[:longest] + "…"
