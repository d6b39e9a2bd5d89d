"""Rectangles with smooth round corners, painted in place on premultiplied surfaces."""

from collections.abc import Iterator
from functools import lru_cache

from pygame import (
    BLEND_PREMULTIPLIED,
    BLEND_RGBA_MULT,
    BLEND_RGBA_SUB,
    SRCALPHA,
    Rect,
    Surface,
    draw,
    transform,
)


def fill_rounded(surface: Surface, rect: Rect, radius: int, colour: str) -> None:
    radius = _fitted(radius, rect)
    for middle in _between_corners(rect, radius):
        surface.fill(colour, middle)
    if radius:
        corner = _corner(radius).copy()
        corner.fill(colour, special_flags=BLEND_RGBA_MULT)
        surface.fblits(_in_each_corner(corner, rect), BLEND_PREMULTIPLIED)


def cut_rounded(surface: Surface, rect: Rect, radius: int) -> None:
    radius = _fitted(radius, rect)
    for middle in _between_corners(rect, radius):
        surface.fill((0, 0, 0, 0), middle)
    if radius:
        surface.fblits(_in_each_corner(_corner(radius), rect), BLEND_RGBA_SUB)


def _fitted(radius: int, rect: Rect) -> int:
    return max(0, min(radius, rect.width // 2, rect.height // 2))


def _between_corners(rect: Rect, radius: int) -> list[Rect]:
    ends = rect.inflate(-2 * radius, 0).move_to(height=radius)
    return [ends, rect.inflate(0, -2 * radius), ends.move_to(bottom=rect.bottom)]


def _in_each_corner(corner: Surface, rect: Rect) -> Iterator[tuple[Surface, tuple[int, int]]]:
    for x, is_right in ((rect.left, False), (rect.right - corner.width, True)):
        for y, is_low in ((rect.top, False), (rect.bottom - corner.height, True)):
            yield transform.flip(corner, is_right, is_low), (x, y)


@lru_cache(maxsize=96)
def _corner(radius: int) -> Surface:
    """The top left one, in white."""
    fine = radius * (4 if radius < 80 else 2)
    large = Surface((fine, fine), SRCALPHA)
    draw.circle(large, "white", (fine, fine), fine)
    return transform.smoothscale(large, (radius, radius))
