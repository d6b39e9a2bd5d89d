"""Seeded matches for tests."""

from itertools import product
from random import Random
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from game.catalog import GAMES
from game.core.cards import Card
from game.core.events import Moved, Passed
from game.core.match import Match
from game.storage.decks import options_for


class Setup(NamedTuple):
    game: str
    seats: int
    choices: dict

    @property
    def is_plainest(self):
        game = GAMES[self.game]
        defaults = options_for(game, {})
        return self.seats == game.seat_counts[0] and options_for(game, self.choices) == defaults

    def __str__(self):
        return "-".join(
            [self.game, str(self.seats), *(f"{k}={v}" for k, v in self.choices.items())]
        )


def every_choice(game):
    """Every combination of a game's yes-or-no and one-of-several options."""
    values = {}
    for field in msgspec.inspect.type_info(game.options_type).fields:
        if isinstance(field.type, msgspec.inspect.BoolType):
            values[field.name] = (False, True)
        elif isinstance(field.type, msgspec.inspect.LiteralType):
            values[field.name] = field.type.values
    return [dict(zip(values, chosen, strict=True)) for chosen in product(*values.values())]


SETUPS = [
    Setup(game.id, seats, choices)
    for game in GAMES.values()
    for seats in game.seat_counts
    for choices in every_choice(game)
]


def begin(setup, seed=1):
    game = GAMES[setup.game]
    return Match.begin(game, setup.seats, options_for(game, setup.choices), seed)


def positions(setup, seed=1, most=200):
    """The same match again and again: as dealt, and after each move of random play."""
    match, rng = begin(setup, seed), Random(seed)
    yield match
    while not match.winners and len(match.log) <= most:
        seat = rng.choice([seat for seat in range(setup.seats) if match.moves(seat)])
        assert match.play(seat, rng.choice(match.moves(seat)))
        yield match


def with_secrets_changed(match, viewer):
    """A copy in which all that the viewer may not see, on the table and in the log, differs."""
    table = match.table.copy()
    hidden = {name for name, zone in table.zones.items() if not zone.shows(viewer)}
    for name, zone in table.zones.items():
        zone.cards = [
            Card("secret" if name in hidden else card.up, card.down and "underside")
            for card in zone.cards
        ]

    def disguised(event):
        if isinstance(event, Passed):
            return Passed(tuple(map(disguised, event.routes)))
        if not {getattr(event, "source", None), getattr(event, "target", None)} <= hidden:
            return event
        if isinstance(event, Moved):
            return replace(event, face="secret", taken_from=99, put_at=99)
        return replace(event, faces=("secret",) * len(event.faces))

    log = [replace(entry, events=tuple(map(disguised, entry.events))) for entry in match.log]
    return Match(match.game, match.seed, table, log)
