"""Pictures, motion, text, sound and Tiled layouts. Knows no game.

Everything is placed in the units of a 1920×1080 stage, which is scaled to fit the window.
"""

from typing import Literal

Point = tuple[float, float]
RendererKind = Literal["auto", "software", "textures"]

WIDTH, HEIGHT = 1920, 1080
SMALLEST_TEXT = 26
SMALLEST_TARGET = 90
