import math

import pytest

from game.my_zoo.gifts import THINGS
from game.my_zoo.life import BEDTIME, Field, Life

FIELD = Field(0, 0, 2000, 500)
HOMES = {"tiger": (20, 10), "zebra": (400, 250), "ball": (300, 50), "swing": (1900, 400)}


def begin(seed=1, homes=HOMES):
    return Life(homes, ["tiger-young", "lion-young"], FIELD, seed)


def watch(life, seconds, attentively=True):
    """What each animal is doing, and where, ten times a second."""
    seen = []
    for _ in range(round(seconds * 10)):
        if attentively:
            life.notice_somebody()
        life.advance(0.1)
        seen += [(each.name, each.step, each.at) for each in life.animals.values()]
    return seen


def test_the_same_seed_gives_the_same_day():
    assert watch(begin(1), 30) == watch(begin(1), 30) != watch(begin(2), 30)


def test_they_wander_sleep_and_play_only_with_what_is_near():
    seen = watch(begin(), 300)
    assert {name for name, _, _ in seen} == {"tiger", "tiger-young", "zebra"}
    assert {step.doing for _, step, _ in seen} >= {"stand", "walk", "sleep", "play"}
    assert {step.thing for _, step, _ in seen} == {None, "ball"}
    assert all(math.dist(FIELD.nearest(*at), at) < 0.01 for _, _, at in seen)


def test_nobody_jumps_whatever_is_pressed():
    life = begin()
    presses = [life.feed, lambda: life.call_to("swing"), lambda: life.greet("zebra")]
    for press in presses * 5:
        before = {name: each.at for name, each in life.animals.items()}
        press()
        life.advance(0.01)
        assert all(math.dist(before[name], each.at) < 10 for name, each in life.animals.items())
        watch(life, 2.3)


@pytest.mark.parametrize("thing", THINGS)
def test_a_pressed_thing_brings_the_nearest_animal(thing):
    life = begin(homes={"tiger": (20, 10), "zebra": (400, 250), thing: (1500, 400)})
    life.call_to(thing)
    assert {name for name, step, _ in watch(life, 4) if step.thing == thing} == {"zebra"}


def test_everybody_eats_when_fed():
    life = begin()
    life.feed()
    assert {step.doing for _, step, _ in watch(life, 3)} == {"eat"}


@pytest.mark.parametrize("seed", range(5))
def test_left_alone_they_sleep_at_home_until_somebody_comes(seed):
    life = begin(seed)
    watch(life, BEDTIME - 1, attentively=False)
    assert not life.is_quiet
    watch(life, 21, attentively=False)
    assert life.is_quiet
    assert all(each.at == each.home for each in life.animals.values())
    assert "walk" in {step.doing for _, step, _ in watch(life, 3)}
