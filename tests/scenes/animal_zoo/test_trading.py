"""Live trading: quick presses, races, and pausing."""

from itertools import combinations

import pygame
import pytest

from game.animal_zoo.hands import FULL_ZOO
from game.animal_zoo.rules import Call
from scenes.animal_zoo.pens import herd
from scenes.animal_zoo.trade_controls import FIFTH
from scenes.menus.opening import lesson
from scenes.menus.pause import Pause
from tests.game.animal_zoo.tables import MIXED, TWO_NEARLY_DONE, hands, offer_of, offers
from tests.scenes.animal_zoo.markets import ZOO, bot_offers, pen_of, press_offer, trading
from tests.screens import listen, pixels
from tools.autoplay import play_on
from tools.backstage import match_of
from tools.gallery.cast import cast

ALONE = "human", "easy", "easy"
CROWD = "human", "human", "human"


def test_nobody_trades_until_the_youngest_waves_the_flag(rig):
    rig.sit_down("animal-zoo", cast("human", "hard", "hard"))
    rig.until(lambda: "start/0" in rig.canvas.targets)
    heard = listen(rig)
    rig.press("pen/0/0")
    assert heard == ["refuse", "Wait for the flag!"]
    rig.wait(6)
    assert len(match_of(rig.scene).log) == 1
    rig.press("start/0")
    rig.until(lambda: any(offers(match_of(rig.scene))), most_seconds=3)


def test_two_presses_make_an_offer_which_joe_calls_and_one_takes_it_back(rig):
    table, heard = trading(rig, *ALONE), listen(rig)
    press_offer(rig, 0, "bird", 3)
    assert offers(match_of(table)) == [3, 0, 0]
    assert heard[-2:] == ["Red heart!", "Three!"]
    rig.press("offer/0")
    assert offers(match_of(table)) == [0, 0, 0]


@pytest.mark.parametrize("turns", [False, True])
def test_joe_asks_how_many_only_while_the_numbers_show(rig, turns):
    table = trading(rig, *ALONE, turns=turns)
    rig.press("pen/0/1")
    assert table.joe.caption == "How many?"
    rig.press("other/0")
    assert table.joe.caption.endswith("Offer some cards that you do not need.")


def test_the_guided_game_deals_one_animal_that_is_plainly_worth_keeping(rig):
    most, next_most, _ = sorted(hands(match_of(lesson(rig.app, ZOO)))[0], reverse=True)
    assert most >= next_most + 2


def test_one_press_meets_an_offer_with_spare_cards(rig):
    table = trading(rig, *ALONE)
    bot_offers(rig, 1, "beaver", 2)
    rig.press("offer/1")
    assert hands(match_of(table))[0] == (6, 3, 0)


def test_an_offer_that_spare_cards_cannot_meet_is_refused_with_the_reason(rig):
    table = trading(rig, *ALONE)
    bot_offers(rig, 1, "mouse", 4)
    heard = listen(rig)
    rig.press("offer/1")
    assert heard == ["refuse", "You do not have that many to spare."]
    assert offers(match_of(table)) == [0, 4, 0]


def test_joe_helps_people_who_have_traded_for_long_in_vain(rig):
    table = trading(rig, *CROWD, hands="crates")
    for _ in range(24):
        assert "Stuck?" not in table.joe.caption
        press_offer(rig, 0, "bird", 1)
        press_offer(rig, 1, "bird", 1)
    press_offer(rig, 0, "bird", 1)
    assert "Stuck?" in table.joe.caption


@pytest.mark.parametrize("count", range(1, FULL_ZOO))
def test_own_buttons_offer_any_part_of_the_largest_stack(rig, count):
    cards = (8, 1, 0), (1, 4, 4), (0, 4, 5)
    table = trading(rig, "keys/0", "keys/1", "keys/2", cards=cards, hands="crates")
    slots = {1: [0], 2: [1], 3: [2], 8: [3]}.get(count, [FIFTH, count - 4])
    for slot in (offer_of(match_of(table), 0, "beaver", 1).group, *slots):
        rig.own_button("keys/0", slot)
        rig.step()
    assert offers(match_of(table)) == [count, 0, 0]


def test_two_fingers_racing_for_one_offer_trade_once_and_lose_no_card(rig):
    table = trading(rig, *CROWD, hands="crates")
    rig.device = "touch"
    press_offer(rig, 0, "mouse", 2)
    rig.touch("offer/0/for/1")
    rig.touch("offer/0/for/2")
    rig.step()
    assert match_of(table).table.facts.trades == 1
    assert offers(match_of(table)) in ([0, 2, 0], [0, 0, 2])
    assert [sum(hand) for hand in hands(match_of(table))] == [FULL_ZOO] * 3
    assert [sum(kind) for kind in zip(*hands(match_of(table)), strict=True)] == [FULL_ZOO] * 3


