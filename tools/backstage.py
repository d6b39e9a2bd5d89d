"""What no screen may see, for the tests and the tools that check the screens."""

from game.core.match import AnyMatch
from game.play.sitting import AnySitting
from scenes.catalog import GAME_SCREENS
from scenes.menus import opening
from scenes.table.scene import AnyTable, TableScene
from tools.rig import Rig


def match_of(table: AnyTable) -> AnyMatch:
    return table.referee._match


def show_sitting(rig: Rig, sitting: AnySitting) -> AnyTable:
    """Go straight to a table at which this is being played."""
    table = opening.table(rig.app, GAME_SCREENS[sitting.match.game.id], sitting)
    assert isinstance(table, TableScene)
    rig.app.go_home()
    rig.app.push(table)
    rig.step(0)
    return table
