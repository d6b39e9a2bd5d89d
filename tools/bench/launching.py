"""Start-up time, memory and idle CPU, seen from outside, so that the peers get the same test."""

import mmap
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tools.bench import FULL_HD, against, mebibytes
from tools.xvfb import desktop, running

_RUNS = 5
_STARTING, _SETTLING, _IDLING, _LONGEST_START = 1.5, 4, 5, 60  # seconds
_FEW_TONES = 60
_Key = tuple[str, str]  # a program, and its mode
_EVERY = 4 * 997  # bytes between samples: a prime number of pixels, so they fall in no column
_MAIN = Path(__file__).parents[2] / "main.py"
_MODES = {
    "window": ["--data-dir", "new", "--size", "1920x1080"],
    "full screen": ["--data-dir", "zoo"],
}
_GCOMPRIS_MODES = {"window": ["--window"], "full screen": ["--fullscreen"]}
# Each program as it is on its second start: with no greeting.
_HOME_FILES = {
    "zoo/settings.json": '{"format": 1, "data": {"full_screen": true}}',
    ".config/gcompris/gcompris-qt.conf": (
        "[%General]\nenableAutomaticDownloads=false\npreviousWidth=1920\npreviousHeight=1080\n"
        "[Internal]\nexeCount=3\nlastGCVersionRan=999999\n"
    ),
}


class Waiting(NamedTuple):
    memory: float
    idle: float
    minimised: float


def report(executable: Path | None) -> None:
    builds = {"source": [sys.executable, str(_MAIN)]}
    if executable:
        builds["packaged"] = [str(executable.resolve())]
    programs = {
        (build, mode): [*command, *flags]
        for build, command in builds.items()
        for mode, flags in _MODES.items()
    }
    print(f"\nLaunch at 1920×1080, median of {_RUNS}, and CPU while waiting", flush=True)
    if path := shutil.which("gcompris-qt") or shutil.which("gcompris-qt", path="/usr/games"):
        offline = ["unshare", "--map-root-user", "--net", path, "--software-renderer"]
        programs |= {("GCompris", mode): offline + flags for mode, flags in _GCOMPRIS_MODES.items()}
    else:
        print("  GCompris is left out, because gcompris-qt is not installed")
    ready, waiting = _measure(programs)
    for (name, mode), (memory, idle, minimised) in waiting.items():
        launch, cpu = f"{ready[name, mode]:.2f} s", f"{idle:.1%}"
        if name != "GCompris" and (peer := ("GCompris", mode)) in programs:
            launch += f" = {against(ready[name, mode], ready[peer], 0.5)}"
            cpu += f" = {against(idle, waiting[peer].idle, 0.5)}"
        print(
            f"  {f'{name}, {mode}':22} ready in {launch}; CPU {cpu},"
            f" and {minimised:.1%} minimised; {memory:.0f} MiB"
        )


def _measure(programs: dict[_Key, list[str]]) -> tuple[dict[_Key, float], dict[_Key, Waiting]]:
    starts: dict[_Key, list[float]] = {key: [] for key in programs}
    waiting = {}
    with TemporaryDirectory() as home:
        for name, content in _HOME_FILES.items():
            Path(home, name).parent.mkdir(parents=True)
            Path(home, name).write_text(content)
        # They take turns, so that a slow spell of the machine falls on all alike.
        for run, (key, command) in product(range(_RUNS), programs.items()):
            with _started(command, home) as (seconds, process, environment):
                starts[key].append(seconds)
                if run == _RUNS - 1:
                    waiting[key] = _left_waiting(process, environment)
    return {key: median(each) for key, each in starts.items()}, waiting


@contextmanager
def _started(command: Sequence[str], home: str) -> Iterator[tuple[float, int, dict[str, str]]]:
    """Yields the seconds until it was ready, its process and its environment."""
    with (
        desktop(FULL_HD, "-fbdir", home) as environment,
        Path(home, "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as screen,
    ):
        environment |= {"HOME": home, "SDL_AUDIODRIVER": "dummy"}  # so that the tune is mixed
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # a family compiles the source only once
        quiet = subprocess.DEVNULL
        samples, began = [(0.0, screen[1::_EVERY])], time.monotonic()
        with running(command, env=environment, cwd=home, stdout=quiet, stderr=quiet) as program:
            while not _has_settled(samples):
                if program.poll() is not None:
                    sys.exit(f"{' '.join(command)} ended with status {program.returncode}")
                time.sleep(0.01)
                samples.append((time.monotonic() - began, screen[1::_EVERY]))
            yield _first_as_at_last(samples), program.pid, environment


def _has_settled(samples: list[tuple[float, bytes]]) -> bool:
    """It shows a picture, and not just one colour, and has done so for a while."""
    now = samples[-1][0]
    if now > _LONGEST_START:
        sys.exit(f"a program showed nothing within {_LONGEST_START} s")
    earlier = next((tones for moment, tones in reversed(samples) if moment < now - _STARTING), b"")
    return len(set(earlier)) > _FEW_TONES


def _left_waiting(process: int, environment: dict[str, str]) -> Waiting:
    time.sleep(_SETTLING)
    idle, memory = _cpu_share(process, _IDLING), mebibytes("VmRSS", process)
    minimise = ["xdotool", "getactivewindow", "windowminimize", "--sync"]
    subprocess.run(minimise, env=environment, check=True)
    time.sleep(0.5)
    return Waiting(memory, idle, _cpu_share(process, _IDLING / 2))


def _first_as_at_last(samples: list[tuple[float, bytes]]) -> float:
    """When nine tenths of what the program ended up painting were first there."""
    empty, settled = samples[0][1], samples[-1][1]
    painted = [index for index, tone in enumerate(settled) if tone != empty[index]]
    return next(
        moment
        for moment, sample in samples
        if sum(sample[index] == settled[index] for index in painted) > 0.9 * len(painted)
    )


def _cpu_share(process: int, span: float) -> float:
    def seconds() -> float:
        fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    before = seconds()
    time.sleep(span)
    return (seconds() - before) / span
