"""Reads a Tiled map's XML. Each of Tiled's options is honoured, or else refused by name."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, parse

# Attributes of any element: the values that we draw, and Tiled's name for the option.
_ATTRIBUTES: dict[str, tuple[tuple[str, ...], str]] = {
    "infinite": (("0",), "an infinite map"),
    "compression": (("gzip", "zlib"), "Zstandard compression"),
    "rotation": (("0",), "rotation"),
    "opacity": (("1",), "opacity"),
    "tintcolor": (("#ffffff", "#ffffffff"), "a tint colour"),
    "mode": (("normal",), "a blend mode"),
    "offsetx": (("0",), "a layer offset"),
    "offsety": (("0",), "a layer offset"),
    "parallaxx": (("1",), "a parallax factor"),
    "parallaxy": (("1",), "a parallax factor"),
    "template": ((), "a template"),
    "objectalignment": (("unspecified", "bottomleft"), "an object alignment"),
    "fillmode": (("stretch",), "the fill mode Preserve Aspect Ratio"),
    "trans": ((), "a transparent colour"),
}
_RESERVED = ("name", "type", "id", "x", "y", "width", "height", "rotation", "image", "visible")
_PATHS = {
    ".//imagelayer": "an image layer",
    ".//object/text": "a text object",
    ".//data/tile": "the XML tile layer format",
    ".//property[@type='class']": "a property with a class",
    **{f".//property[@name='{name}']": f"a property called {name}" for name in _RESERVED},
    ".//tileoffset": "a drawing offset",
    ".//tile/animation": "a tile animation",
    ".//tile[@width]": "an image rect",
    ".//tileset/image": "a tileset based on one image",
    "./image": "a tileset based on one image",
}


class MapError(ValueError):
    def __init__(self, file: Path, option: str) -> None:
        super().__init__(f"{file.name} uses {option}, which the game cannot draw")


def read_map(file: Path) -> Element:
    """The map without what is hidden, and with its scenery in the order that Tiled draws it."""
    root = parse(file).getroot()
    _drop_hidden(root, is_hidden=False)
    for option in (*_map_options(root), *_options(root)):
        raise MapError(file, option)
    for source in filter(None, (each.get("source") for each in root.iter("tileset"))):
        tileset = file.parent / source
        if tileset.suffix != ".tsx":
            raise MapError(file, f"a tileset that is not a .tsx file ({source})")
        for option in _options(parse(tileset).getroot()):
            raise MapError(tileset, option)
    for layer in root.iter("objectgroup"):
        if layer.get("draworder") != "index":
            layer[:] = sorted(layer, key=lambda each: float(each.get("y", 0)))
    return root


def _drop_hidden(parent: Element, is_hidden: bool) -> None:
    """Places stay, since hiding some is how one sees the others."""
    for child in list(parent):
        hides = is_hidden or child.get("visible") == "0"
        if hides and (child.tag in ("layer", "imagelayer") or child.get("gid")):
            parent.remove(child)
        else:
            _drop_hidden(child, hides)


def _map_options(root: Element) -> Iterator[str]:
    if root.get("orientation") != "orthogonal":
        yield f"the {root.get('orientation')} orientation"
    if root.get("tilewidth") != root.get("tileheight"):
        yield "tiles that are not square"
    has_scenery = False
    for element in root.iter():
        has_scenery |= "gid" in element.attrib
        if element.tag == "layer" and has_scenery:
            yield f"a tile layer above scenery ({_label(element)})"


def _options(root: Element) -> Iterator[str]:
    for element in root.iter():
        for attribute, value in element.items():
            if attribute in _ATTRIBUTES and value not in _ATTRIBUTES[attribute][0]:
                yield f"{_ATTRIBUTES[attribute][1]} ({_label(element)})"
    yield from (option for path, option in _PATHS.items() if root.find(path) is not None)


def _label(element: Element) -> str:
    return f"{element.tag} {element.get('name') or element.get('id', '')}".strip()
