import ctypes

import pygame
import pytest

from game.play.devices import read_device
from game.play.lineup import Lineup, Seat
from scenes.controls.pads import Axes
from scenes.controls.press import Action
from scenes.menus.gamepads import TeachPad, WhosePad
from scenes.menus.pause import Pause
from scenes.menus.seats.scene import Seats
from scenes.stage.sdl import library
from tests.scenes.controls.test_devices import presses
from tests.scenes.menus.steps import open_seats, press

A, B = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_B
RIGHT = pygame.CONTROLLER_BUTTON_DPAD_RIGHT
SWITCH_PRO = "030000007e0500000920000011810000"


def meanings(rig):
    return [(each.action, each.slot) for each in presses(rig)]


def tap(rig, pad, *buttons):
    for button in buttons:
        pad.press(button)
        rig.wait(0.5)


def test_a_nintendo_pads_buttons_go_by_place(rig):
    sdl = library()
    sdl.SDL_GameControllerMappingForIndex.restype = ctypes.c_char_p
    every = map(sdl.SDL_GameControllerMappingForIndex, range(sdl.SDL_GameControllerNumMappings()))
    mapping = next((each for each in every if each.startswith(SWITCH_PRO.encode())), None)
    if mapping is None:
        pytest.skip("this is the pad's name on Linux")
    # Its mapping for the bottom, right, top and left buttons, which Linux numbers 0 to 3.
    assert {b"a:b0", b"b:b1", b"y:b2", b"x:b3"} <= set(mapping.split(b","))


@pytest.mark.parametrize("rest", [0, 0.35, -0.35, 0.5])
@pytest.mark.parametrize("is_known", [True, False])
def test_a_worn_stick_presses_once_for_each_push_and_never_at_rest(rig, rest, is_known):
    pad = rig.plug_in_pad(is_known)
    for push in (1, 1, -1, -1, 1):
        for value in (rest, rest + 0.05, rest - 0.05, 0.8 * push, push, 0.85 * push, push, rest):
            pad.lean(0, value)
    assert [each.action.name for each in presses(rig)] == [
        "RIGHT",
        "RIGHT",
        "LEFT",
        "LEFT",
        "RIGHT",
    ]


def test_a_trigger_presses_when_pulled_and_not_when_let_go():
    axes = Axes()
    assert [axes.move(4, value) for value in (-1, 0, 1, -1)] == [None, None, "axis 4 +", None]


# Pads of one model


def both_fall_asleep(rig):
    pads = rig.plug_in_pad(), rig.plug_in_pad()
    rig.sit_down("joes-zoo", Lineup((Seat(buttons="pad/0"), Seat(buttons="pad/1", portrait=2))))
    for pad in pads:
        pad.unplug()
    rig.until(lambda: isinstance(rig.scene, Pause))


def name_of(rig, pad):
    pad.press(pygame.CONTROLLER_BUTTON_Y)
    return str(presses(rig)[0].device)


def test_two_pads_of_one_model_have_no_seat_until_one_picks_its_face(rig):
    both_fall_asleep(rig)
    second, first = rig.plug_in_pad(), rig.plug_in_pad()
    assert rig.scene.unplugged == [0, 1]
    assert (name_of(rig, first), name_of(rig, second)) == ("pad", "pad")
    tap(rig, second, A, A, A, A)
    tap(rig, first, RIGHT, A, B)
    assert isinstance(rig.scene, WhosePad)
    tap(rig, second, RIGHT, RIGHT, A)
    assert rig.scene.unplugged == []
    assert (name_of(rig, first), name_of(rig, second)) == ("pad/0", "pad/1")


def test_the_last_of_a_model_to_wake_need_not_be_asked(rig):
    both_fall_asleep(rig)
    second = rig.plug_in_pad()
    tap(rig, second, A)
    rig.press("seat/1")
    assert rig.scene.unplugged == [0]
    assert name_of(rig, rig.plug_in_pad()) == "pad/0"


def test_pads_that_had_no_seat_just_claim_one(rig):
    for pad in (rig.plug_in_pad(), rig.plug_in_pad()):
        pad.unplug()
    seats = open_seats(rig)
    tap(rig, rig.plug_in_pad(), A)
    assert rig.scene is seats
    assert seats.lineup.holder_of(read_device("pad/0")) == 0


def after_a_restart(start, *seats):
    rig = start()
    rig.plug_in_pad(), rig.plug_in_pad()
    rig.app.settings.lineup = lineup = rig.app.players.enrolled(Lineup(seats))
    rig.app.preferences.save()
    rig.sit_down("joes-zoo", lineup)
    return start()


TWO = Seat(buttons="pad/0"), Seat(buttons="pad/1", portrait=2)


def test_after_a_restart_two_pads_do_not_swap_seats_in_a_saved_game(start):
    rig = after_a_restart(start, *TWO)
    rig.app.settings.lineup = Lineup()
    rig.app.preferences.save()
    rig = start()
    second, first = rig.plug_in_pad(), rig.plug_in_pad()
    rig.press("continue/joes-zoo")
    rig.wait(1)
    tap(rig, second, A, A, RIGHT, RIGHT, A)
    assert rig.scene.unplugged == []
    assert (name_of(rig, first), name_of(rig, second)) == ("pad/0", "pad/1")


