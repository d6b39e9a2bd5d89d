"""Seeded matches for tests."""

from itertools import product
from random import Random
from typing import NamedTuple

import msgspec

from game.core.bot import Decision
from game.core.match import Match
from game.storage.decks import options_for
from tests.box import EVERY_GAME


class Setup(NamedTuple):
    game: str
    seats: int
    choices: dict

    @property
    def is_plainest(self):
        game = EVERY_GAME[self.game]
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
    for game in EVERY_GAME.values()
    for seats in game.seat_counts
    for choices in every_choice(game)
] + [  # options that are numbers
    Setup("joes-zoo", 3, {"monkey": 4}),
    Setup("joes-zoo", 2, {"animals": 4, "head_start": (2, 0)}),
]


def begin(setup, seed=1):
    game = EVERY_GAME[setup.game]
    return Match.begin(game, setup.seats, options_for(game, setup.choices), seed)


def positions(setup, seed=1, most=200):
    """The same match again and again: as dealt, and after each move of random play."""
    match, rng = begin(setup, seed), Random(seed)
    yield match
    while match.outcome is None and len(match.log) <= most:
        seat = rng.choice([seat for seat in range(setup.seats) if match.moves(seat)])
        assert match.play(seat, rng.choice(match.moves(seat)))
        yield match


def decide(bot, sight):
    thinking = bot.think(sight)
    while not isinstance(thinking, Decision):
        try:
            next(thinking)
        except StopIteration as finished:
            thinking = finished.value
    return thinking
