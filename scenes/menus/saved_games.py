"""Unfinished games: the arrow under a gate, and the screens that ask whether to play on."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct

from game.play.lineup import Lineup, Seat
from game.storage.players import Players
from game.storage.saves import SavedGame
from scenes.menus.menu import Menu, put_page_arrows
from scenes.menus.pieces import put_waiting_players, saved_game
from scenes.shell.context import Context
from scenes.shell.dealer import Dealer
from scenes.shell.figures import portrait
from scenes.shell.game_screens import GameScreens
from scenes.shell.scene import Command, Scene
from scenes.stage import Point
from scenes.stage.boxes import anchored, grid
from scenes.stage.palette import CREAM, GO, SAND
from scenes.stage.pictures import Art, Box, Group, group
from scenes.stage.text import Text
from scenes.stage.widgets import pill_button, round_button
from scenes.stage.words import Line, _

_FIND_YOUR_FACE = Line("Press your own face to play on!")
_COLUMNS, _PER_PAGE = 3, 6
_MOST_FACES = 4  # on an arrow
_UNFINISHED = Line("Your last game is not over. Press the green arrow to play on!")


class Continue(Struct, frozen=True):
    game: str


class _Save(Struct, frozen=True):
    number: int


class SavedGames:
    """An arrow glows, and leads straight to its table, only if it can be nobody else's game."""

    def __init__(
        self, park: Scene, players: Players, dealer: Dealer, walk: Callable[[str, Command], None]
    ) -> None:
        self._park, self._router = park, park.router
        self._players, self._dealer = players, dealer
        self._walk = walk
        self._saves: dict[str, list[SavedGame]] = {}
        self._everybodys: set[str] = set()

    @property
    def any_glows(self) -> bool:
        return bool(self._everybodys)

    def refresh(self, games: Sequence[GameScreens]) -> None:
        self._router.starter.resumed_save = None
        self._saves = {each.game.id: self._dealer.unfinished(each.game) for each in games}
        known = self._players.faces().keys()
        self._everybodys = {
            game
            for game, saves in self._saves.items()
            if len(saves) == 1 and known <= set(saves[0].lineup.players)
        }
        for game in self._everybodys:
            if self._park.focus == game:
                self._park.focus = Continue(game)

    def glows(self, game: str) -> bool:
        return game in self._everybodys

    def has_arrow(self, game: str) -> bool:
        return bool(self._saves.get(game))

    def put_arrow(self, screens: GameScreens, at: Point) -> None:
        game = screens.game.id
        key, saves = Continue(game), self._saves.get(game)
        name = f"{screens.title}, {_('Play on')}"
        if saves and game in self._everybodys:
            resume = partial(self._resume, screens, saves[0])
            self._park.button(
                key, saved_game(saves[0].lineup), at, resume, glowing=True, main=True, name=name
            )
        elif saves:
            self._park.button(key, _waiting(saves), at, partial(self._ask, screens), name=name)

    def _resume(self, screens: GameScreens, saved: SavedGame) -> None:
        if latest := self._dealer.open(screens.game, saved):
            self._walk(screens.game.id, partial(self._router.starter.resume, screens, latest))
        else:
            self._park.on_show()

    def _ask(self, screens: GameScreens) -> None:
        self._walk(screens.game.id, partial(self._router.whose_game, screens))


class WhoseGame(Menu):
    """The main button is a new game, so that pressing on blindly opens nobody else's."""

    def __init__(self, context: Context, dealer: Dealer, screens: GameScreens) -> None:
        super().__init__(context)
        self._dealer, self._screens = dealer, screens
        self._saves: list[SavedGame] = []
        self._page = 0

    def on_show(self) -> None:
        self._saves = self._dealer.unfinished(self._screens.game)
        self.joe.ask(_FIND_YOUR_FACE)

    def draw(self) -> None:
        sheet, count = self.put_sheet(), len(self._saves)
        across, down = max(min(count, _COLUMNS), 1), 1 + (count > _COLUMNS)
        size = 450 * across, 330 * down
        area = anchored(sheet, "midbottom" if down == 1 else "center", size, 24)
        if down == 1:
            gate = Art(420, 325, self._screens.gate)
            self.canvas.put(gate, (sheet.centerx, (sheet.top + area.top) / 2))
        numbers = range(count)[self._page * _PER_PAGE :]
        for number, at in zip(numbers, grid(area, across, down), strict=False):
            saved = self._saves[number]
            self.button(_Save(number), _card(saved.lineup), at, partial(self._open, saved))
        if count > _PER_PAGE:
            put_page_arrows(self, sheet, self._page, math.ceil(count / _PER_PAGE), self._turn_to)
        new, at = pill_button("plus", _("New game"), 480), self.layout.point("second choice")
        self.button("new", new, at, self._start_another, main=True)
        self.put_frame(self._screens.title)

    def _turn_to(self, page: int) -> None:
        self._page = page

    def _open(self, saved: SavedGame) -> None:
        if latest := self._dealer.open(self._screens.game, saved):
            self.router.pop()
            self.router.starter.resume(self._screens, latest)
        else:
            self.router.go_home()  # where a damaged one is told of

    def _start_another(self) -> None:
        self.router.pop()
        self.router.seats(self._screens, self.devices.last_used)


