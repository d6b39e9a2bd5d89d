"""Plays the people's seats at any table, by pressing what leads to a medium bot's move."""

from collections.abc import Callable
from typing import Any

from game.bots.driver import Driver
from scenes.table.scene import AnyTable
from tools.backstage import match_of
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
            lift_the_curtain(rig)
        elif key := _next_press(table, wishes):
            rig.press(key)
        else:
            rig.step()


def lift_the_curtain(rig: Rig) -> None:
    """As the person whom it waits for would."""
    rig.until(lambda: "curtain" in rig.canvas.targets)
    rig.wait(0.75)
    table = rig.scene
    own = table.privacy.lineup.seats[table.curtain.waits_for].buttons
    if own and not table.privacy.may_lift(table.curtain.waits_for, rig.device):
        rig.own_button(own, 0)
        rig.step()
    else:
        rig.press("curtain")


def _next_press(table: AnyTable, wishes: dict[int, Any]) -> str | None:
    targets = table.canvas.targets
    for seat in table.privacy.lineup.people:
        if not table.people.moves(seat) or all(each.seat != seat for each in targets.values()):
            continue
        made = match_of(table).moves_made(seat)
        if table.coach.is_guided:
            wishes[seat] = made, table.coach.advice(seat)
        elif wishes.get(seat, (None,))[0] != made or wishes[seat][1] not in table.people.moves(
            seat
        ):
            bot = Driver(match_of(table), {seat: "medium"})
            bot.think()
            wishes[seat] = made, next((move for _, move in bot.wait(1e9)), None)
        if wishes[seat][1] is not None:
            key = table.controls.way_to(seat, wishes[seat][1])
            if key in targets and targets[key].seat == seat:
                return key
    return None
