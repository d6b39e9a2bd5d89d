"""Plays bots against each other with no window: one JSON line a game, and a summary on stderr."""

import json
import sys
from collections import Counter
from pathlib import Path

from game.bots.driver import play_out
from game.catalog import GAMES, read_seats
from game.core.match import Match
from game.play.lineup import LEVELS
from game.storage.decks import has_deck, options_for
from scenes.shell.arguments import Parser, whole_number
from tools.pipes import end_with_the_reader


def main(arguments: list[str]) -> None:
    parser = Parser(prog="simulate", description=__doc__)
    parser.add_argument("game", type=str.lower, choices=GAMES)
    parser.add_argument("--seats", required=True, help="levels, such as hard,medium,random")
    parser.add_argument("--games", type=whole_number, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--most-moves", type=whole_number, default=5000, help="cap for each game")
    parser.add_argument("--deck", type=Path, metavar="FILE", help="a deck file to deal from")
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="such as open_hands=true",
    )
    flags = parser.parse_args(arguments)
    game = GAMES[flags.game]
    try:
        levels = read_seats(game, flags.seats, (*LEVELS, "random"))
        if flags.deck and not has_deck(game):
            raise ValueError(f"{game.id} has no deck file")
        choices = dict(map(_read_option, flags.option))
        options = options_for(game, choices, flags.deck, len(levels))
        game.rules.lay_out(len(levels), 0, options)  # refuses options that do not suit the table
    except ValueError as error:
        parser.error(str(error))

    wins: Counter[int] = Counter()
    unfinished = shared = 0
    for number in range(flags.games):
        # The start goes round the table, so that it favours no level.
        seed, youngest = flags.seed * 1_000_000 + number, number % len(levels)
        match = Match.begin(game, len(levels), options, seed, youngest)
        play_out(match, dict(enumerate(levels)), flags.most_moves)
        wins.update(match.winners)
        unfinished += match.outcome is None
        shared += len(match.winners) > 1
        line = {"winners": match.winners, "scores": match.scores, **game.rules.report(match.table)}
        print(json.dumps(line))

    print(f"{flags.games} games: {unfinished} unfinished, {shared} shared", file=sys.stderr)
    for seat, level in enumerate(levels):
        print(f"seat {seat} ({level}) wins {wins[seat] / flags.games:.1%}", file=sys.stderr)


def _read_option(text: str) -> tuple[str, str]:
    name, _, value = (part.strip().lower() for part in text.partition("="))
    return name.replace("-", "_"), value


if __name__ == "__main__":
    end_with_the_reader()
    main(sys.argv[1:])
