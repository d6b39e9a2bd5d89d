"""The far bank: the four building cards on offer, and the piles."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache, partial

from game.core.cards import Face
from game.dam.deck import building
from game.dam.paying import shortfall
from game.dam.rules import ROW, Draw, Move, Pass, row
from scenes.dam import lines
from scenes.dam.cards import building_card, does_not_fit, hand_card, need_spots, trading_mark
from scenes.dam.turn import Turn
from scenes.stage.palette import BUSH, CREAM, GLOW, GO, WHITE
from scenes.stage.pictures import Box, Group, Part, Picture, Ring, disc, group, icon
from scenes.stage.widgets import badge, round_button
from scenes.table.cards import CardLayer, pile
from scenes.table.ui import Ui

_PILES = Draw("draw"), Draw("discard")


class Bank:
    def __init__(
        self, ui: Ui, cards: CardLayer, play: Callable[[Move], None], take: Callable[[int], None]
    ) -> None:
        self._ui, self._cards, self._play, self._take = ui, cards, play, take

    def draw(self, turn: Turn | None) -> None:
        """Without a turn it shows nothing that depends on a hand."""
        ui = self._ui
        for zone in (*ROW, "draw", "discard"):
            rect = ui.place(zone)
            ui.canvas.put(Box(*rect.size, BUSH, 28, outline=0), rect.center)
        self._cards.draw(ui.canvas, "buildings", "draw", "discard", *(() if turn else ["row"]))
        if turn:
            fitting = turn.fitting if turn.gives_help else []
            self._offer_the_row(turn, fitting)
            self._offer_the_piles(turn, is_main=not fitting)
        for zone in ("buildings", "draw", "discard"):
            if count := len(self._cards.faces(zone)):
                rect = ui.place(zone)
                ui.canvas.put(badge(count, 48), (rect.left + 8, rect.bottom - 14))

    def _offer_the_row(self, turn: Turn, fitting: list[int]) -> None:
        ui, reason = self._ui, turn.reason
        for slot, card in row(turn.view).items():
            key, rect = ROW[slot], ui.place(ROW[slot])
            if slot in fitting:
                ui.put_glow(rect.inflate(-8, -8), 24)
            if turn.gives_help:
                picture = against_a_hand(card, rect.width, turn.hand, slot in fitting)
            else:
                picture = building_card(card, rect.width)
            take, is_main = partial(self._take, slot), slot in fitting[:1]
            ui.button(key, picture, rect.center, take, main=is_main, seat=turn.seat)
        if reason and reason.slot is not None:
            rect, gain = ui.place(ROW[reason.slot]), reason.why in ("wins", "builds")
            light = badge(f"+{reason.number}", 76, GLOW) if gain else round_button("hint", 84, GLOW)
            ui.canvas.put(light, (rect.centerx, rect.top + 2))

    def _offer_the_piles(self, turn: Turn, is_main: bool) -> None:
        ui, seat = self._ui, turn.seat
        if Pass() in turn.moves:
            at, go_on = ui.place("draw").center, partial(self._play, Pass())
            ui.button("pass", round_button("skip", 140), at, go_on, main=is_main, seat=seat)
            return
        for move in _PILES:
            rect, faces = ui.place(move.pile), self._cards.faces(move.pile)
            if move not in turn.moves:
                why = partial(ui.joe.ask, lines.EMPTY_PILE)
                empty = Ring(*rect.size, CREAM, 28)
                ui.button(move.pile, empty, rect.center, why, refused=True, seat=seat)
                continue
            at, take = pile(rect.center, len(faces), rect.width)[-1].at, partial(self._play, move)
            top = hand_card(faces[-1], rect.width)
            ui.button(move.pile, top, at, take, main=is_main, seat=seat, sound=None)
            corner = at[0] + rect.width * 0.4, at[1] - rect.width * 0.54
            ui.canvas.put(round_button("plus", 60, GO), corner)
            is_main = False


@lru_cache(maxsize=32)
def against_a_hand(card: Face, width: float, hand: tuple[Face, ...], fits: bool) -> Group:
    """Ticks off the animals that the hand can give. A hammer means that it can give them all."""
    needs, held = building(card).needs, Counter(hand)
    lacking = shortfall(needs, hand)
    traded = (Counter(needs) - held).total() - lacking
    marks: list[Part] = []
    unit = width / 200
    for animal, ((x, y), size) in zip(needs, need_spots(len(needs), width), strict=True):
        held[animal] -= 1
        mark: Picture
        if held[animal] >= 0:
            mark = group(disc(32 * unit, GO, outline=3), (icon("tick", 20 * unit), 0, 0))
        elif traded:
            mark, traded = trading_mark(34 * unit), traded - 1
        else:
            mark = disc(32 * unit, WHITE, outline=3)
        below = len(needs) <= 3
        marks.append((mark, x, y + 46 * unit) if below else (mark, x + size * 0.3, y + size * 0.3))
    if not lacking:
        marks.append(
            (round_button("hammer", 64 * unit, GO if fits else CREAM), -width * 0.28, -26 * unit)
        )
    if not lacking and not fits:
        marks.append((does_not_fit(42 * unit), -width * 0.14, -8 * unit))
    return group(building_card(card, width), *marks)
