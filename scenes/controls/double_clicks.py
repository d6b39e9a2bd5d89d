"""Children double-click. The second half must not press what has since come under the finger."""

import math
from collections.abc import Hashable
from typing import NamedTuple

from scenes.stage import Point

_SECONDS = 0.5
_REACH = 40


class _Tap(NamedTuple):
    when: float
    at: Point
    target: Hashable


class DoubleClickGuard:
    def __init__(self) -> None:
        self._now = 0.0
        self._taps: list[_Tap] = []  # several, for several fingers

    def update(self, elapsed: float) -> None:
        self._now += elapsed
        self._taps = [tap for tap in self._taps if self._now - tap.when < _SECONDS]

    def is_echo(self, at: Point, target: Hashable) -> bool:
        return any(math.dist(at, tap.at) < _REACH and target != tap.target for tap in self._taps)

    def note(self, at: Point, target: Hashable) -> None:
        self._taps.append(_Tap(self._now, at, target))
