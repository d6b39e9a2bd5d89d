"""The sheet that covers the far bank while a move waits for its answers and its tick."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.dam.advice import Loss
from game.dam.rules import Facts, Move, Options, Swap
from scenes.dam.cards import building_card, chip, does_not_fit, payment_picture
from scenes.dam.hands import hand_picture
from scenes.dam.turn import ANSWERS_A_PAGE, Plan, Turn
from scenes.shell.figures import seat_token
from scenes.stage.palette import CREAM, GLOW, GO, SAND, SEAT_COLOURS, WHITE, seat_tint
from scenes.stage.pictures import Box, Picture, art, group, icon
from scenes.stage.widgets import panel, round_button
from scenes.table.people import People
from scenes.table.ui import Ui


class Sheet:
    """`changed` is told of every answer, so that Joe can ask the next question."""

    def __init__(
        self,
        ui: Ui,
        people: People[Options, Facts, Move],
        play: Callable[[Move], None],
        changed: Callable[[], None],
    ) -> None:
        self._ui, self._people, self._play, self._changed = ui, people, play, changed

    def draw(self, turn: Turn) -> None:
        ui, rect = self._ui, self._ui.place("sheet")
        ui.canvas.put(panel(*rect.size), rect.center)
        confirm: Callable[[], None] | None = None
        match turn.open:
            case Plan() as plan:
                self._draw_plan(turn.seat, plan)
                confirm = partial(self._play, plan.move) if plan.move else None
            case Swap(other) as swap:
                theirs = turn.view.zones[f"hand/{other}"]
                self._draw_swap(turn, other, hand_picture(theirs, None not in theirs, 78))
                confirm = partial(self._play, swap)
            case Loss(taker, cards):
                self._draw_swap(turn, taker, hand_picture(cards, True, 78))
                confirm = self._answer(turn.back_out)
        if confirm:
            self._round_button("confirm", "tick", confirm, turn.seat, glowing=True, main=True)
        if turn.can_back_out and not isinstance(turn.open, Loss):
            self._round_button("cancel", "close", self._answer(turn.back_out), turn.seat)

    def _answer(self, change: Callable[[], None]) -> Callable[[], None]:
        def answer() -> None:
            change()
            self._changed()

        return answer

    def _round_button(
        self, key: str, name: str, action: Callable[[], None], seat: int, **details: bool
    ) -> None:
        rect = self._ui.place(f"sheet/{key}")
        picture = round_button(name, rect.width, GO if key == "confirm" else WHITE)
        self._ui.button(key, picture, rect.center, action, seat=seat, **details)

    def _draw_plan(self, seat: int, plan: Plan) -> None:
        ui, rect = self._ui, self._ui.place("sheet/card")
        if plan.card is None:
            ui.canvas.put(art("props/mystery", 200), rect.center)
        elif plan.slot is None:  # it is paid for already
            ui.canvas.put(chip(plan.card, 300), ui.place("sheet/answers").midtop)
        else:
            ui.canvas.put(building_card(plan.card, 200), rect.center)
        if plan.preview and plan.preview.end is None:
            ui.canvas.put(does_not_fit(), (rect.left, rect.centery - 10))
        room = ui.place("sheet/answers")
        if len(plan.payments) == 1 and plan.payment:
            self._draw_the_price(plan, room)
            return
        pitch = room.height / ANSWERS_A_PAGE
        for line, number in enumerate(plan.answers_on_page):
            at = room.centerx, room.top + (line + 0.5) * pitch
            picture, pick = listed_answer(plan, number, room.width, pitch - 16)
            is_main = plan.card is None and not line
            ui.button(f"answer/{number}", picture, at, self._answer(pick), seat=seat, main=is_main)
        if len(plan.answers) > ANSWERS_A_PAGE:
            self._round_button("more", "again", self._answer(plan.turn_page), seat)

    def _draw_the_price(self, plan: Plan, room: FRect) -> None:
        cards = payment_picture(plan.payment, room.width - 30, 130)
        mat = group(Box(room.width, 220, SAND, outline=0), (cards, 0, 0))
        self._ui.canvas.put(icon("equals", 76), (room.centerx, room.top + 40))
        self._ui.canvas.put(mat, (room.centerx, room.top + 210))

    def _draw_swap(self, turn: Turn, other: int, theirs: Picture) -> None:
        ui, room = self._ui, self._ui.place("sheet/swap")
        sides = (other, theirs, -1), (turn.seat, hand_picture(turn.hand, True, 78), 1)
        for seat, cards, side in sides:
            tint = seat_tint(seat)
            mat = Box(room.width, 190, tint, outline=4, ink=SEAT_COLOURS[seat])
            token = seat_token(self._people.lineup, seat, 110)
            picture = group(mat, (cards, 0, 18), (token, 70 - room.width / 2, -104))
            ui.canvas.put(picture, (room.centerx, room.centery + side * 185))
        ui.canvas.put(icon("swap", 120), room.center, angle=90)


def listed_answer(
    plan: Plan, number: int, width: float, height: float
) -> tuple[Picture, Callable[[], None]]:
    answer = plan.answers[number]
    if isinstance(answer, str):
        base = Box(width, height, GO, 26, lip=8, shadow=True)
        return group(base, (chip(answer, 150), 0, -4)), partial(plan.pick_card, answer)
    is_picked = answer == plan.payment
    base = Box(width, height, WHITE if is_picked else SAND, 26, outline=6 if is_picked else 2)
    mark = round_button("tick", 48, GLOW) if is_picked else Box(40, 40, CREAM, 20, outline=3)
    cards = payment_picture(answer, width - 90, 68)
    picture = group(base, (mark, 38 - width / 2, 0), (cards, 28, 0))
    return picture, partial(plan.pick_payment, answer)
