import pygame
import pytest

from game.my_zoo.gifts import ANIMALS, GIFTS, YOUNG
from game.my_zoo.life import USES
from game.my_zoo.zoo import FOODS, HABITATS, HATS, ROOM, Place, Zoo
from game.play.progress import Player
from game.storage.album import MOST_PHOTOS, add_photo, photos_of
from game.storage.assets import asset
from game.storage.zoos import change_zoo, load_zoo
from scenes.menus.good_night import GoodNight
from scenes.menus.park.scene import Park
from scenes.my_zoo.looks import SPECIES, THING_LOOKS, animal_picture, gift_picture
from scenes.my_zoo.names import called
from scenes.my_zoo.scene import MyZoo
from scenes.stage.drawings import art_file
from tests.scenes.menus.steps import drawings, press, show_results
from tests.screens import listen, words
from tools.gallery.cast import cast
from tools.gallery.my_zoo import fill_a_zoo
from tools.monkey import Monkey

MIA, BEN = "a" * 12, "b" * 12


def enter(rig, games=0, zoo=None):
    rig.app.players.save(Player(MIA, "Mia", 1, games=games))
    change_zoo(rig.app.folder, MIA, lambda _: zoo or Zoo())
    rig.press("my-zoo")
    rig.until(lambda: isinstance(rig.scene, MyZoo))


def stored(rig):
    return load_zoo(rig.app.folder, MIA)


def tiger_and_ball():
    return Zoo({"tiger": Place("meadow", 750, 690), "ball": Place("meadow", 1630, 700)})


def test_every_gift_has_its_drawings_and_its_sound():
    assert (set(SPECIES), set(THING_LOOKS)) == (set(ANIMALS), set(USES))
    pictures = [gift_picture(gift, 100) for gift in GIFTS]
    for pose in ("sleep", "trick"):
        pictures += [animal_picture(name, pose, True) for name in (*ANIMALS, *YOUNG)]
    files = [art_file(each.name) for each in pictures]
    files += [art_file(f"habitats/food-{food}") for food in FOODS]
    files += [art_file(f"toys/hat-{hat}") for hat in HATS]
    files += [asset(f"sounds/animals/{animal}.ogg") for animal in ANIMALS]
    files += [asset(f"sounds/effects/{each.sound}.ogg") for each in THING_LOOKS.values()]
    assert [file for file in files if not file.exists()] == []
    assert all(bool(THING_LOOKS[name].ride) == (use == "ride") for name, use in USES.items())


def test_one_device_alone_does_all_that_dragging_does(alone):
    enter(alone, games=3)
    press(alone, "present", "gift/panda", "spot/5", "present", "shelf/things", "gift/swing")
    assert "spot/5" not in alone.targets
    press(alone, "spot/2", "present", "shelf/young", "gift/panda-young")
    press(alone, "toy/move", "pen/swing", "box", "toy/move", "pen/panda", "habitat/snow", "spot/1")
    press(alone, "bowl", "food/leaf", "pen/panda", "close", "hats", "hat/crown", "pen/panda")
    press(alone, "close", "toy/tag", "pen/panda", "letter/o", "favourite", "done", "pen/panda")
    assert "O" in words(alone).split()
    places, young = {"panda": Place("snow", 750, 700)}, ("panda-young",)
    made = {"panda": "O"}, {"panda": "crown"}, ("panda",), "panda"
    assert stored(alone) == Zoo(places, young, *made)
    assert alone.scene.visit.presents.unopened == 2


@pytest.mark.parametrize("device", ["mouse", "touch"])
def test_dragging_moves_feeds_washes_throws_and_puts_back(rig, device):
    enter(rig, 1, tiger_and_ball())
    rig.device, tiger = device, rig.scene.life.animals["tiger"]
    rig.drag("pen/tiger", (1000, 600))
    home = stored(rig).places["tiger"]
    assert (home.x, home.y) == pytest.approx((1000, 680), abs=3)
    rig.drag("toy/sponge", "pen/tiger")
    assert tiger.step.doing == "wash"
    rig.drag("toy/ball", (1300, 800))
    assert tiger.plan[-1].thing == "thrown-ball"
    rig.drag("bowl", "pen/tiger")
    assert (tiger.step.food, stored(rig).known_tastes) == ("fish", ("tiger",))
    rig.drag("pen/tiger", (280, 810))
    assert tiger.plan[-1].thing == "water"
    rig.drag("pen/ball", "box")
    rig.drag("pen/tiger", "habitat/jungle")
    assert (rig.scene.habitat, rig.scene.joe.caption) == ("jungle", "It loves living here!")
    assert {name: at.habitat for name, at in stored(rig).places.items()} == {"tiger": "jungle"}
    assert rig.scene.visit.presents.unopened == 1


