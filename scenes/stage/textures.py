"""Draws with a graphics card, which is sent each picture once and scales, turns and fades it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from pygame import SRCALPHA, FRect, Rect, Surface, Vector2
from pygame._sdl2 import video
from pygame._sdl2.video import Texture

from scenes.stage.backdrop import Backdrop
from scenes.stage.breathing import RIPPLE, Breath, eyes_shut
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


class _Ground(NamedTuple):
    still: Texture
    loose: list[tuple[Texture, Rect, str | None]]  # the scenery that may move, and how


class TextureRenderer:
    def __init__(self, card: video.Renderer, viewport: Viewport, blanks_text: bool) -> None:
        self.viewport = viewport
        self.painter = Painter(viewport.zoom, blanks_text)
        self._card = card
        self._store = TextureStore(card, self.painter)
        self._map = ""
        self._backdrop: Backdrop | None = None  # while it is being painted
        self._next_ground: _Ground | None = None
        self._made: dict[Stamp, _Sprite] = {}
        # The frame that was last drawn
        self._ground: _Ground | None = None
        self._stamps: list[Stamp] = []
        self._sprites: list[_Sprite] = []
        self._rings: list[tuple[str, float, float]] = []
        self._breath = Breath()
        self._is_shown = False

    def paint_ahead(self, picture: Picture) -> None:
        self._store.texture(picture)

    def prepare(self, canvas: Canvas, has_time: HasTime) -> bool:
        if not self._prepare_ground(canvas.backdrop, has_time):
            return False
        for stamp in canvas.stamps:
            if stamp not in self._made:
                self._made[stamp] = self._sprite(stamp)
                if not has_time():
                    return False
        return True

    def draw(self, canvas: Canvas, has_time: HasTime) -> bool:
        self._prepare_ground(canvas.backdrop, lambda: True)
        if self._is_shown and self._ground is self._next_ground and canvas.stamps == self._stamps:
            return False
        self._sprites = [self._made.get(stamp) or self._sprite(stamp) for stamp in canvas.stamps]
        self._made = dict(zip(canvas.stamps, self._sprites, strict=True))
        self._ground, self._stamps, self._rings = self._next_ground, canvas.stamps, []
        self._is_shown = True
        return True

    def draw_wipe(self, wipe: Wipe) -> None:
        self._rings = wipe.rings(self.viewport.size)
        self.forget_window()

    def show(self, breath: Breath) -> None:
        self._breath = breath
        self._send()
        self._card.present()

    def forget_window(self) -> None:
        self._is_shown = False

    def picture(self) -> Surface:
        self._send()  # again, since showing a frame may use it up
        return self._card.to_surface()

    def close(self) -> None:
        self._made, self._sprites, self._ground, self._next_ground = {}, [], None, None
        del self._store, self._card

    def _prepare_ground(self, name: str, has_time: HasTime) -> bool:
        if name != self._map:
            surface = Surface(self.viewport.size, SRCALPHA)
            self._map, self._backdrop = name, Backdrop(name, surface, self.viewport, lets_move=True)
        if (backdrop := self._backdrop) and backdrop.paint(has_time):
            images = {image for image, _, _ in backdrop.loose}
            sent = {image: self._store.upload(image) for image in images}
            loose = [(sent[image], rect, motion) for image, rect, motion in backdrop.loose]
            self._next_ground = _Ground(self._store.upload(backdrop.surface), loose)
            self._backdrop = None
        return self._backdrop is None

    def _sprite(self, stamp: Stamp) -> _Sprite:
        picture, scale_x, scale_y, angle, alpha = stamp.look
        texture = self._store.bordered(picture) if angle else self._store.texture(picture)
        # On whole pixels, so that what is neither scaled nor turned stays sharp.
        rect = FRect(texture.get_rect(center=self.viewport.in_window(stamp.at)))
        return _Sprite(texture, rect.scale_by(scale_x, scale_y), -angle, alpha)

    def _send(self) -> None:
        sprites = [*self._scenery(), *self._blinking()]  # first, since it may paint a ripple
        card = self._card
        card.draw_color = "black"
        card.clear()
        for texture, rect, angle, alpha in sprites:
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

    def _scenery(self) -> Iterator[_Sprite]:
        if self._ground is None:
            return
        (still, loose), breath, zoom = self._ground, self._breath, self.viewport.zoom
        yield _Sprite(still, FRect(still.get_rect()), 0, 1)
        for texture, rect, motion in loose:
            yield _Sprite(texture, *breath.pose(motion, rect, zoom), 1)
            if motion == "ripple" and breath.depth:
                ring, strength = breath.ripple(rect, zoom)
                yield _Sprite(self._store.bordered(RIPPLE), ring, 0, strength)

    def _blinking(self) -> Iterator[_Sprite]:
        for stamp, sprite in zip(self._stamps, self._sprites, strict=True):
            picture = stamp.look.picture
            # A blink is not worth a slow frame, so it waits until it has been painted ahead.
            if self._breath.is_blinking(picture) and self._store.has(shut := eyes_shut(picture)):
                yield self._sprite(Stamp(stamp.look._replace(picture=shut), stamp.at))
            else:
                yield sprite
