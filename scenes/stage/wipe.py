"""The change of scene: an iris closes, the next scene is painted behind it, and it opens."""

import math

from scenes.stage.clock import SMOOTH
from scenes.stage.palette import BUSH, CREAM

_CLOSING, _OPENING = 0.16, 0.22


class Wipe:
    def __init__(self, closed: bool = False) -> None:
        self.is_opening = False
        self.shut_for = 0.0  # seconds
        self._closed = float(closed)

    @property
    def is_shut(self) -> bool:
        return self._closed == 1

    @property
    def is_over(self) -> bool:
        return self.is_opening and self._closed == 0

    def advance(self, elapsed: float) -> None:
        self.shut_for += elapsed if self.is_shut else 0
        step = -elapsed / _OPENING if self.is_opening else elapsed / _CLOSING
        self._closed = min(1.0, max(0.0, self._closed + step))

    def rings(self, size: tuple[int, int]) -> list[tuple[str, float, float]]:
        """The iris round a window's centre: each ring's colour, and inner and outer radius."""
        reach = math.hypot(*size) * 0.51
        hole = reach * (1 - SMOOTH(self._closed))
        if hole < 1:
            return [(BUSH, 0, reach)]
        return [(BUSH, hole, reach), (CREAM, max(0, hole - 2), hole + size[1] / 60)]
