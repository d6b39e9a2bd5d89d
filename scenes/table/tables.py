"""A game's table in its two uses: to play at, and to look back on."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.play.referee import AnyReferee
from game.play.review import Review
from scenes.shell.app import App
from scenes.shell.game_screens import GameScreens
from scenes.shell.scene import Scene
from scenes.table.parts import Parts, Shared
from scenes.table.review import ReviewScene
from scenes.table.scene import TableScene


@dataclass(frozen=True)
class Tables:
    build: Callable[[Shared[Any, Any, Any]], Parts[Any]]

    def __call__(self, app: App, screens: GameScreens, referee: AnyReferee) -> Scene:
        return TableScene(self.build, app, screens, referee)

    def review(self, app: App, screens: GameScreens, finished: AnyReferee) -> Scene:
        return ReviewScene(self.build, app, screens, Review(finished))
