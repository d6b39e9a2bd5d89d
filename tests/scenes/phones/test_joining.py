"""From the seats screen's phone button to a seat, and back again after a lock."""

import re
from functools import partial

import pygame
import pytest

from game.joes_zoo.rules import Options
from scenes.catalog import GAME_SCREENS
from scenes.menus.phones.advice import Advice
from scenes.menus.phones.waiting import Waiting
from scenes.shell.figures import seat_token
from tests.screens import words
from tools.autoplay import play_on
from tools.gallery.cast import cast


@pytest.fixture
def rig(start):
    rig = start(game="joes-zoo", speed="instant")
    rig.seats, rig.hub = rig.scene, rig.app.devices.phones
    rig.mia, rig.ben = rig.app.players.create("Mia", 1), rig.app.players.create("Ben", 2)
    return rig


def join(rig, player):
    phone = rig.add_phone()
    phone.tap(f"player/{player.id}")
    rig.press("yes")
    rig.step()
    return phone


def names(lineup):
    return [lineup.seats[seat].name for seat in lineup.on_phones]


def play_dam(rig, *seats):
    lineup = rig.app.players.enrolled(cast(*seats))
    rig.sit_down("dam", lineup, GAME_SCREENS["dam"].usual_options(lineup))
    rig.wait(0.5)
    return rig.scene, lineup


def test_nothing_listens_before_the_button_or_after_the_switch(rig):
    assert rig.hub.server is None
    rig.press("phone")
    assert all(each in words(rig) for each in ("192.168.1.23:8707", rig.hub.code, "Scan the code"))
    phone = join(rig, rig.mia)
    rig.press("phones/off")
    rig.wait(3)
    assert (rig.hub.server, phone.link.farewell, names(rig.seats.lineup)) == (None, "off", [])
    assert "Scan the code" not in words(rig)


def test_phones_are_switched_off_from_the_pause(rig):
    table, _ = play_dam(rig, "phone/0", "easy")
    for key in ("pause", "phone", "phones/off", "done", "resume"):
        rig.press(key)
    assert (rig.scene, rig.hub.server, table.privacy.lineup.sharing) == (table, None, [0])


def test_every_address_can_be_picked_in_turn(rig):
    rig.hub.addresses = lambda: ["192.168.0.2", "10.0.0.2", "172.17.0.1"]
    rig.press("phone")
    picked = []
    for _ in range(4):
        rig.wait(2.5)
        picked.append(rig.hub.server.address)
        rig.press("phones/address")
    assert picked == ["192.168.0.2", "10.0.0.2", "172.17.0.1", "192.168.0.2"]


def test_the_code_follows_the_computers_address_and_is_hidden_while_it_has_none(rig):
    rig.press("phone")
    join(rig, rig.mia).lock()
    for addresses in (["192.168.7.7"], [], ["172.17.0.1"], ["192.168.7.7", "172.17.0.1"]):
        rig.hub.addresses = addresses.copy
        rig.wait(2.5)
        assert re.findall(r"([\d.]+):8707", words(rig)) == addresses[:1]
        assert ("Scan the code" in words(rig)) == bool(addresses)
    assert names(rig.seats.lineup) == ["Mia"]


def test_no_network_and_a_refused_port_are_explained(rig):
    def refuse(address, port):
        raise OSError(13, "")

    rig.hub.addresses = list
    rig.router.starter.with_phones(cast("phone/0", "easy"), rig.router.go_home)
    rig.wait(0.2)
    assert "no home network" in words(rig)
    rig.hub.addresses, rig.hub.listen = lambda: ["192.168.0.2"], refuse
    rig.wait(2.5)
    assert "192.168.0.2: Permission denied" in words(rig)
    assert "Scan the code" not in words(rig)


def test_when_nobody_comes_it_says_what_to_check(rig):
    rig.press("phone")
    assert "firewall" not in words(rig)
    rig.step(0)
    rig.scene.update(20)
    rig.step()
    assert all(each in words(rig) for each in ("firewall", "guest network", "VPN", "mobile data"))
    rig.press("phones/advice")
    assert isinstance(rig.scene, Advice)


@pytest.mark.parametrize(
    ("platform", "cases"),
    [("win32", ("Cancel", "administrator", "Public")), ("linux", ("Chromebook", "port 8707"))],
)
def test_the_advice_is_for_this_kind_of_computer(rig, platform, cases):
    rig.router.push(Advice(rig.app.context, platform))
    rig.step()
    assert all(each in words(rig) for each in cases)


def test_a_new_player_types_a_name_and_is_never_an_old_one_who_looks_the_same(rig):
    phone = rig.add_phone()
    phone.join_as_new("  Mia\n ", 1)
    sitter = rig.seats.lineup.seats[0]
    assert (rig.scene, sitter.name, sitter.portrait) == (rig.seats, "Mia", 1)
    assert sitter.player == phone.handset.owner != rig.mia.id


