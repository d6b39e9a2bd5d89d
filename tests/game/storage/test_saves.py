import json
from random import Random

import msgspec
import pytest

from game.bots.driver import play_out
from game.catalog import GAMES
from game.play.lineup import Lineup, Seat
from game.play.sitting import Sitting
from game.storage.folder import DataFolder
from game.storage.saves import load_game, save_game
from tests.matches import SETUPS, positions

PLAINEST = [each for each in SETUPS if each.is_plainest]


def saved(folder, setup, most=6):
    *_, match = positions(setup, most=most)
    save_game(folder, Sitting(match, Lineup((Seat(),) * setup.seats), (0,) * setup.seats))
    return match


@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_a_reopened_save_plays_on_identically(tmp_path, setup):
    folder = DataFolder(tmp_path)
    match = saved(folder, setup)
    reopened = load_game(folder, match.game).match
    for each in (match, reopened):
        play_out(each, dict.fromkeys(range(setup.seats), "medium"), most_moves=5000)
    assert match.winners
    assert (reopened.table, reopened.log) == (match.table, match.log)


@pytest.mark.parametrize("setup", PLAINEST, ids=str)
def test_opening_a_save_replays_no_move(tmp_path, setup, monkeypatch):
    folder = DataFolder(tmp_path)
    match = saved(folder, setup)
    for rule in ("deal", "apply", "moves"):
        monkeypatch.setattr(match.game.rules, rule, None)
    assert load_game(folder, match.game).match.table == match.table


def fullest_zone(save):
    return max(save["table"]["zones"].values(), key=lambda zone: len(zone["cards"]))


IMPOSSIBLE = {
    "a lost card": lambda save: fullest_zone(save)["cards"].pop(),
    "a strange card": lambda save: fullest_zone(save)["cards"][0].__setitem__(0, "../dragon"),
    "an emptied zone": lambda save: fullest_zone(save)["cards"].clear(),
    "every card hidden": lambda save: [
        zone.update(seen_by=[]) for zone in save["table"]["zones"].values()
    ],
    "too many seats": lambda save: save["table"].update(seats=10**9),
    "a youngest without a seat": lambda save: save["table"].update(youngest=7),
    "a short tally": lambda save: save["tally"].pop(),
    "no log": lambda save: save["log"].clear(),
    "a log without its deal": lambda save: save["log"].pop(0),
    "another game's name": lambda save: save.update(game="chess"),
}


@pytest.mark.parametrize("fault", IMPOSSIBLE)
@pytest.mark.parametrize("setup", PLAINEST, ids=str)
def test_an_impossible_table_is_set_aside(tmp_path, setup, fault):
    folder, game = DataFolder(tmp_path), GAMES[setup.game]
    saved(folder, setup)
    (file,) = tmp_path.glob("saves/*.json")
    content = json.loads(file.read_text())
    IMPOSSIBLE[fault](content["data"])
    file.write_text(json.dumps(content))
    assert load_game(folder, game) is None
    assert [(each.kind, tmp_path / each.file) for each in folder.problems] == [("damaged", file)]
    assert json.loads(file.with_name(f"{file.name}.damaged-1").read_text()) == content


@pytest.mark.parametrize("setup", PLAINEST, ids=str)
def test_a_save_with_a_wrong_fact_is_refused_or_can_be_played_to_the_end(tmp_path, setup):
    game, rng, refused = GAMES[setup.game], Random(1), 0
    saved(DataFolder(tmp_path), setup)
    (file,) = tmp_path.glob("saves/*.json")
    good = file.read_bytes()
    for fact in json.loads(good)["data"]["table"]["facts"]:
        for value in (-1, 0, 1, 99, True, False, None, [], [9], rng.random()):
            content = json.loads(good)
            content["data"]["table"]["facts"][fact] = value
            file.write_bytes(msgspec.json.encode(content))
            if sitting := load_game(DataFolder(tmp_path), game):
                play_out(sitting.match, dict.fromkeys(range(setup.seats), "medium"), 5000)
                assert sitting.match.winners, (fact, value)
            else:
                refused += 1
    assert refused
