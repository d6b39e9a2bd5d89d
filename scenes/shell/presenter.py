"""Gets each canvas onto the screen, and pictures painted before they are needed."""

from collections.abc import Iterator
from itertools import chain

from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.stage.canvas import Canvas
from scenes.stage.card import FAILURES
from scenes.stage.drawings import art_file
from scenes.stage.wipe import Wipe

_PAINTING = 0.012  # seconds of a frame for painting the next scene behind the wipe


class Presenter:
    def __init__(self, app: App) -> None:
        self._app = app
        self._window = app.window
        self._reading: Iterator[None] = iter(())

    def expect(self, scene: Scene) -> None:
        self._reading = chain(self._read_ahead(scene), self._app.audio.read_ahead())

    def present(self, canvas: Canvas, wipe: Wipe | None) -> bool:
        """True if the picture changed."""
        try:
            return self._present(canvas, wipe)
        except FAILURES:
            if not self._window.uses_card:
                raise
        self._window.use_renderer("software")
        return self._present(canvas, wipe)

    def _present(self, canvas: Canvas, wipe: Wipe | None) -> bool:
        renderer, has_time = self._window.renderer, self._app.allowance(_PAINTING)
        if wipe is None or wipe.is_opening:
            if not renderer.draw(canvas, has_time):
                return False
        elif renderer.prepare(canvas, has_time) and all(has_time() for _ in self._reading):
            wipe.is_opening = wipe.is_shut
        if wipe:
            renderer.draw_wipe(wipe)
        renderer.show()
        return True

    def _read_ahead(self, scene: Scene) -> Iterator[None]:
        for pattern in scene.drawings:
            for file in art_file(pattern).parent.glob(art_file(pattern).name):
                self._window.renderer.painter.drawings.read(file)
                yield
