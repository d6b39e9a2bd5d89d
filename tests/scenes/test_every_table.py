"""What must hold at every game's table, played through real input events."""

from random import Random

import pygame
import pytest

from game.bots.driver import Driver
from game.play.sitting import Sitting
from scenes.catalog import GAME_SCREENS
from scenes.menus.opening import lesson
from scenes.menus.results import Results
from tests.matches import with_secrets_changed
from tests.screens import pixels
from tools.autoplay import play_on
from tools.gallery.cast import cast

every_game = pytest.mark.parametrize("game", GAME_SCREENS)


def sit_down(rig, game, *seats):
    """In the way that the seats screen would suggest."""
    lineup = cast(*seats).fitted_to(GAME_SCREENS[game].game.seat_counts)
    rig.sit_down(game, lineup, **GAME_SCREENS[game].modes(lineup, False)[0].choices)
    return rig.scene


@every_game
@pytest.mark.parametrize("device", ["mouse", "touch", "keys", "pad"])
def test_one_device_alone_plays_from_the_park_to_the_results_and_back(start, game, device):
    rig = start(speed="fast")
    rig.device = device
    if device == "pad":
        rig.plug_in_pad()
    rig.press(game)
    rig.press("play")
    table = rig.scene
    play_on(rig)
    assert isinstance(rig.scene, Results)
    assert sum(entry.seat == 0 for entry in table.match.log) > 0
    assert rig.scene.winners == table.match.winners != []
    rig.press("back")
    assert game in rig.canvas.targets
    assert f"continue/{game}" not in rig.canvas.targets


@every_game
def test_bots_alone_finish_at_instant_speed_and_the_program_quits(start, game):
    rig = start(speed="instant", quit_after_game=True)
    table = sit_down(rig, game, "easy", "medium")
    rig.until(lambda: not rig.app.is_running)
    assert table.match.winners


@every_game
def test_the_cards_on_screen_follow_the_match_by_its_events_alone(start, game):
    rig = start(speed="fast")
    table = sit_down(rig, game, "human", "easy")
    show, compared = table.cards.show, []

    def compare_then_show(zones):
        compared.append({zone: tuple(table.cards.faces(zone)) for zone in zones} == zones)
        show(zones)

    rig.until(lambda: not table.is_playing)
    table.cards.show = compare_then_show
    play_on(rig, until=lambda: len(table.match.log) > 12)
    assert compared
    assert all(compared)


@every_game
def test_a_killed_game_continues_from_the_park(start, game):
    rig = start(speed="fast")
    table = sit_down(rig, game, "human", "human", "easy")
    play_on(rig, until=lambda: len(table.match.log) > 5)
    rig = start(speed="fast")
    rig.press(f"continue/{game}")
    rig.until(lambda: len(rig.app.stack) > 1)
    resumed = rig.app.stack[1]
    assert resumed.match.log[: len(table.match.log)] == table.match.log
    if resumed.is_live:
        rig.press("resume")
    play_on(rig)
    assert resumed.match.winners


@every_game
@pytest.mark.parametrize(("others", "viewer"), [("human", None), ("easy", 0)])
def test_the_screen_is_the_same_whatever_its_viewer_may_not_see(rig, game, others, viewer):
    table = sit_down(rig, game, "human", others, others)
    play_on(rig, until=lambda: len(table.match.log) > 2)
    screens, pictures = GAME_SCREENS[game], []
    for match in (table.match, with_secrets_changed(table.match, viewer)):
        # Legal moves come from a seat's own view, so that much of each secret has to stay.
        match.moves = table.match.moves
        sitting = Sitting(match, table.lineup, table.sitting.tally)
        scene = screens.table(rig.app, screens, sitting, None)
        scene._referee.bots = Driver(match, {})  # a bot's own cards are among those changed
        scene._pauses_first = False
        rig.app.replace(scene)
        rig.wait(1)
        pictures.append(pixels(rig))
    assert pictures[0] == pictures[1]


@every_game
def test_pausing_stops_everything(rig, game):
    table = sit_down(rig, game, "easy", "easy")
    rig.until(lambda: len(table.match.log) > 2)
    rig.key(pygame.KSCAN_ESCAPE)
    rig.step()
    moves_made = len(table.match.log)
    rig.wait(30)
    assert len(table.match.log) == moves_made
    rig.press("resume")
    rig.until(lambda: len(table.match.log) > moves_made)


