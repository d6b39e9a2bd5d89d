"""What the pages of the settings share."""

import math

from pygame import FRect

from scenes.menus.menu import Menu
from scenes.stage import Point
from scenes.stage.palette import GO
from scenes.stage.widgets import panel, round_button, spread
from scenes.stage.words import Line

WELCOME = Line("Make my zoo just the way you like it.")


class Page(Menu):
    """Every change takes effect, and is stored, at once."""

    def on_show(self) -> None:
        self.joe.say(WELCOME, pose="wave")

    def put_sheet(self, place: str = "sheet") -> FRect:
        sheet = self.layout.rect(place)
        self.canvas.put(panel(*sheet.size), sheet.center)
        return sheet

    def put_done(self) -> None:
        tick, at = round_button("tick", 170, GO), self.layout.point("first choice")
        self.button("done", tick, at, self.app.pop, main=True, glowing=True)


def rows_of_three(rect: FRect, count: int) -> list[Point]:
    """Centres for so many buttons, with a short last row in the middle."""
    height = rect.height / math.ceil(count / 3)
    places = []
    for row, first in enumerate(range(0, count, 3)):
        strip = FRect(rect.left, rect.top + row * height, rect.width, height)
        places += spread(strip, min(3, count - first), rect.width / 3)
    return places
