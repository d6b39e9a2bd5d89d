"""The one input type that scenes see."""

from dataclasses import dataclass
from enum import Enum, auto

from scenes.stage import Point

SLOTS = 5  # a key group or a pad has this many buttons of its own
NAMELESS_PAD = "pad"  # it woke beside another of its model, and is shared until it has an owner


class Action(Enum):
    POINT = auto()  # the mouse moved
    TAP = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    NEXT = auto()
    PREVIOUS = auto()
    CONFIRM = auto()
    BACK = auto()
    PAUSE = auto()
    FULL_SCREEN = auto()
    TYPE = auto()
    ERASE = auto()
    RELEASE = auto()  # a key came up
    OTHER = auto()


DIRECTIONS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1)}


@dataclass(frozen=True)
class Press:
    action: Action
    device: str  # "mouse", "touch" and "keys" are shared; "keys/0" or "pad/0" can be a seat's own
    slot: int | None = None  # which of its own buttons
    at: Point = (0, 0)
    scancode: int | None = None
    text: str = ""

    @property
    def can_claim(self) -> bool:
        return "/" in self.device

    @property
    def is_a_pads(self) -> bool:
        return self.device == NAMELESS_PAD or is_pad(self.device)

    @property
    def is_deliberate(self) -> bool:
        return self.action not in (Action.POINT, Action.RELEASE, Action.TYPE)


def is_pad(device: str | None) -> bool:
    return device is not None and device.startswith("pad/")


def is_key_group(device: str | None) -> bool:
    return device is not None and device.startswith("keys/")
