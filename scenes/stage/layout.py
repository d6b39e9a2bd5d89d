"""A Tiled map: its ground and scenery, and the named places on it."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import pytmx
from pygame import FRect

from game.storage.assets import asset
from scenes.stage import Point
from scenes.stage.tiled_options import MapError, read_map

MOTIONS = ("sway", "float", "ripple")


class Tile(NamedTuple):
    path: str
    flipped_across: bool
    flipped_down: bool
    motion: str | None  # one of MOTIONS, from the tile's property of that name


class Layout:
    """Places stand in the object layer "places", or in "3 seats" and its like where they vary."""

    def __init__(self, name: str) -> None:
        tiled = _load(asset(f"maps/{name}.tmx"))
        # pytmx gives each way of flipping a picture an id of its own.
        tiles = {
            gid: Tile(
                tiled.images[gid],
                flags.flipped_horizontally,
                flags.flipped_vertically,
                _motion(tiled, gid),
            )
            for variants in tiled.gidmap.values()
            for gid, flags in variants
        }
        self._name = name
        self.background = f"#{(tiled.background_color or '000000')[-6:]}"  # less any alpha
        self.tile_size: int = tiled.tilewidth
        self.ground: list[list[list[Tile | None]]] = [
            [[tiles.get(gid) for gid in row] for row in layer.data]
            for layer in tiled.layers
            if isinstance(layer, pytmx.TiledTileLayer)
        ]
        self.scenery = [(tiles[each.gid], _rect(each)) for each in tiled.objects if each.gid]
        self._places = {
            (layer.name, each.name, hasattr(each, "points")): each
            for layer in tiled.objectgroups
            for each in layer
            if not each.gid
        }

    def has(self, name: str, seats: int | None = None) -> bool:
        return any((layer, name, False) in self._places for layer in (f"{seats} seats", "places"))

    def rect(self, name: str, seats: int | None = None) -> FRect:
        return _rect(self._places.get((f"{seats} seats", name, False)) or self._find(name, False))

    def point(self, name: str, seats: int | None = None) -> Point:
        return self.rect(name, seats).center

    def path(self, name: str) -> list[Point]:
        return [(x, y) for x, y in self._find(name, is_line=True).points]

    def _find(self, name: str, is_line: bool) -> Any:
        if place := self._places.get(("places", name, is_line)):
            return place
        raise LookupError(f"{self._name}.tmx has no {'line' if is_line else 'place'} {name!r}")


@cache
def layout(name: str) -> Layout:
    return Layout(name)


def _load(file: Path) -> Any:
    tiled = pytmx.TiledMap(image_loader=_path_only)
    tiled.filename = str(file)
    tiled.parse_xml(read_map(file))
    if any(flags.flipped_diagonally for each in tiled.gidmap.values() for _, flags in each):
        raise MapError(file, "a rotated tile")
    layers = (each for each in tiled.layers if isinstance(each, pytmx.TiledTileLayer))
    for gid in {gid for layer in layers for row in layer.data for gid in row} - {0}:
        tileset = tiled.get_tileset_from_gid(gid)
        if getattr(tileset, "tilerendersize", None) != "grid":
            raise MapError(file, f"ground whose Tile Render Size is not the grid ({tileset.name})")
    return tiled


def _motion(tiled: Any, gid: int) -> str | None:
    word = str((tiled.get_tile_properties_by_gid(gid) or {}).get("motion") or "").strip().lower()
    if word and word not in MOTIONS:
        raise MapError(Path(tiled.filename), f"the motion {word!r} (use {', '.join(MOTIONS)})")
    return word or None


def _rect(place: Any) -> FRect:
    return FRect(place.x, place.y, place.width, place.height)


def _path_only(path: str, *_: object, **__: object) -> Callable[..., str]:
    """Stands in for pytmx's image loader: pixels are loaded later, at the window's scale."""
    return lambda *_: path
