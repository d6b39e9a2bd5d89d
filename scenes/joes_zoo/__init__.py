"""Joe's Zoo on screen."""

from game.joes_zoo import GAME
from scenes.joes_zoo.guide import LESSON, modes, pages
from scenes.joes_zoo.scene import JoesZooTable
from scenes.shell.game_screens import GameScreens
from scenes.stage.words import Line

SCREENS = GameScreens(
    game=GAME,
    name=Line("Joe’s Zoo"),
    age=4,
    minutes=10,
    table=JoesZooTable,
    pages=pages,
    modes=modes,
    lesson=LESSON,
    score_picture="props/treat",
)
