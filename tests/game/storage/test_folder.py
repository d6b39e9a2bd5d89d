import errno
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from game.storage.folder import DataFolder
from game.storage.settings import Settings

GOOD = b'{"format": 1, "data": {"voice": 1}}'
BAD = {
    "empty": b"",
    "cut short": GOOD[:20],
    "not text": b"\xff\xfe\x00\x01",
    "no format": b'{"voice": 1}',
    "no data": b'{"format": 1}',
    "wrong types": b'{"format": 1, "data": {"voice": "loud"}}',
    "out of range": b'{"format": 1, "data": {"voice": 600}}',
    "bottomless": b'{"format": 1, "data": ' + b"[" * 100_000,
    "huge": GOOD + b" " * 200_000,
}


@pytest.mark.parametrize("fault", BAD)
def test_a_bad_file_is_set_aside_whole_and_reported_once(tmp_path, monkeypatch, fault):
    monkeypatch.setattr("game.storage.folder.LARGEST_FILE", 200_000)
    folder = DataFolder(tmp_path)
    for number in (1, 2):
        (tmp_path / "file.json").write_bytes(BAD[fault])
        assert folder.read("file.json", Settings) is None
        assert folder.read("file.json", Settings) is None
        assert len(folder.problems) == number
        assert (tmp_path / f"file.json.damaged-{number}").read_bytes() == BAD[fault]


@pytest.mark.parametrize("was_read", [False, True])
def test_a_file_from_a_newer_version_is_never_touched(tmp_path, was_read):
    folder, newer = DataFolder(tmp_path), b'{"format": 99, "data": [1]}'
    (tmp_path / "file.json").write_bytes(newer)
    if was_read:
        assert folder.read("file.json", list[int]) is None
    folder.write("file.json", [2])
    folder.update("file.json", list[int], lambda numbers: [3])
    folder.remove("file.json")
    assert (tmp_path / "file.json").read_bytes() == newer
    assert [each.kind for each in folder.problems] == ["newer"]
    assert not folder.failed_to_write


def test_a_folder_in_a_files_place_is_reported(tmp_path):
    (tmp_path / "file.json").mkdir()
    folder = DataFolder(tmp_path)
    assert folder.read("file.json", Settings) is None
    assert [each.kind for each in folder.problems] == ["unreadable"]


def test_a_file_saved_by_notepad_reads_like_a_clean_one(tmp_path):
    (tmp_path / "file.json").write_bytes(b"\xef\xbb\xbf" + GOOD.replace(b" ", b"\r\n  "))
    assert DataFolder(tmp_path).read("file.json", Settings) == Settings(voice=1)


@pytest.mark.parametrize("cause", [errno.ENOSPC, errno.EROFS])
def test_a_failed_write_keeps_the_old_file_and_leaves_no_litter(tmp_path, monkeypatch, cause):
    def fail(descriptor):
        raise OSError(cause, "no")

    folder = DataFolder(tmp_path)
    folder.write("file.json", Settings(voice=1))
    monkeypatch.setattr("os.fsync", fail)
    folder.write("file.json", Settings(voice=2))
    assert folder.failed_to_write
    assert DataFolder(tmp_path).read("file.json", Settings).voice == 1
    assert [file.name for file in tmp_path.iterdir()] == ["file.json"]


def stored(path, name="file.json"):
    return DataFolder(path).read(name, list[int])


def test_what_a_full_disk_refused_is_read_back_and_stored_once_there_is_room(tmp_path, disk):
    folder = DataFolder(tmp_path)
    folder.write("file.json", [1])
    with disk.refusing("write"):
        folder.update("file.json", list[int], lambda numbers: [*numbers, 2])
        folder.write("new/file.json", [7])
        assert (folder.read("file.json", list[int]), stored(tmp_path)) == ([1, 2], [1])
        assert folder.names_in("new") == ["new/file.json"]
    DataFolder(tmp_path).write("file.json", [1, 5])
    folder.try_again()
    assert (stored(tmp_path), stored(tmp_path, "new/file.json")) == ([1, 5, 2], [7])
    assert not folder.failed_to_write


