import json
from pathlib import Path

import pytest

from game.my_zoo.gifts import ANIMALS, GIFTS, PRICE, THINGS, YOUNG
from game.my_zoo.zoo import HABITATS, SPOTS, Place, Zoo
from game.play.apples import earned
from game.play.progress import Player
from game.storage.folder import DataFolder
from game.storage.players import Players
from game.storage.zoos import change_zoo, load_zoo, save_photo

FIXTURES = Path(__file__).parents[2] / "fixtures" / "data"
MIA = "0123456789ab"
HERE, THERE = Place("meadow", 1), Place("snow", 12)


def test_each_game_brings_one_gift_until_the_zoo_is_full_after_56():
    zoo, habitat = Zoo(), "meadow"
    for games, gift in enumerate(GIFTS, start=1):
        habitat = zoo.habitat_with_room(habitat)
        place = Place(habitat, len(zoo.spots(habitat)) + 1)
        assert zoo.with_gift(gift, earned(Player(MIA, games=games - 1)), place) == zoo
        zoo = zoo.with_gift(gift, earned(Player(MIA, games=games)), place)
        assert len(zoo.gifts) == games
    assert (games, len(ANIMALS), len(YOUNG), len(THINGS)) == (56, 16, 16, 24)
    assert len(zoo.places) < len(HABITATS) * SPOTS


def test_winning_earns_no_more_and_three_puzzles_are_worth_a_game():
    assert earned(Player(MIA, games=1, wins=1)) == earned(Player(MIA, games=1)) == PRICE
    assert earned(Player(MIA, puzzles=3)) == PRICE


def test_a_player_of_the_first_release_is_credited_with_their_games():
    (player,) = Players(DataFolder(FIXTURES / "format-1")).all()
    assert Zoo().apples_left(earned(player)) == PRICE * player.games > 0


@pytest.mark.parametrize(
    ("gift", "place"), [("tiger", THERE), ("ball", HERE), ("zebra-young", None), ("ball", None)]
)
def test_no_apples_go_on_a_twin_a_taken_spot_or_an_orphan(gift, place):
    zoo = Zoo({"tiger": HERE})
    assert zoo.with_gift(gift, 99, place) == zoo


def test_moving_onto_a_taken_spot_swaps_the_two():
    zoo = Zoo({"tiger": HERE, "ball": THERE})
    assert zoo.with_moved("tiger", THERE).places == {"tiger": THERE, "ball": HERE}
    assert zoo.with_moved("tiger", HERE) == zoo.with_moved("lion", HERE) == zoo


def test_two_running_copies_lose_no_gift_and_spend_no_apple_twice(tmp_path):
    one, other = DataFolder(tmp_path), DataFolder(tmp_path)
    change_zoo(one, MIA, lambda zoo: zoo.with_gift("tiger", 2 * PRICE, HERE))
    change_zoo(other, MIA, lambda zoo: zoo.with_gift("ball", 2 * PRICE, THERE))
    change_zoo(one, MIA, lambda zoo: zoo.with_gift("tiger-young", 2 * PRICE))
    assert load_zoo(DataFolder(tmp_path), MIA).gifts == {"tiger", "ball"}


def test_a_zoo_of_format_2_opens_whole():
    folder = DataFolder(FIXTURES / "format-2")
    assert load_zoo(folder, MIA) == Zoo({"tiger": HERE, "ball": THERE}, ("tiger-young",))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"places": {"dragon": {"habitat": "snow", "spot": 1}}}, "called 'dragon'"),
        ({"places": {"ball": {"habitat": "moon", "spot": 1}}}, "moon"),
        ({"places": {"ball": {"habitat": "snow", "spot": 13}}}, "<= 12"),
        ({"places": {n: {"habitat": "snow", "spot": 1} for n in ("ball", "hut")}}, "one spot"),
        ({"young": ["tiger-young"]}, "no parent"),
    ],
)
def test_an_impossible_zoo_is_set_aside_with_its_cause(tmp_path, data, cause):
    (tmp_path / "zoos").mkdir()
    (tmp_path / "zoos" / f"{MIA}.json").write_text(json.dumps({"format": 1, "data": data}))
    folder = DataFolder(tmp_path)
    assert load_zoo(folder, MIA) == Zoo()
    assert cause in folder.problems[0].cause


def test_a_photo_that_cannot_be_saved_says_why(tmp_path):
    (tmp_path / "photos").touch()
    assert save_photo(DataFolder(tmp_path), "zoo", b"").startswith("File exists")
