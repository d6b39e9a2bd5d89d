"""Whatever befalls `zoo.sqlite`, nothing that was stored is lost unannounced."""

import shutil
import sqlite3
import threading
import time
from contextlib import closing
from random import Random

import pytest

from game.my_zoo.zoo import Place, Zoo
from game.puzzles.records import Try
from game.storage.copies import DAYS_KEPT
from game.storage.puzzles import load_progress, note_try
from game.storage.zoos import change_zoo, load_zoo
from tests import disk
from tests.copies import GAME, Copy
from tests.disk import files_in

ZOO = Zoo({"elephant": Place("meadow", 1170, 690)})


@pytest.fixture
def mia(run):
    """She has a result, a zoo, a puzzle and a saved game, and the program has been closed."""
    copy = run().deal("Mia").finish().deal("Mia").play(2)
    (player,) = copy.players.all()
    change_zoo(copy.folder, player.id, lambda _: ZOO)
    note_try(copy.folder, player.id, Try("peekaboo", True))
    return copy.leave().players.find(player.id)


def belongings(copy):
    (player,) = copy.players.all()
    solved = load_progress(copy.folder, player.id).solved
    return player, load_zoo(copy.folder, player.id), solved, copy.saves()


def all_of(mia):
    return mia, ZOO, ("peekaboo",), [("Mia", 2)]


def changed(old, new):
    def change(content):
        assert old in content
        return content.replace(old, new)

    return change


