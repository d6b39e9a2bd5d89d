"""Line-ups and finished games for the tours and the tests."""

from game.bots.driver import play_out
from game.core.match import Match
from game.core.rules import AnyGame
from game.play.lineup import LEVELS, Lineup, Seat
from game.play.sitting import AnySitting, Sitting
from game.storage.decks import options_for

_NAMES = ("Mia", "Ben", "Yuki", "Omar", "Nana")
ODD_NAMES = ("W" * 16, "Αλέξης Жен", "ليلى", "%s {} ../", "小明")


def cast(*seats: str, youngest: int = 0) -> Lineup:
    """Each seat is a bot's level, "human", or a person's own buttons such as "keys/0"."""
    bots = {str(level): Seat(bot=level) for level in LEVELS}
    return Lineup(
        tuple(
            bots.get(seat)
            or Seat(name=_NAMES[n], portrait=n + 1, buttons=seat if "/" in seat else None)
            for n, seat in enumerate(seats)
        ),
        youngest,
    )


def finished(game: AnyGame, lineup: Lineup, winners: int = 1, **choices: object) -> AnySitting:
    """The first game of bots in these seats that ends with so many winners."""
    seats, level = len(lineup.seats), "easy" if winners == 1 else "hard"  # the hard ones tie often
    for seed in range(1000):
        match = Match.begin(game, seats, options_for(game, choices), seed)
        play_out(match, dict.fromkeys(range(seats), level), most_moves=5000)
        if len(match.winners) == winners:
            return Sitting(match, lineup, (0,) * seats)
    raise LookupError(f"no game of {game.id} has {winners} winners")
