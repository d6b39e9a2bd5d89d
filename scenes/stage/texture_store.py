"""Turns pictures into a graphics card's textures, and keeps the recent ones."""

from collections.abc import Sequence

from pygame import Rect, Surface
from pygame._sdl2 import video
from pygame._sdl2.video import SCALEQUALITY_LINEAR, Texture

from scenes.stage.painter import Painter
from scenes.stage.pictures import Group, Picture, group, narrowed
from scenes.stage.surface_cache import SurfaceCache

_ROOM = 20_000_000  # pixels at 1080p
_ONE, _ONE_LESS_ALPHA, _ADD = 2, 6, 1
_PREMULTIPLIED = video.Renderer.compose_custom_blend_mode(*[(_ONE, _ONE_LESS_ALPHA, _ADD)] * 2)


class TextureStore:
    def __init__(self, card: video.Renderer, painter: Painter) -> None:
        self._card = card
        self._painter = painter
        self._kept = SurfaceCache[Texture](_ROOM * painter.zoom**2)

    def texture(self, picture: Picture) -> Texture:
        if found := self._kept.get(picture):
            return found
        if type(picture) is Group:
            return self._kept.keep(picture, self._put_together(picture))
        if short := narrowed(picture, self._painter):
            return self._kept.keep(picture, self._widened(*short))
        return self._kept.keep(picture, self.upload(picture.paint(self._painter)))

    def has(self, picture: Picture) -> bool:
        return self._kept.get(picture) is not None

    def bordered(self, picture: Picture) -> Texture:
        """With a clear pixel all round, or its edges would be jagged when it is turned."""
        return self.texture(picture if type(picture) is Group else group(picture))

    def upload(self, surface: Surface) -> Texture:
        texture = self._blank(surface.size)
        texture.update(surface)
        return texture

    def _put_together(self, picture: Group) -> Texture:
        """The card does it, so a new group of known parts costs next to nothing."""
        parts = [self.texture(part) for part, _, _ in picture.parts]
        (width, height), places = picture.arrange([p.get_rect() for p in parts], self._painter.zoom)
        copies = zip(parts, places, strict=True)
        return self._composed(
            (width + 2, height + 2), [(p, None, at.move(1, 1)) for p, at in copies]
        )

    def _widened(self, narrow: Picture, extra: int) -> Texture:
        ends = self.texture(narrow)
        left = Rect(0, 0, ends.width // 2, ends.height)
        right = Rect(left.right, 0, ends.width - left.right, ends.height)
        middle = ends, right.move_to(width=1), right.move_to(width=extra)
        copies = [(ends, left, left), middle, (ends, right, right.move(extra, 0))]
        return self._composed((ends.width + extra, ends.height), copies)

    def _composed(
        self, size: tuple[int, int], copies: Sequence[tuple[Texture, Rect | None, Rect]]
    ) -> Texture:
        self._card.target = texture = self._blank(size, is_target=True)
        self._card.draw_color = 0, 0, 0, 0
        self._card.clear()
        for source, part, place in copies:
            source.draw(part, place)
        self._card.target = None
        return texture

    def _blank(self, size: tuple[int, int], is_target: bool = False) -> Texture:
        size = max(1, size[0]), max(1, size[1])
        texture = Texture(self._card, size, target=is_target, scale_quality=SCALEQUALITY_LINEAR)
        texture.blend_mode = _PREMULTIPLIED
        return texture
