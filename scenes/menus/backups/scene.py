"""Places to save a backup in, beside the backups that are found there."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec import Struct
from pygame import FRect

from game.play.lineup import Lineup
from game.storage.backup import (
    backups_in,
    check_backup,
    check_target,
    dated_name,
    restore,
    save_backup,
)
from game.storage.folder import DataFolder
from game.storage.saves import saved_lineups
from game.storage.settings import Settings
from scenes.controls.press import Press
from scenes.menus.menu import FOR_GROWN_UPS, Menu
from scenes.menus.number_gate import Request
from scenes.menus.pieces import MINT, PEACH, file_row, spot
from scenes.menus.saving import DiskWork, SaveIn
from scenes.shell.context import Context
from scenes.stage.boxes import Fixed, columns, grid, inset, rows
from scenes.stage.text import Text
from scenes.stage.words import N_, _

_MOST = 4  # in each list


class Restore(Struct, frozen=True):
    file: int


class Backups(Menu):
    def __init__(
        self,
        context: Context,
        folder: DataFolder,
        places: Callable[[], Sequence[Path]],
        on_saved: Callable[[Path], object] | None = None,  # with this, it only offers to save
    ) -> None:
        super().__init__(context)
        self._folder, self._find_places, self._on_saved = folder, places, on_saved
        self._places: Sequence[Path] = ()
        self._files: Sequence[Path] = ()
        self._disk = DiskWork(
            self,
            folder.beside_the_frame,
            _("A backup holds every player, zoo, saved game, deck and photo."),
        )
        self._disk.run(self._look, lambda found: None)

    def on_show(self) -> None:
        self.joe.say(FOR_GROWN_UPS, pose="think")

    def handle(self, press: Press) -> None:
        if not self._disk.is_busy:
            super().handle(press)

    def on_file_dropped(self, file: Path) -> None:
        if not self._disk.is_busy and not self._on_saved:
            self._choose(file)

    def draw(self) -> None:
        sheet = inset(self.put_sheet("wide sheet"), 36, 24)
        lists, news = rows(sheet, 1, Fixed(112), gap=8)
        left, right = columns(lists, 1, 1, gap=40)
        if self._on_saved:
            left.centerx = lists.centerx
        for number, at in self._put_list(left, _("Save a backup in"), self._places):
            place = self._places[number]
            row = file_row("folder", MINT, place.name or str(place), str(place), left.width)
            self.button(SaveIn(number), row, at, partial(self._save_in, place))
        if not self._on_saved:
            self._draw_files(right)
        self._disk.draw(news)
        self.put_done()
        self.put_frame(_("Backups"))

    def _draw_files(self, rect: FRect) -> None:
        for number, at in self._put_list(rect, _("Restore a backup"), self._files):
            file = self._files[number]
            row = file_row("undo", PEACH, file.name, str(file.parent), rect.width)
            self.button(Restore(number), row, at, partial(self._choose, file))
        if not self._files:
            advice = _("Put a backup in one of those places, or drop it on this window.")
            self.canvas.put(Text(rect.width - 120, 200, advice, 34), rect.center)

    def _put_list(
        self, rect: FRect, title: str, paths: Sequence[Path]
    ) -> list[tuple[int, tuple[float, float]]]:
        top, body = rows(rect, Fixed(72), 1)
        self.canvas.put(Text(*top.size, title, 42), top.center)
        return list(enumerate(grid(body, 1, _MOST)))[: len(paths)]

    def _look(self) -> None:
        self._places = places = self._find_places()
        self._files = backups_in([*places, self._folder.database.copies.folder])

    def _save_in(self, place: Path) -> None:
        def save() -> Path:
            file = dated_name(place)
            check_target(self._folder, file)
            save_backup(self._folder, file)
            self._look()
            return file

        def tell(file: Path) -> None:
            self._disk.tell(_("Everything is saved in {file}").format(file=file))
            if self._on_saved:
                self.router.pop()
                self._on_saved(file)

        self._disk.run(save, tell)

    def _choose(self, file: Path) -> None:
        warning = _("To put this backup in the place of all that is here, enter these numbers:")
        go_ahead = partial(self._restore, file)
        sign, way_out = spot("undo", PEACH, 150), ("close", N_("Cancel"))
        request = Request(_("Restore a backup"), sign, file.stem, warning, go_ahead, way_out)
        self._disk.run(
            partial(check_backup, file), lambda _none: self.router.ask_a_grown_up(request)
        )

    def _restore(self, file: Path) -> None:
        def bring_back() -> tuple[Settings, Path | None, list[Lineup]]:
            settings, kept = restore(self._folder, file, self.settings)
            self._look()
            return settings, kept, saved_lineups(self._folder)

        def tell(restored: tuple[Settings, Path | None, list[Lineup]]) -> None:
            settings, kept, lineups = restored
            self.preferences.take(settings)
            self.devices.pads.name_afresh(lineups)
            words = _("The backup is restored.")
            if kept:
                words += " " + _("What was here before is kept as {file}").format(file=kept.name)
            self._disk.tell(words)

        self._disk.run(bring_back, tell)
