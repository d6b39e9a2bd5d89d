"""Listens to a referee: saves the game as it goes, and counts its result."""

from game.catalog import GAMES
from game.play.progress import after_match
from game.play.sitting import AnySitting
from game.storage.folder import DataFolder
from game.storage.players import Players
from game.storage.saves import forget_game, save_game


class Recorder:
    def __init__(self, folder: DataFolder, players: Players) -> None:
        self.stickers: dict[int, list[str]] = {}  # each seat's new ones, once the game is over
        self._folder, self._players = folder, players

    def __call__(self, sitting: AnySitting) -> None:
        match, lineup = sitting.match, sitting.lineup
        if match.outcome is None:
            save_game(self._folder, sitting)
            return
        forget_game(self._folder, match.game)
        sitting.tally = tuple(won + (n in match.winners) for n, won in enumerate(sitting.tally))
        for seat in lineup.people:
            if before := self._players.find(lineup.seats[seat].player):
                after = after_match(before, match, lineup, seat, list(GAMES))
                self._players.save(after)
                self.stickers[seat] = list(after.stickers[len(before.stickers) :])
