"""Animal Zoo on screen."""

from game.animal_zoo import GAME
from scenes.animal_zoo.guide import LESSON, modes, pages
from scenes.animal_zoo.scene import AnimalZooTable
from scenes.shell.game_screens import GameScreens
from scenes.stage.words import N_, Line

SCREENS = GameScreens(
    game=GAME,
    name=Line("Animal Zoo"),
    tagline=N_("The trading game"),
    age=6,
    minutes=10,
    table=AnimalZooTable,
    pages=pages,
    modes=modes,
    lesson=LESSON,
    score_picture="props/bell",
)
