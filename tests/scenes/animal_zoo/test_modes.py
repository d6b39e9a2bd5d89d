"""Each way of playing, from the seats screen to the results."""

from random import Random

import pytest

from game.animal_zoo.hands import FULL_ZOO, group_sizes, offer_size
from game.animal_zoo.rules import Offer
from game.animal_zoo.spares import spare_groups, swaps
from scenes.animal_zoo.trade_controls import FIFTH
from scenes.menus.results import Results
from tests.scenes.animal_zoo.markets import offers_made
from tools.autoplay import play_on
from tools.backstage import match_of
from tools.gallery.cast import cast

GAME = "animal-zoo"


def assert_finished(rig, table):
    assert isinstance(rig.scene, Results)
    assert match_of(table).winners
    for seat in match_of(table).winners:
        assert FULL_ZOO in group_sizes(match_of(table).view(None), seat)
    assert all(offers_made(table, seat) for seat in table.privacy.lineup.people)


def wish(table, seat):
    """A plain way to play: always offer one spare card."""
    moves, view = table.people.moves(seat), match_of(table).view(seat)
    if not moves or not isinstance(moves[0], Offer):
        return moves[0] if moves else None
    # Always giving the same animal would pass one card to and fro for ever.
    group = Random(view.facts.trades).choice(spare_groups(view, seat))
    return None if offer_size(view, seat) else Offer(group, 1)


@pytest.mark.parametrize(
    ("seats", "choices"),
    [
        (("human", "medium", "easy", "medium"), {}),
        (("human", "human", "hard"), {"turns": True}),
        (("human", "keys/1", "hard"), {"hands": "open"}),
        (("human", "human", "hard", "hard"), {"hands": "open", "turns": True}),
    ],
    ids=["alone", "behind the curtain", "open and live", "open in turns"],
)
def test_a_game_is_played_to_the_end_with_the_mouse(start, seats, choices):
    rig = start(speed="fast")
    rig.sit_down(GAME, cast(*seats), **choices)
    table = rig.scene
    play_on(rig)
    assert_finished(rig, table)


def test_crates_are_played_to_the_end_on_own_buttons_alone(start):
    rig = start(speed="fast")
    rig.plug_in_pad()
    buttons = "keys/0", "pad/0", "keys/2"
    rig.sit_down(GAME, cast(*buttons, "hard"), hands="crates")
    table = rig.scene
    while rig.scene is table:
        assert rig.seconds < 300
        for seat, own in enumerate(buttons):
            picked, move = table.board.picked.get(seat), wish(table, seat)
            if picked is not None:
                rig.own_button(own, 0)  # one card
            elif move and (not isinstance(move, Offer) or swaps(table.playback.shown, seat)):
                rig.own_button(own, FIFTH)
            elif move:
                rig.own_button(own, move.group)
        rig.step(0.5)
    assert_finished(rig, table)


def test_crates_are_played_to_the_end_with_several_fingers_in_one_frame(start):
    rig = start(speed="fast")
    rig.sit_down(GAME, cast("human", "human", "human"), hands="crates")
    table, most_fingers = rig.scene, 0
    while rig.scene is table:
        assert rig.seconds < 300
        wishes = {seat: wish(table, seat) for seat in table.playback.seats}
        ways = (table.controls.way_to(seat, move) for seat, move in wishes.items() if move)
        keys = [key for key in ways if key in rig.canvas.targets]
        for key in keys:
            rig.touch(key)
        most_fingers = max(most_fingers, len(keys))
        rig.step(0.5)
    assert most_fingers == 3
    assert_finished(rig, table)


@pytest.mark.parametrize(
    ("device", "seats", "hands", "turns"),
    [
        ("mouse", ("human", "easy", "easy"), "hidden", False),
        ("touch", ("human", "easy", "easy"), "hidden", False),
        ("mouse", ("keys/0", "easy", "easy"), "hidden", False),
        ("mouse", ("human", "human", "easy"), "hidden", True),
        ("mouse", ("human", "human", "keys/0"), "hidden", True),
        ("touch", ("human", "human", "human"), "crates", False),
        ("mouse", ("human", "keys/0", "easy"), "crates", False),
        ("mouse", ("keys/0", "keys/1", "pad/0"), "crates", False),
    ],
)
def test_the_seats_screen_suggests_the_way_that_suits_the_devices(rig, device, seats, hands, turns):
    rig.plug_in_pad()
    rig.device, rig.app.settings.lineup = device, cast(*seats)
    rig.press(GAME)
    rig.press("play")
    assert (rig.scene.board.options.hands, rig.scene.board.options.turns) == (hands, turns)


def test_players_can_choose_another_way_but_one_mouse_is_never_raced_for(rig):
    rig.app.settings.lineup = cast("human", "human", "easy")
    rig.press(GAME)
    rig.until(lambda: "play" in rig.canvas.targets)
    assert {key for key in rig.canvas.targets if "mode/" in key} == {
        "mode/turns",
        "mode/open-turns",
    }
    rig.press("mode/open-turns")
    rig.press("play")
    assert (rig.scene.board.options.hands, rig.scene.board.options.turns) == ("open", True)
