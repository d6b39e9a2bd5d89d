"""Where the stage lies in a window."""

from pygame import FRect, Rect

from scenes.stage import HEIGHT, WIDTH, Point


class Viewport:
    def __init__(self, size: tuple[int, int], density: float = 1) -> None:
        self.size = size  # in pixels
        self.density = density  # pixels for each of the mouse's units: 2 on a Retina screen
        self.zoom = max(0.05, min(size[0] / WIDTH, size[1] / HEIGHT))
        self._left = (size[0] - WIDTH * self.zoom) / 2
        self._top = (size[1] - HEIGHT * self.zoom) / 2
        self.visible = FRect(self.on_stage((0, 0)), (size[0] / self.zoom, size[1] / self.zoom))

    def in_window(self, point: Point) -> tuple[int, int]:
        return round(self._left + point[0] * self.zoom), round(self._top + point[1] * self.zoom)

    def on_stage(self, pixel: Point) -> Point:
        return (pixel[0] - self._left) / self.zoom, (pixel[1] - self._top) / self.zoom

    def pixels(self, rect: FRect) -> Rect:
        """Neighbouring rectangles meet without a seam."""
        (left, top), (right, bottom) = map(self.in_window, (rect.topleft, rect.bottomright))
        return Rect(left, top, max(1, right - left), max(1, bottom - top))
