"""Finds unfinished games, and goes back to one."""

from game.play.sitting import AnySitting
from game.storage.recorder import unfinished_games
from game.storage.saves import save_name
from scenes.menus import opening
from scenes.shell.app import App
from scenes.shell.game_screens import GameScreens
from scenes.shell.scene import Scene


def unfinished(app: App, screens: GameScreens) -> list[AnySitting]:
    return unfinished_games(app.folder, app.players, screens.game)


def play_on(app: App, screens: GameScreens, sitting: AnySitting) -> Scene | None:
    """The table as it stands now: another copy may have played on, or even finished it."""
    for latest in unfinished(app, screens):
        if latest.id == sitting.id:
            app.resumed_save = save_name(latest)
            return opening.resume(app, screens, latest)
    return None
