"""A gamepad that SDL takes for a real one."""

import ctypes

import pygame

from scenes.stage.sdl import library

_UNKNOWN, _GAME_CONTROLLER = 0, 1
_AXES, _BUTTONS, _HATS = 6, 15, 1


class VirtualPad:
    def __init__(self, is_known: bool = True) -> None:
        """SDL has no mapping for one that is not known, and reports only numbered controls."""
        kind = _GAME_CONTROLLER if is_known else _UNKNOWN
        index = library().SDL_JoystickAttachVirtual(kind, _AXES, _BUTTONS, _HATS)
        library().SDL_JoystickOpen.restype = ctypes.c_void_p
        self._handle = ctypes.c_void_p(library().SDL_JoystickOpen(index))
        self._id = library().SDL_JoystickInstanceID(self._handle)

    def press(self, button: int) -> None:
        for state in (1, 0):
            library().SDL_JoystickSetVirtualButton(self._handle, button, state)
            pygame.event.pump()

    def lean(self, axis: int, value: float) -> None:
        library().SDL_JoystickSetVirtualAxis(self._handle, axis, round(value * 32767))
        pygame.event.pump()

    def tilt_hat(self, way: int) -> None:
        for state in (way, pygame.HAT_CENTERED):
            library().SDL_JoystickSetVirtualHat(self._handle, 0, state)
            pygame.event.pump()

    def unplug(self) -> None:
        for index in range(library().SDL_NumJoysticks()):
            if library().SDL_JoystickGetDeviceInstanceID(index) == self._id:
                library().SDL_JoystickClose(self._handle)
                library().SDL_JoystickDetachVirtual(index)
                return
