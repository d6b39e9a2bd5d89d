import pygame.sysfont
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from scenes.stage import fonts
from scenes.stage.painter import Painter
from scenes.stage.text import Text, numeral, shortened


@settings(max_examples=40)
@given(st.text(st.characters(exclude_categories=()), max_size=12))
@example("caf\udce9.toml")
@example("\ud83d")
@example("שלום\0 \udcff")
@example("\ufffe\uffff\U0010ffff")
def test_any_string_can_be_measured_and_painted(string):
    assert Painter(0.5, False).surface(Text(200, 80, string, may_cut=True)).width > 0
    assert len(shortened(string, 60)) <= len(string) + 1


@pytest.mark.parametrize("zoom", [0.4, 0.5, 0.53, 0.667])
def test_a_full_line_fills_its_box_in_a_small_window_and_is_not_cut_off(zoom):
    line = "Phones must be on the same Wi-Fi as this computer."
    text = Text(numeral(line, 34).width, 50, line, 34, align="left")
    surface = Painter(zoom, False).surface(text)
    ink = surface.get_bounding_rect()
    assert 0.9 * text.width * zoom < ink.width <= text.width * zoom + 2
    assert ink.left > 0 and ink.right < surface.width


def test_a_byte_that_is_not_text_shows_as_a_question_mark():
    assert Text(400, 80, "caf\udce9.toml").setting.lines == ["caf?.toml"]


@pytest.mark.parametrize(
    "file", ["Arial Unicode", "PingFang", "Hiragino Sans GB", "AppleSDGothicNeo"]
)
def test_the_fallback_fonts_of_macos_go_by_the_names_that_pygame_gives_their_files(file):
    named = {}
    pygame.sysfont._parse_font_entry_darwin(file, f"{file}.ttc", named)
    (name,) = named
    assert name in fonts._WIDE_RANGING
