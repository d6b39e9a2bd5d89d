"""Joe's puzzle trail: the path of stones, and the table at which one puzzle is tried."""

from collections.abc import Sequence

from game.play.lineup import Lineup
from scenes.menus.players.picker import Picker
from scenes.puzzles.trail import TrailScene
from scenes.shell.app import App
from scenes.shell.game_screens import Entrance, GameScreens
from scenes.shell.scene import Scene
from scenes.stage.words import Line


def _open(app: App, games: Sequence[GameScreens]) -> Scene:
    players = app.players.all()
    if len(players) < 2:
        newcomer = Lineup().seats[0]
        player = players[0] if players else app.players.create(newcomer.name, newcomer.portrait)
        return TrailScene(app, games, player)
    last = next(iter(app.settings.lineup.players), None)
    return Picker(app, lambda player: app.push(TrailScene(app, games, player)), last, Lineup())


ENTRANCE = Entrance("puzzles", Line("Puzzle trail"), _open)
