"""The buttons and signs of Animal Zoo."""

from functools import lru_cache

from scenes.shell.figures import seat_mark
from scenes.stage.palette import CREAM, GLOW, GO, INK, SAND
from scenes.stage.pictures import Art, Box, Group, Part, art, disc, group, icon
from scenes.stage.text import numeral
from scenes.stage.widgets import badge

TILE_HEIGHT = 108


@lru_cache(maxsize=128)
def size_tile(count: int, width: float, meets: int | None = None) -> Group:
    """A number of cards, in digits and in dots. Green, with their mark, if it meets a seat's."""
    base = Box(width, TILE_HEIGHT, CREAM if meets is None else GO, 22, lip=7, shadow=True)
    parts: list[Part] = [(numeral(count, 54), 0, -22)]
    for number in range(count):
        row, column = divmod(number, 4)
        across = min(4, count - 4 * row)
        y = 18 if count <= 4 else 13 + 17 * row
        parts.append((disc(15, INK, outline=0), 19 * (column - (across - 1) / 2), y))
    if meets is not None:
        parts.append((seat_mark(meets, 40), width / 2 - 12, -44))
    return group(base, *parts)


@lru_cache(maxsize=16)
def icon_tile(name: str, width: float) -> Group:
    base = Box(width, TILE_HEIGHT, SAND, 22, lip=7, shadow=True)
    return group(base, (icon(name, 56), 0, -6))


@lru_cache(maxsize=16)
def socket(seat: int, width: float) -> Group:
    """Where a tile for this seat's offer will appear."""
    hollow = Box(width - 8, TILE_HEIGHT - 12, SAND, 20, outline=0)
    return group(hollow, (seat_mark(seat, 40), 0, 0))


@lru_cache(maxsize=16)
def prop_button(name: str, width: float, height: float) -> Group:
    """The flag that starts the trading, or the bell that ends it."""
    base = Box(width, height, GO, height / 2, lip=max(9, height / 20), shadow=True)
    return group(base, (art(f"props/{name}", max(130, height * 0.76)), 0, -8))


@lru_cache(maxsize=16)
def gain_badge(count: int, size: float) -> Group:
    return badge(f"+{count}", size, GLOW)


PONDERING = group(
    Art(250, 134, "props/thought"),
    (art("props/bell", 74), 4, -6),
    (art("props/mystery", 62), 62, -6),
)
SWAPPED = group(art("props/shout", 150), (icon("swap", 76), 0, 0))
