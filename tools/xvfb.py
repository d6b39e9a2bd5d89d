"""A private X display with a window manager, for real-window tests and benchmarks on Linux."""

import os
import shutil
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any

PROGRAMS = ("Xvfb", "openbox", "xdotool")


def missing_programs() -> list[str]:
    return [program for program in PROGRAMS if shutil.which(program) is None]


@contextmanager
def running(command: Sequence[Any], **options: Any) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(3)
            except subprocess.TimeoutExpired:
                process.kill()


def desktop(size: tuple[int, int], *arguments: str) -> AbstractContextManager[dict[str, str]]:
    return desktop_on(["Xvfb", *arguments, "-screen", "0", f"{size[0]}x{size[1]}x24"])


@contextmanager
def desktop_on(x_server: Sequence[Any]) -> Iterator[dict[str, str]]:
    """Yields the environment in which a program opens its window there."""
    command = [*x_server, "-displayfd", "1", "-nolisten", "tcp", "-noreset"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        display = f":{int(server.stdout.readline())}"
        environment = {**os.environ, "DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        with running(
            ["openbox"], env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ):
            ask = ["xdotool", "get_num_desktops"]
            for _ in range(200):
                if subprocess.run(ask, env=environment, capture_output=True).returncode == 0:
                    break
                time.sleep(0.05)
            yield environment