def _faces(lineup: Lineup) -> list[Seat]:
    """The people, unless only bots play."""
    return [lineup.seats[number] for number in lineup.people] or list(lineup.seats)


def _waiting(saves: list[SavedGame]) -> Group:
    """A calm arrow, with the people who have a game waiting."""
    everybody = {(s.player, s.portrait): s for each in saves for s in _faces(each.lineup)}
    shown = list(everybody.values())[:_MOST_FACES]
    width = 124 + 62 * len(shown)
    left = -width / 2
    faces = [(portrait(seat, 66), left + 130 + 62 * n, -4) for n, seat in enumerate(shown)]
    base = Box(width, 96, CREAM, 48, lip=8, shadow=True)
    return group(base, (round_button("play", 64, GO), left + 54, -4), *faces)


def _card(lineup: Lineup) -> Group:
    """A game's people, as large as they fit, above their names."""
    people = _faces(lineup)
    size = {1: 180, 2: 170, 3: 124}.get(len(people), 100)
    pitch = min(size + 8, (384 - size) / max(len(people) - 1, 1))
    first = -pitch * (len(people) - 1) / 2
    faces = [(portrait(seat, size), first + pitch * n, -42) for n, seat in enumerate(people)]
    names = ", ".join(seat.name for seat in people if seat.name)
    label = Text(290, 80, names or _("Play on"), 34, may_cut=True)
    arrow = round_button("play", 80, GO)
    return group(Box(420, 300, SAND, lip=9), *faces, (arrow, -152, 90), (label, 44, 90))


class Unfinished(Menu):
    """Asks before a new game takes the place of the same people's saved one.

    It stands over the seats screen. Nothing lies where that screen's green arrow was.
    """

    def __init__(
        self,
        context: Context,
        dealer: Dealer,
        screens: GameScreens,
        saved: SavedGame,
        new_game: Command,
    ) -> None:
        super().__init__(context)
        self._dealer, self._screens = dealer, screens
        self._saved = saved
        self._new_game = new_game  # which takes the place of the seats screen

    def on_show(self) -> None:
        self.joe.ask(_UNFINISHED)

    def draw(self) -> None:
        layout, put = self.layout, self.canvas.put
        sheet, place = self.put_sheet(), layout.rect("pause/resume")
        gate = layout.rect("pause/gate")
        put_waiting_players(self.canvas, gate, self._screens.gate, self._saved.lineup)
        arrow = round_button("play", place.width, GO)
        place = place.move_to(centery=sheet.centery - 40)
        self.button("continue", arrow, place.center, self._resume, main=True, glowing=True)
        put(Text(400, 60, _("Play on"), 44), (place.centerx, place.bottom + 56))
        row = layout.rect("pause/choices")
        warning = _("A new game takes the place of this one.")
        put(Text(640, 76, warning, 30), (gate.centerx, row.bottom - 24))
        picture = pill_button("plus", _("New game"), 480)
        self.button("new", picture, (gate.centerx, row.top + 66), self._start_over)
        self.put_frame(self._screens.title)

    def _resume(self) -> None:
        if latest := self._dealer.open(self._screens.game, self._saved):
            self.router.pop()
            self.router.pop()  # the seats screen
            self.router.starter.resume(self._screens, latest)
        else:
            self._start_over()

    def _start_over(self) -> None:
        self._dealer.give_up(self._saved)
        self.router.pop()
        self._new_game()
