"""One file for each player, so that a bad one, or a second running copy, costs no other."""

import os
from collections.abc import Callable

from game.play.lineup import Lineup
from game.play.progress import Player, up_to_date
from game.storage.folder import DataFolder


class Players:
    """It remembers nothing itself, as another copy may change any file at any time."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder

    def all(self) -> list[Player]:
        """The keenest first."""
        players = filter(None, map(self._read, self._folder.names_in("players")))
        return sorted(players, key=lambda p: (-p.games, p.name, p.portrait, p.id))

    def find(self, player_id: str | None) -> Player | None:
        return None if player_id is None else self._read(player_file(player_id))

    def create(self, name: str, portrait: int) -> Player:
        player = Player(os.urandom(6).hex(), name, portrait)
        self.save(player)
        return player

    def refreshed(self, lineup: Lineup) -> Lineup:
        return up_to_date(lineup, list(filter(None, map(self.find, lineup.players))))

    def enrolled(self, lineup: Lineup) -> Lineup:
        """The line-up with every person remembered. Only a stranger becomes a new player."""
        lineup = self.refreshed(lineup)
        for number in lineup.people:
            seat = lineup.seats[number]
            if seat.player is None:
                standing = (each for each in self.all() if each.id not in lineup.players)
                alike = (p for p in standing if (p.name, p.portrait) == (seat.name, seat.portrait))
                player = next(alike, None) or self.create(seat.name, seat.portrait)
                lineup = lineup.with_seat(number, player.seated(seat.buttons))
        return lineup

    def save(self, player: Player) -> None:
        """For a new player. Anybody else is changed with `change`."""
        self._folder.write(player_file(player.id), player)

    def change(self, player_id: str, change: Callable[[Player], Player]) -> None:
        """`change` may be called later, more than once, and on the writer's thread."""
        self._folder.update(player_file(player_id), Player, change)

    def delete(self, player: Player) -> None:
        """With their file in every other folder."""
        for folder in self._folder.folders():
            self._folder.remove(f"{folder}/{player.id}.json")

    def _read(self, name: str) -> Player | None:
        player = self._folder.read(name, Player)
        return player if player and name == player_file(player.id) else None


def player_file(player_id: str) -> str:
    return f"players/{player_id}.json"
