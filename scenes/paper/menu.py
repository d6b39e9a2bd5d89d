"""The teacher's choice of what to print."""

import subprocess
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec import Struct

from game.storage.assets import asset
from game.storage.decks import DeckError, options_for
from scenes.menus.menu import FOR_GROWN_UPS, Menu
from scenes.menus.pieces import ticked
from scenes.paper.games import HOW_TO_PRINT
from scenes.paper.sides import PAPERS
from scenes.shell.context import Context
from scenes.shell.decks import Decks
from scenes.shell.flags import PUZZLES
from scenes.shell.game_screens import GameScreens
from scenes.stage.boxes import Fixed, inset, rows, spread
from scenes.stage.palette import GLOW, SAND
from scenes.stage.pictures import Art, Box, Group, group
from scenes.stage.text import Text
from scenes.stage.widgets import pill_button
from scenes.stage.words import _, language_in_use


class _Print(Struct, frozen=True):
    what: str


class _Paper(Struct, frozen=True):
    name: str


class PrintMenu(Menu):
    def __init__(self, context: Context, decks: Decks, games: Sequence[GameScreens]) -> None:
        super().__init__(context)
        self._decks, self._paper = decks, "a4"
        self._games = [screens for screens in games if screens.inside.printed]
        self._on_sale = [screens.title for screens in games if screens.publisher]

    def on_show(self) -> None:
        self.joe.say(FOR_GROWN_UPS, pose="think")

    def draw(self) -> None:
        inside = inset(self.put_sheet("wide sheet"), 30, 24)
        papers, things, notes = rows(inside, Fixed(110), 1, Fixed(130), gap=16)
        for name, at in zip(PAPERS, spread(papers, len(PAPERS), 340), strict=True):
            is_on = name == self._paper
            pill = pill_button("page", name.title(), 300, 100, GLOW if is_on else SAND)
            choose = partial(setattr, self, "_paper", name)
            self.button(_Paper(name), ticked(pill) if is_on else pill, at, choose)
        *places, last = spread(things, len(self._games) + 1, 400)
        size = min(400, things.width / (len(places) + 1)) - 20, things.height
        for screens, at in zip(self._games, places, strict=True):
            tile = _tile(screens.gate, screens.title, _("Cards and rules"), *size)
            self.button(_Print(screens.game.id), tile, at, partial(self._print_game, screens))
        tile = _tile("gates/puzzles", _("Worksheets"), _("With answers"), *size)
        self.button(_Print(PUZZLES), tile, last, partial(self._print, PUZZLES, _("Worksheets")))
        on_sale = _("{game} is on sale from its publisher, so we do not print it.")
        lines = _(HOW_TO_PRINT), *(on_sale.format(game=title) for title in self._on_sale)
        self.put_text(notes, "\n".join(lines), 32)
        self.put_done()
        self.put_frame(_("Print"))

    def _print_game(self, screens: GameScreens) -> None:
        def check_the_deck() -> None:
            try:
                self._decks.options_in_use(game, options_for(game), game.seat_counts[0])
            except DeckError:
                self.router.own_cards(screens)
            else:
                self._print(game.id, screens.title)

        game = screens.game
        self.router.starter.with_photos(self._decks.photos_in_use(game), check_the_deck)

    def _print(self, what: str, title: str) -> None:
        flags = ["--print", what, "--paper", self._paper, "--language", language_in_use()]
        flags.append(f"--data-dir={self._decks.data_dir}")
        self.router.save_file(title, f"{what}-{self._paper}.pdf", partial(_run_a_copy, flags))


def _run_a_copy(flags: Sequence[str], file: Path) -> None:
    """A thread would hold up frames, since only one may paint at a time. Raises OSError."""
    script = [] if getattr(sys, "frozen", False) else [str(asset("").parent / "main.py")]
    command = [sys.executable, *script, *flags, f"--to={file}"]
    done = subprocess.run(command, capture_output=True, errors="replace", check=False)
    if done.returncode:
        raise OSError(done.stderr.strip().rpartition(": ")[2])


def _tile(drawing: str, title: str, note: str, width: float, height: float) -> Group:
    box = Box(width, height, SAND, lip=9)
    picture, name, below = rows(inset(box.box_at((0, 0)), 14, 18), 1, Fixed(90), Fixed(50))
    return group(
        box,
        (Art(*picture.size, drawing), *picture.center),
        (Text(*name.size, title, 36), *name.center),
        (Text(*below.size, note, 28), *below.center),
    )
