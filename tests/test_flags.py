import subprocess
import sys
from pathlib import Path

import pytest

from scenes.shell.flags import VERSION, read_flags

MAIN = Path(__file__).parents[1] / "main.py"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--colour", "--colour"),
        ("--game chess", "chess"),
        ("--game joes-zoo --seats human", "2 to 5 seats, not 1"),
        ("--game dam --seats easy,easy,easy,easy,easy", "2 to 4 seats, not 5"),
        ("--game joes-zoo --seats human,wizard", "wizard"),
        ("--game joes-zoo --seats human,,easy", "''"),
        ("--seats human,easy", "needs --game"),
        ("--seed soon", "soon"),
        ("--speed ludicrous", "ludicrous"),
        ("--size big", "1280x720"),
        ("--size 0x0", "200 to 8192"),
        ("--size 99999x600", "200 to 8192"),
        ("--language tlh", "tlh"),
    ],
)
def test_a_bad_flag_gets_one_clear_line_and_status_2(capsys, flags, cause):
    with pytest.raises(SystemExit) as stopped:
        read_flags(flags.split())
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert stopped.value.code == 2


def test_flags_read_as_people_type_them():
    launch = read_flags(["--game", "Joes-Zoo", "--seats", " Human, HARD", "--size", "800 X 600"])
    assert (launch.game, launch.size) == ("joes-zoo", (800, 600))
    assert (launch.lineup.people, launch.lineup.bots) == ([0], {1: "hard"})


def test_the_version_is_all_that_is_printed(tmp_path):
    done = subprocess.run([sys.executable, MAIN, "--version"], cwd=tmp_path, capture_output=True)
    assert (done.stdout.decode().strip(), done.stderr) == (f"joes-zoo {VERSION}", b"")
