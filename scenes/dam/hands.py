"""The seats with their hands, and the tray on which one hand is laid out large."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache, partial

from game.core.cards import Face
from game.dam.advice import Loss
from game.dam.deck import ANIMALS
from game.dam.paying import Payment
from game.dam.rules import ACTIONS
from scenes.dam.cards import HAND_ORDER, hidden_cards, open_cards
from scenes.dam.turn import Table
from scenes.shell.figures import seat_mark, seat_token
from scenes.stage import Point
from scenes.stage.palette import CREAM, GLOW, GO, SAND, SEAT_COLOURS, mixed, seat_tint
from scenes.stage.pictures import Box, Group, disc, group, icon, side_by_side
from scenes.stage.widgets import badge, panel, round_button, spread
from scenes.table.cards import Faces, Pose, fan, out_of_sight

_LARGEST = 144  # a card on the tray
_SMALL = 58  # a card in a seat's panel
_RAISED = 30  # how far cards that would be paid stand out


class Hands:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.owner: int | None = None  # whose hand is on the tray
        self.paying: Payment = ()

    def arrange(self, seat: int, faces: Faces) -> list[Pose]:
        if seat != self.owner:
            return out_of_sight(self._table.place(f"hand/{seat}").center, len(faces), _SMALL)
        if None in faces:
            return fan(self._table.place("tray").inflate(-60, 0), len(faces), _LARGEST, 90)
        stacks, width = self._stacks(faces)
        poses, laid = [], Counter[Face]()
        for face in filter(None, faces):
            (x, y), kept = stacks[face], faces.count(face) - self.paying.count(face)
            paid = max(0, laid[face] + 1 - kept)  # this card, and those under it
            at = x + 7 * paid, y - 8 * laid[face] - _RAISED * bool(paid)
            poses.append(Pose(at, width, -5 * paid))
            laid[face] += 1
        return poses

    def _stacks(self, faces: Faces) -> tuple[dict[Face, Point], float]:
        """Where each kind lies, and how wide its cards are."""
        kinds = [face for face in HAND_ORDER if face in faces]
        room = self._table.place("tray").inflate(-36, 0).move(0, 8)
        width = min(_LARGEST, room.width // max(1, len(kinds)) - 8)
        return dict(zip(kinds, spread(room, len(kinds), _LARGEST + 22), strict=True)), width

    def draw_seats(self, acting: int | None) -> None:
        table = self._table
        for seat in table.seats:
            table.put_seat(seat, acts=seat == acting)
            faces = table.cards.faces(f"hand/{seat}")
            picture = hand_picture(faces, table.shown.options.open_hands, _SMALL)
            table.canvas.put(picture, table.place(f"hand/{seat}").center)

    def offer_swaps(self, player: int, pick: Callable[[int], None]) -> None:
        table = self._table
        for seat in table.seats:
            if seat != player:
                key, rect = f"seat/{seat}", table.place(f"seat/{seat}")
                table.target(key, rect, partial(pick, seat), seat=player)
                at, (_, scale) = (rect.left + 112, rect.bottom - 38), table.feedback(key)
                table.canvas.put(round_button("swap", 60, GO), at, scale=scale**3)

    def draw_tray(self, loss: Loss | None) -> None:
        table, seat, tray = self._table, self.owner, self._table.place("tray")
        fill = seat_tint(seat)
        table.canvas.put(panel(*tray.size, fill, radius=36), tray.center)
        if seat is None:
            return
        faces = table.cards.faces(f"hand/{seat}")
        if not faces:
            table.canvas.put(icon("cards", 130, mixed(fill, SEAT_COLOURS[seat], 0.4)), tray.center)
        table.cards.draw(table.canvas, f"hand/{seat}")
        stacks, width = self._stacks(faces)
        for face, (x, y) in stacks.items():
            if face in ANIMALS:  # there is only one of each trading card
                table.canvas.put(badge(faces.count(face), 54), (x, y + width * 0.625 + 4))
        table.canvas.put(seat_mark(seat, 56), (tray.left + 22, tray.top + 18))
        if loss:
            taker = seat_token(table.lineup, loss.taker, 64)
            news = side_by_side(icon("swap", 44), taker, gap=8)
            tag = group(Box(150, 76, GLOW, 38), (news, 4, 0))
            table.canvas.put(tag, (tray.right - 70, tray.top + 6))

    def draw_actions(self, player: int, left: int) -> None:
        table, rect = self._table, self._table.place("actions")
        pop = 1 + 0.08 * table.clock.swell("actions")
        table.canvas.put(_plaque(player, left, *rect.size), rect.center, scale=pop)
        token = seat_token(table.lineup, player, rect.height)
        table.canvas.put(token, (rect.left + rect.height / 2, rect.centery))


def hand_picture(faces: Faces, is_open: bool, width: float) -> Group:
    if is_open:
        return open_cards(tuple(filter(None, faces)), width)
    return hidden_cards(len(faces), width)


def paws(left: int, size: float) -> Group:
    """A paw for each action that is left."""
    paw = group(disc(size, GLOW), (icon("paw", size * 0.62), 0, 0))
    spent = disc(size, SAND, outline=0)
    return side_by_side(*(paw if n < left else spent for n in range(ACTIONS)), gap=16)


@lru_cache(maxsize=16)
def _plaque(seat: int, left: int, width: float, height: float) -> Group:
    board = Box(width, height, CREAM, height / 2, shadow=True, ink=SEAT_COLOURS[seat], outline=5)
    return group(board, (paws(left, height - 22), height * 0.45, 0))