def test_after_a_restart_the_seats_ask_too_and_a_third_pad_can_be_somebody_else(start):
    rig = after_a_restart(start, *TWO)
    third, second, first = (rig.plug_in_pad() for _ in range(3))
    open_seats(rig)
    tap(rig, third, A, RIGHT, RIGHT, RIGHT, A)
    tap(rig, second, A, RIGHT, RIGHT, A)
    assert [name_of(rig, each) for each in (first, second, third)] == ["pad/0", "pad/1", "pad/2"]


def test_two_pads_do_not_swap_seats_in_a_game_from_a_backup(start, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    rig = after_a_restart(start, *TWO)
    rig.places = [stick]
    press(rig, "settings", "grown-ups", "backups", "save-in/0")
    rig = start(data_dir=tmp_path / "new")
    rig.places = [stick]
    second, first = rig.plug_in_pad(), rig.plug_in_pad()
    press(rig, "settings", "grown-ups", "backups", "restore/0")
    rig.enter_the_numbers()
    rig.router.go_home()
    press(rig, "continue/joes-zoo")
    rig.wait(1)
    tap(rig, second, A, A, RIGHT, RIGHT, A)
    assert (name_of(rig, first), name_of(rig, second)) == ("pad/0", "pad/1")


def test_somebody_who_plays_alone_is_not_asked(start):
    rig = after_a_restart(start, Seat(buttons="pad/1"), Seat(bot="easy"))
    own = rig.plug_in_pad()
    assert name_of(rig, own) == "pad/1"
    rig.app.settings.lineup = Lineup((Seat(buttons="pad/0"), Seat(bot="easy")))
    rig.app.preferences.save()
    rig = start()
    spare, own = rig.plug_in_pad(), rig.plug_in_pad()
    open_seats(rig)
    tap(rig, own, RIGHT)
    assert isinstance(rig.scene, Seats)
    assert (name_of(rig, own), name_of(rig, spare)) == ("pad/0", "pad/1")


# Pads that SDL does not know


def test_an_unknown_pad_does_not_pause_on_a_shoulder(rig):
    pad = rig.plug_in_pad(is_known=False)
    for button in (4, 5, 6, 7):
        pad.press(button)
    assert meanings(rig) == [(Action.OTHER, 4)] * 4


def pull_trigger(pad):
    for value in (1, -1):
        pad.lean(4, value)


def teach(rig, pad):
    tap(rig, pad, 2, 1, 3, 3, 0)  # 3 is refused the second time
    pull_trigger(pad)
    rig.wait(0.5)
    tap(rig, pad, 9, 10, 11, 12, 13)


def odd_pad(rig):
    pad = rig.plug_in_pad(is_known=False)
    pad.lean(4, 0)
    pygame.event.clear()
    # SDL's virtual axes rest in the middle, so tell of a trigger as SDL tells of a real one.
    pygame.event.post(pygame.Event(pygame.JOYAXISMOTION, instance_id=pad._id, axis=4, value=-1))
    rig.step()
    return pad


def test_an_unknown_pad_is_taught_at_the_seats_and_remembered(start):
    rig = start()
    open_seats(rig)
    pad = odd_pad(rig)
    tap(rig, pad, 0)
    teach(rig, pad)
    assert isinstance(rig.scene, Seats)
    rig = start()
    pad = odd_pad(rig)
    for button in (3, 0, 1, 2):
        pad.press(button)
    pull_trigger(pad)
    assert [slot for _, slot in meanings(rig)] == [0, 1, 2, 3, 4]
    for button in (9, 8, 10, 11, 12, 13):
        pad.press(button)
    pad.lean(0, 1)
    pad.tilt_hat(pygame.HAT_UP)
    assert [each.name for each, _ in meanings(rig)] == [
        "PAUSE",
        "UP",
        "DOWN",
        "LEFT",
        "RIGHT",
        "RIGHT",
        "UP",
    ]


def test_half_a_lesson_changes_nothing_and_is_not_offered_again(rig):
    seats, pad = open_seats(rig), rig.plug_in_pad(is_known=False)
    tap(rig, pad, 0, 2, 1, 3)
    assert isinstance(rig.scene, TeachPad)
    tap(rig, pad, 1, 0)
    assert (rig.scene, rig.app.settings.pads) == (seats, {})
    assert seats.lineup.holder_of(read_device("pad/0")) == 0


def test_a_double_press_teaches_one_button_and_the_bottom_button_skips(rig):
    open_seats(rig)
    pad = rig.plug_in_pad(is_known=False)
    tap(rig, pad, 0)
    for _ in range(2):
        pad.press(5)
        rig.step()
    rig.wait(0.5)
    tap(rig, pad, 6, *[5] * 8)
    assert list(rig.app.settings.pads.values()) == [{"south": "button 5", "east": "button 6"}]


def test_a_known_pad_can_be_taught_too_and_made_standard_again(rig):
    pad, rig.device = rig.plug_in_pad(), "pad"
    press(rig, "settings", "grown-ups", "pad", "teach")
    rig.wait(0.5)
    tap(rig, pad, B, A, *range(2, 10))
    pad.press(B)
    assert meanings(rig) == [(Action.CONFIRM, 3)]
    rig.device = "mouse"
    rig.press("reset")
    pad.press(B)
    assert meanings(rig) == [(Action.BACK, 2)]
