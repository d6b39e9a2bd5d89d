"""Times every frame of a whole game in a real window: one person against hard bots."""

import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

import pygame

from game.bots.driver import FRAME
from game.core.events import Event
from scenes.catalog import GAME_SCREENS
from scenes.shell.flags import Launch
from scenes.stage.clock import Script
from tools.autoplay import play_on
from tools.bench import mebibytes
from tools.gallery.cast import cast
from tools.rig import STEP, Rig

_NO_ANIMATION = "menus, wipes and thinking"
_ENOUGH = 100  # frames, for a 99th percentile


class TimedRig(Rig):
    """Runs the manager's own frames, wipes and time limits included, without waiting between."""

    def __init__(self, launch: Launch) -> None:
        self.times: dict[str, list[float]] = defaultdict(list)  # by what was being shown
        self.bare: list[float] = []
        self.showing = "deal"
        self.answers: list[bool] = []  # for each press, whether the frame that read it changed
        super().__init__(launch)
        del self.app.allowance
        self.manager.begin()

    def step(self, elapsed: float = STEP) -> None:
        for _ in range(max(1, round(elapsed / FRAME))):
            self._frame()
        while self.manager.wipe:
            self._frame()

    def _frame(self) -> None:
        manager, before, events = self.manager, self.canvas, pygame.event.get()
        is_at_table = hasattr(self.scene, "match") and not manager.wipe
        began = time.perf_counter()
        manager.frame(FRAME, events)
        took = time.perf_counter() - began
        if self.canvas is not before:
            is_at_table &= self.canvas.stamps != before.stamps  # else nothing is moving
            is_at_table &= not manager.wipe
            self.times[self.showing if is_at_table else _NO_ANIMATION].append(took * 1000)
        if any(event.type == pygame.MOUSEBUTTONDOWN for event in events):
            self.answers.append(self.canvas.stamps != before.stamps)
        self.seconds += FRAME
        if is_at_table and self.seconds > len(self.bare):
            self._bare_frame()

    def _bare_frame(self) -> None:
        """The baseline, once a second, so that it meets the same machine as the real frames."""
        renderer, began = self.manager.renderer, time.perf_counter()
        self.app.window.surface.blit(renderer.backdrop)
        pygame.display.flip()
        self.bare.append((time.perf_counter() - began) * 1000)
        renderer.forget_window()
        self.manager.draw()

    def name_the_animations(self, table: Any) -> None:
        animate, finale = table.animate, table.finale

        def named_event(event: Event) -> Script:
            if not table.is_dealing:
                self.showing = type(event).__name__.lower()
            yield from animate(event)

        def named_finale() -> Script:
            self.showing = "finale"
            yield from finale()

        table.animate, table.finale = named_event, named_finale


def report(game: str, data_dir: Path) -> None:
    (data_dir / "settings.json").write_text('{"format": 1, "data": {"full_screen": true}}')
    rig = TimedRig(Launch(seed=1, language="en", data_dir=data_dir))
    rig.wait(1)  # for the window manager to fill the screen
    rig.times.clear()  # the first picture belongs to the launch
    seats = GAME_SCREENS[game].game.seat_counts[-1]
    rig.app.settings.lineup = cast("human", *["hard"] * (seats - 1))
    rig.press(game)
    rig.press("play")
    rig.name_the_animations(rig.scene)
    with rig.app.folder.in_background():
        play_on(rig)
    rig.wait(5)
    memory, bare = mebibytes("VmHWM"), median(rig.bare)
    slow = {
        name: quantiles(times, n=100, method="inclusive")[-1]
        for name, times in rig.times.items()
        if name != _NO_ANIMATION and len(times) >= _ENOUGH
    }
    busiest = max(slow, key=slow.__getitem__)
    longest = max(rig.times, key=lambda name: max(rig.times[name]))
    print(
        f"  {game:10} bare {bare:.1f} ms; median {median(rig.times[busiest]):.1f} ms;"
        f" 99th percentile {slow[busiest]:.1f} ms"
        f" = {slow[busiest] / bare:.1f}× ({busiest});"
        f" longest {max(rig.times[longest]):.0f} ms ({longest}); peak {memory:.0f} MiB;"
        f" {sum(rig.answers)} of {len(rig.answers)} presses answered in their frame"
    )


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        report(sys.argv[1], Path(folder))
