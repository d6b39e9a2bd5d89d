"""Every game in the box."""

from collections.abc import Collection

from game import animal_zoo, dam, joes_zoo, party
from game.core.rules import AnyGame

GAMES: dict[str, AnyGame] = {
    game.id: game for game in (joes_zoo.GAME, animal_zoo.GAME, dam.GAME, party.GAME)
}


def read_seats(game: AnyGame, text: str, allowed: Collection[str]) -> list[str]:
    """Read a typed list such as "human, Easy". A ValueError says what is wrong with it."""
    seats = [word.strip().lower() for word in text.split(",")]
    for seat in seats:
        if seat not in allowed:
            raise ValueError(f"unknown seat {seat!r} (choose from {', '.join(allowed)})")
    if len(seats) not in game.seat_counts:
        fewest, most = game.seat_counts[0], game.seat_counts[-1]
        raise ValueError(f"{game.id} needs {fewest} to {most} seats, not {len(seats)}")
    return seats
