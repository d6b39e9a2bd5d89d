"""A pen holds one group of a hand: a herd of animals, or a stack of crates."""

import math
from functools import lru_cache

from game.animal_zoo.hands import FULL_ZOO
from game.core.cards import Face
from scenes.stage import Point
from scenes.stage.palette import (
    ANIMAL_COLOURS,
    CREAM,
    GO,
    INK,
    SAND,
    WHITE,
    darker,
    lighter,
    mixed,
)
from scenes.stage.pictures import Art, Box, Group, Part, Picture, art, disc, group

_SHED = "#5B7F86"  # dark, so that pale crates stand out
_ROOMY = 280  # a pen this tall has a tally along its foot
_TALLY = 58


def inmate(animal: Face | None, width: float) -> Picture:
    """A card in a pen, where one that nobody may see is a crate."""
    return art(f"animals/{animal}" if animal else "props/crate", width)


def silhouette(animal: Face, height: float) -> Art:
    """Shows whose pen an empty one is."""
    size = round(height * 0.62)
    return Art(size, size, f"animals/{animal}", INK)


@lru_cache(maxsize=256)
def herd(width: float, height: float, count: int, of_crates: bool) -> tuple[int, list[Point]]:
    """How wide each one is, and their places from the middle of the pen, the front row first."""
    foot = _TALLY if height >= _ROOMY else 16
    room, tall = width - 14, height - foot - 12
    columns = 2 if width < 170 or (count <= 4 and not of_crates) else 3
    columns = columns if of_crates else max(1, min(columns, count))
    rows = math.ceil(count / columns)
    # Animals stand shoulder to shoulder, and their drawings have a margin.
    size = room / columns if of_crates else min(room / (0.36 + 0.6 * columns), tall * 0.92)
    if not of_crates:
        size = min(size, tall / (0.62 + 0.36 * max(1, rows)))
    across = min(size, (room - size) / max(1, columns - 1))
    up = min(size * (0.93 if of_crates else 0.6), (tall - size) / max(1, rows - 1))
    places = []
    for number in range(count):
        row, column = divmod(number, columns)
        in_row = min(columns, count - row * columns)
        places.append(
            ((column - (in_row - 1) / 2) * across, height / 2 - foot - size / 2 - row * up)
        )
    return round(size), places


@lru_cache(maxsize=256)
def pen(width: float, height: float, animal: Face | None, held: int, offered: int = 0) -> Group:
    colour = ANIMAL_COLOURS[animal] if animal else _SHED
    base = Box(width, height, colour, 26, lip=max(18, height * 0.16), shadow=True)
    light = disc(min(width, height) * 0.8, lighter(colour), outline=0)
    parts: list[Part] = [(light, 0, -height * 0.07)] if animal else []
    if height >= _ROOMY:
        parts.append((tally(width - 24, 44, held, offered), 0, height / 2 - 34))
    return group(base, *parts)


def veil(width: float, height: float) -> Box:
    """Calms the other pens while cards are chosen from one."""
    return Box(width, height, CREAM, 26, outline=0)


@lru_cache(maxsize=128)
def tally(width: float, height: float, held: int, offered: int = 0) -> Group:
    """Nine steps to the bell. Cards that are out on offer keep their places."""
    pitch = (width - height * 1.3) / FULL_ZOO
    size = min(pitch - 2, height * 0.7)
    empty = disc(size * 0.8, mixed(darker(SAND), WHITE, 0.2), outline=0)
    pips = [disc(size, GO, 3)] * held + [disc(size, WHITE, 3)] * offered + [empty] * FULL_ZOO
    left = -width / 2 + height * 0.25
    return group(
        Box(width, height, CREAM, height / 2, outline=3),
        *((pip, left + (n + 0.5) * pitch, 0.0) for n, pip in enumerate(pips[:FULL_ZOO])),
        (art("props/bell", height * 0.86), width / 2 - height * 0.6, 0),
    )


def filled_pen(size: float, animal: Face | None, held: int) -> Group:
    """A pen and all that is in it, in one piece."""
    width, places = herd(size, size, held, animal is None)
    in_order = reversed(places) if animal else places
    return group(pen(size, size, animal, held), *((inmate(animal, width), *at) for at in in_order))
