"""A player's games, wins and stickers."""

import math
from functools import partial

from game.play.progress import Player
from scenes.menus.menu import Menu
from scenes.menus.pieces import SKY, Faded, face, grid, player_name
from scenes.menus.players.deleting import Deleting
from scenes.menus.players.editor import Editor
from scenes.menus.players.picker import Picker
from scenes.menus.players.stickers import STICKERS
from scenes.shell.app import App
from scenes.stage.palette import CREAM, GO, SAND, SEAT_COLOURS
from scenes.stage.pictures import Art, Box, Group, Picture, art, disc, group, icon
from scenes.stage.text import Text
from scenes.stage.widgets import panel, round_button
from scenes.stage.words import Line, _

_ROWS = 4
_STICKER = 156
_PRESS_ONE = Line("Press a sticker, and I will tell you how to get it.")
_YOURS = Line("You have this one!")


class Album(Menu):
    """Opens on a player, or else on the first remembered person of the last line-up."""

    def __init__(self, app: App, player_id: str | None = None) -> None:
        super().__init__(app)
        self.player: Player | None = None
        self._wanted = player_id or next(iter(app.settings.lineup.players), None)

    def on_show(self) -> None:
        players = self.app.players
        self.player = players.find(self._wanted) or next(iter(players.all()), None)
        self.joe.ask(_PRESS_ONE)

    def draw(self) -> None:
        layout, put = self.layout, self.canvas.put
        cover, page = layout.rect("wide sheet"), layout.rect("album/stickers")
        put(panel(*cover.size, SEAT_COLOURS[4], 44), cover.center)
        for rect in (layout.rect("album/player"), page):
            put(Box(*rect.size, CREAM, 26, outline=3, lip=8), rect.center)
        for _x, y in grid(page, 1, 7):
            put(Box(64, 20, SAND, 10, outline=3), (page.left - 6, y))
        room, columns = page.inflate(-50, -20), math.ceil(len(STICKERS) / _ROWS)
        cells, size = grid(room, columns, _ROWS), min(_STICKER, room.width // columns)
        earned = self.player.stickers if self.player else ()
        for number, (name, (x, y)) in enumerate(zip(STICKERS, cells, strict=False)):
            picture = (Art if name in earned else Faded)(size, size, f"stickers/{name}")
            at = x, y - 4 - 16 * self.clock.swell(name)
            explain = partial(self._explain, name, name in earned)
            sound = "sticker" if name in earned else "press"
            self.button(f"sticker/{name}", picture, at, explain, main=not number, sound=sound)
        self._draw_player()
        self.put_frame(_("Sticker album"))

    def _draw_player(self) -> None:
        page, put, player = self.layout.rect("album/player"), self.canvas.put, self.player
        x, top = page.midtop
        if player is None:
            create = partial(self.app.push, Editor(self.app, None, self._open))
            self.button("new", round_button("plus", 170, GO), (x, top + 260), create)
            put(Text(page.width - 80, 110, _("New player"), 44), (x, top + 420))
            return
        swap = round_button("people", 84, SKY), 90, 78
        picture = group(disc(230, CREAM, outline=0), (face(player.portrait, 230), 0, 0), swap)
        self.button("who", picture, (x, top + 140), partial(self._pick_another, player))
        put(Text(page.width - 70, 60, player_name(player), 48, may_cut=True), (x, top + 302))
        found = len(STICKERS.keys() & player.stickers)
        counts = (
            _count(icon("die", 44), _("Games"), str(player.games)),
            _count(art("props/trophy", 50), _("Wins"), str(player.wins)),
            _count(icon("album", 44), _("Stickers"), f"{found}/{len(STICKERS)}"),
        )
        for number, count in enumerate(counts):
            put(count, (x - 6, top + 374 + 68 * number))
        for key, name, side, screen in (
            ("edit", "pencil", -1, Editor),
            ("delete", "bin", 1, Deleting),
        ):
            at, picture = (x + 64 * side, page.bottom - 66), round_button(name, 92, SAND)
            self.button(key, picture, at, partial(self._push, screen, player))

    def _push(self, screen: type[Editor | Deleting], player: Player) -> None:
        self._wanted = player.id
        self.app.push(screen(self.app, player))

    def _pick_another(self, player: Player) -> None:
        self.app.push(Picker(self.app, self._open, player.id))

    def _open(self, player: Player) -> None:
        self._wanted = player.id

    def _explain(self, name: str, is_earned: bool) -> None:
        self.clock.start(name, 0.3)
        if is_earned:
            self.joe.say(STICKERS[name], _YOURS, pose="cheer")
        else:
            self.joe.say(STICKERS[name], pose="point")


def _count(picture: Picture, label: str, number: str) -> Group:
    return group(
        Box(364, 60, SAND, outline=0),
        (picture, -144, 0),
        (Text(160, 44, label, 32, align="left"), -28, 0),
        (Text(112, 48, number, 36, may_cut=True), 116, 0),
    )
