"""Measures the real program, each figure beside its baseline. Needs Linux and a quiet machine."""

import subprocess
import sys
from pathlib import Path

from game.catalog import GAMES
from scenes.shell.arguments import Parser
from tools.bench import FULL_HD, UHD, launching, saving
from tools.xvfb import desktop, missing_programs

PARTS = ("launch", "frames", "leaks", "saves")


def main(arguments: list[str]) -> None:
    parser = Parser(prog="bench", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="just this part")
    parser.add_argument("--executable", type=Path, help="a packaged joes-zoo, to launch as well")
    flags = parser.parse_args(arguments)
    if missing_programs():
        parser.error(f"needs {', '.join(missing_programs())}")
    if flags.executable and not flags.executable.is_file():
        parser.error(f"there is no file {flags.executable}")
    parts = flags.only or PARTS
    if "launch" in parts:
        launching.report(flags.executable)
    if "frames" in parts:
        for size in (FULL_HD, UHD):
            print(f"\nFrames at {size[0]}×{size[1]}")
            for game in GAMES:
                _in_a_window(size, "frames", game)
    if "leaks" in parts:
        _in_a_window(FULL_HD, "leaks")
    if "saves" in parts:
        saving.report()


def _in_a_window(size: tuple[int, int], module: str, *arguments: str) -> None:
    """In a process of its own, so that it starts with empty caches and its own memory."""
    sys.stdout.flush()
    with desktop(size) as environment:
        command = [sys.executable, "-m", f"tools.bench.{module}", *arguments]
        subprocess.run(command, env=environment | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}, check=True)


main(sys.argv[1:])
