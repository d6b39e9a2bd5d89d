"""No game is lost, doubled or rolled back, wherever the program dies and however many run."""

import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.bots.driver import play_out
from game.catalog import GAMES
from game.core.match import Match
from game.play.lineup import Lineup, Seat
from game.play.sitting import Sitting
from game.storage.decks import options_for
from game.storage.folder import DataFolder
from game.storage.players import Players
from game.storage.recorder import MOST_SAVES, Recorder, unfinished_games

GAME = GAMES["party"]
END = 1000


class Copy:
    """A running program, without its screens."""

    def __init__(self, path):
        self.folder = DataFolder(path)
        self.players = Players(self.folder)

    def deal(self, *names, bot="easy"):
        lineup = self.players.enrolled(Lineup((*(Seat(name=each) for each in names), Seat(bot))))
        seats = len(lineup.seats)
        match = Match.begin(GAME, seats, options_for(GAME, {}), seed=1)
        return self.sit(Sitting(match, lineup, (0,) * seats))

    def sit(self, sitting):
        self.sitting, self.recorder = sitting, Recorder(self.folder, self.players)
        self.recorder(sitting)
        return self

    def resume(self):
        return self.sit(self.unfinished()[0])

    def play(self, moves):
        match = self.sitting.match
        for _ in range(moves):
            if match.outcome is None:
                lines = len(match.log)
                seat = next(seat for seat in range(match.table.seats) if match.moves(seat))
                assert match.play(seat, match.moves(seat)[0]) and len(match.log) > lines
                self.recorder(self.sitting)
        return self

    def unfinished(self):
        return unfinished_games(self.folder, self.players, GAME)

    def saves(self):
        return [(each.lineup.seats[0].name, len(each.match.log) - 1) for each in self.unfinished()]

    def games(self):
        return [player.games for player in self.players.all()]


@pytest.fixture
def run(tmp_path):
    return lambda: Copy(tmp_path / "data")


def test_a_result_counts_once_however_often_it_is_told(run):
    copy = run().deal("Mia", "Ben").play(END)
    copy.recorder(copy.sitting)
    assert (run().games(), run().saves()) == ([1, 1], [])
    assert sum(copy.sitting.tally) == len(copy.sitting.match.winners)
    assert "first-game" in copy.recorder.stickers[1]


def test_the_same_deal_played_again_is_another_game(run):
    run().deal("Mia").play(END).deal("Mia").play(END)
    assert run().games() == [2]


def test_a_result_counts_once_wherever_the_program_dies(run, tmp_path, monkeypatch):
    copy, remains = run().deal("Mia", "Ben", "Yuki").play(20), []
    play_out(copy.sitting.match, dict.fromkeys(range(4), "easy"), END)

    def dying(real):
        def call(*details):
            remains.append(shutil.copytree(copy.folder.path, tmp_path / f"died-{len(remains)}"))
            return real(*details)

        return call

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", dying(Path.replace))
        patch.setattr(Path, "unlink", dying(Path.unlink))
        copy.recorder(copy.sitting)
    assert {sum(Copy(each).games()) for each in remains} == {0, 1, 2, 3}
    for path in remains:
        after = Copy(path)
        if after.saves():
            assert after.games() == [0, 0, 0]
            after.resume().play(END)
        else:
            assert after.players.all() == copy.players.all()
        assert (after.games(), list(path.glob("saves/*.json"))) == ([1, 1, 1], [])


@pytest.mark.parametrize("gets_room", [True, False])
@pytest.mark.parametrize("part", ["", "players", "saves"])
def test_a_game_won_while_the_disk_refuses_counts_once(run, disk, part, gets_room):
    copy = run().deal("Mia", "Ben").play(5)
    with disk.refusing("write replace unlink", part):
        copy.play(END)
        assert (copy.games(), copy.saves()) == ([1, 1], [])
        again = run()
        if again.saves():
            assert again.games() == [0, 0]
    if gets_room:
        copy.folder.try_again()
    elif run().saves():
        run().resume().play(END)
    assert (run().saves(), run().games()) == ([], [1, 1])


def test_what_was_owed_is_added_to_what_another_copy_has_counted_since(run, disk):
    copy = run().deal("Mia")
    with disk.refusing("write"):
        copy.play(END)
    run().deal("Mia").play(END).deal("Mia").play(END)
    copy.folder.try_again()
    assert run().games() == [3]


def test_two_copies_that_finish_one_game_count_it_once(run):
    first = run().deal("Mia").play(3)
    second = run().resume()
    first.play(END)
    assert second.play(1).saves() == []
    second.play(END)
    assert (run().games(), run().saves(), second.recorder.stickers) == ([1], [], {0: []})


def test_a_copy_that_has_fallen_behind_rolls_nothing_back(run):
    first = run().deal("Mia").play(3)
    (stale,) = run().unfinished()
    first.play(9)
    run().sit(stale).play(1)
    assert run().saves() == [("Mia", 12)]


def test_a_move_that_is_taken_back_is_saved_so(run):
    copy = run().deal("Mia").play(2)
    match = copy.sitting.match
    table = match.table.copy()
    copy.play(1)
    match.rewind(3, table)
    copy.recorder(copy.sitting)
    assert run().saves() == [("Mia", 2)]


def test_a_win_neither_brings_back_a_player_nor_undoes_a_renaming(run):
    copy, other = run().deal("Mia", "Ben"), run().players
    ben, mia = other.all()
    other.delete(mia)
    other.change(ben.id, lambda player: replace(player, name="Benno"))
    copy.play(END)
    assert [(each.name, each.games) for each in other.all()] == [("Benno", 1)]


def test_each_group_of_people_keeps_one_game(run):
    run().deal("Mia", "Ben").play(1).deal("Mia").play(2).deal("Ben").play(3)
    assert run().saves() == [("Ben", 3), ("Mia", 2), ("Mia", 1)]
    run().deal("Ben", "Mia", bot="hard").play(4)
    assert run().saves() == [("Ben", 4), ("Ben", 3), ("Mia", 2)]


def test_past_the_limit_a_bare_deal_goes_first_and_then_the_stalest(run):
    for name in "ABCDE":
        run().deal(name).play(1)
    run().sit(run().unfinished()[-1])
    run().deal("F").deal("G").play(1)
    assert [name for name, _ in run().saves()] == list("GAEDCB")
    run().deal("H")
    assert [name for name, _ in run().saves()] == list("HGAEDC")
    assert len(run().saves()) == MOST_SAVES