def test_new_players_who_leave_again_do_not_pile_up(rig):
    phone = rig.add_phone()
    for portrait in (3, 4, 5):
        phone.join_as_new("Yuki", portrait)
        phone.tap("back")
    phone.tap("new")
    phone.tap("done", text="Omar")
    assert sorted(each.name for each in rig.app.players.all()) == ["Ben", "Mia"]
    assert [seat.name or seat.bot for seat in rig.seats.lineup.seats] == [None, "easy"]


def test_a_new_player_whose_phone_was_removed_goes_when_a_game_begins_without_them(rig):
    rig.add_phone().join_as_new("Yuki", 3)
    rig.hub.remove(rig.hub.handsets[0])
    play_dam(rig, "phone/0", "easy")
    assert sorted(each.name for each in rig.app.players.all()) == ["Ben", "Mia"]


def test_a_new_player_is_not_dropped_by_a_phone_that_took_them_by_mistake(rig):
    first = rig.add_phone()
    first.join_as_new("Yuki", 3)
    first.lock()
    yuki = rig.app.players.find(first.handset.owner)
    join(rig, yuki).tap("back")
    assert rig.app.players.find(yuki.id)


def test_a_face_tapped_by_mistake_leaves_no_seat_behind(rig):
    phone = join(rig, rig.ben)
    phone.tap("back")
    phone.tap(f"player/{rig.mia.id}")
    rig.press("yes")
    rig.step()
    assert [seat.name or seat.bot for seat in rig.seats.lineup.seats] == ["Mia", "easy"]
    assert rig.app.players.find(rig.ben.id)


@pytest.mark.parametrize("opened", range(4))
def test_a_tray_closes_when_a_phone_takes_its_seat_away_or_moves_it(rig, opened):
    phones = [rig.add_phone() for _ in range(4)]
    for portrait, phone in enumerate(phones, start=3):
        phone.join_as_new("Yuki", portrait)
    rig.press(f"seat/{opened}")
    phones[1].tap("back")
    assert ("remove" in rig.targets) == (opened == 0)


def test_a_bots_tray_closes_when_a_phone_sits_down_there(rig):
    rig.add_phone().join_as_new("Yuki", 3)
    rig.press("seat/1")
    assert "else" in rig.targets
    rig.add_phone().join_as_new("Omar", 4)
    assert "else" not in rig.targets


def test_a_phone_is_nobody_until_the_big_screen_agrees_and_cannot_pester_it(rig):
    phone = rig.add_phone()
    phone.tap(key := f"player/{rig.mia.id}")
    rig.wait(1)
    assert (phone.handset.owner, "Mia" in words(rig)) == (None, True)
    rig.key(pygame.KSCAN_RETURN)  # a stray press must not agree
    rig.wait(1)
    assert (rig.scene, phone.handset.owner, phone.keys) == (rig.seats, None, [])
    rig.wait(5)
    assert key in phone.keys


def test_two_phones_that_ask_for_one_player_show_different_animals(rig):
    first, second = rig.add_phone(), rig.add_phone()
    for phone in (first, second):
        phone.tap(f"player/{rig.mia.id}")

    def animals(stamps):
        leaves = (leaf for stamp in stamps for leaf in stamp.look.picture.leaves())
        return [leaf.name for leaf in leaves if getattr(leaf, "name", "").startswith("animals/")]

    shown = animals(rig.canvas.stamps)
    assert animals(first.screen.stamps) == shown != animals(second.screen.stamps)
    first.tap("back")
    rig.press("yes")
    assert (first.handset.owner, second.handset.owner) == (None, rig.mia.id)


def test_a_player_whose_phone_is_here_is_not_offered(rig):
    first = join(rig, rig.mia)
    second = rig.add_phone()
    assert f"player/{rig.mia.id}" not in second.keys
    first.lock()
    assert f"player/{rig.mia.id}" in second.keys


def test_a_locked_phones_hand_goes_to_no_other_without_a_yes(rig):
    table, lineup = play_dam(rig, "phone/0", "phone/1")
    mia, other = rig.phones[0], rig.add_phone()
    play_on(rig, until=lambda: table.referee.is_due(0))
    mia.lock()
    other.tap("seat/0")
    rig.wait(8)
    assert (other.handset.owner, other.keys) == (None, ["back"])
    rig.press("no")
    mia.wake()
    rig.wait(0.2)
    assert (rig.scene, mia.handset.seat_in(lineup)) == (table, 0)


