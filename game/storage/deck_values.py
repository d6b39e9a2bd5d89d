"""Converts a deck file's values key by key, so that a fault is told in the file's own terms."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, get_args

import msgspec
from msgspec import inspect
from msgspec.structs import FieldInfo

from game.core.decks import DeckFault, Photo, Values, meant
from game.core.text import N_
from game.storage.deck_text import quote
from game.storage.photos import find_photo


def value_of(table: Mapping[str, object], key: str) -> object:
    """What a table gives for a key, however it spells it, or None."""
    return next((value for typed, value in table.items() if meant(_tidy(typed), [key])), None)


def convert_table(
    table: Mapping[str, object], fields: Sequence[FieldInfo], others: Sequence[str], folder: Path
) -> tuple[Values, list[DeckFault]]:
    """The values that could be read, and what is wrong with the rest. `others` are passed over."""
    types = {field.name: field.type for field in fields}
    known = [*others, *types]
    values, faults, given = {}, [], set()
    for typed, value in table.items():
        try:
            if (key := meant(_tidy(typed), known)) is None:
                template = N_("“{key}” is not one of the keys {known}")
                raise DeckFault(template, key=quote(typed), known=", ".join(known))
            if key in given:
                raise DeckFault(N_("“{key}” is given twice"), key=quote(typed))
            given.add(key)
            if key in types:
                values[key] = _convert(key, value, types[key], folder)
        except DeckFault as fault:
            faults.append(fault)
    faults += [
        missing(field.name) for field in fields if field.required and field.name not in given
    ]
    return values, faults


def choose(key: str, value: object, choices: Sequence[str]) -> str:
    if isinstance(value, str) and (choice := meant(_tidy(value), choices)):
        return choice
    template = N_("“{key}” must be one of {choices}, not “{value}”")
    raise DeckFault(template, key=key, choices=", ".join(choices), value=quote(value))


def missing(key: str) -> DeckFault:
    return DeckFault(N_("“{key}” is missing"), key=key)


def _convert(key: str, value: object, kind: Any, folder: Path) -> Any:
    value = _tidy(value) if isinstance(value, str) else value
    expected = inspect.type_info(kind)
    match expected:
        case inspect.LiteralType(choices):
            return choose(key, value, list(map(str, choices)))
        case inspect.UnionType() if Photo in get_args(kind):
            return _picture(key, value, get_args(get_args(kind)[0]), folder)
        case inspect.VarTupleType():
            item_kind = get_args(get_args(kind)[0])[0]  # of Annotated[tuple[Item, ...], Meta]
            items = value if isinstance(value, list) else [value]
            if not (expected.min_length or 0) <= len(items) <= (expected.max_length or 0):
                raise _out_of_range(key, items, expected)
            value = [_convert(key, item, item_kind, folder) for item in items]
    try:
        return msgspec.convert(value, kind, strict=False)
    except msgspec.ValidationError:
        raise _out_of_range(key, value, expected) from None


def _picture(key: str, value: object, drawings: Sequence[str], folder: Path) -> str | Photo:
    if isinstance(value, str) and "." in value:
        return find_photo(folder, value)
    if isinstance(value, str) and (drawing := meant(value, drawings)):
        return drawing
    template = N_("“{key}” must be a file such as “cat.jpg” or one of {choices}, not “{value}”")
    raise DeckFault(template, key=key, choices=", ".join(drawings), value=quote(value))


def _out_of_range(key: str, value: Any, expected: inspect.Type) -> DeckFault:
    least: object
    most: object
    match expected:
        case inspect.IntType(ge=least, le=most):
            template = N_("“{key}” must be a whole number from {least} to {most}, not “{value}”")
        case inspect.StrType(min_length=least, max_length=most):
            template = N_("“{key}” must be a name of {least} to {most} letters, not “{value}”")
        case inspect.VarTupleType(min_length=least, max_length=most):
            template = N_("“{key}” must list {least} to {most} things, not {value}")
            value = len(value)
        case _:
            raise TypeError(f"a deck cannot hold {expected}")
    return DeckFault(template, key=key, value=quote(value), least=least, most=most)


def _tidy(text: str) -> str:
    return " ".join(text.split())
