"""The curtain that covers a hand while the screen passes from one person to the next."""

import math

from pygame import FRect

from game.play.lineup import Lineup
from scenes.shell.figures import seat_name, seat_token
from scenes.stage.canvas import Canvas
from scenes.stage.clock import SMOOTH, Clock
from scenes.stage.palette import GO, INK, SEAT_COLOURS, WHITE
from scenes.stage.pictures import Art, Box, Group, Ring, group
from scenes.stage.text import Text
from scenes.stage.widgets import round_button
from scenes.stage.words import Line

LIFT_IT = Line("Everyone else, look away! Press to see your cards.")

# In real seconds, whatever the game's speed.
_SETTLING = 0.7  # after it names somebody, so that a left-over press cannot lift it
_DOUBLE_CLICK = 0.45


class Curtain:
    def __init__(self, clock: Clock) -> None:
        self.is_down = False
        self.waits_for: int | None = None
        self.lifted_for: int | None = None
        self._clock = clock
        self._since_call = 0.0
        self._since_press = math.inf
        self._press_is_fresh = False

    def update(self, elapsed: float) -> None:
        self._since_call += elapsed
        self._since_press += elapsed

    def note_press(self) -> None:
        self._press_is_fresh = self._since_call >= _SETTLING and self._since_press >= _DOUBLE_CLICK
        self._since_press = 0.0

    def drop(self, next_seat: int | None) -> None:
        """Cover the hand, and name who may lift the curtain, if anybody."""
        if not self.is_down:
            self._clock.start("curtain", 0.3)
        if not self.is_down or next_seat != self.waits_for:
            self._since_call = 0.0
        self.is_down, self.waits_for, self.lifted_for = True, next_seat, None

    def lift(self) -> bool:
        """Only a fresh press does it."""
        if self.waits_for is None or not self._press_is_fresh:
            return False
        self.is_down, self.waits_for, self.lifted_for = False, None, self.waits_for
        self._clock.start("curtain", 0.35)
        return True

    def remove(self) -> None:
        """There is nothing left to hide."""
        self.is_down, self.waits_for, self.lifted_for = False, None, None

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        moved = self._clock.progress("curtain", SMOOTH)
        closed = round((moved if self.is_down else 1 - moved) * 10) / 10
        if not closed:
            return
        half = rect.width / 2 - 10
        for side in (-1, 1):
            cloth = Art(half, rect.height - 20, "props/curtain", mirrored=side > 0, stretched=True)
            at = rect.centerx + side * (half * (1 - closed / 2) - 1), rect.centery
            canvas.put(cloth, at, squeeze=closed)
        canvas.put(_frame(rect.width, rect.height), rect.center)


def _frame(width: float, height: float) -> Group:
    wood = Ring(width - 8, height - 8, "#DBA968", 26, thickness=12)
    return group(Ring(width, height, INK, 30, thickness=20), (wood, 0, 0))


def curtain_sign(lineup: Lineup, seat: int) -> Group:
    """Who the curtain waits for, to be pressed by them."""
    name = Text(250, 70, seat_name(lineup, seat), 48, WHITE, outline=INK, may_cut=True)
    return group(
        Box(580, 150, SEAT_COLOURS[seat], 75, lip=10, shadow=True),
        (seat_token(lineup, seat, 160), -215, -4),
        (name, 12, -4),
        (round_button("eye", 112, GO), 212, -4),
    )
