"""Animal Party on screen."""

from game.party import GAME
from scenes.party.guide import LESSON, pages
from scenes.party.scene import PartyTable
from scenes.shell.game_screens import GameScreens
from scenes.stage.words import Line
from scenes.table.hands import hidden_or_open

SCREENS = GameScreens(
    game=GAME,
    name=Line("Animal Party"),
    age=7,
    minutes=15,
    table=PartyTable,
    pages=pages,
    modes=hidden_or_open,
    lesson=LESSON,
    score_picture="party/star",
)
