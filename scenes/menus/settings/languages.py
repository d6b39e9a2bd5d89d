"""Chooses the language, and whether Joe speaks English where he has no voice."""

import math
from functools import partial

from scenes.menus.pieces import grid, ticked
from scenes.menus.settings.page import WELCOME, Page
from scenes.stage.palette import GLOW, SAND
from scenes.stage.pictures import Box, Picture, group, icon
from scenes.stage.text import Text
from scenes.stage.words import LANGUAGES, _, has_voice, own_name

_COLUMNS = 3
_SWITCH_ROW = 170


class Languages(Page):
    def draw(self) -> None:
        app, rect = self.app, self.put_sheet().inflate(-60, -70)
        rect.height -= _SWITCH_ROW  # always, so that no button moves from under a finger
        chosen = app.launch.language or app.settings.language
        choices: dict[str | None, str] = {None: _("Automatic")}
        choices.update({code: own_name(code) for code in LANGUAGES})
        rows = math.ceil(len(choices) / _COLUMNS)
        cells, height = grid(rect, _COLUMNS, rows), min(160, rect.height / rows - 14)
        for (code, label), at in zip(choices.items(), cells, strict=False):
            is_on = code == (chosen if chosen in LANGUAGES else None)
            picture = _choice("globe", label, 410, height, is_on)
            self.button(f"language/{code or 'system'}", picture, at, partial(self._speak, code))
        if not has_voice(app.language):
            switch = _choice("voice", _("Joe speaks English"), 640, 130, app.settings.english_voice)
            at = rect.centerx, rect.bottom + _SWITCH_ROW / 2
            self.button("english", switch, at, self._toggle_english)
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