DAMAGE = {
    "empty": lambda content: b"",
    "cut short": lambda content: content[: len(content) // 2],
    "zeroed": lambda content: bytes(len(content)),
    "zeroed after its first page": lambda content: content[:4096].ljust(len(content), b"\0"),
    "text": lambda content: b"Dear diary," * 100,
    "a byte of a zoo": changed(b"elephant", b"elephbnt"),
    "a letter of a name": changed(b"Mia", b"Mio"),
    "a digit of a place": changed(b"1170", b"1270"),
    "a byte of a default": changed(
        b"is_damaged INTEGER NOT NULL DEFAULT 0", b"is_damaged INTEGER NOT NULL DEFAULT 1"
    ),
    "a byte of a line-up": changed(b'{"seats":[', b'{"seats"?['),
    "a byte of a column's name": changed(b"portrait INTEGER", b"portrbit INTEGER"),
    "a byte of a reference": changed(b"REFERENCES players", b"REFERENCES pmayers"),
    "a byte of the header": lambda content: content[:18] + b"\x11" + content[19:],
    "a byte of the schema": changed(b"CREATE TABLE zoos", b"CREATE T\xffBLE zoos"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_database_is_kept_and_the_newest_copy_takes_its_place(run, data, mia, damage):
    file = data / "zoo.sqlite"
    file.write_bytes(wreck := DAMAGE[damage](file.read_bytes()))
    copy = run()
    assert belongings(copy) == belongings(run()) == all_of(mia)
    assert (copy.problems(), run().problems()) == (["went back"], [])
    assert (
        time.time() - time.mktime(time.strptime(copy.folder.problems[0].since, "%Y-%m-%d %H:%M"))
        < 600
    )
    assert (data / "zoo.sqlite.damaged-1").read_bytes() == wreck


def test_a_database_that_is_gone_comes_back_from_the_newest_copy(run, data, mia):
    (data / "zoo.sqlite").unlink()
    copy = run()
    assert (belongings(copy), copy.problems()) == (all_of(mia), ["went back"])


def test_only_a_database_that_differs_from_its_copy_gets_the_slow_checks(run, mia, monkeypatch):
    checked = []
    monkeypatch.setattr("game.storage.schema.checked_stamp", checked.append)
    copy = run()
    assert checked == []
    copy.resume().play(1)
    checked.clear()
    run()
    assert checked


def test_a_value_of_the_wrong_kind_is_damage(run, data, mia):
    with closing(sqlite3.connect(data / "zoo.sqlite")) as db:
        db.executescript("UPDATE players SET earlier_puzzles = x''")
    assert belongings(run()) == all_of(mia)


def test_no_changed_byte_changes_what_is_stored(data, mia, tmp_path):
    good, rng = (data / "zoo.sqlite").read_bytes(), Random(1)

    def everything(path):
        return Copy(path).folder.database.read(lambda db: list(db.iterdump()))

    for at in rng.sample([at for at, byte in enumerate(good) if byte], 40):
        path = shutil.copytree(data, tmp_path / str(at))
        (path / "zoo.sqlite").write_bytes(good[:at] + bytes([good[at] ^ 1]) + good[at + 1 :])
        assert everything(path) == everything(data)


def test_a_changed_byte_is_noticed_after_a_crash_too(run, data, mia):
    run().resume().play(1)
    file = data / "zoo.sqlite"
    file.write_bytes(DAMAGE["a letter of a name"](file.read_bytes()))
    copy = run()
    assert (copy.players.all(), copy.problems()) == ([mia], ["went back"])


def test_a_damaged_copy_is_passed_over_for_an_older_one(run, data, mia, days_pass):
    days_pass(1)
    run().deal("Mia").finish().leave()
    run().folder.database.copies.all()[0].file.write_bytes(b"")
    (data / "zoo.sqlite").write_bytes(b"")
    assert belongings(run()) == all_of(mia)


def test_with_no_good_copy_it_says_so_and_begins_anew(run, data, mia):
    shutil.rmtree(data / "backups")
    (data / "zoo.sqlite").write_bytes(b"wreck" * 100)
    copy = run().deal("Ben").finish()
    assert [(each.kind, each.since) for each in copy.folder.problems] == [("went back", "")]
    assert run().games() == [1]


def test_the_first_copy_is_made_at_once_and_the_last_of_a_few_days_are_kept(run, data, days_pass):
    copy = run().leave()
    assert (copy.problems(), data.exists()) == ([], False)
    copy.players.create("Mia", 1)
    assert len(copy.folder.database.copies.all()) == 1
    for days in (*[1] * DAYS_KEPT, -400):  # at last the clock's battery runs out
        days_pass(days)
        run().deal("Mia").finish().leave()
    assert len({each.day for each in copy.folder.database.copies.all()}) == DAYS_KEPT
    assert len(list((data / "backups").iterdir())) == DAYS_KEPT
    (data / "zoo.sqlite").unlink()
    assert run().games() == [DAYS_KEPT + 1]


def test_a_program_that_is_never_closed_renews_its_copy(run, data, monkeypatch):
    copy, later = run().deal("Mia").finish(), time.monotonic() + 31
    monkeypatch.setattr(time, "monotonic", lambda: later)
    copy.folder.sync()
    (data / "zoo.sqlite").unlink()
    assert run().games() == [1]


def test_it_says_so_if_no_copy_can_be_made(run, data):
    data.mkdir()
    (data / "backups").touch()
    assert run().deal("Mia").finish().leave().problems() == ["no copy"]
    assert run().games() == [1]


@pytest.mark.parametrize(
    "trouble", [disk.locked, lambda data: disk.unreadable(data / "zoo.sqlite")]
)
def test_one_that_cannot_be_read_for_a_while_costs_nobody_anything(run, data, mia, trouble):
    lineup, before = run().unfinished()[0].lineup, files_in(data)
    with trouble(data):
        copy = run()
        assert copy.players.refreshed(lineup) == lineup
        copy.deal("Ben").sitting.lineup = lineup
        copy.finish().leave()
        assert (copy.problems(), bool(copy.folder.failure)) == (["unreadable"], True)
    assert files_in(data) == before
    copy.folder.sync()
    assert (copy.folder.failure, run().players.find(mia.id).games) == ("", 2)
    assert run().saves() == [("Mia", 2)]


def test_a_newer_one_is_never_touched(run, data, mia):
    with closing(sqlite3.connect(data / "zoo.sqlite")) as newer:
        newer.executescript("DROP TABLE stamp; PRAGMA user_version = 99")
    before = files_in(data)
    copy = run().deal("Ben").finish().leave()
    assert (copy.problems(), copy.games(), copy.folder.failure) == (["newer"], [1], "format 99")
    assert files_in(data) == before


@pytest.mark.parametrize(
    "trouble", [lambda _: disk.full(), lambda _: disk.read_only(), disk.vanished]
)
def test_a_full_read_only_or_vanishing_folder_says_so_and_loses_nothing(run, data, mia, trouble):
    copy, before = run(), files_in(data)
    with trouble(data):
        copy.deal("Mia")
        assert copy.folder.failure  # before the game is played
        copy.finish().folder.write_json("settings.json", {})
    assert files_in(data) == before
    copy.folder.sync()
    assert (copy.folder.failure, run().games(), run().problems()) == ("", [2], [])
    assert (data / "settings.json").exists()


def test_a_folder_that_is_deleted_in_play_is_noticed_and_put_back_on_leaving(run, data, mia):
    copy = run()
    shutil.rmtree(data)
    copy.folder.sync()
    assert copy.folder.failure
    assert copy.leave().folder.failure == ""
    assert belongings(run()) == all_of(mia)


def test_a_folder_whose_drive_is_out_is_not_made_anew_on_another(run, data, mia, monkeypatch):
    copy = run()
    with disk.vanished(data):
        monkeypatch.setattr("game.storage.database._drive_of", lambda file: -1)
        assert copy.deal("Mia").finish().leave().folder.failure


@pytest.mark.parametrize("damage", ["empty", "zeroed", "a byte of a zoo", "a digit of a place"])
def test_one_that_is_damaged_in_play_is_put_back_from_memory(run, data, mia, damage):
    copy, file = run().deal("Mia").finish(), data / "zoo.sqlite"
    file.write_bytes(DAMAGE[damage](file.read_bytes()))
    assert copy.deal("Mia").finish().leave().problems() == ["damaged"]
    assert (run().games(), run().problems(), load_zoo(run().folder, mia.id)) == ([3], [], ZOO)


def test_a_damaged_save_is_reported_once_and_costs_nothing_else(run, mia):
    run().folder.database.run("UPDATE saves SET play = substr(play, 2)")
    copy = run()
    assert (copy.unfinished(), copy.problems()) == ([None], ["damaged"])
    assert GAME.id in copy.folder.problems[0].file
    assert belongings(run()) == (mia, ZOO, ("peekaboo",), [])


def test_in_the_background_a_frame_never_touches_the_disk(run, mia, monkeypatch):
    copy, is_ready, users, connect = run(), threading.Event(), set(), sqlite3.connect

    def slow_disk(name, *details, **named):
        users.add(threading.current_thread())
        assert is_ready.wait(20)
        return connect(name, *details, **named)

    with copy.folder.in_background(), monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", slow_disk)
        for games in range(2, 5):
            assert copy.deal("Mia").play(3).finish().games() == [games]
        is_ready.set()
        copy.folder.wait()
    assert users and threading.current_thread() not in users
    assert run().games() == [4]
