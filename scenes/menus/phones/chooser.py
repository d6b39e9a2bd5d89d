"""On a phone that is nobody's yet: the faces to choose from."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from scenes.shell.phone import Phone
from scenes.stage.palette import CREAM
from scenes.stage.pictures import Box, Group, Picture, group
from scenes.stage.text import Text
from scenes.stage.words import _

_PER_PAGE = 12
_CARD = 260, 300


class Choice(NamedTuple):
    key: str
    face: Callable[[float], Picture]  # at a size
    name: str
    action: Callable[[], object]


def draw_choices(
    phone: Phone, choices: Sequence[Choice], caption: str = "", has_names: bool = True
) -> None:
    handset, pages = phone.handset, math.ceil(len(choices) / _PER_PAGE)
    page = handset.page % pages
    phone.logo()
    phone.caption(caption or _("Who are you? Tap your face!"), "point")
    if pages > 1:
        phone.tool("next", partial(setattr, handset, "page", page + 1), _("More"))
    shown = choices[page * _PER_PAGE :][:_PER_PAGE]
    (width, height), places = phone.grid(len(shown), _CARD, gap=12)
    for choice, at in zip(shown, places, strict=True):
        face = choice.face(width * 0.78) if has_names else choice.face(width)
        picture = _card(face, choice.name, width, height) if has_names else face
        phone.button(choice.key, picture, at, choice.action, choice.name)


@lru_cache(maxsize=32)
def _card(face: Picture, name: str, width: int, height: int) -> Group:
    label = Text(width - 16, 42, name, 34, may_cut=True)
    base = Box(width, height, CREAM, 26, lip=8, shadow=True)
    return group(base, (face, 0, -22), (label, 0, height / 2 - 32))
