"""The trail's stretches as they look, and the stones along them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pygame import Vector2

from scenes.stage import Point
from scenes.stage.palette import CREAM, GLOW, GO, WOOD, lighter
from scenes.stage.pictures import Box, Group, Part, art, disc, group
from scenes.stage.widgets import badge, round_button
from scenes.stage.words import N_

STONE = 150


class Landscape(NamedTuple):
    map: str
    name: str  # not yet translated
    drawing: str


# One for each file of `assets/puzzles`, and then one for the fresh puzzles.
LANDSCAPES = (
    Landscape("trail-meadow", N_("The meadow"), "scenery/tulips"),
    Landscape("trail-pond", N_("The pond"), "scenery/pond"),
    Landscape("trail-orchard", N_("The orchard"), "scenery/apple-tree"),
    Landscape("trail-farm", N_("The farm"), "scenery/hay-bales"),
    Landscape("trail-forest", N_("The forest"), "scenery/pine"),
    Landscape("trail-fair", N_("The fair"), "scenery/balloons"),
    Landscape("trail-beyond", N_("New puzzles"), "props/mystery"),
)


@lru_cache(maxsize=32)
def stone(emblem: str, colour: str, number: int | None, is_solved: bool) -> Group:
    """A slice of tree trunk with a game's emblem. A fresh puzzle's has a die for a number."""
    slab = Box(STONE, STONE + 12, GLOW if is_solved else WOOD, STONE / 2, lip=14, shadow=True)
    label = art("die/5", 72) if number is None else badge(number, 54, CREAM)
    parts: list[Part] = [
        (disc(STONE - 30, colour, outline=3), 0, -6),
        (disc(STONE - 62, lighter(colour), outline=0), 0, -10),
        (art(emblem, STONE - 44), 0, -8),
        (label, -50, 58),
    ]
    if is_solved:
        parts.append((round_button("tick", 60, GO), 50, 54))
    return group(slab, *parts)


@lru_cache(maxsize=32)
def signpost(landscape: Landscape, solved: int, of: int) -> Group:
    """A stretch's button, with a bar that fills as its puzzles are solved."""
    parts: list[Part] = [(art(landscape.drawing, 80), 0, -13 if of else -4)]
    if of:
        parts.append((Box(88, 18, CREAM, 9, outline=3), 0, 38))
    if solved:
        width = 18 + 70 * solved / of
        parts.append((Box(width, 18, GO, 9, outline=3), (width - 88) / 2, 38))
    return group(Box(112, 122, CREAM, 26, lip=8, shadow=True), *parts)


def evenly_along(path: Sequence[Point], count: int) -> list[Point]:
    """Points from one end of a path to the other, the same way apart."""
    legs = [(Vector2(start), Vector2(end)) for start, end in pairwise(path)]
    length = sum(start.distance_to(end) for start, end in legs)
    points = []
    for number in range(count):
        to_go = length * number / max(1, count - 1)
        for start, end in legs:
            here = start.move_towards(end, to_go)
            if (to_go := to_go - start.distance_to(end)) <= 0:
                break
        points.append((here.x, here.y))
    return points
