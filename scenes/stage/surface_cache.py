"""A cache of surfaces or textures that is bounded by their pixels."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

from pygame import Surface
from pygame._sdl2.video import Texture

_Pixels = TypeVar("_Pixels", Surface, Texture)


class SurfaceCache(Generic[_Pixels]):
    """Forgets what was used longest ago when it is full."""

    def __init__(self, room: float) -> None:
        self._room = room
        self._kept: OrderedDict[Hashable, _Pixels] = OrderedDict()

    def get(self, key: Hashable) -> _Pixels | None:
        found = self._kept.get(key)
        if found is not None:
            self._kept.move_to_end(key)
        return found

    def keep(self, key: Hashable, pixels: _Pixels) -> _Pixels:
        self._kept[key] = pixels
        self._room -= pixels.width * pixels.height
        while self._room < 0 and self._kept:
            _, oldest = self._kept.popitem(last=False)
            self._room += oldest.width * oldest.height
        return pixels
