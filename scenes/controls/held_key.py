"""Repeats a held key that moves the ring or edits text. No other key repeats, so no move does."""

from scenes.controls.press import DIRECTIONS, Action, Press

_DELAY = 0.5
_INTERVALS = {
    **dict.fromkeys((*DIRECTIONS, Action.NEXT, Action.PREVIOUS), 0.15),
    Action.ERASE: 0.06,
}


class HeldKey:
    def __init__(self) -> None:
        self._press: Press | None = None
        self._wait = 0.0

    def update(self, elapsed: float) -> None:
        self._wait -= elapsed

    def note(self, press: Press) -> None:
        """A key went down or came up. SDL lets go of every key when the window loses the focus."""
        if press.action is not Action.RELEASE:
            self._press, self._wait = press, _DELAY
        elif self._press and self._press.scancode == press.scancode:
            self._press = None

    def repeat(self) -> Press | None:
        if self._press is None or self._press.action not in _INTERVALS or self._wait > 0:
            return None
        self._wait = _INTERVALS[self._press.action]
        return self._press