@pytest.mark.parametrize("undone_on", ["the big screen", "the owner's phone"])
def test_an_owner_is_told_that_another_has_their_seat_and_gets_it_back(rig, undone_on):
    _, lineup = play_dam(rig, "phone/0", "phone/1")
    mia, other = rig.phones[0], rig.add_phone()
    mia.lock()
    other.tap("seat/0")
    assert "Pause the game" in other.words
    rig.press("pause")
    rig.press("yes")
    mia.wake()
    assert "Another phone has taken Mia’s place" in mia.words
    assert (mia.handset.seat_in(lineup), other.handset.seat_in(lineup)) == (None, 0)
    if undone_on == "the big screen":
        rig.press("phone")
        rig.press("give-back/0")
    else:
        mia.tap("seat/0")
        rig.press("yes")
    assert (mia.handset.seat_in(lineup), other.handset.owner) == (0, None)


@pytest.mark.parametrize("is_new", [True, False])
def test_a_latecomer_is_told_that_a_game_is_on_and_joins_the_next(rig, is_new):
    lineup = rig.app.settings.lineup = rig.app.players.enrolled(cast("phone/0", "easy"))
    rig.sit_down("joes-zoo", lineup)
    late = rig.add_phone()
    assert "A game is on" in late.words
    late.join_as_new("Ben", 7) if is_new else late.tap(f"player/{rig.ben.id}")
    assert "You join the next one" in late.words
    play_on(rig)
    rig.press("again")
    if not is_new:
        rig.press("yes")
    rig.press("play")
    assert names(rig.scene.playing) == ["Mia", "Ben"]
    assert "pause" in late.keys


@pytest.mark.parametrize("is_new", [True, False])
def test_a_fifth_is_promised_no_seat_in_a_game_for_four(rig, is_new):
    nana = rig.app.players.create("Nana", 5)
    play_dam(rig, "phone/0", "human", "human", "human")
    late = rig.add_phone()
    late.join_as_new("Grandpa", 8) if is_new else late.tap(f"player/{nana.id}")
    assert "the table is full" in late.words


def test_a_phone_that_is_late_for_a_resumed_game_gets_its_seat(rig):
    lineup = rig.app.players.enrolled(cast("phone/0", "easy"))
    sitting = rig.router.dealer.deal(GAME_SCREENS["joes-zoo"].game, lineup, Options(), (), 1)
    rig.router.starter.resume(GAME_SCREENS["joes-zoo"], sitting)
    rig.press("without")
    table, late = rig.scene, rig.add_phone()
    late.tap("seat/0")
    for key in ("pause", "yes", "resume"):
        rig.press(key)
    assert (rig.scene, table.privacy.lineup.on_phones) == (table, [0])
    rig.until(lambda: "roll" in late.keys)


def test_a_sixth_is_told_that_the_table_is_full_and_sits_when_there_is_room(rig):
    phones = [rig.add_phone() for _ in range(6)]
    for number, phone in enumerate(phones, start=3):
        phone.join_as_new(f"Child {number}", number)
    assert rig.seats.lineup.on_phones == [0, 1, 2, 3, 4]
    assert "The table is full." in phones[5].words
    phones[0].tap("back")
    assert "Child 8" in names(rig.seats.lineup)


@pytest.mark.parametrize("presses", [("phone", "remove/0"), ("seat/0", "buttons")])
def test_the_big_screen_removes_a_phone_and_its_token_is_then_worthless(rig, presses):
    phone = join(rig, rig.mia)
    for key in presses:
        rig.press(key)
    assert phone.link.farewell == "removed"
    phone.wake()
    assert (phone.link.farewell, rig.seats.lineup.sharing) == ("unknown", [0])


def test_a_phone_follows_its_player_to_the_next_game(rig):
    join(rig, rig.mia)
    rig.press("back")
    rig.press("party")
    rig.until(lambda: "play" in rig.targets)
    assert names(rig.scene.lineup) == ["Mia"]


def test_seats_from_the_flags_go_to_phones_as_they_come_and_the_deal_waits(start):
    rig = start(game="joes-zoo", lineup=(lineup := cast("phone/0", "easy", "phone/2")))
    first = rig.add_phone()
    assert isinstance(rig.scene, Waiting)
    shown = [seat_token(lineup, seat, 130) in first.screen.pictures for seat in range(3)]
    assert shown == [False, False, True]  # whose phone is missing
    second = rig.add_phone()
    assert [phone.handset.seat_in(lineup) for phone in (first, second)] == [0, 2]
    assert not isinstance(rig.scene, Waiting)


def test_a_new_phone_does_not_inherit_the_seat_that_a_stored_number_names(rig):
    stored = rig.app.players.enrolled(cast("phone/0", "phone/1"))
    join(rig, rig.ben)
    assert names(rig.app.devices.present(stored)) == ["Ben"]
    table = partial(rig.router.starter.new_game, GAME_SCREENS["joes-zoo"], stored, Options())
    rig.router.starter.with_phones(stored, table)
    assert rig.add_phone().keys == ["new", "seat/0"]
