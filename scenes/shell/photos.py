"""A family's own pictures, drawn like any other."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path

import pygame
from pygame import BLEND_PREMULTIPLIED, BLEND_RGBA_MULT, SRCALPHA, Rect, Surface, transform

from game.core.decks import DeckFault, Photo
from game.storage.photos import broken, read_image
from scenes.stage.palette import INK, WHITE
from scenes.stage.pictures import Box, Brush, Picture, Ring

_KEPT = 512  # pixels each way, which is more than a card shows at 4K
_FRAMED = 0.84  # a photograph fills its box, so it is a little smaller than a drawing

_folder = Path()


def use_photos_in(folder: Path) -> None:
    global _folder
    _folder = folder


def prepare(photo: Photo) -> None:
    """Decode it now, so that no frame has to. Raises DeckFault if it cannot be."""
    _decoded(_folder, photo)


class Photograph(Picture, frozen=True):
    """A square. A drawing on a clear ground is shown whole, and anything else in a frame."""

    photo: Photo
    stand_in: Picture  # for a saved game whose picture has gone

    def paint(self, brush: Brush) -> Surface:
        try:
            source = _decoded(_folder, self.photo)
        except DeckFault:
            return brush.surface(self.stand_in)
        if _has_clear_ground(source):
            return transform.smoothscale(source, (max(2, self.width * brush.zoom),) * 2)
        size = self.width * _FRAMED
        shape = brush.surface(Box(size, size, WHITE, size / 5, outline=0))
        surface = transform.smoothscale(source, shape.size)
        surface.blit(shape, special_flags=BLEND_RGBA_MULT)
        frame = Ring(size, size, INK, size / 5, thickness=min(4, size / 24))
        surface.blit(brush.surface(frame), special_flags=BLEND_PREMULTIPLIED)
        return surface


@lru_cache(maxsize=16)
def _decoded(folder: Path, photo: Photo) -> Surface:
    """Upright and square, with premultiplied alpha."""
    image = read_image(folder, photo.file)
    try:
        whole = pygame.image.load(BytesIO(image.data))
    except pygame.error:
        raise broken(photo.file) from None
    # Skipping pixels is quick, and twice the size leaves enough of them to smooth.
    side = 2 * _KEPT
    scale = side / (max(whole.size) if _has_clear_ground(whole) else min(whole.size))
    seen = Rect(0, 0, side / scale + 1, side / scale + 1).move_to(center=whole.get_rect().center)
    part = whole.subsurface(seen.clip(whole.get_rect()))
    resize = transform.smoothscale if scale > 1 and part.get_bitsize() >= 24 else transform.scale
    part = resize(part, (max(1, part.width * scale), max(1, part.height * scale)))
    square = Surface((side, side), SRCALPHA)
    square.blit(part, part.get_rect(center=square.get_rect().center))
    return transform.rotate(transform.smoothscale(square.premul_alpha(), (_KEPT,) * 2), image.turn)


def _has_clear_ground(surface: Surface) -> bool:
    corner = surface.get_at((0, 0))
    return corner.a < 128 or tuple(corner) == surface.get_colorkey()
