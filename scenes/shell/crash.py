"""What a family sees of an unexpected error."""

import platform
import time
import traceback
from contextlib import suppress
from pathlib import Path

import pygame

from scenes.shell.flags import VERSION
from scenes.stage.fonts import drawable
from scenes.stage.window import TITLE
from scenes.stage.words import _


def report_crash(data_dir: Path) -> None:
    """Log the error being handled, and say where the log is."""
    log = data_dir / "error.log"
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')}, version {VERSION}, {platform.platform()}"
    details = f"{heading}\n{traceback.format_exc()}\n"
    traceback.print_exc()
    try:
        data_dir.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(details)
        where = _("The details are in this file:") + f"\n{log}"
    except OSError:
        where = details[-600:]
    message = _("Sorry, something went wrong. Your saved game has been kept.")
    with suppress(pygame.error):  # there may be no screen to show it on
        pygame.display.quit()  # a full-screen window would hide the box
        pygame.display.message_box(TITLE, drawable(f"{message}\n\n{where}"), message_type="error")
