"""Each player's own zoo, and their album."""

from collections.abc import Sequence

from scenes.menus.players.picker import Picker
from scenes.my_zoo.scene import MyZoo
from scenes.shell.app import App
from scenes.shell.game_screens import Entrance, GameScreens
from scenes.shell.scene import Scene
from scenes.stage.words import Line


def _open(app: App, games: Sequence[GameScreens]) -> Scene:
    if len(app.players.all()) < 2:
        return MyZoo(app, games)
    last = next(iter(app.settings.lineup.players), None)
    return Picker(app, lambda player: app.push(MyZoo(app, games, player.id)), last)


ENTRANCE = Entrance("my-zoo", Line("My zoo"), _open)
