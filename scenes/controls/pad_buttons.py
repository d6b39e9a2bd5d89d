"""What a gamepad's buttons mean. They go by place, whatever is printed on them."""

from collections.abc import Mapping

import pygame

from game.storage.settings import PadPlace
from scenes.controls.press import Action

SLOT_ICONS = ("pad-west", "pad-north", "pad-east", "pad-south", "pad-shoulder")
CONFIRM_SLOT = 3  # the own button that also confirms

# Each place's action, and which of a seat's own buttons it is.
MEANINGS: dict[PadPlace, tuple[Action, int | None]] = {
    "south": (Action.CONFIRM, CONFIRM_SLOT),
    "east": (Action.BACK, 2),
    "west": (Action.OTHER, 0),
    "north": (Action.OTHER, 1),
    "shoulder": (Action.OTHER, 4),
    "start": (Action.PAUSE, None),
    "up": (Action.UP, None),
    "down": (Action.DOWN, None),
    "left": (Action.LEFT, None),
    "right": (Action.RIGHT, None),
}

# A pad that SDL knows.
KNOWN_BUTTONS: dict[int, PadPlace] = {
    pygame.CONTROLLER_BUTTON_A: "south",
    pygame.CONTROLLER_BUTTON_B: "east",
    pygame.CONTROLLER_BUTTON_X: "west",
    pygame.CONTROLLER_BUTTON_Y: "north",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "shoulder",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "shoulder",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "start",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}

# Any pad has numbered controls: buttons, and the ways in which its hats and axes go.
STICK: dict[str, PadPlace] = {
    "axis 1 -": "up",
    "axis 1 +": "down",
    "axis 0 -": "left",
    "axis 0 +": "right",
}
HAT_WAYS: dict[tuple[int, int], PadPlace] = {
    (0, 1): "up",
    (0, -1): "down",
    (-1, 0): "left",
    (1, 0): "right",
}
_ARROWS = STICK | {f"hat 0 {way}": way for way in HAT_WAYS.values()}
# There is no usual order. But 4 to 7 are mostly on the shoulders, where a pause would be a trap.
_GUESS: tuple[PadPlace, ...] = (
    *("south", "east", "west", "north"),
    *("shoulder", "shoulder", "shoulder", "shoulder"),
    *("start", "start"),
)


def place_of(control: str, taught: Mapping[PadPlace, str] | None) -> PadPlace | None:
    """Where a numbered control is, as the player has taught us or else by a guess."""
    if taught is None:
        places = {f"button {number}": place for number, place in enumerate(_GUESS)}
    else:
        places = {each: place for place, each in taught.items()}
    return places.get(control) or _ARROWS.get(control)