def test_the_stack_that_incoming_crates_joined_is_marked(rig):
    table = trading(rig, *CROWD, hands="crates")
    press_offer(rig, 0, "mouse", 2)
    press_offer(rig, 1, "bird", 2)
    for seat, animal in ((0, "bird"), (1, "mouse")):
        pen = rig.canvas.targets[pen_of(table, seat, animal)].rect
        inside = [each.look.picture for each in rig.canvas.stamps if pen.collidepoint(each.at)]
        assert "+2" in [getattr(leaf, "string", "") for each in inside for leaf in each.leaves()]


def test_cards_can_be_offered_while_they_are_still_flying_in(rig):
    table = trading(rig, *ALONE)
    bot_offers(rig, 1, "beaver", 2)
    rig.press("offer/1")
    for key in ("pen/0/0", "size/0/6"):
        rig.click(key)
        rig.step(0)
    assert table.board.trading[0].is_running
    assert offers(match_of(table)) == [6, 0, 0]


def test_no_animation_ever_takes_the_buttons_away_in_live_play(rig):
    table = trading(rig, "human", "hard", "hard", "hard", cards=TWO_NEARLY_DONE)
    blocked = []

    def look():
        can_press = {"pen/0/0", "call/0"} & set(rig.canvas.targets)
        blocked.append(not match_of(table).winners and (table.playback.is_playing or not can_press))

    rig.after_step = look
    play_on(rig, until=lambda: match_of(table).winners)
    assert match_of(table).table.facts.trades
    assert not any(blocked)


@pytest.mark.parametrize(("hesitation", "winner"), [(0.5, 0), (3, 1)])
def test_the_call_is_a_race_which_a_bot_can_lose_or_win(rig, hesitation, winner):
    table = trading(rig, "human", "hard", "easy", "easy", cards=TWO_NEARLY_DONE)
    bot_offers(rig, 1, "beaver", 2)
    rig.press("offer/1")
    assert match_of(table).moves(0) == match_of(table).moves(1) == [Call()]
    rig.wait(hesitation)
    if "call/0" in rig.canvas.targets:
        rig.press("call/0")
    assert match_of(table).winners == [winner]


@pytest.mark.parametrize("cause", ["button", "focus"])
def test_pausing_or_losing_the_focus_stops_the_bots(rig, cause):
    table = trading(rig, "human", "hard", "hard")
    if cause == "button":
        rig.press("pause")
    else:
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    rig.step()
    assert isinstance(rig.scene, Pause)
    rig.wait(10)
    assert offers(match_of(table)) == [0, 0, 0]
    rig.press("resume")
    rig.until(lambda: any(offers(match_of(table))), most_seconds=3)


def test_pausing_covers_the_hands(start):
    pictures = []
    for cards in (MIXED, MIXED[::-1]):
        rig = start()
        trading(rig, *ALONE, cards=cards, hands="open")
        playing = pixels(rig)
        rig.press("pause")
        pictures.append((playing, pixels(rig)))
    assert pictures[0][0] != pictures[1][0]
    assert pictures[0][1] == pictures[1][1]


def test_a_saved_game_resumes_paused_with_its_offers_standing(start):
    rig = start()
    rig.sit_down("animal-zoo", cast("human", "hard", "hard"))
    before = match_of(rig.scene)
    play_on(rig, until=lambda: any(offers(before)))
    rig = start()
    rig.press("continue/animal-zoo")
    rig.wait(10)
    assert isinstance(rig.scene, Pause)
    rig.press("resume")
    assert (hands(match_of(rig.scene)), offers(match_of(rig.scene))) == (
        hands(before),
        offers(before),
    )


@pytest.mark.parametrize("size", [(144, 212), (187, 252), (331, 330), (444, 330)])
@pytest.mark.parametrize("of_crates", [False, True])
def test_every_herd_stays_in_its_pen_and_can_be_counted(size, of_crates):
    for count in range(1, FULL_ZOO + 1):
        width, places = herd(*size, count, of_crates)
        assert all(
            2 * abs(x) + width <= size[0] and 2 * abs(y) + width <= size[1] for x, y in places
        )
        assert all(pygame.Vector2(a).distance_to(b) > width / 3 for a, b in combinations(places, 2))
