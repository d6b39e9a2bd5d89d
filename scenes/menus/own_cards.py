"""Shows the deck that a game is dealt from, and leads to the folder of the family's own."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import lru_cache, partial

from msgspec import Struct

from game.storage.decks import DeckError, options_for
from game.storage.own_decks import decks_folder, misnamed, put_copies
from scenes.menus.menu import Menu, Pager
from scenes.menus.notices import put_mistakes
from scenes.menus.pieces import ticked
from scenes.shell.context import Context
from scenes.shell.decks import Decks
from scenes.shell.game_screens import GameScreens
from scenes.shell.scene import Command
from scenes.stage.boxes import grid, inset, rows
from scenes.stage.clock import Tween
from scenes.stage.palette import CREAM, GLOW, GO, SAND
from scenes.stage.pictures import Art, Box, Group, Picture, disc, group, icon, side_by_side
from scenes.stage.text import Text
from scenes.stage.widgets import pill_button
from scenes.stage.words import Line, _, ngettext

_HOW = Line("Open the folder, change a deck, and then read it again.")
_COLUMNS, _ROWS = 6, 2
_OPENING = 3  # seconds in which another press opens no second window


class _Game(Struct, frozen=True):
    id: str


class OwnCards(Menu):
    def __init__(
        self,
        context: Context,
        decks: Decks,
        games: Sequence[GameScreens],
        first: GameScreens | None,
    ) -> None:
        super().__init__(context)
        self._reread = Tween(self.clock)
        self._decks = decks
        self._games = [each for each in games if each.inside.deck_cards]
        self._folder = decks_folder(decks.data_dir)
        self._write_error: OSError | None = None
        self._pager = Pager(self)
        self._show(first or self._games[0])

    def on_show(self) -> None:
        self.joe.say(_HOW, pose="point")

    def draw(self) -> None:
        self.put_sheet("wide sheet")
        self._draw_games()
        if self._has_own:
            self._draw_switch()
        strip, rect = self.place("own cards/title"), self.place("own cards/deck")
        if self.error:
            put_mistakes(self, self._pager, self.error, strip, rect)
        else:
            self._draw_cards()
        self.put_text(self.place("own cards/path"), self._whereabouts, 26, may_cut=True)
        left, right = grid(self.place("own cards/buttons"), 2, 1)
        folder = pill_button("folder", _("Open the folder"), fill=CREAM)
        self.button("open", folder, left, self._open_folder)
        again = pill_button("again", _("Read again"), fill=GO)
        self.button("read", again, right, self._read_again, main=True, sound=None)
        self.put_frame(_("Our own cards"))

    @property
    def _whereabouts(self) -> str:
        if self._write_error:
            template = _("The decks could not be copied to {file} ({reason}).")
            return template.format(file=self._folder, reason=self._write_error.strerror)
        return str(self._folder.absolute() / f"{self._screens.game.id}.toml")

    @property
    def _is_own(self) -> bool:
        return self._has_own and self._decks.prefers_own(self._screens.game)

    def _draw_games(self) -> None:
        rect = self.place("own cards/games")
        size = rect.width, rect.height / len(self._games) - 14
        for screens, at in zip(self._games, grid(rect, 1, len(self._games)), strict=True):
            picture = _tab(screens.gate, screens.title, *size, screens is self._screens)
            self.button(_Game(screens.game.id), picture, at, partial(self._choose, screens))

    def _draw_switch(self) -> None:
        rect = self.place("own cards/switch")
        choices = ("own", "pencil", _("Our own cards")), ("standard", "cards", _("Standard cards"))
        for (key, name, label), at in zip(choices, grid(rect, 1, 2), strict=True):
            picture = _choice(name, label, rect.width, is_on=self._is_own == (key == "own"))
            self.button(key, picture, at, partial(self._prefer, key == "own"))

    def _draw_cards(self) -> None:
        strip, count = self.place("own cards/title"), sum(card.copies for card in self.cards)
        if self._is_own:
            title = ngettext("Your own deck: {count} card", "Your own deck: {count} cards", count)
        else:
            title = ngettext(
                "The standard deck: {count} card", "The standard deck: {count} cards", count
            )
        self._pager.put_title("cards", title.format(count=count), strip)
        shown = self._pager.turn(self.cards, _COLUMNS * _ROWS, strip)
        rect, pop = self.place("own cards/deck"), 1 - 0.06 * self._reread.swell()
        for card, (x, y) in zip(shown, grid(rect, _COLUMNS, _ROWS), strict=False):
            self.canvas.put(card.with_copies, (x, y - 16), scale=pop)
            name = Text(rect.width / _COLUMNS - 6, 34, card.name, 26, may_cut=True)
            if card.name:
                self.canvas.put(name, (x, y + card.picture.height / 2 + 6))

    def _show(self, screens: GameScreens) -> None:
        decks, game = self._decks, screens.game
        assert screens.inside.deck_cards
        self._screens, self._pager.page = screens, 0
        self._has_own = decks.has_own(game)
        try:
            self.cards = screens.inside.deck_cards(
                decks.options_in_use(game, options_for(game)).deck
            )
            self.error = misnamed(game, decks.data_dir) if self._is_own else None
        except DeckError as error:
            self.cards, self.error = (), error

    def _choose(self, screens: GameScreens) -> None:
        self._after_photos(screens, partial(self._show, screens))

    def _prefer(self, is_own: bool) -> None:
        self._decks.prefer_own(self._screens.game, is_own)
        self._choose(self._screens)

    def _read_again(self) -> None:
        """Whoever asks for this wants to see their own deck."""
        self._decks.prefer_own(self._screens.game, True)
        self._after_photos(self._screens, self._show_what_was_read)

    def _after_photos(self, screens: GameScreens, then: Command) -> None:
        self.router.starter.with_photos(self._decks.photos_in_use(screens.game), then)

    def _show_what_was_read(self) -> None:
        self._show(self._screens)
        self._reread.start(0.3)
        self.audio.play("refuse" if self.error else "flip")

    def _open_folder(self) -> None:
        self.guard.hold("open", _OPENING)
        try:
            put_copies((screens.game for screens in self._games), self._decks.data_dir)
            self._write_error = None
        except OSError as error:
            self._write_error = error
        if self._folder.is_dir():
            self.router.show_folder(self._folder)


class ReadingPhotos(Menu):
    """Shown while large photographs are read, which happens once for each."""

    def __init__(self, context: Context, jobs: Sequence[Future[bytes]], then: Command) -> None:
        super().__init__(context)
        self.jobs, self._then = jobs, then

    @property
    def is_still(self) -> bool:
        return False

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        if all(job.done() for job in self.jobs):
            self.router.pop()
            self._then()

    def draw(self) -> None:
        above, middle, below = rows(inset(self.put_sheet(), 90), 2, 1, 1)
        dots = (disc(56, GO if job.done() else SAND) for job in self.jobs)
        self.canvas.put(icon("camera", 200), above.center)
        self.put_text(middle, _("Reading your pictures…"), 52)
        self.canvas.put(side_by_side(*dots, gap=20), below.center)
        self.put_frame(_("Our own cards"))


@lru_cache(maxsize=8)
def _tab(gate: str, title: str, width: float, height: float, is_on: bool) -> Group:
    return group(
        Box(width, height, GLOW if is_on else SAND, lip=9),
        (Art(width - 40, height - 76, gate), 0, -28),
        (Text(width - 24, 64, title, 30), 0, height / 2 - 44),
    )


def _choice(name: str, label: str, width: float, is_on: bool) -> Picture:
    picture = group(
        Box(width, 96, GLOW if is_on else SAND, lip=9),
        (icon(name, 44), -width / 2 + 46, -4),
        (Text(width - 86, 76, label, 30), 30, -4),
    )
    return ticked(picture) if is_on else picture
