"""Shows a folder in the system's file manager."""

import os
import subprocess
import sys
from pathlib import Path
from threading import Thread


def show_folder(folder: Path) -> None:
    """Returns at once. Not every computer has a file manager, so say where the folder is, too."""
    Thread(target=_show, args=(folder.absolute(),), daemon=True).start()


def _show(folder: Path) -> None:
    try:
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            program = "open" if sys.platform == "darwin" else "xdg-open"
            subprocess.run([program, folder], env=_system_environment(), start_new_session=True)
    except OSError:
        return


def _system_environment() -> dict[str, str]:
    """The packaged build puts its own libraries first, and other programs cannot run on those."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment
