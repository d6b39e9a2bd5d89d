"""Takes the moves of people and bots, plays them in fair order, and stores what comes of them."""

from typing import Generic

from game.bots.driver import Driver
from game.catalog import GAMES
from game.core.bot import Move
from game.core.view import Facts, Options
from game.play.progress import after_match
from game.storage.saves import Sitting, forget_game, save_game
from scenes.shell.app import App


class Referee(Generic[Options, Facts, Move]):
    def __init__(self, app: App, sitting: Sitting[Options, Facts, Move], is_lesson: bool) -> None:
        self.bots = Driver(sitting.match, sitting.lineup.bots)
        self.made: list[tuple[int, Move]] = []  # this frame's moves
        self.stickers: dict[int, list[str]] = {}  # each seat's new ones, once the game is over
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
        if self._sitting.match.winners:
            self._conclude()
        elif not self._is_lesson:
            save_game(self._app.folder, self._sitting)

    def _conclude(self) -> None:
        """As soon as the game is won, so that nothing is lost in the celebration."""
        sitting, players = self._sitting, self._app.players
        match, lineup = sitting.match, sitting.lineup
        if not self._is_lesson:
            forget_game(self._app.folder, match.game)
            sitting.tally = tuple(won + (n in match.winners) for n, won in enumerate(sitting.tally))
        for seat in lineup.people:
            if before := players.find(lineup.seats[seat].player):
                if self._is_lesson:
                    after = before.with_stickers({"pupil"})
                else:
                    after = after_match(before, match, lineup, seat, list(GAMES))
                players.save(after)
                self.stickers[seat] = list(after.stickers[len(before.stickers) :])
