"""Turns a stick's or a trigger's movement into presses: one for each push."""

from collections import defaultdict

_PUSHED = 0.6
_LEAST_PUSH = 0.25  # beyond where it came to rest
_LET_GO = 0.45  # it has come back once it is this near the middle, or this far from its furthest


class _Side:
    """One way of one axis. A worn stick does not return to the middle, so travel counts too."""

    def __init__(self) -> None:
        self._is_pushed = False
        self._turning_point = 0.0  # the furthest while it is pushed, else the nearest

    def presses(self, value: float) -> bool:
        if self._is_pushed:
            self._turning_point = max(self._turning_point, value)
            if value < max(_LET_GO, self._turning_point - _LET_GO):
                self._is_pushed, self._turning_point = False, value
            return False
        self._turning_point = min(self._turning_point, value)
        if value > max(_PUSHED, self._turning_point + _LEAST_PUSH):
            self._is_pushed, self._turning_point = True, value
        return self._is_pushed


class Axes:
    def __init__(self) -> None:
        self._sides: defaultdict[str, _Side] = defaultdict(_Side)
        self._rests: dict[int, float] = {}

    def move(self, axis: int, value: float) -> str | None:
        """The control that this presses, such as "axis 0 +"."""
        # SDL first reports where an axis was resting. A trigger rests at one end, which is no push.
        rest = self._rests.setdefault(axis, value if axis > 1 else 0.0)
        pressed = None
        for control, side in ((f"axis {axis} +", 1), (f"axis {axis} -", -1)):
            if self._sides[control].presses(value * side) and rest * side < _PUSHED:
                pressed = control
        return pressed
