"""Listens to a referee: saves the game as it goes, and counts its result exactly once.

The finished game is saved, then each player's file takes its result with a receipt, and then the
save is removed. So wherever the program dies, `unfinished_games` can do the rest.
"""

from functools import partial

from msgspec.structs import replace

from game.catalog import GAMES
from game.core.match import Match
from game.core.rules import AnyGame
from game.play.lineup import Lineup
from game.play.progress import Player, after_match
from game.play.sitting import AnySitting
from game.storage.folder import DataFolder
from game.storage.players import Players, player_file
from game.storage.saves import load_games, save_game, save_name

MOST_SAVES = 6  # of each game
_RECEIPTS = 50  # that a player's file keeps


class Recorder:
    def __init__(self, folder: DataFolder, players: Players) -> None:
        self.stickers: dict[int, list[str]] = {}  # each seat's new ones, once the game is over
        self._folder, self._players = folder, players
        self._has_begun = self._has_ended = False

    def __call__(self, sitting: AnySitting) -> None:
        if self._has_ended:
            return
        if self._has_begun or sitting.match.outcome:
            sitting.revision += 1
            save_game(self._folder, sitting)
        else:
            self._begin(sitting)
        if outcome := sitting.match.outcome:
            self._has_ended = True
            sitting.tally = tuple(n + (s in outcome.winners) for s, n in enumerate(sitting.tally))
            self.stickers.update(_count(self._folder, self._players, sitting))

    def _begin(self, sitting: AnySitting) -> None:
        """It becomes the latest, in place of its people's last game, or else of the stalest."""
        self._has_begun = True
        saved = unfinished_games(self._folder, self._players, sitting.match.game)
        if any(each.id == sitting.id and each.revision > sitting.revision for each in saved):
            return  # another copy is playing it
        sitting.revision = 1 + max(each.revision for each in (sitting, *saved))
        save_game(self._folder, sitting)
        if any(each.id == sitting.id for each in saved):
            return
        others = [each for each in saved if not is_for(each, sitting.lineup)]
        kept = sorted(others, key=lambda each: not each.has_moves)[: MOST_SAVES - 1]
        for each in saved:
            if each not in kept:
                self._folder.remove(save_name(each), after=[save_name(sitting)])


def unfinished_games(folder: DataFolder, players: Players, game: AnyGame) -> list[AnySitting]:
    """The latest first, with their players as they look and are called today."""
    unfinished = []
    for sitting in load_games(folder, game):
        seated = [player for each in sitting.lineup.players if (player := players.find(each))]
        if sitting.match.outcome:
            _count(folder, players, sitting)
        elif seated and all(sitting.receipt in player.counted for player in seated):
            folder.remove(save_name(sitting))  # finished, but this file did not hear of it
        else:
            sitting.lineup = players.refreshed(sitting.lineup)
            unfinished.append(sitting)
    return unfinished


def is_for(sitting: AnySitting, lineup: Lineup) -> bool:
    """Whether the same people play, wherever they sit, and against whichever bots."""
    return _people(sitting.lineup) == _people(lineup)


def _people(lineup: Lineup) -> list[str]:
    seats = (lineup.seats[number] for number in lineup.people)
    return sorted(seat.player or f"{seat.portrait} {seat.name}" for seat in seats)


def _count(folder: DataFolder, players: Players, sitting: AnySitting) -> dict[int, list[str]]:
    """Returns each seat's new stickers."""
    live, lineup, receipt = sitting.match, sitting.lineup, sitting.receipt
    match = Match(live.game, live.seed, live.table.copy(), live.log[:])  # for the writer to read

    def counted(player: Player, seat: int) -> Player:
        if receipt in player.counted:
            return player
        player = after_match(player, match, lineup, seat, list(GAMES))
        return replace(player, counted=(*player.counted, receipt)[-_RECEIPTS:])

    stickers = {}
    for player_id, seat in lineup.players.items():
        count = partial(counted, seat=seat)
        if before := players.find(player_id):
            stickers[seat] = list(count(before).stickers[len(before.stickers) :])
        players.change(player_id, count)
    folder.remove(save_name(sitting), after=[player_file(each) for each in lineup.players])
    return stickers
