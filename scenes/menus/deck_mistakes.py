"""Shows the grown-ups what is wrong with their deck file, line by line."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import TypeVar

from pygame import FRect

from game.storage.decks import DeckError, Mistake
from scenes.menus.pieces import grid
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.stage.palette import GO, SAND, WHITE
from scenes.stage.pictures import Box, Group, Part, group, icon
from scenes.stage.text import Text, numeral
from scenes.stage.widgets import panel, pill_button, round_button
from scenes.stage.words import _, ngettext

Item = TypeVar("Item")
_ROWS = 3
_PAGER_WIDTH = 340
_PALE_RED = "#FFE3DC"


class Pager:
    """A list, a page at a time."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.page = 0

    def turn(self, items: Sequence[Item], per_page: int, strip: FRect) -> Sequence[Item]:
        """Put its buttons at the right of a strip, if any are needed. Returns the page's items."""
        pages, (x, y) = math.ceil(len(items) / per_page), strip.midright
        self.page = min(self.page, pages - 1)
        if pages > 1:
            self._scene.canvas.put(numeral(f"{self.page + 1}/{pages}", 36), (x - 160, y))
            for key, name, step in (("previous", "back", -1), ("next", "next", 1)):
                at, action = (x - 160 + 112 * step, y), partial(self._go, step, pages)
                self._scene.button(key, round_button(name, 92, SAND), at, action)
        return items[self.page * per_page : (self.page + 1) * per_page]

    def put_title(self, name: str, words: str, strip: FRect) -> None:
        put, room = self._scene.canvas.put, strip.width - _PAGER_WIDTH - 90
        put(icon(name, 64), (strip.left + 40, strip.centery))
        title = Text(room, strip.height, words, 38, align="left")
        put(title, (strip.left + 90 + room / 2, strip.centery))

    def _go(self, step: int, pages: int) -> None:
        self.page = (self.page + step) % pages


def put_mistakes(scene: Scene, pager: Pager, error: DeckError, strip: FRect, rect: FRect) -> None:
    title = ngettext(
        "Your deck file cannot be played: {count} thing to correct",
        "Your deck file cannot be played: {count} things to correct",
        len(error.mistakes),
    )
    pager.put_title("warning", title.format(count=len(error.mistakes)), strip)
    shown = pager.turn(error.mistakes, _ROWS, strip)
    for mistake, at in zip(shown, grid(rect, 1, _ROWS), strict=False):
        cause = f"{_where(mistake)}{mistake.cause.worded(_, ngettext)}"
        scene.canvas.put(_row(mistake, cause, rect.width, rect.height / _ROWS - 12), at)


def _where(mistake: Mistake) -> str:
    if mistake.card:
        return _("Card {card}: ").format(card=mistake.card)
    return "" if mistake.line else f"{_('The deck')}: "


@lru_cache(maxsize=_ROWS)
def _row(mistake: Mistake, cause: str, width: float, height: float) -> Group:
    """The line as it stands in the file, and under it what is wrong."""
    left, top, quoted = -width / 2 + 24, -height / 2, 56 if mistake.line else 0
    words = Text(width - 48, height - quoted - 8, cause, 30, align="left", may_cut=True)
    parts: list[Part] = [(words, 0, quoted / 2)]
    if mistake.line:
        number = Text(170, 44, _("Line {number}").format(number=mistake.line), 30, align="left")
        text = Text(width - 260, 44, mistake.text, 30, align="left", may_cut=True)
        paper = group(Box(width - 228, 48, WHITE, 14, outline=2), (text, 0, 0))
        parts += [(number, left + 85, top + 34), (paper, 90, top + 34)]
    return group(Box(width, height, _PALE_RED, 22, outline=0), *parts)


class DeckNotice(Scene):
    """In place of a table that cannot be dealt."""

    def __init__(self, app: App, error: DeckError, play_standard: Callable[[], object]) -> None:
        super().__init__(app)
        self._error = error
        self._play_standard = play_standard
        self._pager = Pager(self)

    def draw(self) -> None:
        sheet = self.place("sheet")
        self.canvas.put(panel(*sheet.size), sheet.center)
        inside = sheet.inflate(-60, -40)
        strip, path = inside.move_to(height=96), inside.move_to(height=64, top=inside.bottom - 68)
        rect = inside.move_to(top=strip.bottom + 4, height=path.top - strip.bottom - 4)
        put_mistakes(self, self._pager, self._error, strip, rect)
        self.canvas.put(Text(*path.size, str(self._error.file), 26, may_cut=True), path.center)
        picture = pill_button("tick", _("Play the standard deck"), 700, fill=GO)
        at = sheet.centerx, self.layout.point("second choice")[1]
        self.button("ok", picture, at, self._play_standard, main=True)
        self.joe.draw(self.canvas, self.layout.point("joe"))
        self.back_button()
