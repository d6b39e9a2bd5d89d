"""The home screen: a zoo park in which Joe walks to the game you pick."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from game.play.sitting import AnySitting
from scenes.controls.press import Press
from scenes.menus import opening
from scenes.menus.notice import problem_notice
from scenes.menus.park.goodbye import Goodbye
from scenes.menus.pieces import saved_game
from scenes.menus.players.album import Album
from scenes.menus.seats.scene import Seats
from scenes.menus.settings.scene import SettingsMenu
from scenes.shell.app import App
from scenes.shell.game_screens import GameScreens
from scenes.shell.scene import Scene
from scenes.stage import Point
from scenes.stage.clock import Script, between
from scenes.stage.palette import GLOW, WOOD, lighter
from scenes.stage.pictures import Art, Box, art, group
from scenes.stage.text import Text
from scenes.stage.widgets import round_button
from scenes.stage.words import Line

_WALK = 0.9  # seconds
_PICK = Line("Welcome to my zoo! Pick a game.")
_PICK_OR_GO_ON = Line("Pick a game, or press the green arrow to play on.")


class Park(Scene):
    backdrop = "park"

    def __init__(self, app: App, games: Sequence[GameScreens]) -> None:
        super().__init__(app)
        self._games = games
        self._saves: dict[str, AnySitting] = {}
        self._walking_to: GameScreens | None = None
        self._named: str | None = None

    def on_show(self) -> None:
        app = self.app
        saves = {each.game.id: opening.saved(app, each) for each in self._games}
        self._saves = {game: sitting for game, sitting in saves.items() if sitting}
        self._walking_to = None
        if self.focus in self._saves:
            self.focus = f"continue/{self.focus}"
        app.players.all()  # so that a damaged file is reported here, and not in mid-game
        if app.folder.problems:
            app.push(problem_notice(app, app.folder.problems.pop(0)))
        self.joe.is_asking = False
        self.joe.ask(_PICK_OR_GO_ON if self._saves else _PICK, pose="wave")

    def back(self) -> None:
        """There is nothing behind the park."""

    def handle(self, press: Press) -> None:
        if self._walking_to:
            return
        super().handle(press)
        if self.pointed_at != self._named and not self._walking_to:
            self._named = self.pointed_at
            for screens in self._games:
                if screens.game.id == self._named:
                    self.joe.say(screens.name, pose="wave")

    def draw(self) -> None:
        logo = self.layout.rect("logo")
        self.canvas.put(Art(*logo.size, "props/logo"), logo.center)
        for screens in self._games:
            self._draw_gate(screens)
        self._draw_joe()
        self.corner_buttons(speaker=self.joe.repeat)
        app, point = self.app, self.layout.point
        self.round_button("door", point("quit"), lambda: app.push(Goodbye(app)))
        album = group(round_button("album", 130, GLOW), (art("stickers/first-win", 76), 50, -46))
        self.button("album", album, point("album"), lambda: app.push(Album(app)))
        gear = round_button("gear")
        self.button("settings", gear, point("settings"), lambda: app.push(SettingsMenu(app)))

    def _draw_gate(self, screens: GameScreens) -> None:
        game = screens.game.id
        rect = self.layout.rect(game)
        sign = group(
            Box(380, 72, lighter(WOOD), 24, lip=8, shadow=True, lip_colour=WOOD),
            (Text(350, 56, screens.title, 38), 0, -4),
        )
        gate = group(Art(*rect.size, f"gates/{game}"), (sign, 0, rect.height / 2 - 10))
        is_first = screens is self._games[0] and not self._saves
        self.button(game, gate, rect.center, partial(self._pick, screens), main=is_first)
        if sitting := self._saves.get(game):
            resume = partial(self._resume, screens, sitting)
            picture, at = saved_game(sitting.lineup), (rect.centerx, rect.top + 10)
            self.button(f"continue/{game}", picture, at, resume, glowing=True, main=True)

    def _draw_joe(self) -> None:
        feet = home = self.layout.point("joe")
        if self._walking_to:
            walked = self.clock.progress("walk")
            x, y = _along(self.layout.path(self._walking_to.game.id), walked)
            feet = x, y - 26 * self.clock.swell("walk", times=4)
        self.joe.draw(self.canvas, feet, faces_right=feet[0] >= home[0])
        self.joe.draw_bubble(self.canvas, self.layout.rect("bubble"), home)

    def _pick(self, screens: GameScreens) -> None:
        self._walk(screens, Seats(self.app, screens, self.app.devices.last_used))

    def _resume(self, screens: GameScreens, sitting: AnySitting) -> None:
        self._walk(screens, opening.resume(self.app, screens, sitting))

    def _walk(self, screens: GameScreens, next_scene: Scene) -> None:
        def walk() -> Script:
            self.joe.say(screens.name, pose="point")
            if self.app.speed != "instant" and not self.app.settings.reduced_motion:
                self.clock.start("walk", _WALK)
                for step in range(1, 5):
                    yield _WALK / 4
                    self.audio.play(f"hop-{step}")
            self.app.push(next_scene)

        self._walking_to, self.focus = screens, screens.game.id
        self.clock.run(walk())


def _along(path: list[Point], share: float) -> Point:
    left = share * sum(math.dist(*leg) for leg in pairwise(path))
    for start, end in pairwise(path):
        if left <= (length := math.dist(start, end)) and length:
            return between(start, end, left / length)
        left -= length
    return path[-1]
