"""Animal Zoo on screen."""

from game.animal_zoo import GAME
from scenes.animal_zoo.guide import LESSON, modes, pages
from scenes.animal_zoo.scene import AnimalZooTable
from scenes.shell.game_screens import GameScreens
from scenes.stage.words import Line

SCREENS = GameScreens(
    game=GAME,
    name=Line("Animal Zoo"),
    table=AnimalZooTable,
    pages=pages,
    modes=modes,
    lesson=LESSON,
    score_picture="props/bell",
)
