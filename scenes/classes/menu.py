"""The teacher's menu, with every class, and the menu of one class."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

from msgspec import Struct
from pygame import FRect

from game.classes.roll import SchoolClass, free_faces
from game.play.lineup import Lineup
from game.storage.classes import Classes
from game.storage.players import Players
from game.storage.upkeep import DAYS_TO_UNDO
from scenes.classes.pieces import (
    CLASS_CARD,
    TeachersPage,
    class_card,
    count_of_pupils,
    row_of_faces,
)
from scenes.menus.menu import Pager
from scenes.menus.number_gate import Request
from scenes.menus.pieces import LILAC, MINT, PEACH, SKY, spot, tile
from scenes.menus.players.editor import refresh_lineup
from scenes.shell.context import Context
from scenes.shell.scene import Command, Scene
from scenes.stage.boxes import Fixed, columns, fitted, grid, inset, rows
from scenes.stage.palette import GO
from scenes.stage.pictures import Picture
from scenes.stage.words import N_, _

_PER_PAGE = 6
_TILE = 360
Entry = tuple[str, Picture, Command]


class _Class(Struct, frozen=True):
    id: str


class ClassCards:
    """Classes to press, a page at a time."""

    def __init__(self, scene: Scene, on_pick: Callable[[SchoolClass], object]) -> None:
        self.classes: list[SchoolClass] = []
        self._scene, self._pager, self._on_pick = scene, Pager(scene), on_pick

    def draw(self, rect: FRect, title: str) -> None:
        strip, body = rows(rect, Fixed(96), 1)
        self._pager.put_title("people", title, strip)
        shown = self._pager.turn(self.classes, _PER_PAGE, strip)
        for each, at in zip(shown, fitted(body, len(shown), CLASS_CARD, 8).places, strict=True):
            self._scene.button(_Class(each.id), class_card(each), at, partial(self._on_pick, each))


def request_to_enter(lesson: SchoolClass, enter: Command) -> Request:
    """While pupils have the computer, they must not come upon each other's progress."""
    warning = _("A lesson is on. To open the teacher’s pages, enter these numbers.")
    sign = spot("people", SKY, 150)
    return Request(_("For teachers"), sign, lesson.name, warning, enter, ("back", N_("Back")))


class TeachersMenu(TeachersPage):
    def __init__(self, context: Context, classes: Classes) -> None:
        super().__init__(context)
        self._classes, self._cards = classes, ClassCards(self, self.router.school_class)

    def on_show(self) -> None:
        super().on_show()
        self._cards.classes = self._classes.all()

    def draw(self) -> None:
        room, side = columns(inset(self.put_sheet("wide sheet"), 30, 24), 1, Fixed(_TILE), gap=20)
        if self._cards.classes:
            self._cards.draw(room, _("Your classes"))
        else:
            advice = _("Begin with a list of your pupils’ names. It never leaves this computer.")
            faces, words = rows(inset(room, 120, 110), 1, 1)
            self.canvas.put(row_of_faces(list(islice(free_faces(()), 5)), 210), faces.center)
            self.put_text(words, advice, 48)
        entries = self._entries()
        for (key, picture, action), at in zip(entries, grid(side, 1, len(entries)), strict=True):
            self.button(key, picture, at, action)
        self.put_done()
        self.put_frame(_("For teachers"))

    def _entries(self) -> list[Entry]:
        return [
            ("new class", tile("plus", _("New class"), _TILE, GO), self.router.add_pupils),
            ("find", tile("search", _("Find a pupil"), _TILE, SKY), self.router.find_a_pupil),
            ("print", tile("printer", _("Print"), _TILE, LILAC), self.router.print_menu),
        ]


class ClassMenu(TeachersPage):
    def __init__(
        self, context: Context, classes: Classes, players: Players, of: SchoolClass
    ) -> None:
        super().__init__(context)
        self._classes, self._players, self._class = classes, players, of

    def on_show(self) -> None:
        super().on_show()
        self._refresh()

    def _refresh(self) -> None:
        if found := self._classes.find(self._class.id):
            self._class = found
        else:  # its last pupil has gone
            self.router.pop()

    def on_file_dropped(self, file: Path) -> None:
        self.router.add_pupils(self._class, file)

    def draw(self) -> None:
        faces, count, body = rows(inset(self.put_sheet(), 30, 24), Fixed(130), Fixed(60), 1)
        pupils = self._class.pupils
        self.canvas.put(row_of_faces([each.portrait for each in pupils[:12]], 112), faces.center)
        self.put_text(count, count_of_pupils(len(pupils)), 36)
        for (key, picture, action), at in zip(self._entries(), grid(body, 3, 2), strict=True):
            self.button(key, picture, at, action)
        self.put_done()
        self.put_frame(self._class.name)

    def _entries(self) -> list[Entry]:
        of, router, width = self._class, self.router, 410
        today = tile("clock", _("Today’s activity"), width, GO, bool(of.activity))
        archived = tile("folder", _("Archive"), width, LILAC, of.is_archived)
        return [
            ("today", today, partial(router.todays_activity, of)),
            ("progress", tile("trail", _("Progress"), width, MINT), partial(router.progress, of)),
            ("add", tile("plus", _("Add pupils"), width, SKY), partial(router.add_pupils, of)),
            ("rename", tile("pencil", _("New name"), width), partial(router.rename_class, of)),
            ("archive", archived, self._toggle_archived),
            ("delete", tile("bin", _("Delete the class"), width, PEACH), self._ask_to_delete),
        ]

    def _toggle_archived(self) -> None:
        self._classes.set_archived(self._class.id, not self._class.is_archived)
        if any(each.id in self.settings.lineup.players for each in self._class.pupils):
            self.settings.lineup = Lineup()  # or they would still sit down at the next game
            self.preferences.save()
        self._refresh()

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self._classes.delete(self._class.id)
            refresh_lineup(self.preferences, self._players)

        words = _(
            "To delete all its pupils, enter these numbers. It can be undone for {days} days."
        )
        sign, warning = spot("people", PEACH, 150), words.format(days=DAYS_TO_UNDO)
        request = Request(_("Delete the class"), sign, self._class.name, warning, delete)
        self.router.ask_a_grown_up(request)