@pytest.mark.parametrize("habitat", HABITATS)
def test_an_empty_habitat_has_six_things_that_answer(rig, habitat):
    rig.app.settings.reduced_motion = True
    press(rig, "my-zoo", f"habitat/{habitat}")
    keys = [key for key in rig.targets if key.startswith("pen/")]
    assert len(keys) == 6
    for key in keys:
        before = set(rig.canvas.stamps)
        rig.press(key)
        assert set(rig.canvas.stamps) != before, key


def test_a_new_child_who_only_ever_confirms_gets_an_animal(rig):
    press(rig, "my-zoo", "pen/frog")
    assert rig.app.players.all() == []
    for _ in range(3):
        rig.key(pygame.KSCAN_RETURN)
        rig.wait(0.2)
    (newcomer,) = rig.app.players.all()
    assert load_zoo(rig.app.folder, newcomer.id).gifts == {"tiger"}


def test_nothing_is_spent_until_it_is_put_down_and_a_kill_keeps_what_was(start):
    rig = start()
    enter(rig, games=2)
    press(
        rig,
        "present",
        "gift/lion",
        "back",
        "present",
        "gift/zebra",
        "spot/1",
        "present",
        "gift/hippo",
    )
    rig = start()
    press(rig, "my-zoo", "pen/zebra")
    assert (rig.scene.visit.zoo.gifts, rig.scene.visit.presents.unopened) == ({"zebra"}, 2)


@pytest.mark.parametrize(
    ("games", "keys", "reason"),
    [
        (1, ["gift/lion"], "Every game"),
        (9, ["gift/tiger"], "You have this one"),
        (9, ["shelf/young", "gift/lion-young"], "parent first"),
    ],
)
def test_a_refused_gift_says_why(rig, games, keys, reason):
    enter(rig, games, tiger_and_ball())
    press(rig, "present", *keys)
    assert reason in rig.scene.joe.caption
    assert stored(rig) == tiger_and_ball()


def test_a_gift_for_a_full_habitat_goes_to_one_with_room(rig):
    full = {name: Place("meadow", 150 * n, 700) for n, name in enumerate(ANIMALS[:ROOM], start=1)}
    enter(rig, 20, Zoo(full))
    press(rig, "present", "gift/mole", "spot/1")
    assert stored(rig).places["mole"] == Place(HABITATS[1], 750, 700)


def test_every_gift_has_a_name_of_its_own_to_be_read_aloud():
    assert len({called(gift) for gift in GIFTS}) == len(GIFTS)
    assert called("lion-young", Zoo(names={"lion-young": "{}"})) == "{}, baby lion"


def test_an_animal_answers_with_its_own_voice_and_trick(rig):
    enter(rig, 2, tiger_and_ball())
    heard = listen(rig)
    rig.press("pen/tiger")
    assert heard == ["tiger"]
    assert "zoo/tiger-trick" in drawings(rig)


@pytest.mark.parametrize("presses", [["toy/ball"], ["sun", "camera"]])
def test_a_full_zoo_goes_quiet_when_left_and_wakes_at_a_press(rig, presses):
    fill_a_zoo(rig.app, MIA)
    press(rig, "my-zoo", *presses)
    for _ in range(750):
        rig.advance(0.1)
    for _ in range(2):
        rig.manager.frame(0.1, [])
    assert rig.manager.is_idle
    assert "zoo/tiger-sleep" in drawings(rig)
    rig.press("speaker")
    rig.wait(1.6)
    assert "zoo/tiger-sleep" not in drawings(rig)


def test_with_less_motion_nothing_moves_unasked(rig):
    rig.app.settings.reduced_motion = True
    enter(rig, 2, tiger_and_ball())
    rig.wait(0.5)
    before = rig.canvas.stamps
    rig.wait(4)
    assert rig.canvas.stamps == before


