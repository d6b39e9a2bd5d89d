"""Draws with a graphics card, which is sent each picture once and scales, turns and fades it."""

from itertools import pairwise
from typing import NamedTuple

from pygame import SRCALPHA, FRect, Surface, Vector2
from pygame._sdl2 import video
from pygame._sdl2.video import Texture

from scenes.stage.backdrop import Backdrop
from scenes.stage.canvas import Canvas, Stamp
from scenes.stage.painter import Painter
from scenes.stage.pictures import Picture
from scenes.stage.renderer import HasTime
from scenes.stage.texture_store import TextureStore
from scenes.stage.viewport import Viewport
from scenes.stage.wipe import Wipe

_CIRCLE = [Vector2(1, 0).rotate(degrees) for degrees in range(0, 361, 3)]


class _Sprite(NamedTuple):
    texture: Texture
    rect: FRect
    angle: float  # degrees clockwise
    alpha: float


class TextureRenderer:
    def __init__(self, card: video.Renderer, viewport: Viewport, blanks_text: bool = False) -> None:
        self.viewport = viewport
        self.painter = Painter(viewport.zoom, blanks_text)
        self._card = card
        self._store = TextureStore(card, self.painter)
        self._backdrop: Backdrop | None = None
        self._ground: Texture | None = None
        self._stamps: list[Stamp] | None = None  # None when the window holds something else
        self._made: dict[Stamp, _Sprite] = {}
        self._sprites: list[_Sprite] = []
        self._rings: list[tuple[str, float, float]] = []

    def paint_ahead(self, picture: Picture) -> None:
        self._store.texture(picture)

    def prepare(self, canvas: Canvas, has_time: HasTime) -> bool:
        if self._prepared_ground(canvas, has_time) is None:
            return False
        for stamp in canvas.stamps:
            if stamp not in self._made:
                self._made[stamp] = self._sprite(stamp)
                if not has_time():
                    return False
        return True

    def draw(self, canvas: Canvas, has_time: HasTime) -> bool:
        ground = self._prepared_ground(canvas, lambda: True)
        assert ground
        if canvas.stamps == self._stamps:
            return False
        sprites = [self._made.get(stamp) or self._sprite(stamp) for stamp in canvas.stamps]
        self._stamps, self._made = canvas.stamps, dict(zip(canvas.stamps, sprites, strict=True))
        self._sprites = [_Sprite(ground, FRect(ground.get_rect()), 0, 1), *sprites]
        self._rings = []
        return True

    def draw_wipe(self, wipe: Wipe) -> None:
        self._rings = wipe.rings(self.viewport.size)
        self.forget_window()

    def show(self) -> None:
        self._send()
        self._card.present()

    def forget_window(self) -> None:
        self._stamps = None

    def picture(self) -> Surface:
        self._send()  # again, since showing a frame may use it up
        return self._card.to_surface()

    def close(self) -> None:
        self._made, self._sprites, self._ground = {}, [], None
        del self._store, self._card

    def _prepared_ground(self, canvas: Canvas, has_time: HasTime) -> Texture | None:
        if self._backdrop is None or self._backdrop.name != canvas.backdrop:
            surface = Surface(self.viewport.size, SRCALPHA)
            self._backdrop, self._ground = Backdrop(canvas.backdrop, surface, self.viewport), None
            self.forget_window()
        if self._ground is None and self._backdrop.paint(has_time):
            self._ground = self._store.upload(self._backdrop.surface)
        return self._ground

    def _sprite(self, stamp: Stamp) -> _Sprite:
        picture, scale_x, scale_y, angle, alpha = stamp.look
        texture = self._store.bordered(picture) if angle else self._store.texture(picture)
        # On whole pixels, so that what is neither scaled nor turned stays sharp.
        rect = FRect(texture.get_rect(center=self.viewport.in_window(stamp.at)))
        return _Sprite(texture, rect.scale_by(scale_x, scale_y), -angle, alpha)

    def _send(self) -> None:
        card = self._card
        card.draw_color = "black"
        card.clear()
        for texture, rect, angle, alpha in self._sprites:
            if alpha == 1:
                texture.draw(None, rect, angle)
                continue
            level = round(255 * alpha)
            texture.color, texture.alpha = (level,) * 3, level  # both, since it is premultiplied
            texture.draw(None, rect, angle)
            texture.color, texture.alpha = "white", 255
        centre = Vector2(self.viewport.size) / 2
        for colour, inner, outer in self._rings:
            card.draw_color = colour
            for one, other in pairwise(_CIRCLE):
                corners = (one * inner, one * outer, other * outer, other * inner)
                card.fill_quad(*(centre + corner for corner in corners))
