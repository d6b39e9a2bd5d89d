"""Plays the people's seats at any table, by pressing what leads to a medium bot's move."""

from collections.abc import Callable
from typing import Any

from game.bots.driver import Driver
from scenes.table.scene import TableScene
from tools.rig import Rig


def play_on(
    rig: Rig, until: Callable[[], object] = lambda: False, most_seconds: float = 3000
) -> None:
    """Play until something is true, or else to the results."""
    table, deadline = rig.scene, rig.seconds + most_seconds
    wishes: dict[int, Any] = {}
    while rig.scene is table and not until():
        if rig.seconds > deadline:
            raise TimeoutError(f"the game is stuck, with {list(rig.canvas.targets)}")
        if "curtain" in rig.canvas.targets:
            rig.wait(0.75)
            rig.press("curtain")
        elif key := _next_press(table, wishes):
            rig.press(key)
        else:
            rig.step()


def _next_press(table: TableScene[Any, Any, Any], wishes: dict[int, Any]) -> str | None:
    targets = table.canvas.targets
    for seat in table.lineup.people:
        if not table.moves(seat) or all(each.seat != seat for each in targets.values()):
            continue
        made = sum(entry.seat == seat for entry in table.match.log)
        if table.lesson:
            wishes[seat] = made, table.guide.advice and table.guide.advice[1]
        elif wishes.get(seat, (None,))[0] != made or wishes[seat][1] not in table.moves(seat):
            bot = Driver(table.match, {seat: "medium"})
            bot.think()
            wishes[seat] = made, next((move for _, move in bot.wait(1e9)), None)
        if wishes[seat][1] is not None:
            key = table.way_to(seat, wishes[seat][1])
            if key in targets and targets[key].seat == seat:
                return key
    return None
