"""The frame that the screens on the lawn share."""

from scenes.shell.scene import Scene
from scenes.stage.widgets import heading


class Menu(Scene):
    def put_frame(self, title: str, back: str = "back") -> None:
        """The heading, Joe with his caption, and the buttons in the corners."""
        self.canvas.put(heading(title), self.layout.point("heading"))
        self.put_joe()
        self.back_button(back)
        self.corner_buttons(speaker=self.joe.repeat)
