"""Takes the moves of people and bots, plays them in fair order, and stores what comes of them."""

from typing import Generic

from game.bots.driver import Driver
from game.core.bot import Move
from game.core.view import Facts, Options
from game.play.sitting import Sitting
from game.storage.recorder import Recorder
from scenes.shell.app import App


class Referee(Generic[Options, Facts, Move]):
    def __init__(self, app: App, sitting: Sitting[Options, Facts, Move], is_lesson: bool) -> None:
        self.bots = Driver(sitting.match, sitting.lineup.bots)
        self.made: list[tuple[int, Move]] = []  # this frame's moves
        self._recorder = Recorder(app.folder, app.players)
        self.stickers = self._recorder.stickers
        self._app = app
        self._sitting = sitting
        self._is_lesson = is_lesson
        self._store()

    def play(self) -> list[int]:
        """Play this frame's moves. Returns the seats whose moves counted."""
        match, movers = self._sitting.match, []
        for seat, move in match.in_fair_order(self.made):
            if match.play(seat, move):
                movers.append(seat)
                self._store()
        self.made.clear()
        return movers

    def _store(self) -> None:
        if not self._is_lesson:
            self._recorder(self._sitting)
        elif self._sitting.match.outcome:
            for seat, sitter in enumerate(self._sitting.lineup.seats):
                if before := self._app.players.find(sitter.player):
                    self._app.players.save(after := before.with_stickers({"pupil"}))
                    self.stickers[seat] = list(after.stickers[len(before.stickers) :])
