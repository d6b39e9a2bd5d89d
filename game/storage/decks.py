"""Reads deck files, and builds a game's options from a deck and the players' choices."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple, get_args

import msgspec
from msgspec import structs

from game.core.bot import Move
from game.core.decks import MOST_CARDS, BaseDeck, DeckFault, Values, check_size, meant
from game.core.rules import AnyGame, Game
from game.core.text import N_
from game.core.view import Facts, Options
from game.storage.assets import asset
from game.storage.deck_text import MOST_KEYS, Section, no_heading, quote, read_sections
from game.storage.deck_values import choose, convert_table, missing, value_of

FORMAT = 1
MOST_MISTAKES = 60  # that are told at once

_fields: Callable[[Any], Sequence[structs.FieldInfo]] = cache(structs.fields)  # which is slow


class Mistake(NamedTuple):
    cause: DeckFault
    card: str | None = None  # its number in the file and its name, such as "3 (wood 2)"
    line: int | None = None
    text: str = ""  # what that line says

    def __str__(self) -> str:
        card = f"card {self.card}: " if self.card else ""
        return f"{card}{self.cause}" + (f" (line {self.line}: {self.text})" if self.line else "")


class DeckError(ValueError):
    def __init__(self, file: Path, mistakes: Sequence[Mistake]) -> None:
        self.file = file
        self.mistakes = sorted(mistakes, key=lambda each: each.line or 0)[:MOST_MISTAKES]
        super().__init__("\n".join(f"{file}: {mistake}" for mistake in self.mistakes))


def options_for(
    game: Game[Options, Facts, Move],
    choices: Mapping[str, object],
    deck_file: Path | None = None,
    seats: int | None = None,
) -> Options:
    """Choices that the game does not know, or no longer offers, give way to its defaults.

    With `seats`, a deck that has too few cards for them is refused.
    """
    options: dict[str, object] = {}
    for field in _fields(game.options_type):
        if field.name == "deck" and isinstance(choices.get("deck"), BaseDeck):  # a scenario's own
            options["deck"] = choices["deck"]
        elif field.name == "deck":
            options["deck"] = read_deck(game, deck_file or standard_file(game), seats)
        elif field.name in choices:
            with suppress(msgspec.ValidationError):
                options[field.name] = msgspec.convert(choices[field.name], field.type)
    return game.options_type(**options)


def has_deck(game: AnyGame) -> bool:
    return "deck" in game.options_type.__struct_fields__


def standard_file(game: AnyGame) -> Path:
    return asset(f"decks/{game.id}.toml")


def read_deck(game: AnyGame, file: Path, seats: int | None = None) -> Any:
    """Raises DeckError, with every mistake in the file."""
    deck_type = next(field.type for field in _fields(game.options_type) if field.name == "deck")
    reading = _Reading(file, deck_type)
    try:
        if deck := reading.deck():
            if seats:
                deck.check_table(seats)
            return deck
    except DeckFault as fault:
        reading.mistakes.append(Mistake(fault))
    raise DeckError(file, reading.mistakes)


class _Card(NamedTuple):
    section: Section
    table: dict[str, Any]
    label: str


class _Reading:
    """One pass over a file, which goes on after a mistake."""

    def __init__(self, file: Path, deck_type: Any) -> None:
        self.mistakes: list[Mistake] = []
        self._file, self._deck_type = file, deck_type
        cards, *self._top_fields = _fields(deck_type)
        card_type = get_args(cards.type)[0]
        self._structs = get_args(card_type) or (card_type,)

    def deck(self) -> Any:
        """None if it has mistakes."""
        top, *rest = islice(read_sections(self._file), MOST_CARDS + 2)
        if len(rest) > MOST_CARDS:
            raise DeckFault(N_("it has more than {most} cards"), most=MOST_CARDS)
        settings, cards = self._settings(top), self._cards_in([top, *rest])
        converted = []
        for card in cards:
            converted.append(self._convert(card))
            if len(self.mistakes) >= MOST_MISTAKES:
                return None
        for fault in self._deck_type.link([values for _, values in converted]):
            card = cards[fault.entry]
            if not self._is_told(card, fault):
                self._note(fault, card.section, card.label)
        faulty = {mistake.card for mistake in self.mistakes}
        built = [
            self._attempt(card, partial(struct, **values))
            for card, (struct, values) in zip(cards, converted, strict=True)
            if card.label not in faulty
        ]
        return None if self.mistakes else self._deck_type(tuple(built), **settings)

    def _settings(self, top: Section) -> Values:
        self._note_slips(top, None)
        table = _some({key: top.content[key] for key in top.content if not _is_cards(key)})
        if quote(value_of(table, "format")).strip() != str(FORMAT) and not top.slips:
            template = N_("it must begin with the line: format = {format}")
            self._note(DeckFault(template, key="format", format=FORMAT), top)
        card_keys = [key for struct in self._structs for key in struct.__struct_fields__]
        if stray := [key for key in table if meant(key, card_keys)]:
            self._note(no_heading(), top, index=top.index_of(stray[0]))
            return {}
        values, faults = convert_table(table, self._top_fields, ["format"], self._file.parent)
        for fault in faults:
            self._note(fault, top)
        return values

    def _cards_in(self, sections: list[Section]) -> list[_Card]:
        """[[card]] and [[Card]] are two lists to TOML, and one is dealt after the other."""
        lists: dict[str, list[tuple[Section, dict[str, Any]]]] = {}
        for section in sections:
            is_top = section is sections[0]
            content = section.content or ({} if is_top else {"card": [{}]})
            for key, tables in content.items():
                if is_top and not _is_cards(key):
                    continue
                if _is_cards(key) and _is_list_of_tables(tables):
                    lists.setdefault(key, []).extend((section, _some(each)) for each in tables)
                else:
                    self._note(no_heading(), section, index=section.index_of(key) or 0)
        found = list(chain(*lists.values()))
        check_size(len(found))
        return [
            _Card(section, table, _label(number, {} if section.slips else table))
            for number, (section, table) in enumerate(found, start=1)
        ]

    def _convert(self, card: _Card) -> tuple[Any, Values]:
        """Its struct, and the values for it."""
        self._note_slips(card.section, card.label)
        table = dict(card.table)
        for key in card.table:
            if meant(key, ["format", *(field.name for field in self._top_fields)]):
                template = N_("“{key}” must stand above the first [[card]]")
                self._note(DeckFault(template, key=key), card.section, card.label)
                del table[key]
        struct = self._attempt(card, lambda: self._struct_for(table))
        candidates = [struct] if struct else self._structs
        keys = {field.name: field for each in candidates for field in _fields(each)}
        wanted = [
            field
            for name, field in keys.items()
            if name not in self._deck_type.derived_keys
            and all(name in each.__struct_fields__ for each in candidates)
        ]
        tag_key = self._structs[0].__struct_config__.tag_field
        others = [*filter(None, [tag_key]), *([] if struct else keys)]
        values, faults = convert_table(table, wanted, others, self._file.parent)
        for fault in faults:
            if not self._is_told(card, fault):
                self._note(fault, card.section, card.label)
        return struct, values

    def _struct_for(self, table: dict[str, Any]) -> Any:
        tag_key = self._structs[0].__struct_config__.tag_field
        if tag_key is None:
            return self._structs[0]
        if (tag := value_of(table, tag_key)) is None:
            raise missing(tag_key)
        by_tag = {each.__struct_config__.tag: each for each in self._structs}
        return by_tag[choose(tag_key, tag, list(by_tag))]

    def _attempt(self, card: _Card, step: Callable[[], Any]) -> Any:
        try:
            return step()
        except DeckFault as fault:
            if not self._is_told(card, fault):
                self._note(fault, card.section, card.label)
            return None

    def _is_told(self, card: _Card, fault: DeckFault) -> bool:
        """Whether it only follows from a line that could not be read."""
        section = card.section
        if section.slips and not section.content:
            return True
        index = section.index_of(fault.values.get("key"))
        told = (each.line for each in self.mistakes if each.card == card.label)
        return index is not None and section.first_line + index in told

    def _note_slips(self, section: Section, card: str | None) -> None:
        for index, fault in section.slips:
            self._note(fault, section, card, index)

    def _note(
        self, fault: DeckFault, section: Section, card: str | None = None, index: int | None = None
    ) -> None:
        """The line is the one given, or else that of the fault's key, or else the card's first."""
        index = section.index_of(fault.values.get("key")) if index is None else index
        if index is None and card is None:
            self.mistakes.append(Mistake(fault))
        else:
            text = quote(section.lines[index or 0].strip(), 70)
            self.mistakes.append(Mistake(fault, card, section.first_line + (index or 0), text))


def _is_cards(key: str) -> bool:
    return meant(key.strip(), ["card"]) is not None


def _is_list_of_tables(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, dict) for each in value)


def _some(table: dict[str, Any]) -> dict[str, Any]:
    return dict(islice(table.items(), MOST_KEYS))


def _label(number: int, table: dict[str, Any]) -> str:
    values = (value_of(table, key) for key in ("name", "material", "score"))
    words = " ".join(quote(value).strip() for value in values if value is not None)
    return f"{number} ({words})" if words else str(number)
