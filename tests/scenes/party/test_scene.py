import pygame
import pytest

from game.party import GAME
from game.party.deck import HAND_SIZES
from game.party.rules import parties
from game.party.scoring import would_add
from game.storage.decks import options_for
from scenes.catalog import GAME_SCREENS
from scenes.menus.opening import lesson
from scenes.menus.results import Results
from scenes.party.codes import codes_for
from scenes.party.pieces import signed
from scenes.party.poses import kinds_in
from tests.screens import listen, pixels, words
from tools.autoplay import play_on
from tools.backstage import match_of
from tools.gallery.cast import cast
from tools.gallery.party import CROWDED_DECK, join_in, offered

STANDARD = options_for(GAME, {}).deck


def alone(rig, kept=0, rival="easy"):
    join_in(rig, "human", rival, kept=kept)
    rig.until(lambda: offered(rig))
    return rig.scene


def own_picks(table):
    return [entry.move.card for entry in match_of(table).log if entry.seat == 0]


@pytest.mark.parametrize("open_hands", [False, True])
@pytest.mark.parametrize(("device", "people"), [("mouse", 5), ("touch", 2), ("keys", 3)])
def test_people_sharing_the_pointer_play_a_whole_game(start, device, people, open_hands):
    rig = start(speed="instant")
    rig.device = device
    rig.sit_down("party", cast(*["human"] * people), open_hands=open_hands)
    table = rig.scene
    play_on(rig)
    assert isinstance(rig.scene, Results)
    assert [len(party) for party in table.board.parties] == [HAND_SIZES[people]] * people
    assert table.board.scores == match_of(table).scores


@pytest.mark.parametrize("open_hands", [False, True])
def test_people_with_own_keys_play_a_whole_game_and_get_what_they_press(start, open_hands):
    rig = start(speed="instant")
    rig.sit_down("party", cast("keys/0", "medium", "keys/1"), open_hands=open_hands)
    table, wanted = rig.scene, {0: [], 2: []}
    while rig.scene is table:
        assert rig.seconds < 100
        for seat, buttons in ((0, "keys/0"), (2, "keys/1")):
            if table.curtain.waits_for == seat:
                rig.wait(0.75)
                rig.own_button(buttons, 2)
                rig.wait(1.5)  # a look at the cards
            elif table.controls.picker == seat or table.choices.is_choosing(seat):
                kinds = kinds_in(STANDARD, match_of(table).table.faces(f"hand/{seat}"))
                code, face = list(codes_for(kinds).items())[-1]
                wanted[seat].append(face)
                for slot in code:
                    rig.own_button(buttons, slot)
            rig.step()
    assert {seat: list(table.board.parties[seat][:-1]) for seat in wanted} == wanted


def test_two_pads_play_behind_the_curtain_and_neither_can_press_for_the_other(start):
    rig = start(speed="instant")
    pads = [rig.plug_in_pad(), rig.plug_in_pad()]
    rig.sit_down("party", cast("pad/0", "pad/1"))
    table = rig.scene
    while rig.scene is table:
        assert rig.seconds < 100
        rig.wait(0.75)
        if rig.scene is table and (seat := table.board.holder) is not None:
            before = len(match_of(table).log), table.privacy.lifted_for
            pads[1 - seat].press(pygame.CONTROLLER_BUTTON_A)
            rig.wait(0.5)
            assert (len(match_of(table).log), table.privacy.lifted_for) == before
            pads[seat].press(pygame.CONTROLLER_BUTTON_A)
    assert match_of(table).winners


def test_pointing_explains_a_card_and_shows_what_it_would_add(rig):
    table, heard, gains = alone(rig, kept=4), listen(rig), set()
    for key in offered(rig):
        face = key.removeprefix("pick/")
        rig.point(key)
        rig.wait(0.5)
        gains.add(gain := would_add(STANDARD, parties(match_of(table).table), 0, face))
        assert table.controls.explainer.topic.face == face
        assert words(rig).split().count(signed(gain)) >= 2  # on the card, and beside the sentence
    assert len(gains) > 1
    assert sum(line.startswith(("These cards", "Collect", "Whoever")) for line in heard) == len(
        offered(rig)
    )


def test_a_guest_at_any_party_explains_itself(rig):
    table = alone(rig, kept=3)
    for face, pose in table.board.posed("party/1"):
        place = rig.manager.renderer.viewport.in_window(pose.at)
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=place))
        rig.step()
        assert table.controls.explainer.topic.face == face


def test_a_first_touch_explains_and_a_second_on_the_same_card_keeps_it(rig):
    table, rig.device = alone(rig), "touch"
    first, second = offered(rig)[:2]
    for key in (first, second):
        rig.press(key)
        assert (own_picks(table), f"pick/{table.controls.explainer.topic.face}") == ([], key)
    assert "Press it again" in words(rig)
    rig.wait(3)  # the bot picks meanwhile
    rig.press(second)
    assert own_picks(table) == [second.removeprefix("pick/")]


def test_a_hint_arrives_although_a_bot_is_about_to_pick(rig):
    table, slices = alone(rig, kept=5), iter(range(10**6))
    rig.app.allowance = lambda seconds: lambda: next(slices) % 8
    rig.press("hint")
    rig.until(lambda: table.coach.advice(0), most_seconds=20)
    assert rig.seconds > 2
    assert table.controls.explainer.topic.face == table.coach.advice(0).card


@pytest.mark.parametrize("players", HAND_SIZES)
def test_every_hand_but_the_leftmost_is_passed_to_the_left_of_the_screen(rig, players):
    rig.sit_down("party", cast(*["easy"] * players))
    across = [rig.scene.place(f"hand/{seat % players}").x for seat in range(players + 1)]
    assert across[1:] == sorted(across[1:], reverse=True)


def test_nothing_moves_while_somebody_is_choosing(rig):
    table = alone(rig)
    rig.wait(3)
    before = pixels(rig)
    rig.wait(2)
    assert table.is_still
    assert pixels(rig) == before


@pytest.mark.parametrize("deck", [STANDARD, CROWDED_DECK])
def test_the_count_goes_kind_by_kind_from_nothing_to_the_scores(start, deck):
    rig = start(speed="fast")
    join_in(rig, "easy", "easy", "easy", "easy", kept=6, deck=deck)
    table, counted = rig.scene, []
    rig.until(lambda: table.board.scoring)
    assert table.board.scores == [0] * 4
    while not table.playback.crowned:
        if table.board.scoring.kind not in (None, *counted):
            counted.append(table.board.scoring.kind)
        rig.step()
    assert counted == [
        kind for kind in deck.cards if any(kind.name in p for p in table.board.parties)
    ]
    assert (table.board.scores, list(table.playback.crowned)) == (
        match_of(table).scores,
        match_of(table).winners,
    )


def test_the_lesson_takes_about_two_minutes_and_what_joe_promises_comes_true(rig):
    rig.app.push(lesson(rig.app, GAME_SCREENS["party"]))
    rig.step()
    table = rig.scene
    play_on(rig)
    points = {tally.kind.name: tally.points for tally in table.board.scoring.added[0]}
    assert points.items() >= {"beaver": 4, "present": 9, "music": 7, "bird": 5, "mouse": 3}.items()
    assert 90 < rig.seconds < 160
