import errno
import subprocess
import sys
from pathlib import Path

import pytest

from game.storage.folder import DataFolder
from game.storage.settings import Settings
from game.storage.writer import LARGEST_FILE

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
    "huge": GOOD + b" " * LARGEST_FILE,
}


@pytest.mark.parametrize("fault", BAD)
def test_a_bad_file_is_set_aside_whole_and_reported_once(tmp_path, fault):
    folder = DataFolder(tmp_path)
    for number in (1, 2):
        (tmp_path / "file.json").write_bytes(BAD[fault])
        assert folder.read("file.json", Settings) is None
        assert folder.read("file.json", Settings) is None
        assert len(folder.problems) == number
        assert (tmp_path / f"file.json.damaged-{number}").read_bytes() == BAD[fault]


def test_a_file_from_a_newer_version_is_never_touched(tmp_path):
    folder, newer = DataFolder(tmp_path), b'{"format": 99, "data": "from the future"}'
    (tmp_path / "file.json").write_bytes(newer)
    assert folder.read("file.json", Settings) is None
    folder.write("file.json", Settings())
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
