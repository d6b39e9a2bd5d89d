"""Building a Dam: collect animals, and lay matching building cards across the river."""

from game.core.rules import Game
from game.dam.bots import Easy, Hard, Medium
from game.dam.events import Announced
from game.dam.puzzles import DamPuzzles
from game.dam.rules import Dam, Facts, Move, Options

GAME = Game(
    id="dam",
    seat_counts=range(2, 5),
    rules=Dam(),
    bots={"easy": Easy, "medium": Medium, "hard": Hard},
    options_type=Options,
    facts_type=Facts,
    move_type=Move,
    announcement_type=Announced,
    head_starts=(1, 2, 3, 5),
    puzzles=DamPuzzles(),
)
