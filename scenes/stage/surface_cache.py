"""A cache of surfaces that is bounded by their pixels."""

from collections import OrderedDict
from collections.abc import Hashable

from pygame import Surface


class SurfaceCache:
    """Forgets the surfaces used longest ago when it is full."""

    def __init__(self, room: float) -> None:
        self._room = room
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable) -> Surface | None:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
        return surface

    def keep(self, key: Hashable, surface: Surface) -> Surface:
        self._surfaces[key] = surface
        self._room -= surface.width * surface.height
        while self._room < 0 and self._surfaces:
            _, oldest = self._surfaces.popitem(last=False)
            self._room += oldest.width * oldest.height
        return surface
