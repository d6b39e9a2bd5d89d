"""Opens the window on the park, and runs until the player leaves."""

import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import pygame

from game.storage.upkeep import open_folder
from scenes.catalog import GAME_SCREENS
from scenes.program.app import App
from scenes.program.crash import report_crash
from scenes.program.manager import SceneManager
from scenes.shell.flags import Launch
from scenes.shell.system import usual_data_dir


def play(launch: Launch) -> None:
    try:
        app = open_app(launch)
        with app.folder.in_background(), closing(app.window), closing(app.devices.phones):
            SceneManager(app).run()
            if launch.size is None:
                app.window.remember(app.settings)
                app.preferences.save()
        if cause := app.folder.failure:
            print(
                f"joes-zoo: not everything is saved in {app.folder.path}: {cause}", file=sys.stderr
            )
    except Exception:
        report_crash(_data_dir(launch))
        sys.exit(1)
    finally:
        pygame.quit()


def open_app(launch: Launch) -> App:
    app = App(launch, open_folder(_data_dir(launch)), list(GAME_SCREENS.values()))
    app.folder.make()
    app.router.park()
    if launch.phones:
        _switch_phones_on(app, *launch.phones)
    if launch.game:
        screens = GAME_SCREENS[launch.game]
        if launch.lineup:
            options = screens.usual_options(launch.lineup, app.settings.has_switches)
            table = partial(app.router.starter.new_game, screens, launch.lineup, options)
            app.router.starter.with_phones(launch.lineup, table, in_order=True)
        else:
            app.router.seats(screens)
    return app


def _switch_phones_on(app: App, address: str, port: int | None) -> None:
    phones = app.devices.phones
    phones.chosen_address, phones.chosen_port = address, port
    cause = phones.switch_on(address, port)
    if phones.server is None:
        print(f"joes-zoo: phones cannot join at {address}: {cause}", file=sys.stderr)
        sys.exit(2)
    print(phones.url, flush=True)


def _data_dir(launch: Launch) -> Path:
    return launch.data_dir or usual_data_dir()
