import errno
import os
import time

import pytest

from game.storage.files import replacing
from game.storage.folder import DataFolder
from game.storage.settings import Settings
from tests import disk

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
    monkeypatch.setattr("game.storage.files.LARGEST_JSON", 200_000)
    folder = DataFolder(tmp_path)
    for number in (1, 2):
        (tmp_path / "file.json").write_bytes(BAD[fault])
        assert folder.read_json("file.json", Settings) is None
        assert folder.read_json("file.json", Settings) is None
        assert len(folder.problems) == number
        assert (tmp_path / f"file.json.damaged-{number}").read_bytes() == BAD[fault]


def test_a_file_from_a_newer_version_is_never_touched(tmp_path):
    folder, newer = DataFolder(tmp_path), b'{"format": 99, "data": [1]}'
    (tmp_path / "file.json").write_bytes(newer)
    assert folder.read_json("file.json", list[int]) is None
    folder.write_json("file.json", [2])
    assert (tmp_path / "file.json").read_bytes() == newer
    assert [each.kind for each in folder.problems] == ["newer"]
    assert not folder.failure


def test_a_file_saved_by_notepad_reads_like_a_clean_one(tmp_path):
    (tmp_path / "file.json").write_bytes(b"\xef\xbb\xbf" + GOOD.replace(b" ", b"\r\n  "))
    assert DataFolder(tmp_path).read_json("file.json", Settings) == Settings(voice=1)


@pytest.mark.parametrize("cause", [errno.ENOSPC, errno.EROFS])
def test_a_failed_write_keeps_the_old_file_and_leaves_no_litter(tmp_path, monkeypatch, cause):
    def fail(descriptor):
        raise OSError(cause, "no")

    folder = DataFolder(tmp_path)
    folder.write_json("file.json", Settings(voice=1))
    monkeypatch.setattr("os.fsync", fail)
    folder.write_json("file.json", Settings(voice=2))
    assert folder.failure
    assert DataFolder(tmp_path).read_json("file.json", Settings).voice == 1
    assert [file.name for file in tmp_path.iterdir()] == ["file.json"]


def test_a_file_that_could_not_be_opened_is_not_replaced(tmp_path):
    (tmp_path / "file.json").write_bytes(GOOD)
    folder = DataFolder(tmp_path)
    with disk.unreadable(tmp_path / "file.json"):
        assert folder.read_json("file.json", Settings) is None
    folder.write_json("file.json", Settings())
    assert [each.kind for each in folder.problems] == ["unreadable"]
    assert (tmp_path / "file.json").read_bytes() == GOOD


def test_what_a_full_disk_refused_is_stored_once_there_is_room(tmp_path):
    folder = DataFolder(tmp_path)
    with disk.full():
        folder.write_file("photos/zoo.jpg", b"first")
        folder.write_file("photos/zoo.jpg", b"second")
        assert folder.failure == "No space left on device"
    folder.sync()
    assert (disk.files_in(tmp_path), folder.failure) == ({"photos/zoo.jpg": b"second"}, "")


def test_stray_drafts_are_swept_and_nothing_else(tmp_path):
    (tmp_path / "backups").mkdir()
    for name in ("settings.json.12.tmp", "backups/zoo-1.sqlite.345.tmp", "backups/homework.tmp"):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (time.time() - 3600,) * 2)
    with DataFolder(tmp_path).in_background():
        pass
    assert [file.name for file in tmp_path.rglob("*.tmp")] == ["homework.tmp"]


def test_a_copy_that_starts_leaves_alone_what_another_is_writing(tmp_path):
    with replacing(tmp_path / "backup.zip") as draft, DataFolder(tmp_path).in_background():
        draft.write(b"whole")
    assert (tmp_path / "backup.zip").read_bytes() == b"whole"
