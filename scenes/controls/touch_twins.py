"""Some touch screens send a touch again as a mouse, and do not mark it as a touch."""

import math
from typing import NamedTuple

from scenes.stage import Point

_REACH = 60
_AFTER_LIFTING = 0.3  # seconds: the twin may come as the finger lifts, or a little later
_LONGEST_TOUCH = 10.0  # in case the lifting is never reported
_BEFORE_LANDING = 0.04


class _Mark(NamedTuple):
    at: Point
    until: float


class TouchTwins:
    def __init__(self) -> None:
        self._now = 0.0
        self._fingers: dict[int, _Mark] = {}
        self._click: _Mark | None = None

    def update(self, elapsed: float) -> None:
        self._now += elapsed
        self._fingers = {key: mark for key, mark in self._fingers.items() if mark.until > self._now}

    def note_finger(self, finger: int, at: Point, is_down: bool) -> None:
        seconds = _LONGEST_TOUCH if is_down else _AFTER_LIFTING
        self._fingers[finger] = _Mark(at, self._now + seconds)

    def note_click(self, at: Point) -> None:
        self._click = _Mark(at, self._now + _BEFORE_LANDING)

    def is_under_a_finger(self, at: Point) -> bool:
        return any(self._covers(mark, at) for mark in self._fingers.values())

    def was_just_clicked(self, at: Point) -> bool:
        return self._click is not None and self._covers(self._click, at)

    def _covers(self, mark: _Mark, at: Point) -> bool:
        return mark.until > self._now and math.dist(mark.at, at) < _REACH
