"""Turns a screen into what is sent: each picture once, as a PNG, and then where they all go."""

from collections.abc import Iterator
from io import BytesIO

import pygame
from msgspec import json
from pygame import BLEND_PREMULTIPLIED, BLEND_RGBA_MAX, BLEND_RGBA_MIN, Surface

from scenes.phones.messages import Screen
from scenes.stage.painter import Painter
from scenes.stage.pictures import Group, Part, Picture
from scenes.stage.text import Text

ZOOM = 1.5  # 900 pixels across an upright phone
MOST_PICTURES = 500  # that a page keeps; then the numbers are used again


class Encoder:
    """Serves one link, so that a picture's number tells nothing about any other phone."""

    def __init__(self) -> None:
        self._numbers: dict[Picture, int] = {}

    def new_pictures(self, screen: Screen) -> list[tuple[int, Picture]]:
        """Those that the page lacks. They count as sent from now on."""
        if len(self._numbers) > MOST_PICTURES:
            self._numbers.clear()
        parts = (part for stamp in screen.stamps for part, _, _ in _parts(stamp.look.picture))
        new = [part for part in dict.fromkeys(parts) if part not in self._numbers]
        numbered = list(enumerate(new, start=len(self._numbers)))
        self._numbers |= {picture: number for number, picture in numbered}
        return numbered

    def layout(self, number: int, screen: Screen, words: dict[str, str]) -> str:
        stamps = [
            {
                "at": [round(at[0], 1), round(at[1], 1)],
                "scale": [look.scale_x, look.scale_y],
                "angle": look.angle,
                "alpha": look.alpha,
                "parts": [
                    [self._numbers[part], round(x, 1), round(y, 1), _words_in(part)]
                    for part, x, y in _parts(look.picture)
                ],
            }
            for look, at in screen.stamps
        ]
        buttons = [button._asdict() for button in screen.buttons]
        frame = {"screen": number, "size": screen.size, "zoom": ZOOM, "colour": screen.colour}
        return json.encode(frame | {"stamps": stamps, "buttons": buttons, "words": words}).decode()


def picture_message(number: int, picture: Picture, painter: Painter) -> bytes:
    """Takes some milliseconds, so never call it inside a frame."""
    message = BytesIO()
    pygame.image.save(straight_alpha(painter.surface(picture)), message, "png")
    return number.to_bytes(2) + message.getvalue()


def straight_alpha(premultiplied: Surface) -> Surface:
    """PNG wants colours at full strength, and pygame cannot divide.

    A picture that is laid over itself again and again turns opaque in just those colours.
    """
    colours, alpha = premultiplied.copy(), premultiplied.copy()
    for _ in range(6):
        colours.blit(colours.copy(), special_flags=BLEND_PREMULTIPLIED)
    colours.fill((0, 0, 0, 255), special_flags=BLEND_RGBA_MAX)
    alpha.fill((255, 255, 255, 0), special_flags=BLEND_RGBA_MAX)
    colours.blit(alpha, special_flags=BLEND_RGBA_MIN)
    return colours


def _parts(picture: Picture, x: float = 0, y: float = 0) -> Iterator[Part]:
    """A group goes in pieces, so that a card that gains a badge costs only the badge."""
    if type(picture) is Group:
        for part, across, down in picture.parts:
            yield from _parts(part, x + across, y + down)
    elif type(picture) is not Picture:  # a bare one only takes up room
        yield picture, x, y


def _words_in(picture: Picture) -> str:
    return " ".join(leaf.string for leaf in picture.leaves() if isinstance(leaf, Text))
