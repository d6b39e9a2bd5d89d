"""Turns pictures into surfaces at one zoom, and keeps the recent ones."""

import pygame
from pygame import Surface

from scenes.stage.canvas import Look
from scenes.stage.drawings import Drawings
from scenes.stage.pictures import Picture
from scenes.stage.surface_cache import SurfaceCache

# In pixels at 1080p. Looks in passing have their own share, so they never push out a picture.
_PICTURE_ROOM = 6_000_000
_LOOK_ROOM = 1_500_000


class Painter:
    def __init__(self, zoom: float, blanks_text: bool = False) -> None:
        self.zoom = zoom
        self.blanks_text = blanks_text
        self.drawings = Drawings(zoom)
        self._pictures = SurfaceCache[Surface](_PICTURE_ROOM * zoom**2)
        self._looks = SurfaceCache[Surface](_LOOK_ROOM * zoom**2)

    def surface(self, picture: Picture) -> Surface:
        return self._pictures.get(picture) or self._pictures.keep(picture, picture.paint(self))

    def look(self, look: Look) -> Surface:
        if look[1:] == (1, 1, 0, 1):
            return self.surface(look.picture)
        return self._looks.get(look) or self._looks.keep(look, self._transformed(look))

    def _transformed(self, look: Look) -> Surface:
        surface = original = self.surface(look.picture)
        if (look.scale_x, look.scale_y) != (1, 1):
            surface = pygame.transform.smoothscale_by(surface, (look.scale_x, look.scale_y))
        if look.angle and surface.width and surface.height:
            surface = pygame.transform.rotozoom(surface, look.angle, 1)
        if look.alpha < 1:
            surface = surface.copy() if surface is original else surface
            surface.fill((round(255 * look.alpha),) * 4, special_flags=pygame.BLEND_RGBA_MULT)
        return surface