def test_a_guest_plays_with_everything_and_changes_nothing(rig):
    rig.app.players.save(Player(BEN, "../Ben", 2))
    rig.app.players.save(Player(MIA, "Mia", 1, games=9))
    change_zoo(rig.app.folder, MIA, lambda _: tiger_and_ball())
    press(rig, "my-zoo", f"player/{BEN}", "visit", f"player/{MIA}")
    assert not {"present", "toy/move", "toy/tag"} & rig.targets.keys()
    press(rig, "hats", "hat/crown", "pen/tiger", "close", "bowl", "food/fish", "pen/tiger")
    assert "toys/hat-crown" in drawings(rig)
    for key in ("pen/tiger", "pen/ball"):
        for to in ((1100, 600), "habitat/snow", "own zoo"):
            rig.wait(0.6)
            rig.drag(key, to)
    rig.press("camera")
    assert stored(rig) == tiger_and_ball()
    assert [len(photos_of(rig.app.folder, each)) for each in (MIA, BEN)] == [0, 1]
    press(rig, "own zoo", "present", "gift/lion", "spot/1")
    assert load_zoo(rig.app.folder, BEN).gifts == {"lion"}


def test_every_photo_is_kept_and_shown_beside_those_of_the_last_release(rig):
    enter(rig, 2, tiger_and_ball())
    rig.app.folder.write_file(f"photos/{MIA}-meadow-2.jpg", b"damaged")
    rig.press("camera")
    rig.wait(2.5)
    press(rig, "toy/move", "pen/tiger", "box", "camera", "album", "photos", "photo/2")
    files = [rig.app.folder.path / "photos" / name for name in photos_of(rig.app.folder, MIA)]
    second, first = map(pygame.image.load, files[:2])
    orange = [
        pygame.mask.from_threshold(p, "#FF9A2E", (25, 25, 25)).count() for p in (first, second)
    ]
    assert (first.size, len(files)) == ((1920, 1080), 3)
    assert orange[0] > orange[1] + 2000


@pytest.mark.parametrize(("presses", "gone"), [(["back"] * 2, None), (["swap"], MOST_PHOTOS - 1)])
def test_a_full_album_asks_and_loses_only_the_photo_that_is_picked(rig, presses, gone):
    enter(rig)
    for _ in range(MOST_PHOTOS):
        add_photo(rig.app.folder, MIA, b"")
    before = set(photos_of(rig.app.folder, MIA))
    press(rig, "camera", "photo/1")
    assert "album is full" in rig.scene.joe.caption
    press(rig, *presses)
    after = set(photos_of(rig.app.folder, MIA))
    assert (before - after, len(after)) == (
        {f"{MIA}-photo-{gone}.jpg"} if gone else set(),
        len(before),
    )


def test_everybody_s_present_flies_home_from_the_results_whoever_won(rig):
    results = show_results(rig, cast("human", "human", "easy"))
    rig.until(lambda: results.is_still)
    assert drawings(rig).count("presents/3") == 2
    rig.press("zoo/1")
    assert (rig.scene.visit.owner.name, rig.scene.visit.presents.unopened) == ("Ben", 2)
    press(rig, "present", "gift/tiger", "spot/1", "present", "gift/lion", "spot/2", "back")
    assert rig.scene is results
    assert drawings(rig).count("presents/3") == 1


def test_joe_tells_the_way_from_the_results_until_somebody_has_begun_a_zoo(rig):
    results = show_results(rig, cast("human", "human"))
    rig.until(lambda: results.is_still)
    assert "your own zoo" in results.joe.caption
    press(rig, "zoo/1", "present", "gift/tiger", "spot/1")
    rig.router.go_home()
    results = show_results(rig, cast("human", "human"))
    rig.until(lambda: results.is_still)
    assert "your own zoo" not in results.joe.caption


@pytest.mark.parametrize("way_out", ["again", "back"])
def test_after_the_last_game_joe_says_good_night(rig, way_out):
    press(rig, "settings", "grown-ups", "last game")
    rig.router.go_home()
    show_results(rig, cast("human", "easy"))
    assert "seats" not in rig.targets
    rig.press(way_out)
    assert isinstance(rig.scene, GoodNight)
    rig.until(lambda: "quit" in rig.targets)
    assert "Good night" in words(rig)
    rig.press("back")
    assert isinstance(rig.scene, Park)
    assert not rig.app.preferences.is_last_game


def test_a_toddler_loses_nothing_from_the_zoo(start):
    rig = start(size=(320, 200))
    enter(rig, 30, tiger_and_ball())
    monkey = Monkey(rig, seed=3)
    monkey.play(250)
    assert {"MyZoo", "Choosing"} <= monkey.visits.keys()
    assert stored(rig) != tiger_and_ball()
