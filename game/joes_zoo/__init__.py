"""Joe's Zoo: remember which animal hides under each card."""

from game.core.rules import Game
from game.joes_zoo.bots import Easy, Hard, Medium
from game.joes_zoo.events import Announced
from game.joes_zoo.puzzles import JoesZooPuzzles
from game.joes_zoo.rules import Facts, JoesZoo, Move, Options

GAME = Game(
    id="joes-zoo",
    seat_counts=range(2, 6),
    rules=JoesZoo(),
    bots={"easy": Easy, "medium": Medium, "hard": Hard},
    options_type=Options,
    facts_type=Facts,
    move_type=Move,
    announcement_type=Announced,
    puzzles=JoesZooPuzzles(),
    head_starts=(1, 2, 3),
)
