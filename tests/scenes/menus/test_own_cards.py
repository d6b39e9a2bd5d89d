import re
import threading
from threading import Event

import pygame
import pytest

from game.catalog import GAMES
from game.storage.decks import options_for
from game.storage.own_decks import decks_folder
from scenes.catalog import GAME_SCREENS
from scenes.party.cards import figure
from scenes.shell import photos, system
from scenes.stage.painter import Painter
from tests.disk import stored_games
from tests.scenes.menus.steps import press
from tests.screens import words
from tools.gallery.cast import cast
from tools.gallery.own_cards import enter_family_deck

PARTY = GAME_SCREENS["party"]
STANDARD = options_for(GAMES["party"], {}).deck


@pytest.fixture
def folder(tmp_path):
    enter_family_deck(tmp_path / "data")
    return decks_folder(tmp_path / "data")


def dealt_deck(rig):
    return rig.scene.referee.options.deck


def to_the_seats(rig):
    rig.router.seats(PARTY)
    rig.step()


def test_a_deck_is_copied_changed_and_read_again(rig):
    press(rig, "settings", "grown-ups", "own-cards", "open", "open")
    (folder,) = rig.folders_shown
    assert sorted(file.name for file in folder.iterdir()) == ["dam.toml", "party.toml"]
    assert str(folder) in words(rig)
    assert "The standard deck: 16 cards" in words(rig)
    file = folder / "dam.toml"
    file.write_text(file.read_text().replace("copies = 2", "copies = seven", 1))
    rig.press("read")
    assert "copies = seven" in words(rig)
    file.write_text(file.read_text().replace("seven", "7"))
    rig.press("read")
    assert "Your own deck: 21 cards" in words(rig)
    assert "×7" in words(rig)
    rig.press("standard")
    assert "The standard deck: 16 cards" in words(rig)


def test_a_folder_that_cannot_be_made_is_reported(rig):
    rig.app.folder.path.mkdir(parents=True, exist_ok=True)
    decks_folder(rig.app.folder.path).touch()
    press(rig, "settings", "grown-ups", "own-cards", "open")
    assert "could not be copied" in words(rig)
    assert rig.folders_shown == []


def test_opening_a_folder_does_not_wait_for_the_file_manager(monkeypatch, tmp_path):
    returned, shown = threading.Event(), threading.Event()
    monkeypatch.setattr(system, "_show", lambda folder: returned.wait(5) and shown.set())
    system.show_folder(tmp_path)
    returned.set()
    assert shown.wait(5)


def test_the_seats_screen_has_no_switch_for_unchanged_copies(rig):
    press(rig, "settings", "grown-ups", "own-cards", "open")
    to_the_seats(rig)
    assert "deck" not in rig.targets


def test_the_seats_screen_switches_decks_and_keeps_the_file(start, folder):
    to_the_seats(rig := start())
    assert "Our own cards" in words(rig)
    press(rig, "deck", "play")
    assert dealt_deck(rig) == STANDARD
    to_the_seats(rig := start())
    assert "Standard cards" in words(rig)
    press(rig, "deck", "play")
    assert dealt_deck(rig).kind("dj").label == "DJ"


def test_a_table_too_large_for_the_deck_is_told_why(rig, folder):
    rig.sit_down("party", cast("human", *["easy"] * 4))
    assert "36 cards, and 5 players with 8 each need 40" in words(rig)


def test_a_picture_that_breaks_after_its_header_is_refused(rig, folder):
    (folder / "bell.png").write_bytes((folder / "bell.png").read_bytes()[:60])
    rig.sit_down("party", cast("human", "easy"))
    assert "“Bell.PNG” cannot be read as a picture" in words(rig)


def test_a_picture_is_painted_anew_when_changed_and_a_save_opens_without_it(start, folder):
    def middle(rig):
        surface = Painter(1).surface(figure(dealt_deck(rig).kind("dj"), 100))
        return tuple(surface.get_at((surface.width // 2, surface.height // 4)))

    rig, picture = start(), pygame.Surface((30, 20))
    for colour in ((255, 0, 0, 255), (0, 0, 255, 255)):
        picture.fill(colour)
        pygame.image.save(picture, folder / "bell.png")
        rig.sit_down("party", cast("human", "easy"))
        assert middle(rig) == pytest.approx(colour, abs=6)
    (folder / "bell.png").unlink()
    photos._pixels.cache_clear()  # as in a new run
    rig = start()
    rig.router.starter.resume(PARTY, stored_games(rig.app.folder.path, PARTY.game)[0])
    rig.step()
    assert middle(rig)[3] == 255
    assert middle(rig) != pytest.approx(colour, abs=6)
    assert rig.app.folder.problems == []


def help_pages(rig):
    rig.press("help")
    pages = []
    for _ in rig.scene.pages:
        pages.append(words(rig))
        rig.press("next")
    return pages


def test_the_help_teaches_the_deck_in_use_and_at_a_table_the_one_that_was_dealt(rig, folder):
    to_the_seats(rig)
    own = help_pages(rig)
    assert any("Burnt cake: Each costs 2" in page for page in own)
    assert not any("Presents only score in pairs" in page for page in own)
    rig.press("play")
    (folder / "party.toml").unlink()
    assert help_pages(rig) == own
    to_the_seats(rig)
    standard = help_pages(rig)
    assert any("Presents only score in pairs" in page for page in standard)
    (copies,) = (page for page in standard if "how many there are" in page)
    assert re.findall(r"×(\d+)", copies) == list("648654444")


def test_the_help_of_an_own_dam_shows_its_cards_in_place_of_our_rule(rig, folder):
    card = 'material = "rock"\nscore = 9\nneeds = "bird"\ncopies = 13'
    (folder / "dam.toml").write_text(f"format = 1\n[[card]]\n{card}")
    rig.sit_down("dam", cast("human", "easy"))
    pages = " ".join(help_pages(rig))
    assert "×13" in pages
    assert "one animal for each point" not in pages


@pytest.mark.parametrize("leaves", [False, True])
def test_frames_go_on_while_a_large_photograph_is_read(rig, folder, monkeypatch, leaves):
    may_end, read = Event(), photos.square_pixels
    monkeypatch.setattr(photos, "square_pixels", lambda *what: may_end.wait(10) and read(*what))
    pygame.image.save(pygame.Surface((900, 600)), folder / "garden.jpg")
    press(rig, "party", "play")
    rig.wait(0.3)
    assert "Reading your pictures" in words(rig)
    if leaves:
        rig.press("back")
    may_end.set()
    rig.await_photos()
    assert hasattr(rig.scene, "referee") != leaves
