import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.storage.assets import asset
from tools.simulate import main


@pytest.fixture
def simulate(capsys):
    def simulate(line, *more):
        main([*line.split(), *map(str, more)])
        out, summary = capsys.readouterr()
        return [json.loads(each) for each in out.splitlines()], summary

    return simulate


@pytest.mark.parametrize(
    ("game", "fields"), [("dam", {"turns", "dams", "aside"}), ("party", {"parties"})]
)
def test_one_line_a_game_and_a_summary(simulate, game, fields):
    games, summary = simulate(f"{game} --seats medium,random --games 3")
    assert [set(each) for each in games] == [{"winners", "scores", *fields}] * 3
    assert "3 games: 0 unfinished" in summary


def test_a_seed_gives_the_same_games_again(simulate):
    first, again, other = (simulate("dam --seats easy,easy --games 2 --seed", s) for s in (1, 1, 2))
    assert first == again != other


def test_games_that_reach_the_cap_are_reported(simulate):
    assert "2 unfinished" in simulate("dam --seats easy,easy --games 2 --most-moves 3")[1]


def test_a_deck_file_is_dealt_from(simulate, tmp_path):
    file = tmp_path / "stripes.toml"
    file.write_text('format = 1\ncard = [{name = "zebra", copies = 40, rule = "flat", points = 3}]')
    (game,), _ = simulate("party --seats easy,hard --games 1 --deck", file)
    assert game == {"winners": [0, 1], "scores": [30, 30], "parties": [["zebra"] * 10] * 2}


def test_an_option_changes_the_game(simulate):
    line = "joes-zoo --seats hard,hard --games 2 --option"
    looked, _ = simulate(line, " Look-First = TRUE")
    assert [game["rounds"] for game in looked] == [6, 6]
    assert simulate(line, "look_first=false")[0] != looked


@pytest.mark.parametrize(
    ("game", "flag", "value", "cause"),
    [
        ("dam", "--deck", "missing.toml", "missing.toml: it cannot be opened"),
        ("joes-zoo", "--deck", asset("decks/dam.toml"), "has no deck file"),
        ("dam", "--option", "deck=1", "unknown option 'deck' (choose from open_hands, head_start)"),
        ("dam", "--option", "open_hands=perhaps", "true or false"),
        ("dam", "--seats", "easy", "needs 2 to 4 seats"),
    ],
)
def test_a_wrong_flag_gets_one_line_and_exit_status_2(capsys, game, flag, value, cause):
    with pytest.raises(SystemExit) as stopped:
        main([game, "--seats", "easy,easy", flag, str(value)])
    (line,) = capsys.readouterr().err.splitlines()
    assert stopped.value.code == 2
    assert cause in line


def test_a_wrong_deck_gets_one_line_for_each_mistake(capsys, tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text(asset("decks/dam.toml").read_text("utf-8").replace("score = 2", "score = 0"))
    with pytest.raises(SystemExit) as stopped:
        main(["dam", "--seats", "easy,easy", "--deck", str(file)])
    lines = capsys.readouterr().err.splitlines()
    assert (stopped.value.code, len(lines)) == (2, 4)
    assert "mine.toml: card 2 (wood 0): “score” must be" in lines[0]


@pytest.mark.skipif(sys.platform == "win32", reason="it has no signal for a closed pipe")
def test_it_ends_quietly_when_its_reader_has_had_enough():
    command = [sys.executable, "-m", "tools.simulate", "party", "--seats=random,random"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*command, "--games=9999"], cwd=Path(__file__).parents[2], **pipes) as it:
        assert "winners" in json.loads(it.stdout.readline())
        it.stdout.close()
        assert it.stderr.read() == b""
