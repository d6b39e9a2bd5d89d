"""New puzzles for those who have walked the whole trail."""

from fractions import Fraction
from random import Random

from game.core.bot import Move
from game.core.rules import Game
from game.core.view import Facts, Options
from game.puzzles.posing import Posed
from game.puzzles.solver import Solver, Work

MOST_LUCK = Fraction(1, 3)  # for each move
_MOVES_BY_LEVEL = (1, 1, 2, 2, 3, 3)
LEVELS = len(_MOVES_BY_LEVEL)


def fresh_puzzle(
    game: Game[Options, Facts, Move], standard: Options, level: int, chance: Random
) -> Work[Posed[Options, Facts, Move]]:
    """The game invents puzzles until the solver finds one fair, and hard enough."""
    assert game.puzzles is not None
    moves = _MOVES_BY_LEVEL[level]
    while True:
        yield
        posed = Posed(game.puzzles.invent(chance, moves, standard), game, standard)
        try:
            solver = Solver(posed)
        except ValueError:  # no game could reach its table
            continue
        solved = yield from solver.solve()
        is_hard = 0 < solved.luck <= MOST_LUCK**moves and not solved.has_moves_to_spare
        if is_hard and solver.is_fair(solved.solutions):
            return posed
