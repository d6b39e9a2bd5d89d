"""Finds a graphics card to draw with."""

import sys
from glob import glob

from pygame import Window, error
from pygame._sdl2 import sdl2, video

from scenes.stage import sdl

FAILURES = (error, sdl2.error)
# SDL calls these accelerated, but they are far slower than the software renderer.
_IMITATIONS = ("llvmpipe", "softpipe", "swrast", "software", "swiftshader", "gdi generic", "basic")
_LINUX_DEVICES = ("/dev/dri/renderD*", "/dev/nvidia[0-9]*", "/dev/dxg")


def may_have_card() -> bool:
    """Asked first, because loading an imitation only to refuse it would double the launch."""
    return sys.platform != "linux" or any(map(glob, _LINUX_DEVICES))


def open_card(window: Window, even_imitated: bool) -> video.Renderer | None:
    try:
        card = video.Renderer(window, accelerated=1, vsync=True, target_texture=True)
    except FAILURES:
        return None
    name = sdl.opengl_device().lower()
    return card if even_imitated or not any(word in name for word in _IMITATIONS) else None
