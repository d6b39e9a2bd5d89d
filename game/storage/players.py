"""One file for each player, so that a bad one, or a second running copy, costs no other."""

import os

from game.play.lineup import Lineup
from game.play.progress import Player, up_to_date
from game.storage.folder import DataFolder


class Players:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._known: dict[str, Player] = {}  # outlives a folder that cannot be written to

    def all(self) -> list[Player]:
        """The keenest first."""
        for name in self._folder.names_in("players"):
            self._read(name)
        return sorted(self._known.values(), key=lambda p: (-p.games, p.name, p.portrait, p.id))

    def find(self, player_id: str | None) -> Player | None:
        if player_id is None:
            return None
        self._read(_file(player_id))
        return self._known.get(player_id)

    def create(self, name: str, portrait: int) -> Player:
        player = Player(os.urandom(6).hex(), name, portrait)
        self.save(player)
        return player

    def refreshed(self, lineup: Lineup) -> Lineup:
        return up_to_date(lineup, self.all())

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
        self._known[player.id] = player
        self._folder.write(_file(player.id), player)

    def delete(self, player: Player) -> None:
        self._known.pop(player.id, None)
        self._folder.remove(_file(player.id))

    def _read(self, name: str) -> None:
        player = self._folder.read(name, Player)
        if player is None or name != _file(player.id):
            return
        if player.id not in self._known or not self._folder.failed_to_write:
            self._known[player.id] = player


def _file(player_id: str) -> str:
    return f"players/{player_id}.json"
