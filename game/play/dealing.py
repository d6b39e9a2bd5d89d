"""Two ways to begin a sitting: by dealing, or from a scenario."""

from game.core.bot import Move
from game.core.match import Match
from game.core.rules import Game
from game.core.view import Facts, Options
from game.play.lineup import Lineup
from game.play.scenario import Scenario, set_up
from game.play.sitting import Sitting


def dealt(
    game: Game[Options, Facts, Move],
    lineup: Lineup,
    options: Options,
    seed: int,
    tally: tuple[int, ...] = (),
) -> Sitting[Options, Facts, Move]:
    seats = len(lineup.seats)
    match = Match.begin(game, seats, options, seed, lineup.youngest)
    return Sitting(match, lineup, tally or (0,) * seats)


def arranged(
    game: Game[Options, Facts, Move], lineup: Lineup, options: Options, scenario: Scenario[Move]
) -> Sitting[Options, Facts, Move]:
    return Sitting(set_up(game, options, scenario, lineup.youngest), lineup, (0,) * scenario.seats)
