"""Tells the grown-ups plainly what is wrong with a stored file, or with their deck."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from pygame import FRect

from game.storage.decks import DeckError, Mistake
from game.storage.files import Problem
from scenes.menus.menu import Menu, Pager
from scenes.shell.context import Context
from scenes.shell.scene import Scene
from scenes.stage.boxes import Fixed, anchored, grid, inset, rows
from scenes.stage.palette import GO, WHITE
from scenes.stage.pictures import Box, Group, Part, group, icon
from scenes.stage.text import Text
from scenes.stage.widgets import pill_button
from scenes.stage.words import _, ngettext

_ROWS = 3
_PALE_RED = "#FFE3DC"


class Notice(Menu):
    """A message, the details in smaller print, and one way on."""

    def __init__(self, context: Context, problem: Problem, data_dir: Path) -> None:
        super().__init__(context)
        self._message = message_about(problem)
        self._details = f"{problem.file}: {problem.cause}\n{data_dir}"

    def draw(self) -> None:
        inside = inset(self.put_sheet(), 60, 35)
        sign, message, details = rows(inside, Fixed(130), Fixed(170), Fixed(210), gap=10)
        self.canvas.put(icon("warning", 120), sign.center)
        self.put_text(message, self._message, 46)
        self.put_text(details, self._details, 32, may_cut=True)
        place = anchored(inside, "midbottom", (340, 110))
        picture = pill_button("tick", _("OK"), *place.size, fill=GO)
        self.button("ok", picture, place.center, self.router.pop, main=True)
        self.joe.draw(self.canvas, self.layout.point("joe"))


def message_about(problem: Problem) -> str:
    if problem.since:
        template = _("The zoo’s file was damaged or gone, so its copy from {date} is now in use.")
        return template.format(date=problem.since)
    return {
        "damaged": _(
            "A stored file is damaged, so it has been set aside. Everything else is safe."
        ),
        "newer": _("A stored file comes from a newer Joe’s Zoo, so it has been left as it is."),
        "unreadable": _("A stored file could not be opened, so it has been left as it is."),
        "away": _(
            "The zoo’s folder cannot be reached. "
            "If it is on a stick or a network drive, connect that and start again."
        ),
        "not imported": _(
            "A file from an older Joe’s Zoo could not be read. It is tried again at every start."
        ),
        "went back": _(
            "The zoo’s file is damaged, and has no good copy. Restore a backup if you have one."
        ),
        "no copy": _("Everything is saved, but the zoo cannot keep a spare copy of it."),
        "crashed": _("Sorry, something went wrong. Your saved game has been kept."),
    }[problem.kind]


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


class DeckNotice(Menu):
    """In place of a table that cannot be dealt."""

    def __init__(
        self, context: Context, error: DeckError, play_standard: Callable[[], object]
    ) -> None:
        super().__init__(context)
        self._error = error
        self._play_standard = play_standard
        self._pager = Pager(self)

    def draw(self) -> None:
        sheet = self.put_sheet()
        strip, body = rows(inset(sheet, 30, 20), Fixed(96), 1, gap=4)
        rect, path, _lip = rows(body, 1, Fixed(64), Fixed(4))
        put_mistakes(self, self._pager, self._error, strip, rect)
        self.put_text(path, str(self._error.file), 26, may_cut=True)
        picture = pill_button("tick", _("Play the standard deck"), 700, fill=GO)
        at = sheet.centerx, self.layout.point("second choice")[1]
        self.button("ok", picture, at, self._play_standard, main=True)
        self.joe.draw(self.canvas, self.layout.point("joe"))
        self.back_button()
