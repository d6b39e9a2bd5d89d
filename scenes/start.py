"""Opens the window on the park, and runs until the player leaves."""

import sys
from contextlib import closing
from pathlib import Path

import pygame

from game.storage.folder import DataFolder
from scenes.catalog import GAME_SCREENS
from scenes.menus.opening import new_game
from scenes.menus.park.scene import Park
from scenes.menus.seats.scene import Seats
from scenes.shell.app import App
from scenes.shell.crash import report_crash
from scenes.shell.data_dir import usual_data_dir
from scenes.shell.flags import Launch
from scenes.shell.manager import SceneManager


def play(launch: Launch) -> None:
    try:
        app = open_app(launch)
        with app.folder.in_background(), closing(app.window):
            SceneManager(app).run()
            if launch.size is None:
                app.window.remember(app.settings)
                app.save_settings()
    except Exception:
        report_crash(_data_dir(launch))
        sys.exit(1)
    finally:
        pygame.quit()


def open_app(launch: Launch) -> App:
    app = App(launch, DataFolder(_data_dir(launch)))
    app.games = list(GAME_SCREENS.values())
    app.push(Park(app, list(GAME_SCREENS.values())))
    if launch.game:
        screens = GAME_SCREENS[launch.game]
        if launch.lineup:
            choices = screens.modes(launch.lineup, False)[0].choices
            app.push(new_game(app, screens, launch.lineup, choices))
        else:
            app.push(Seats(app, screens))
    return app


def _data_dir(launch: Launch) -> Path:
    return launch.data_dir or usual_data_dir()
