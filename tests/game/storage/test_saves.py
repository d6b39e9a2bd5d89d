import json
from random import Random

import msgspec
import pytest

from game.bots.driver import play_out
from game.core.cards import public
from game.play.lineup import Lineup, Seat
from game.play.sitting import Sitting
from game.storage.folder import DataFolder
from game.storage.saves import load_game, save_game
from game.storage.vetting import vet
from tests.box import EVERY_GAME
from tests.matches import SETUPS, begin, positions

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
    assert match.outcome
    assert (reopened.table, reopened.log) == (match.table, match.log)


@pytest.mark.parametrize("setup", PLAINEST, ids=str)
def test_opening_a_save_replays_no_move(tmp_path, setup, monkeypatch):
    folder = DataFolder(tmp_path)
    match = saved(folder, setup)
    for rule in ("deal", "apply", "moves"):
        monkeypatch.setattr(match.game.rules, rule, None)
    assert load_game(folder, match.game).match.table == match.table


@pytest.mark.parametrize("setup", PLAINEST, ids=str)
def test_every_position_up_to_the_last_can_be_read_back(setup):
    match = begin(setup)
    while match.outcome is None:
        play_out(match, dict.fromkeys(range(setup.seats), "easy"), len(match.log) + 1)
        vet(match.game, match.table, match.log)


@pytest.mark.parametrize("setup", PLAINEST, ids=str)
def test_a_zone_that_the_game_has_gained_since_is_added(tmp_path, setup, monkeypatch):
    folder = DataFolder(tmp_path)
    game = saved(folder, setup).game
    lay_out = game.rules.lay_out

    def with_another_zone(*details):
        box = lay_out(*details)
        box.zones["new"] = public([])
        return box

    monkeypatch.setattr(game.rules, "lay_out", with_another_zone)
    assert load_game(folder, game).match.table.zones["new"] == public([])


@pytest.mark.parametrize("setup", PLAINEST, ids=str)
def test_any_damage_to_what_the_log_says_of_a_card_is_noticed(tmp_path, setup):
    game, rng = saved(DataFolder(tmp_path), setup, most=12).game, Random(1)
    (file,) = tmp_path.glob("saves/*.json")
    content = json.loads(file.read_bytes())
    events = [event for line in content["data"]["log"] for event in line[2]]
    for kind in ("moved", "turned", "shuffled", "passed"):
        for event in rng.sample(alike := [e for e in events if e[0] == kind], min(len(alike), 2)):
            details, first = (event[1][0], 0) if kind == "passed" else (event, 1)
            for index, good in list(enumerate(details))[first:]:
                details[index] = {str: "rinh/1", int: 99, list: ["dragon"]}.get(type(good))
                file.write_text(json.dumps(content))
                assert load_game(DataFolder(tmp_path), game) is None, event
                details[index] = good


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
    "a move by nobody": lambda save: save["log"][1].__setitem__(0, 9),
    "another game's name": lambda save: save.update(game="chess"),
}


@pytest.mark.parametrize("fault", IMPOSSIBLE)
@pytest.mark.parametrize("setup", PLAINEST, ids=str)
def test_an_impossible_table_is_set_aside(tmp_path, setup, fault):
    folder, game = DataFolder(tmp_path), EVERY_GAME[setup.game]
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
    game, rng, refused = EVERY_GAME[setup.game], Random(1), 0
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
