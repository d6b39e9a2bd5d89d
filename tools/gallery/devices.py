"""Teaching a gamepad, and telling two of one model apart."""

from collections.abc import Iterator

import pygame

from tools.gallery.cast import cast
from tools.rig import Rig


def tour(rig: Rig) -> Iterator[str]:
    for key in ("settings", "grown-ups", "pad"):
        rig.press(key)
    odd = rig.plug_in_pad(is_known=False)
    rig.wait(0.4)
    yield "pad"
    rig.press("teach")
    for button in range(10):
        rig.wait(0.5)
        if button in (0, 4, 8):
            yield f"teaching-{button + 1}"
        odd.press(button)
    rig.wait(0.5)
    yield "taught"
    odd.unplug()

    twins = rig.plug_in_pad(), rig.plug_in_pad()
    rig.sit_down("joes-zoo", cast("pad/0", "pad/1", "easy"))
    for pad in twins:
        pad.unplug()
    rig.wait(0.2)
    woken = rig.plug_in_pad()
    rig.wait(0.5)
    yield "woken"
    woken.press(pygame.CONTROLLER_BUTTON_A)
    rig.wait(0.5)
    yield "whose"