@every_game
def test_the_guided_game_is_won_by_the_child_whatever_else_is_pressed(rig, game):
    rig.app.push(lesson(rig.app, GAME_SCREENS[game]))
    rig.step()
    table, rng, wrong_presses = rig.scene, Random(1), 0
    while rig.scene is table:
        assert rig.seconds < 240, "a lesson takes about two minutes"
        advice, targets = table.guide.advice, rig.canvas.targets
        right = advice and not table.is_playing and table.way_to(*advice)
        if right not in targets:
            rig.step()
            continue
        if wrong := [key for key in targets if targets[key].seat == 0 and key != right]:
            rig.press(rng.choice(wrong))
            assert table.guide.advice == advice
            wrong_presses += 1
        rig.wait(1)
        if right in rig.canvas.targets:
            rig.press(right)
    assert wrong_presses
    assert 0 in table.match.winners
    assert not (rig.app.folder.path / "saves").exists()


def test_bots_get_a_long_think_only_in_frames_whose_picture_does_not_change(start):
    rig, granted, outcomes = start(speed="fast"), [], set()
    rig.sit_down("party", cast("human", "hard"))
    rig.picture()
    rig.app.allowance = lambda seconds: granted.append(seconds) or (lambda: False)
    for _ in range(3000):
        if rig.manager.is_idle:
            break
        before = rig.canvas.stamps
        granted.clear()
        rig.manager.frame(1 / 60, [])
        outcomes.add((rig.canvas.stamps != before, sum(granted) > 0.005))
    assert rig.manager.is_idle
    assert outcomes == {(True, False), (False, True)}


def test_a_hint_is_still_found_when_a_bot_moves_during_the_search(rig):
    table = sit_down(rig, "party", "human", "easy")
    rig.until(lambda: "hint" in rig.canvas.targets)
    rig.app.allowance = lambda seconds: lambda: False  # one slice of the search a frame
    rig.press("hint")
    rig.until(lambda: len(table.match.log) > 1)
    assert table.guide.is_thinking
    rig.until(lambda: table.guide.advice)
    assert table.guide.advice[1] in table.match.moves(0)


@every_game
@pytest.mark.parametrize("way", [0, 1])
def test_a_pad_that_is_lost_in_mid_choice_hands_its_seat_to_the_pointer(start, game, way):
    rig, lineup = start(speed="fast"), cast("pad/0", "keys/0", "easy")
    pad = rig.plug_in_pad()
    rig.sit_down(game, lineup, **GAME_SCREENS[game].modes(lineup, False)[way].choices)
    table = rig.scene
    play_on(rig, until=lambda: getattr(table, "ballot", None) or len(table.match.log) > 3)
    pad.unplug()
    rig.press("resume")
    made = sum(entry.seat == 0 for entry in table.match.log)
    rig.wait(0.5)
    for _ in range(2):  # whoever still chooses blind goes first
        rig.own_button("keys/0", 0)
        rig.step()
    play_on(rig, until=lambda: sum(entry.seat == 0 for entry in table.match.log) > made)
    assert sum(entry.seat == 0 for entry in table.match.log) > made


def test_only_its_owner_lifts_a_pad_players_curtain_however_others_hammer(rig):
    rig.plug_in_pad()
    table = sit_down(rig, "party", "pad/0", "keys/0")
    rig.until(lambda: "curtain" in rig.canvas.targets)
    for _ in range(4):
        rig.wait(1)
        rig.key(pygame.KSCAN_SPACE)
        rig.own_button("keys/0", 0)
        rig.step()
    assert table.curtain.waits_for == 0
    rig.own_button("pad/0", 0)
    rig.step()
    assert table.curtain.lifted_for == 0


def test_blind_guesses_outlast_somebody_elses_pad(rig):
    pad = rig.plug_in_pad()
    table = sit_down(rig, "joes-zoo", "keys/0", "keys/1", "pad/0")
    play_on(rig, until=lambda: table.ballot)
    rig.own_button("keys/0", 0)
    rig.step()
    pad.unplug()
    rig.press("resume")
    rig.wait(0.5)
    assert [table.ballot.has_chosen(seat) for seat in range(3)] == [True, False, False]
