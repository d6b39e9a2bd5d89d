"""Animal Zoo: trade cards unseen until all nine of yours are alike."""

from game.animal_zoo.bots import Easy, Hard, Medium
from game.animal_zoo.events import Announced
from game.animal_zoo.hands import Facts, Options
from game.animal_zoo.puzzles import AnimalZooPuzzles
from game.animal_zoo.rules import AnimalZoo, Move
from game.core.rules import Game

GAME = Game(
    id="animal-zoo",
    seat_counts=range(3, 5),
    rules=AnimalZoo(),
    bots={"easy": Easy, "medium": Medium, "hard": Hard},
    options_type=Options,
    facts_type=Facts,
    move_type=Move,
    announcement_type=Announced,
    puzzles=AnimalZooPuzzles(),
    head_starts=(1, 2),
)
