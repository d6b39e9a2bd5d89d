"""A gamepad that SDL takes for a real one."""

import ctypes
from functools import cache
from pathlib import Path

import pygame

_UNKNOWN, _GAME_CONTROLLER = 0, 1
_AXES, _BUTTONS, _HATS = 6, 15, 1


@cache
def _sdl() -> ctypes.CDLL:
    """The very copy that pygame has loaded."""
    package = Path(pygame.__file__).parent
    places = (package.parent / "pygame_ce.libs", package / ".dylibs", package)
    patterns = ("libSDL2-2*", "SDL2.dll")
    sdl = ctypes.CDLL(str(next(f for p in places for name in patterns for f in p.glob(name))))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    def __init__(self, is_known: bool = True) -> None:
        """SDL has no mapping for one that is not known, and reports only numbered controls."""
        kind = _GAME_CONTROLLER if is_known else _UNKNOWN
        index = _sdl().SDL_JoystickAttachVirtual(kind, _AXES, _BUTTONS, _HATS)
        self._handle = ctypes.c_void_p(_sdl().SDL_JoystickOpen(index))
        self._id = _sdl().SDL_JoystickInstanceID(self._handle)

    def press(self, button: int) -> None:
        for state in (1, 0):
            _sdl().SDL_JoystickSetVirtualButton(self._handle, button, state)
            pygame.event.pump()

    def lean(self, axis: int, value: float) -> None:
        _sdl().SDL_JoystickSetVirtualAxis(self._handle, axis, round(value * 32767))
        pygame.event.pump()

    def tilt_hat(self, way: int) -> None:
        for state in (way, pygame.HAT_CENTERED):
            _sdl().SDL_JoystickSetVirtualHat(self._handle, 0, state)
            pygame.event.pump()

    def unplug(self) -> None:
        for index in range(_sdl().SDL_NumJoysticks()):
            if _sdl().SDL_JoystickGetDeviceInstanceID(index) == self._id:
                _sdl().SDL_JoystickClose(self._handle)
                _sdl().SDL_JoystickDetachVirtual(index)
                return
