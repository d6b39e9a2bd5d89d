"""Building a Dam on screen."""

from game.dam import GAME
from scenes.dam.guide import LESSON, pages
from scenes.dam.scene import DamTable
from scenes.shell.game_screens import GameScreens
from scenes.stage.words import Line
from scenes.table.hands import hidden_or_open

SCREENS = GameScreens(
    game=GAME,
    name=Line("Building a Dam"),
    age=8,
    minutes=20,
    table=DamTable,
    pages=pages,
    modes=hidden_or_open,
    lesson=LESSON,
    score_picture="materials/wood",
)
