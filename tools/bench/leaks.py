"""Memory after 10 and after 100 games, each of which is also resized, in a real window."""

import time
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from scenes.catalog import GAME_SCREENS
from scenes.shell.flags import Launch
from tools.bench import FULL_HD, mebibytes
from tools.gallery.cast import cast
from tools.rig import Rig

_FEW, _MANY = 10, 100
_DRAWN = 15  # one step in this many, which keeps the run to minutes


def report(data_dir: Path) -> None:
    rig, rng = Rig(Launch(seed=1, speed="fast", size=FULL_HD, data_dir=data_dir)), Random(1)
    rig.manager.begin()
    memory = []
    for _, game in zip(range(_MANY), cycle(GAME_SCREENS), strict=False):
        rig.resize((rng.randint(1024, 1900), rng.randint(600, 1000)))
        rig.sit_down(game, cast("medium", "medium", "easy"))
        rig.picture()
        rig.resize(FULL_HD)
        time.sleep(0.1)  # for the window manager
        table = rig.scene
        while rig.scene is table:
            for _ in range(_DRAWN):
                rig.step(0.1)
            rig.picture()
        memory.append(mebibytes("VmRSS"))
    # The games differ, so each figure is the highest of a round of all of them.
    few, many = (max(memory[count - len(GAME_SCREENS) : count]) for count in (_FEW, _MANY))
    print(f"\nMemory after {_FEW} games and resizes {few:.0f} MiB,", end=" ")
    print(f"after {_MANY} {many:.0f} MiB: {many / few - 1:+.1%}")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        report(Path(folder))
