"""What the pages of the settings share."""

from pygame import FRect

from scenes.menus.menu import Menu
from scenes.stage.palette import GO
from scenes.stage.widgets import panel, round_button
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
