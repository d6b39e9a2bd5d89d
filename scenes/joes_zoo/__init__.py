"""Joe's Zoo on screen."""

from functools import partial

from game.joes_zoo import GAME
from game.joes_zoo.rules import Facts, Move, Options
from scenes.joes_zoo.animator import JoesZooAnimator
from scenes.joes_zoo.board import JoesZooBoard
from scenes.joes_zoo.controls import JoesZooControls
from scenes.joes_zoo.guide import modes, pages
from scenes.joes_zoo.lesson import lesson
from scenes.joes_zoo.phone import JoesZooPhone
from scenes.shell.game_screens import GameScreens
from scenes.stage.words import Line
from scenes.table.parts import Parts, Shared
from scenes.table.tables import Tables


def _parts(shared: Shared[Options, Facts, Move]) -> Parts[Move]:
    ui, playback, people = shared.ui, shared.playback, shared.people
    board = JoesZooBoard(ui, playback, people, shared.choices)
    animator = JoesZooAnimator(ui, playback, people, board)
    controls = JoesZooControls(ui, playback, people, shared.choices, board)
    phone = partial(JoesZooPhone, board)
    return Parts(board, animator, controls, drawings=("die/*", "props/rays"), phone=phone)


SCREENS = GameScreens(
    game=GAME,
    name=Line("Joe’s Zoo"),
    age=4,
    minutes=10,
    table=Tables(_parts),
    pages=pages,
    modes=modes,
    lesson=lesson,
    score_picture="props/treat",
)
