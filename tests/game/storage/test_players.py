import pytest
from msgspec.structs import replace

from game.play.lineup import Lineup, Seat
from game.storage.folder import DataFolder
from game.storage.players import Players
from tools.gallery.cast import ODD_NAMES, cast


@pytest.fixture
def reopen(tmp_path):
    return lambda: Players(DataFolder(tmp_path / "data"))


def test_players_are_kept_between_runs_the_keenest_first(reopen):
    players = reopen()
    ben, mia = players.create("Ben", 2), players.create("Mia", 1)
    players.save(mia := replace(mia, games=3, wins=1, stickers=("first-win",)))
    assert reopen().all() == [mia, ben]


@pytest.mark.parametrize("name", [*ODD_NAMES, "", "CON", "/"])
def test_a_name_is_never_a_path_and_two_players_can_share_one(reopen, tmp_path, name):
    twins = {reopen().create(name, 1), reopen().create(name, 1)}
    assert set(reopen().all()) == twins
    assert {path for path in tmp_path.rglob("*") if path.is_file()} == {
        tmp_path / "data" / "players" / f"{player.id}.json" for player in twins
    }
    assert len(twins) == 2


def test_deleting_one_player_leaves_their_namesake(reopen):
    players = reopen()
    gone, kept = players.create("Mia", 1), players.create("Mia", 1)
    players.delete(gone)
    assert players.all() == reopen().all() == [kept]
    assert players.find(gone.id) is None


def test_deleting_a_player_deletes_their_file_in_every_folder(reopen, tmp_path):
    folder, players = DataFolder(tmp_path / "data"), reopen()
    gone, kept = players.create("Mia", 1), players.create("Ben", 2)
    for name in (f"zoos/{gone.id}", f"puzzles/{gone.id}", f"zoos/{kept.id}"):
        folder.write(f"{name}.json", [])
    players.delete(gone)
    assert [file.stem for file in tmp_path.rglob("*.json")] == [kept.id] * 2


def test_only_a_stranger_becomes_a_new_player(reopen):
    first = reopen().enrolled(cast("keys/0", "easy", "human"))
    assert reopen().enrolled(cast("keys/0", "easy", "human")) == first
    assert [player.name for player in reopen().all()] == ["Mia", "Yuki"]
    assert (first.sharing, first.bots) == ([2], {1: "easy"})


def test_two_people_who_look_alike_get_an_album_each(reopen):
    assert len(reopen().enrolled(Lineup((Seat(), Seat()))).players) == 2


def test_players_last_the_day_if_nothing_can_be_written(reopen, tmp_path):
    (tmp_path / "data").touch()
    players = reopen()
    mia = players.create("Mia", 1)
    assert players.find(mia.id) == mia
