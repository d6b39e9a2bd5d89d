from random import Random

import pygame
import pytest

from game.bots.driver import play_out
from game.catalog import GAMES
from game.core.match import Match
from game.play.lineup import LONGEST_NAME
from game.play.progress import Player, Record
from game.play.sitting import Sitting
from game.storage.assets import asset
from game.storage.decks import options_for
from game.storage.recorder import Recorder
from scenes.menus.pieces import Faded
from scenes.my_zoo.album import STICKERS, Album
from tests.scenes.menus.steps import open_seats, press, tap_keys
from tests.screens import words
from tools.autoplay import play_on
from tools.gallery.cast import cast


def test_every_sticker_is_earned_by_playing_and_nothing_else_is(start):
    rig = start(speed="instant")
    press(rig, "joes-zoo", "learn")
    play_on(rig)
    (player,) = rig.app.players.all()
    assert (player.stickers, player.games) == (("pupil",), 0)
    undrawn = {f"{game}-played" for game in GAMES} - set(STICKERS)  # a new game need bring none
    for seed in range(40):
        for game in GAMES.values():
            seats = game.seat_counts[seed % len(game.seat_counts)]
            match = Match.begin(game, seats, options_for(game, {}), seed)
            play_out(
                match, dict.fromkeys(range(seats), ("easy", "random", "medium")[seed % 3]), 5000
            )
            lineup = cast("human", *["hard"] * (seats - 1))
            Recorder(rig.app.folder)(Sitting(match, lineup.with_seat(0, player.seated()), ()))
        (player,) = rig.app.players.all()
        if set(player.stickers) >= set(STICKERS):
            break
    assert set(player.stickers) - undrawn == set(STICKERS)


def test_every_sticker_has_a_picture_and_a_line_of_its_own(rig):
    assert {file.stem for file in asset("art/webp/stickers").glob("*.webp")} == set(STICKERS)
    press(rig, "my-zoo", "album")
    said = set()
    for name in STICKERS:
        rig.press(f"sticker/{name}")
        said.add(rig.scene.joe.caption)
    assert len(said) == len(STICKERS)


def test_the_album_shows_whose_it_is_and_what_they_have(alone):
    alone.app.players.save(Player("a" * 12, "Mia", 1, games=9))
    ben = Player(
        "b" * 12, "Ben", 2, games=7, wins=2, stickers=("chain",), records=(Record("dam", 4, 1),)
    )
    alone.app.players.save(ben)
    press(
        alone, "my-zoo", f"player/{'a' * 12}", "album", "who", f"player/{'b' * 12}", "sticker/chain"
    )
    rows = " ".join("4 1" if game == "dam" else "0 0" for game in GAMES)
    assert f"Ben 1/{len(STICKERS)} {rows} In all 7 2" in words(alone)
    assert alone.scene.joe.caption.endswith("You have this one!")
    pictures = [stamp.look.picture for stamp in alone.canvas.stamps]
    assert sum(isinstance(each, Faded) for each in pictures) == len(STICKERS) - 1


def test_one_device_alone_makes_renames_and_deletes_a_player(alone):
    players = alone.app.players
    press(alone, "my-zoo", "album", "new", "portrait/7", "letter/z", "letter/o", "letter/ë", "done")
    assert [(each.name, each.portrait) for each in players.all()] == [("Zoë", 7)]
    press(alone, "edit", "backspace", "space", "shift", "letter/b", "done")
    assert [each.name for each in players.all()] == ["Zo b"]
    press(alone, "edit", "backspace", "back", "delete", "keep")
    assert [each.name for each in players.all()] == ["Zo b"]
    alone.press("delete")
    alone.enter_the_numbers()
    assert isinstance(alone.scene, Album)
    assert players.all() == []


@pytest.mark.parametrize(("language", "name"), [("es", "Íñigo"), ("fr", "Jérôme"), ("de", "Jörg")])
def test_the_screens_keyboard_has_the_letters_of_the_language(alone, language, name):
    press(alone, "settings", "language", f"language/{language}", "done", "done")
    press(alone, "my-zoo", "album", "new", *(f"letter/{each}" for each in name.lower()), "done")
    assert [each.name for each in alone.app.players.all()] == [name]


def test_typing_a_name_presses_nothing_even_with_a_seats_keys(rig):
    press(rig, "my-zoo", "album", "new")
    for key, letter in ((pygame.KSCAN_M, "m"), (pygame.KSCAN_SPACE, " "), (pygame.KSCAN_1, "1")):
        rig.key(key)
        rig.type(letter)
    tap_keys(rig, pygame.KSCAN_BACKSPACE)
    rig.type("x" * 40)
    rig.type("y")
    rig.step()
    assert "no room" in rig.scene.joe.caption
    tap_keys(rig, pygame.KSCAN_RETURN)
    assert rig.scene.player.name == "M ".ljust(LONGEST_NAME, "x")


def test_a_player_is_found_on_any_page_and_sits_only_once(rig):
    players = [rig.app.players.create(letter, 1) for letter in "ABCDEFGHIJKL"]
    last = f"player/{players[-1].id}"
    press(rig, "joes-zoo", "seat/0", "known", "next", last, "add", "known", "previous", last)
    assert [seat.name for seat in rig.scene.lineup.seats] == ["L", ""]


@pytest.mark.parametrize("child", ["at random", "in a row", "one button"])
def test_pressing_without_reading_deletes_nobody(rig, child):
    mia = rig.app.players.create("Mia", 1)
    press(rig, "my-zoo", "album", "delete")
    gate, chance = rig.scene, Random(1)
    for turn in range(300):
        digit = {"at random": chance.randrange(10), "in a row": turn % 10, "one button": 5}[child]
        rig.key(pygame.KSCAN_1 + digit)
    rig.step()
    assert "That was not it" in gate.joe.caption
    assert rig.scene is gate
    assert rig.app.players.all() == [mia]


def test_one_wrong_digit_starts_the_deleting_over(rig):
    mia = rig.app.players.create("Mia", 1)
    press(rig, "my-zoo", "album", "delete")
    *most, last = rig.scene.code
    press(rig, *(f"digit/{digit}" for digit in (*most, most[0], last)))
    assert rig.app.players.all() == [mia]


def test_a_deleted_player_is_gone_from_the_seats_with_their_saved_game(start):
    rig = start()
    rig.app.settings.lineup = cast("human", "easy")
    press(rig, "joes-zoo", "play", "roll", "pause", "home", "my-zoo", "album", "delete")
    rig.enter_the_numbers()
    rig = start()
    assert open_seats(rig).lineup.seats[0].name == ""
    rig.press("back")
    assert "continue/joes-zoo" not in rig.targets
    assert "Mia" not in words(rig)
