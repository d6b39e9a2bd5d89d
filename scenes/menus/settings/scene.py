"""Volumes, speed, motion, the window, the language and the way to the keys."""

from functools import partial

from game.storage.settings import LOUDEST, Speed
from scenes.menus.menu import Menu
from scenes.menus.pieces import LILAC, MINT, PEACH, SKY, grid, spot, ticked, tile
from scenes.menus.settings.key_groups import KeyGroups
from scenes.stage import Point
from scenes.stage.palette import GLOW, GO, SAND, WHITE
from scenes.stage.pictures import Box, Group, Picture, group, icon
from scenes.stage.text import Text
from scenes.stage.widgets import panel, round_button
from scenes.stage.words import LANGUAGES, N_, VOICED, Line, _

_VOLUMES = {
    "voice": (N_("Joe’s voice"), PEACH),
    "effects": (N_("Sounds"), SKY),
    "music": (N_("Music"), LILAC),
}
_SPEEDS: dict[Speed, str] = {"slow": N_("Slow"), "normal": N_("Normal"), "fast": N_("Fast")}
_WELCOME = Line("Make my zoo just the way you like it.")
_ONLY_ABROAD = Line("This is for when my zoo is in another language.")
_THIS_LOUD = Line("This is how loud I speak.")


class SettingsMenu(Menu):
    """Every change takes effect, and is stored, at once."""

    def on_show(self) -> None:
        self.joe.say(_WELCOME, pose="wave")

    def draw(self) -> None:
        app, layout = self.app, self.layout
        sheet = layout.rect("wide sheet")
        self.canvas.put(panel(*sheet.size), sheet.center)
        for name, at in zip(_VOLUMES, grid(layout.rect("settings/volumes"), 1, 3), strict=True):
            self._draw_volume(name, at)
        for speed, at in zip(_SPEEDS, grid(layout.rect("settings/speeds"), 3, 1), strict=True):
            picture = tile(speed, _(_SPEEDS[speed]), 246, MINT, speed == app.speed)
            self.button(f"speed/{speed}", picture, at, partial(self._set_speed, speed))
        is_still, is_full = app.settings.reduced_motion, app.window.is_full_screen
        switches = {
            "motion": (tile("still", _("Less motion"), 234, SKY, is_still), self._toggle_motion),
            "fullscreen": (
                tile("fullscreen", _("Full screen"), 234, LILAC, is_full),
                app.toggle_full_screen,
            ),
            "keys": (tile("keyboard", _("Keys"), 234, PEACH), lambda: app.push(KeyGroups(app))),
        }
        for key, at in zip(switches, grid(layout.rect("settings/switches"), 3, 1), strict=True):
            self.button(key, switches[key][0], at, switches[key][1])
        self._draw_languages()
        tick, at = round_button("tick", 170, GO), layout.point("first choice")
        self.button("done", tick, at, app.pop, main=True, glowing=True)
        self.put_frame(_("Settings"))

    def _draw_volume(self, name: str, at: Point) -> None:
        (label, colour), (x, y), put = _VOLUMES[name], at, self.canvas.put
        volume = getattr(self.app.settings, name)
        put(spot(name, colour), (x - 336, y))
        put(Text(190, 90, _(label), 34, align="left"), (x - 172, y))
        for step in range(LOUDEST):
            height = 36 + 14 * step
            bar = Box(36, height, GO if step < volume else WHITE, 12, 4 if step < volume else 2)
            put(bar, (x + 66 + 46 * step, y + 44 - height / 2))
        for sign, step, offset in (("minus", -1, -24), ("plus", 1, 340)):
            wanted, picture = volume + step, round_button(sign, 96, SAND)
            louder = partial(self._set_volume, name, min(LOUDEST, max(0, wanted)))
            is_past_the_end = not 0 <= wanted <= LOUDEST
            key = f"{name}/{sign}"
            self.button(key, picture, (x + offset, y), louder, refused=is_past_the_end, sound=None)

    def _draw_languages(self) -> None:
        app, rect = self.app, self.layout.rect("settings/languages")
        self.canvas.put(Box(*rect.size, "#FBEFD3", outline=0), rect.center)
        chosen = app.launch.language or app.settings.language
        choices: dict[str | None, str] = {None: _("Automatic")}
        choices.update(LANGUAGES.items())
        cells = grid(rect.inflate(-20, -30), 2, len(choices) // 2 + 1)
        for (code, label), at in zip(choices.items(), cells, strict=False):
            is_on = code == (chosen if chosen in LANGUAGES else None)
            picture = _choice("globe", label, 346, is_on)
            self.button(f"language/{code or 'system'}", picture, at, partial(self._speak, code))
        is_voiced = app.language == VOICED
        is_on = is_voiced or app.settings.english_voice
        picture = _choice("voice", _("Joe speaks English"), 716, is_on)
        action = partial(self.joe.say, _ONLY_ABROAD) if is_voiced else self._toggle_english
        self.button("english", picture, (rect.centerx, cells[-1][1]), action, refused=is_voiced)

    def _set_volume(self, name: str, volume: int) -> None:
        setattr(self.app.settings, name, volume)
        self.app.save_settings()
        if name == "voice":
            self.joe.say(_THIS_LOUD)
        elif name == "effects":
            self.audio.play("treat")
        else:
            self.audio.say(())  # the tune ducks while Joe speaks

    def _set_speed(self, speed: Speed) -> None:
        self.app.settings.speed, self.app.launch.speed = speed, None
        self.app.save_settings()

    def _toggle_motion(self) -> None:
        self.app.settings.reduced_motion ^= True
        self.app.save_settings()

    def _speak(self, language: str | None) -> None:
        self.app.settings.language, self.app.launch.language = language, None
        self._apply_language()

    def _toggle_english(self) -> None:
        self.app.settings.english_voice ^= True
        self._apply_language()

    def _apply_language(self) -> None:
        self.app.apply_language()
        self.app.save_settings()
        self.joe.say(_WELCOME, pose="wave")


def _choice(name: str, label: str, width: float, is_on: bool) -> Picture:
    picture: Group = group(
        Box(width, 104, GLOW if is_on else SAND, lip=9),
        (icon(name, 52), -width / 2 + 58, -4),
        (Text(width - 116, 80, label, 36), 40, -4),
    )
    return ticked(picture) if is_on else picture
