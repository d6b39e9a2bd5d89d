"""The pictures on the seats screen."""

from collections.abc import Sequence
from functools import lru_cache

from game.play.lineup import LEVELS, Level, Lineup
from game.storage.settings import Settings
from scenes.controls.key_caps import is_on_number_pad, key_cap, keyboard_part
from scenes.controls.keys import key_label
from scenes.menus.pieces import SKY, ticked
from scenes.shell.figures import portrait, seat_mark, seat_name
from scenes.shell.game_screens import Mode
from scenes.stage.palette import CREAM, GLOW, SEAT_COLOURS, SEAT_SHAPES, WHITE
from scenes.stage.pictures import Box, Group, Picture, Ring, art, disc, group, icon, side_by_side
from scenes.stage.text import Text, numeral
from scenes.stage.widgets import round_button
from scenes.stage.words import N_, _

WIDTH, HEIGHT = 330, 430
LEVEL_NAMES = {"easy": N_("Easy bot"), "medium": N_("Medium bot"), "hard": N_("Hard bot")}
_PALE = "#DDEBC0"


def card(settings: Settings, lineup: Lineup, seat: int) -> Group:
    """A face and a name. Only what sets a seat apart from the usual gets a badge."""
    sitter = lineup.seats[seat]
    name = _(LEVEL_NAMES[sitter.bot]) if sitter.bot else seat_name(lineup, seat)
    parts: list[tuple[Picture, float, float]] = [
        (icon(SEAT_SHAPES[seat], 54, WHITE), -WIDTH / 2 + 46, -HEIGHT / 2 + 44),
        (portrait(sitter, 290), 0, -36),
        (Text(WIDTH - 30, 66, name, 48, may_cut=not sitter.bot), 0, 164),
        (icon("pencil", 44, WHITE), WIDTH / 2 - 42, -HEIGHT / 2 + 42),
    ]
    if sitter.bot:
        parts.append((_tag(stars(sitter.bot, 36), WHITE), 0, 100))
    elif sitter.buttons:
        parts.append((_tag(_own_buttons(settings, sitter.buttons), SKY), 0, 100))
    if seat == lineup.youngest:
        parts.append((group(disc(92, GLOW), (art("props/youngest", 76), 0, 0)), 112, 22))
    base = Box(WIDTH, HEIGHT, CREAM, lip=10, shadow=True, band=(SEAT_COLOURS[seat], 130))
    return group(base, *parts)


def empty_seat(seat: int) -> Group:
    return group(
        Box(WIDTH - 70, HEIGHT - 110, "#D5EBB4", outline=0),
        (Ring(WIDTH - 94, HEIGHT - 134, WHITE, 22, thickness=5), 0, 0),
        (round_button("plus", 130), 0, -30),
        (seat_mark(seat, 60), 0, 92),
    )


def stars(level: Level, size: float) -> Group:
    """One for an easy bot, three for a hard one."""
    return side_by_side(*[icon("star", size)] * (LEVELS.index(level) + 1), gap=2)


def _tag(picture: Picture, fill: str) -> Group:
    return group(Box(picture.width + 36, 58, fill, 29), (picture, 0, 0))


def _own_buttons(settings: Settings, buttons: str) -> Group:
    kind, number = buttons.split("/")
    if kind == "phone":
        return side_by_side(icon("phone", 44))
    if kind == "pad":
        return side_by_side(icon("pad", 50), numeral(int(number) + 1, 36), gap=8)
    keys = settings.key_groups[int(number)]
    label = numeral(f"{key_label(keys[0])}–{key_label(keys[-1])}", 34)
    return side_by_side(keyboard_part(keys, 46), label, gap=8)


def free_buttons(settings: Settings, free: Sequence[str], is_waiting: bool) -> Group:
    """The key groups that a press would claim, and a pad if any is free."""
    groups = [keys for n, keys in enumerate(settings.key_groups) if f"keys/{n}" in free]
    chips: list[Picture] = []
    for keys in groups:
        caps = _key_chip(key_label(keys[0]), key_label(keys[-1]))
        is_marked = is_on_number_pad(keys)
        chips.append(side_by_side(keyboard_part(keys, 44), caps, gap=2) if is_marked else caps)
    if len(free) > len(groups):
        chips.append(icon("pad", 58))
    words = Text(400, 64, _("For your own buttons, press:"), 28)
    row = side_by_side(words, *chips, gap=26)
    strip = Box(row.width + 48, 68, GLOW if is_waiting else _PALE, 34, outline=4 * is_waiting)
    return group(strip, (row, 0, 0))


@lru_cache(maxsize=16)
def _key_chip(first: str, last: str) -> Group:
    return side_by_side(key_cap(first), Text(26, 36, "…", 26), key_cap(last), gap=2)


def mode_tile(mode: Mode, is_chosen: bool) -> Group:
    base = Box(410, 184, CREAM if is_chosen else _PALE, lip=9, shadow=is_chosen)
    picture = group(base, (mode.picture, 0, -38), (Text(368, 64, _(mode.label), 27), 0, 46))
    return ticked(picture) if is_chosen else picture
