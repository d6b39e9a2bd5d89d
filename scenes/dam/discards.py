"""The discards, spread out over the river for anybody to look through."""

import math

from scenes.controls.press import Press
from scenes.dam.cards import hand_card
from scenes.stage.palette import GLOW, WHITE
from scenes.stage.pictures import Part, Ring, group
from scenes.stage.widgets import panel, round_button
from scenes.table.cards import CardLayer
from scenes.table.ui import Ui

_ACROSS = 8
_CARD = 104


class Discards:
    def __init__(self, ui: Ui, cards: CardLayer) -> None:
        self.is_open = False
        self._ui, self._cards = ui, cards

    def closes_on(self, press: Press) -> bool:
        """While they lie open, any press does nothing but put them back."""
        if not (self.is_open and press.is_deliberate):
            return False
        self.is_open = False
        self._ui.audio.play("slide")
        return True

    def draw_button(self) -> None:
        if len(self._cards.faces("discard")) > 1:
            at = self._ui.place("discard").inflate(-56, -48).bottomright
            eye = round_button("eye", 90, GLOW if self.is_open else WHITE)
            self._ui.button("discards", eye, at, self._open, sound="slide")

    def draw(self) -> None:
        """The top one glows and comes first, as that is the order in which they can be drawn."""
        faces = self._cards.faces("discard")[::-1]
        if not (self.is_open and faces):
            return
        across, rows = min(_ACROSS, len(faces)), math.ceil(len(faces) / _ACROSS)
        parts: list[Part] = []
        for number, face in enumerate(faces):
            row, column = divmod(number, _ACROSS)
            x, y = (column - (across - 1) / 2) * (_CARD + 12), (row - (rows - 1) / 2) * 140
            parts.append((hand_card(face, _CARD), x, y - 4))
        top, x, y = parts[0]
        mark = Ring(top.width + 14, top.height + 14, GLOW, 20, thickness=9), x, y
        sheet = panel(across * (_CARD + 12) + 50, rows * 140 + 50)
        close = round_button("close", 72), sheet.width / 2 - 8, 8 - sheet.height / 2
        self._ui.canvas.put(group(sheet, mark, *parts, close), self._ui.place("discards").center)

    def _open(self) -> None:
        self.is_open = True