def test_a_file_that_is_held_for_a_moment_is_tried_again(tmp_path, disk):
    folder = DataFolder(tmp_path)
    with disk.refusing("replace", times=2):
        folder.write("file.json", [1])
    assert (stored(tmp_path), folder.failed_to_write) == ([1], False)


def test_one_stuck_file_holds_up_only_what_must_wait_for_it(tmp_path, disk):
    folder = DataFolder(tmp_path)
    folder.write("waits.json", [1])
    with disk.refusing("replace", "stuck"):
        folder.write("stuck.json", [2])
        folder.remove("waits.json", after=["stuck.json"])
        folder.write("file.json", [3])
        assert {file.name for file in tmp_path.iterdir()} == {"waits.json", "file.json"}
    folder.try_again()
    assert {file.name for file in tmp_path.iterdir()} == {"stuck.json", "file.json"}


def test_a_file_that_could_not_be_opened_is_not_replaced_until_it_has_been_read(tmp_path, disk):
    DataFolder(tmp_path).write("file.json", [1])
    folder = DataFolder(tmp_path)
    with disk.refusing("read"):
        assert folder.read("file.json", list[int]) is None
    folder.write("file.json", [0])
    assert folder.read("file.json", list[int]) == [1]
    folder.write("file.json", [2])
    assert stored(tmp_path) == [2]


def test_nothing_is_written_that_would_be_refused_when_read(tmp_path, monkeypatch):
    monkeypatch.setattr("game.storage.writer.LARGEST_FILE", 100)
    folder = DataFolder(tmp_path)
    folder.write("file.json", [1])
    folder.write("file.json", [1] * 100)
    assert (stored(tmp_path), folder.failed_to_write) == ([1], True)


def test_a_change_by_another_copy_in_mid_write_is_built_upon(tmp_path):
    folder = DataFolder(tmp_path)
    folder.write("file.json", [1])

    def change(numbers):
        if numbers == [1]:
            DataFolder(tmp_path).write("file.json", [1, 5])
        return [*numbers, 2]

    folder.update("file.json", list[int], change)
    assert stored(tmp_path) == [1, 5, 2]


def test_in_the_background_no_write_waits_and_all_reach_the_disk(tmp_path, monkeypatch):
    folder, is_ready, forced_by = DataFolder(tmp_path), threading.Event(), set()

    def slow_disk(descriptor):
        forced_by.add(threading.current_thread())
        is_ready.wait(5)

    monkeypatch.setattr(os, "fsync", slow_disk)
    with folder.in_background():
        folder.write("file.json", [0])
        for number in range(1, 30):
            folder.update("file.json", list[int], lambda numbers, n=number: [*numbers, n])
            assert folder.read("file.json", list[int]) == list(range(number + 1))
            if number == 10:
                assert stored(tmp_path) is None
                is_ready.set()
    assert stored(tmp_path) == list(range(30))
    assert forced_by
    assert threading.current_thread() not in forced_by


def test_stray_drafts_are_swept_and_nothing_else(tmp_path):
    (tmp_path / "saves").mkdir()
    for name in ("settings.json.12.tmp", "saves/dam.json.345.tmp", "saves/homework.tmp"):
        (tmp_path / name).touch()
    with DataFolder(tmp_path).in_background():
        assert [file.name for file in tmp_path.rglob("*.tmp")] == ["homework.tmp"]


WRITER = """
import sys
from pathlib import Path
from game.storage.folder import DataFolder
folder = DataFolder(Path(sys.argv[1]))
for _ in range(60):
    folder.write("file.json", [int(sys.argv[2])] * 20_000)
    assert len(set(folder.read("file.json", list[int]))) == 1
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows refuses to open a file in mid-swap")
def test_two_copies_writing_at_once_corrupt_nothing(tmp_path):
    root = Path(__file__).parents[3]
    copies = [subprocess.Popen([sys.executable, "-c", WRITER, tmp_path, n], cwd=root) for n in "12"]
    assert [copy.wait() for copy in copies] == [0, 0]
    assert [file.name for file in tmp_path.iterdir()] == ["file.json"]
