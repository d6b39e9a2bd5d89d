"""Remembered players, and the stickers that they earn."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.core.match import AnyMatch
from game.play.lineup import MOST_SEATS, Lineup, Name, PlayerId, Portrait, Seat

Count = Annotated[int, Meta(ge=0)]


class Record(Struct, frozen=True, omit_defaults=True):
    """How one player has fared in one game."""

    game: str
    games: Count = 0
    wins: Count = 0
    run: int = 0  # 3 is three wins in a row, and -2 two losses
    head_start: Count = 0


class Player(Struct, frozen=True):
    """`games` and `wins` are totals. Format 1 had no records, so these may add up to less."""

    id: PlayerId
    name: Name = ""
    portrait: Portrait = 1
    games: Count = 0
    wins: Count = 0
    stickers: tuple[str, ...] = ()  # in the order earned
    lost_last: bool = False
    puzzles: Count = 0  # finished
    records: tuple[Record, ...] = ()
    counted: tuple[str, ...] = ()  # the latest sittings' receipts, so that none counts twice

    def record(self, game: str) -> Record:
        return next((each for each in self.records if each.game == game), Record(game))

    def with_record(self, game: str, **changes: int) -> "Player":
        others = (each for each in self.records if each.game != game)
        return replace(self, records=(*others, replace(self.record(game), **changes)))

    def with_stickers(self, earned: set[str]) -> "Player":
        return replace(self, stickers=(*self.stickers, *sorted(earned - set(self.stickers))))

    def seated(self, buttons: str | None = None) -> Seat:
        return Seat(name=self.name, portrait=self.portrait, player=self.id, buttons=buttons)


def up_to_date(lineup: Lineup, players: Sequence[Player]) -> Lineup:
    """The line-up with today's names and portraits, and a new face for anybody deleted."""
    standing = {player.id: player for player in players}
    for number, seat in enumerate(lineup.seats):
        if seat.player:
            player = standing.pop(seat.player, None)
            sitter = player.seated() if player else lineup.new_person()
            lineup = lineup.with_seat(number, replace(sitter, buttons=seat.buttons))
    return lineup


def after_match(
    player: Player, match: AnyMatch, lineup: Lineup, seat: int, game_ids: list[str]
) -> Player:
    """Count a finished match, and hand out its stickers."""
    won, is_team = seat in match.winners, match.game.rules.is_team_game(match.table.options)
    games, wins = player.games + 1, player.wins + won
    played = {f"{match.game.id}-played"}
    milestones = {
        "first-game": True,
        "five-games": games >= 5,
        "twenty-games": games >= 20,
        "fifty-games": games >= 50,
        "all-games": {f"{game}-played" for game in game_ids} <= {*player.stickers, *played},
        "first-win": won,
        "five-wins": wins >= 5,
        "shared-win": won and len(match.winners) > 1,
        "beat-hard": won and not is_team and "hard" in lineup.bots.values(),
        "full-table": len(lineup.seats) == MOST_SEATS,
        "good-sport": player.lost_last,
    }
    events = [event for entry in match.log for event in entry.events]
    earned = {name for name, reached in milestones.items() if reached}
    earned |= played | match.game.rules.feats(match.table, events, seat)
    record = player.record(match.game.id)
    run = max(record.run, 0) + 1 if won else min(record.run, 0) - 1
    if is_team:  # which says nothing of who needs a head start
        run = record.run
    player = player.with_record(
        record.game, games=record.games + 1, wins=record.wins + won, run=run
    )
    return replace(player, games=games, wins=wins, lost_last=not won).with_stickers(earned)
