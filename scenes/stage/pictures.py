"""Pictures are small immutable descriptions, which a brush paints once for each window size.

Surfaces hold premultiplied alpha, so that scaling and turning leave no dark fringe.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Protocol

import pygame
from msgspec import Struct
from msgspec.structs import replace
from pygame import BLEND_PREMULTIPLIED, BLEND_RGBA_MULT, SRCALPHA, Color, FRect, Rect, Surface

from scenes.stage import Point
from scenes.stage.drawings import Drawings, art_file
from scenes.stage.palette import INK, SHADOW, darker

OUTLINE = 4
_HALO = 26  # how far a shadow or glow reaches beyond its box


class Brush(Protocol):
    zoom: float
    blanks_text: bool
    drawings: Drawings

    def surface(self, picture: "Picture") -> Surface: ...


class Picture(Struct, frozen=True, cache_hash=True):
    """Its surface is centred on its box, and may reach beyond it."""

    width: float
    height: float

    def box_at(self, centre: Point) -> FRect:
        return FRect(0, 0, self.width, self.height).move_to(center=centre)

    def paint(self, brush: Brush) -> Surface:
        raise NotImplementedError

    def leaves(self) -> Iterator["Picture"]:
        yield self


class Art(Picture, frozen=True):
    """A baked drawing, as large as fits its box."""

    name: str
    tint: str | None = None
    mirrored: bool = False
    stretched: bool = False

    def paint(self, brush: Brush) -> Surface:
        surface = brush.drawings.scaled(art_file(self.name), _pixels(self, brush), self.stretched)
        if self.tint:
            surface.fill(self.tint, special_flags=BLEND_RGBA_MULT)
        return pygame.transform.flip(surface, True, False) if self.mirrored else surface


class Box(Picture, frozen=True):
    """A rounded piece: an ink outline, a darker lip along the bottom, and a soft shadow."""

    fill: str
    radius: float = 30
    outline: float = OUTLINE
    lip: float = 0
    shadow: bool = False
    ink: str = INK
    lip_colour: str | None = None
    band: tuple[str, float] | None = None  # the colour and height of a header

    def paint(self, brush: Brush) -> Surface:
        if widened := _widened(self, brush):
            return widened
        zoom = brush.zoom
        size, radius = _pixels(self, brush), round(self.radius * zoom)
        edge = max(1, round(self.outline * zoom)) if self.outline else 0
        inner = (size[0] - 2 * edge, size[1] - 2 * edge)
        face = _rounded(inner, radius - edge, self.fill)
        if self.lip:
            face = _rounded(inner, radius - edge, self.lip_colour or darker(self.fill))
            above_lip = (inner[0], inner[1] - round(self.lip * zoom))
            _lay(face, _rounded(above_lip, radius - edge, self.fill), (0, 0))
        if self.band:
            colour, height = self.band
            for tone, depth in ((darker(colour), height), (colour, height - 6)):
                header = _rounded(inner, radius - edge, tone)
                face.blit(header, (0, 0), (0, 0, inner[0], depth * zoom), BLEND_PREMULTIPLIED)
        piece = face
        if edge:
            piece = _rounded(size, radius, self.ink)
            _lay(piece, face, (edge, edge))
        if not self.shadow:
            return piece
        surface = _halo(self, brush, self.radius, SHADOW, strength=0.3, offset=(2, 9))
        _lay(surface, piece, piece.get_rect(center=surface.get_rect().center).topleft)
        return surface


class Lit(Picture, frozen=True):
    """A box in a soft light."""

    fill: str
    ink: str
    light: str
    radius: float = 30

    def paint(self, brush: Brush) -> Surface:
        if widened := _widened(self, brush):
            return widened
        reach = Picture(self.width + 8, self.height + 8)
        surface = _halo(reach, brush, self.radius, self.light, strength=1, offset=(0, 0))
        box = Box(self.width, self.height, self.fill, self.radius, 3, ink=self.ink).paint(brush)
        _lay(surface, box, box.get_rect(center=surface.get_rect().center).topleft)
        return surface


class Ring(Picture, frozen=True):
    """A rounded frame with nothing inside."""

    colour: str
    radius: float = 30
    thickness: float = OUTLINE

    def paint(self, brush: Brush) -> Surface:
        size, radius = _pixels(self, brush), round(self.radius * brush.zoom)
        edge = max(1, round(self.thickness * brush.zoom))
        ring = _rounded(size, radius, self.colour)
        hole = _rounded((size[0] - 2 * edge, size[1] - 2 * edge), radius - edge, self.colour)
        ring.blit(hole, (edge, edge), special_flags=pygame.BLEND_RGBA_SUB)
        return ring


Part = tuple[Picture, float, float]  # a picture, and its centre measured from the group's


class Group(Picture, frozen=True):
    parts: tuple[Part, ...]

    def paint(self, brush: Brush) -> Surface:
        parts = [brush.surface(picture) for picture, _, _ in self.parts]
        size, places = self.arrange([part.get_rect() for part in parts], brush.zoom)
        surface = Surface(size, SRCALPHA)
        for part, place in zip(parts, places, strict=True):
            _lay(surface, part, place.topleft)
        return surface

    def arrange(self, painted: list[Rect], zoom: float) -> tuple[tuple[int, int], list[Rect]]:
        """The size in pixels that the painted parts need together, and the place of each."""
        rects = [
            rect.move_to(center=(x * zoom, y * zoom))
            for rect, (_, x, y) in zip(painted, self.parts, strict=True)
        ]
        reach_x = max(max(-rect.left, rect.right) for rect in rects)
        reach_y = max(max(-rect.top, rect.bottom) for rect in rects)
        return (2 * reach_x, 2 * reach_y), [rect.move(reach_x, reach_y) for rect in rects]

    def leaves(self) -> Iterator[Picture]:
        for picture, _, _ in self.parts:
            yield from picture.leaves()


def art(name: str, size: float, *, mirrored: bool = False) -> Art:
    return Art(size, size, name, mirrored=mirrored)


def icon(name: str, size: float, colour: str = INK) -> Art:
    return Art(size, size, f"icons/{name}", colour)


def disc(size: float, fill: str, outline: float = OUTLINE) -> Box:
    return Box(size, size, fill, size / 2, outline)


def group(base: Picture, *parts: Part) -> Group:
    """Parts laid over a base, which gives the group its size."""
    return Group(base.width, base.height, ((base, 0, 0), *parts))


def side_by_side(*pictures: Picture, gap: float = 12) -> Group:
    width = sum(picture.width for picture in pictures) + gap * (len(pictures) - 1)
    parts, left = [], -width / 2
    for picture in pictures:
        parts.append((picture, left + picture.width / 2, 0.0))
        left += picture.width + gap
    return Group(width, max(picture.height for picture in pictures), tuple(parts))


def _pixels(picture: Picture, brush: Brush) -> tuple[int, int]:
    return max(2, round(picture.width * brush.zoom)), max(2, round(picture.height * brush.zoom))


def _lay(surface: Surface, part: Surface, corner: tuple[int, int]) -> None:
    surface.blit(part, corner, special_flags=BLEND_PREMULTIPLIED)


def _widened(box: Box | Lit, brush: Brush) -> Surface | None:
    """A wide box is the same all along, so it is quicker to stretch the middle of a narrow one."""
    narrow = replace(box, width=2 * box.radius + 48)
    if box.width < 1.5 * narrow.width:
        return None
    ends, extra = brush.surface(narrow), _pixels(box, brush)[0] - _pixels(narrow, brush)[0]
    (width, height), half = ends.size, ends.width // 2
    surface = Surface((width + extra, height), SRCALPHA)
    _lay(surface, ends.subsurface(0, 0, half, height), (0, 0))
    _lay(surface, ends.subsurface(half, 0, width - half, height), (half + extra, 0))
    middle = surface.subsurface(half, 0, extra, height)
    pygame.transform.scale(ends.subsurface(half, 0, 1, height), middle.size, middle)
    return surface


def _rounded(size: tuple[int, int], radius: int, colour: str) -> Surface:
    width, height = max(1, size[0]), max(1, size[1])
    surface = Surface((width, height), SRCALPHA)
    surface.fill(colour)
    radius = min(radius, width // 2, height // 2)
    if radius > 0:
        mask = _smooth_disc(radius)
        for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)):
            corner = (right * (width - radius), low * (height - radius))
            quarter = (right * radius, low * radius, radius, radius)
            surface.blit(mask, corner, quarter, BLEND_RGBA_MULT)
    return surface


@lru_cache(maxsize=24)
def _smooth_disc(radius: int) -> Surface:
    fine = 4 if radius < 80 else 2
    large = Surface((2 * radius * fine,) * 2, SRCALPHA)
    pygame.draw.circle(large, "white", (radius * fine,) * 2, radius * fine)
    return pygame.transform.smoothscale(large, (2 * radius,) * 2)


def _halo(
    box: Picture, brush: Brush, radius: float, colour: str, strength: float, offset: tuple[int, int]
) -> Surface:
    """Blurred at a quarter of the stage's size, which is quick and looks the same."""
    width, height = box.width + 2 * _HALO, box.height + 2 * _HALO
    small = Surface((round(width / 4), round(height / 4)), SRCALPHA)
    shape = Rect(0, 0, round(box.width / 4), round(box.height / 4))
    shape.center = small.get_rect().move(offset[0] // 4, offset[1] // 4).center
    tone = Color(0, 0, 0, 0).lerp(colour, strength)
    pygame.draw.rect(small, tone, shape, border_radius=round(radius / 4))
    small = pygame.transform.box_blur(pygame.transform.box_blur(small, 2), 1)
    return pygame.transform.smoothscale(small, (width * brush.zoom, height * brush.zoom))
