"""What a family sees of an unexpected error."""

import platform
import time
import traceback
from contextlib import suppress
from pathlib import Path

import pygame

from game.storage.files import Problem
from scenes.program.app import App
from scenes.shell.flags import VERSION
from scenes.stage.fonts import drawable
from scenes.stage.window import TITLE
from scenes.stage.words import _


def rescue(app: App, error: Exception) -> bool:
    """A resumed game that fails costs a notice, not the program. False for any other error."""
    save, app.router.starter.resumed_save = app.router.starter.resumed_save, None
    if save is None:
        return False
    _log(app.folder.path)
    app.folder.problems.append(Problem("crashed", save, repr(error)))
    app.router.go_home()
    return True


def report_crash(data_dir: Path) -> None:
    """Log the error being handled, and say where the log is."""
    where = _log(data_dir)
    message = _("Sorry, something went wrong. Your saved game has been kept.")
    with suppress(pygame.error):  # there may be no screen to show it on
        pygame.display.quit()  # a full-screen window would hide the box
        pygame.display.message_box(TITLE, drawable(f"{message}\n\n{where}"), message_type="error")


def _log(data_dir: Path) -> str:
    """Returns where the details are, or else the details themselves."""
    log = data_dir / "error.log"
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')}, version {VERSION}, {platform.platform()}"
    details = f"{heading}\n{traceback.format_exc()}\n"
    traceback.print_exc()
    try:
        data_dir.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(details)
    except OSError:
        return details[-600:]
    return _("The details are in this file:") + f"\n{log}"
