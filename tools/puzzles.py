"""Solves every puzzle of the trail by search, and prints one JSON object for each."""

import json
import sys

from game.catalog import GAMES
from game.core.puzzle import Puzzle
from game.puzzles.solver import Solver, at_once
from game.puzzles.thinking import thinking_for
from game.storage.puzzles import pose, read_trail
from scenes.shell.arguments import Parser
from tools.pipes import end_with_the_reader


def report(puzzle: Puzzle) -> dict[str, object]:
    """A ValueError says why it is no puzzle."""
    if puzzle.game not in GAMES:
        raise ValueError(f"unknown game {puzzle.game!r} (choose from {', '.join(GAMES)})")
    solver = Solver(posed := pose(puzzle, GAMES[puzzle.game]))
    solved = at_once(solver.solve())
    if not solved.solutions:
        raise ValueError("it has no solution")
    if solved.has_moves_to_spare:
        raise ValueError(f"it can be solved in fewer than {puzzle.moves} moves")
    if not solver.is_fair(solved.solutions):
        raise ValueError("a solution depends on something that the child cannot know")
    thinking = thinking_for(posed, solved)
    return {
        "game": puzzle.game,
        "name": puzzle.name,
        "solutions": len(solved.solutions),
        "luck": float(solved.luck),
        "idea": puzzle.idea,
        "rules": posed.rules_used,
        **thinking._asdict(),
        "effort": thinking.effort,
    }


def main(arguments: list[str]) -> int:
    Parser(prog="puzzles", description=__doc__).parse_args(arguments)
    faults = []
    try:
        puzzles = [puzzle for stretch in read_trail() for puzzle in stretch.puzzles]
    except ValueError as error:
        puzzles, faults = [], [str(error)]
    for puzzle in puzzles:
        try:
            print(json.dumps(report(puzzle)))
        except ValueError as error:
            faults.append(f"{puzzle.name}: {error}")
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    end_with_the_reader()
    sys.exit(main(sys.argv[1:]))
