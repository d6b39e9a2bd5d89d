"""Chooses the language."""

import math
from functools import partial

from scenes.menus.pieces import grid, ticked
from scenes.menus.settings.page import WELCOME, Page
from scenes.stage.palette import GLOW, SAND
from scenes.stage.pictures import Box, Picture, group, icon
from scenes.stage.text import Text
from scenes.stage.words import LANGUAGES, VOICED, Line, _

_ONLY_ABROAD = Line("This is for when my zoo is in another language.")
_COLUMNS = 3


class Languages(Page):
    def draw(self) -> None:
        app, rect = self.app, self.put_sheet().inflate(-60, -70)
        chosen = app.launch.language or app.settings.language
        choices: dict[str | None, str] = {None: _("Automatic")}
        choices.update(LANGUAGES.items())
        rows = math.ceil(len(choices) / _COLUMNS) + 1  # the last is for Joe's voice
        cells, height = grid(rect, _COLUMNS, rows), min(160, rect.height / rows - 14)
        for (code, label), at in zip(choices.items(), cells, strict=False):
            is_on = code == (chosen if chosen in LANGUAGES else None)
            picture = _choice("globe", label, 410, height, is_on)
            self.button(f"language/{code or 'system'}", picture, at, partial(self._speak, code))
        is_voiced = app.language == VOICED
        is_on = is_voiced or app.settings.english_voice
        picture = _choice("voice", _("Joe speaks English"), 716, min(120, height), is_on)
        action = partial(self.joe.say, _ONLY_ABROAD) if is_voiced else self._toggle_english
        self.button("english", picture, (rect.centerx, cells[-1][1]), action, refused=is_voiced)
        self.put_done()
        self.put_frame(_("Language"))

    def _speak(self, language: str | None) -> None:
        self.app.settings.language, self.app.launch.language = language, None
        self._apply()

    def _toggle_english(self) -> None:
        self.app.settings.english_voice ^= True
        self._apply()

    def _apply(self) -> None:
        self.app.apply_language()
        self.app.save_settings()
        self.joe.say(WELCOME, pose="wave")


def _choice(name: str, label: str, width: float, height: float, is_on: bool) -> Picture:
    picture = group(
        Box(width, height, GLOW if is_on else SAND, lip=9),
        (icon(name, 60), -width / 2 + 62, -4),
        (Text(width - 130, 80, label, 44), 44, -4),
    )
    return ticked(picture) if is_on else picture
