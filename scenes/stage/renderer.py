"""What the manager asks of a renderer. No scene knows which one draws it."""

from collections.abc import Callable
from typing import Protocol

from pygame import Surface

from scenes.stage.breathing import Breath
from scenes.stage.canvas import Canvas
from scenes.stage.painter import Painter
from scenes.stage.pictures import Picture
from scenes.stage.viewport import Viewport
from scenes.stage.wipe import Wipe

HasTime = Callable[[], bool]


class Renderer(Protocol):
    """Serves one window at one size."""

    viewport: Viewport
    painter: Painter

    def paint_ahead(self, picture: Picture) -> None: ...

    def prepare(self, canvas: Canvas, has_time: HasTime) -> bool:
        """Paint what a canvas will need for as long as there is time. True once all is ready."""

    def draw(self, canvas: Canvas, has_time: HasTime) -> bool:
        """False if there is nothing new to show. Short of time, it may draw roughly for now."""

    def draw_wipe(self, wipe: Wipe) -> None:
        """Over the canvas that was last drawn."""

    def show(self, breath: Breath) -> None:
        """Put what was drawn on the screen, breathing if that is cheap."""

    def forget_window(self) -> None:
        """The window no longer holds what was last shown."""

    def picture(self) -> Surface:
        """What was last drawn."""

    def close(self) -> None: ...
