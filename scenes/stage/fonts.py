"""Our font, and the system's for names in scripts that ours does not cover."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import accumulate

import pygame.freetype
from pygame import Surface
from pygame.freetype import Font

_EXTRA_BOLD = 7 << 16  # a named instance of the variable font
# Hebrew and Arabic
_LEFTWARD = re.compile(r"([\u0590-\u08ff]+(?:[ \u200c\u200d-]+[\u0590-\u08ff]+)*)")
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")  # such as the undecodable bytes of a file's name
_WIDE_RANGING = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui"),
    # On macOS pygame names a font after its file, or after its family if XQuartz is installed.
    *("arialunicode", "pingfang", "hiraginosansgb"),
    *("applesdgothicneo", "arialunicodems", "pingfangsc", "hiraginosans"),
    *("dejavusans", "notosanscjksc", "droidsansfallback", "freesans"),
)


def drawable(string: str) -> str:
    """A question mark stands for whatever would make a font raise."""
    return _NOT_TEXT.sub("?", string)


@lru_cache(maxsize=512)
def font_for(string: str) -> Font:
    """The first font that has all of its letters."""
    covering = (font for font in _fonts() if all(font.get_metrics(string, size=12)))
    return next(covering, _nunito())


def letters(line: str, colour: str, size: float) -> tuple[Surface, int]:
    """A line of text, and how far it rises above its baseline."""
    font = font_for(line)
    if font is _nunito():
        ink, box = font.render(line, colour, size=size)
        return ink, box.y
    # Other scripts may join their letters or run to the left, which only pygame.font can set.
    pygame.font.init()
    shaper, runs = pygame.Font(font.path, max(1, round(size))), []
    for part in _LEFTWARD.split(line):
        if _LEFTWARD.match(part):
            shaper.set_direction(pygame.DIRECTION_RTL)
            shaper.set_script("Hebr" if part < "\u0600" else "Arab")
        else:
            shaper.set_direction(pygame.DIRECTION_LTR)
            shaper.set_script("Zyyy")
        if shaper.size(part)[0]:
            runs.append(shaper.render(part, True, colour))
    ink = Surface((sum(run.width for run in runs), shaper.get_height()), pygame.SRCALPHA)
    for run, right in zip(runs, accumulate(run.width for run in runs), strict=True):
        ink.blit(run, (right - run.width, 0))
    return ink, shaper.get_ascent()


def _fonts() -> Iterator[Font]:
    yield _nunito()
    yield from filter(None, map(_system_font, _WIDE_RANGING))


@cache
def _nunito() -> Font:
    pygame.freetype.init()
    path = files("fontpkg_nunito") / "files" / "Nunito[wght].ttf"
    return Font(str(path), font_index=_EXTRA_BOLD)


@cache
def _system_font(name: str) -> Font | None:
    path = pygame.font.match_font(name, bold=True)
    return Font(path) if path else None
