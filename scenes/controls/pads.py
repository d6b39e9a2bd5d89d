"""Gamepads. Each gets a number, and one that could be several people's waits to be told which."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, count

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from game.play.devices import NAMELESS_PAD, Device, is_pad
from game.play.lineup import Lineup
from game.storage.settings import PadPlace, Settings
from scenes.controls.pad_buttons import HAT_WAYS, KNOWN_BUTTONS, MEANINGS, STICK, place_of
from scenes.controls.press import Press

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
    """Turns a stick's or a trigger's movement into presses: one for each push."""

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


@dataclass(eq=False)
class Pad:
    model: str  # SDL's GUID, which all pads of one model share
    joystick: pygame.joystick.JoystickType  # SDL closes a pad that nobody holds on to
    mapped: controller.Controller | None  # None if SDL does not know its buttons
    device: Device = NAMELESS_PAD
    axes: Axes = field(default_factory=Axes)
    mapped_axes: Axes = field(default_factory=Axes)
    last_place: PadPlace = "south"

    @property
    def is_nameless(self) -> bool:
        return self.device == NAMELESS_PAD

    @property
    def last_press(self) -> Press:
        action, slot = MEANINGS[self.last_place]
        return Press(action, self.device, None if self.is_nameless else slot)


class Pads:
    def __init__(self, settings: Settings) -> None:
        self.last_pressed: Pad | None = None
        self.controls: list[tuple[Pad, str]] = []  # the numbered ones pressed in this frame
        self.offered_teaching: set[str] = set()  # models, in this run
        self._settings = settings
        self._plugged: dict[int, Pad] = {}  # by SDL's instance id
        self._models: dict[Device, str | None] = {}  # that each name last had in this run

    def open(self, saved: Iterable[Lineup]) -> None:
        # Or SDL reports a Nintendo pad's buttons by their letters, which stand in other places.
        os.environ["SDL_GAMECONTROLLER_USE_BUTTON_LABELS"] = "0"
        pygame.joystick.init()
        controller.init()
        for index in range(pygame.joystick.get_count()):
            self._plug_in(index)
        self.name_afresh(saved)

    def name_afresh(self, saved: Iterable[Lineup]) -> None:
        """The computer finds pads in any order, so a stored seat's could be any of them."""
        seated = (seat.device for each in (self._settings.lineup, *saved) for seat in each.seats)
        self._models = {device: None for device in seated if device and is_pad(device)}
        for pad in self._plugged.values():
            pad.device = NAMELESS_PAD
        self._name_the_certain()

    @property
    def devices(self) -> set[Device]:
        return {pad.device for pad in self._plugged.values() if not pad.is_nameless}

    @property
    def has_nameless(self) -> bool:
        return bool(self._nameless)

    def is_guessed(self, pad: Pad) -> bool:
        return pad.mapped is None and pad.model not in self._settings.pads

    def names_for(self, pad: Pad) -> list[Device]:
        """The names that a nameless pad may have had."""
        names = (name for name, model in self._models.items() if model in (pad.model, None))
        return [name for name in names if name not in self.devices]

    def name(self, pad: Pad, device: Device) -> None:
        """Somebody has said which a nameless pad is."""
        self._give(pad, device)
        self._name_the_certain()

    def spare_name(self, pad: Pad, lineup: Lineup) -> Device:
        """For a nameless pad that has no seat in this line-up."""
        new = (name for name in _every_name() if name not in self._models)
        return next(n for n in chain(self.names_for(pad), new) if lineup.holder_of(n) is None)

    def read(self, event: Event) -> Press | None:
        if event.type == pygame.JOYDEVICEADDED:
            self._plug_in(event.device_index)
            self._name_the_certain()
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._plugged.pop(event.instance_id, None)
        elif pad := self._plugged.get(getattr(event, "instance_id", -1)):
            return self._press(pad, event)
        return None

    def _press(self, pad: Pad, event: Event) -> Press | None:
        # A pad that SDL knows reports each press twice: by its place, and by its number.
        taught, control = self._settings.pads.get(pad.model), _control(pad, event)
        if control:
            self.controls.append((pad, control))
        if pad.mapped and taught is None:
            place = _known_place(pad, event)
        else:
            place = place_of(control, taught) if control else None
        if place is None:
            return None
        self.last_pressed, pad.last_place = pad, place
        return pad.last_press

    def _plug_in(self, index: int) -> None:
        with suppress(pygame.error):  # it may be gone again already
            joystick = pygame.joystick.Joystick(index)
            if joystick.get_instance_id() in self._plugged:
                return
            mapped = controller.Controller(index) if controller.is_controller(index) else None
            self._plugged[joystick.get_instance_id()] = Pad(joystick.get_guid(), joystick, mapped)

    @property
    def _nameless(self) -> list[Pad]:
        return [pad for pad in self._plugged.values() if pad.is_nameless]

    def _name_the_certain(self) -> None:
        """Pads of one model cannot be told apart, and wake in any order."""
        for pad in self._nameless:
            names = self.names_for(pad)
            others = (each for each in self._nameless if each is not pad)
            wanted = {name for other in others for name in self.names_for(other)}
            if not names:  # a new one, which may take the place of one that has gone
                taken = self.devices | wanted
                self._give(pad, next(name for name in _every_name() if name not in taken))
            elif len(names) == 1 and names[0] not in wanted:
                self._give(pad, names[0])

    def _give(self, pad: Pad, name: Device) -> None:
        pad.device, self._models[name] = name, pad.model


def _every_name() -> Iterator[Device]:
    return (Device("pad", number) for number in count())


def _known_place(pad: Pad, event: Event) -> PadPlace | None:
    if event.type == pygame.CONTROLLERBUTTONDOWN:
        return KNOWN_BUTTONS.get(event.button)
    if event.type == pygame.CONTROLLERAXISMOTION:
        return STICK.get(pad.mapped_axes.move(event.axis, event.value / 32768) or "")
    return None


def _control(pad: Pad, event: Event) -> str | None:
    if event.type == pygame.JOYBUTTONDOWN:
        return f"button {event.button}"
    if event.type == pygame.JOYHATMOTION and event.value in HAT_WAYS:
        return f"hat {event.hat} {HAT_WAYS[event.value]}"
    if event.type == pygame.JOYAXISMOTION:
        return pad.axes.move(event.axis, event.value)
    return None
