"""Building a Dam on a phone: the hand, all that it can take, and each question about a move."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.dam.advice import reason
from game.dam.deck import building, traded_animal
from game.dam.joining import End
from game.dam.rules import Draw, Facts, Move, Options, Pass, Swap, row
from scenes.dam import lines
from scenes.dam.bank import against_a_hand
from scenes.dam.cards import (
    HAND_ORDER,
    building_card,
    dam_picture,
    does_not_fit,
    hand_card,
)
from scenes.dam.hands import hand_picture
from scenes.dam.sheet import listed_answer
from scenes.dam.turn import ANSWERS_A_PAGE, Plan, Turn
from scenes.shell.figures import seat_name, seat_token
from scenes.shell.phone import Phone
from scenes.stage.palette import GO, SAND, WHITE
from scenes.stage.pictures import Box, Picture, group, icon, side_by_side
from scenes.stage.widgets import badge, round_button
from scenes.stage.words import _
from scenes.table.phone_seat import PhoneControls, PhoneSeat

_BUTTON = 100


class DamPhone(PhoneControls[Move]):
    def __init__(self, seat: PhoneSeat[Options, Facts, Move]) -> None:
        self._seat = seat
        self._kept: Turn | None = None

    @property
    def _turn(self) -> Turn | None:
        if self._kept is None and self._seat.moves:
            self._kept = Turn(self._seat.view, self._seat.moves)
        return self._kept if self._seat.moves else None

    def forget(self) -> None:
        self._kept = None

    def way_to(self, move: Move) -> str | None:
        return self._turn.way_to(move) if self._turn else None

    def caption(self) -> str | None:
        if (turn := self._turn) is None:
            return None
        if question := lines.question(turn):
            return question.caption
        if advice := self._seat.advice:
            return lines.because(reason(turn.view, self._seat.handle.events(), advice)).caption
        return lines.invitation(turn).caption

    def draw(self, phone: Phone) -> None:
        turn = self._turn
        if turn is None:
            waiting, hand = phone.split(1, 1.2)
            phone.big_screen(waiting)
            self._draw_hand(phone, hand)
        elif turn.plan:
            self._draw_plan(phone, turn, turn.plan)
        elif isinstance(turn.open, Swap):
            self._draw_swap(phone, turn, turn.open)
        else:
            cards, others, hand = phone.split(1.25, 1, 1)
            self._draw_row(phone, turn, cards)
            self._draw_piles_and_swaps(phone, turn, others)
            self._draw_hand(phone, hand)

    def _draw_hand(self, phone: Phone, rect: FRect) -> None:
        hand = self._seat.view.faces(f"hand/{self._seat.number}")
        kinds = [face for face in HAND_ORDER if face in hand]
        phone.put(Box(rect.width - 8, rect.height - 12, SAND, outline=0), rect.center)
        (width, height), places = phone.grid(len(kinds), (120, 150), rect.inflate(-16, -24), 10)
        for face, (x, y) in zip(kinds, places, strict=True):
            phone.put(hand_card(face, width), (x, y))
            if traded_animal(face) is None:
                phone.put(badge(hand.count(face), 44), (x + width / 2 - 16, y + height / 2 - 16))

    def _draw_row(self, phone: Phone, turn: Turn, rect: FRect) -> None:
        cards = row(turn.view)
        (width, _height), places = phone.grid(len(cards), (200, 280), rect, 10)
        for (slot, card), at in zip(cards.items(), places, strict=True):
            fits, is_refused = slot in turn.fitting, slot not in turn.builds
            picture, name = against_a_hand(card, width, turn.hand, fits), lines.card_name(card)
            take = partial(self._take, turn, slot)
            phone.button(f"row/{slot}", picture, at, take, name, glowing=fits, refused=is_refused)

    def _take(self, turn: Turn, slot: int) -> None:
        if slot in turn.builds:
            turn.plan_to_build(slot)
        else:
            self._seat.say(lines.TOO_FEW.caption)

    def _draw_piles_and_swaps(self, phone: Phone, turn: Turn, rect: FRect) -> None:
        seat, plus = self._seat, round_button("plus", 44, GO)
        moves = [move for move in turn.moves if isinstance(move, Draw | Pass | Swap)]
        (width, height), places = phone.grid(len(moves), (120, 150), rect, 10)
        for move, at in zip(moves, places, strict=True):
            act: Callable[[], object] = partial(seat.act, move)
            picture: Picture = round_button("skip", width)
            name = lines.PASSING.caption
            if isinstance(move, Draw):
                top = turn.view.zones[move.pile][-1]
                picture = group(hand_card(top, width), (plus, width / 2 - 16, 16 - height / 2))
                name = _("Take the open card") if top else _("Take a hidden card")
            elif isinstance(move, Swap):
                swap = round_button("swap", 44, GO), width / 2 - 16, 16 - height / 2
                token = seat_token(seat.lineup, move.other, width - 14), 0, 4
                picture = group(Box(width, height, WHITE, 20, shadow=True), token, swap)
                name = _("Swap with {name}").format(name=seat_name(seat.lineup, move.other))
                act = partial(turn.plan_to_swap, move.other)
            phone.button(turn.way_to(move), picture, at, act, name)

    def _draw_swap(self, phone: Phone, turn: Turn, swap: Swap) -> None:
        hands, buttons = phone.split(3.4, 1)
        theirs = turn.view.zones[f"hand/{swap.other}"]
        sides = (
            (swap.other, hand_picture(theirs, None not in theirs, 78), -1),
            (turn.seat, hand_picture(turn.hand, True, 78), 1),
        )
        for seat, cards, side in sides:
            both = side_by_side(seat_token(self._seat.lineup, seat, 110), cards, gap=24)
            phone.put(both, (hands.centerx, hands.centery + 140 * side))
        phone.put(icon("swap", 100), hands.center, angle=90)
        self._draw_buttons(phone, turn, buttons, swap)

    def _draw_plan(self, phone: Phone, turn: Turn, plan: Plan) -> None:
        what, answers, buttons = phone.split(1.7, 2.5, 0.9)
        if plan.card:
            phone.put(building_card(plan.card, 120), (what.centerx, what.centery - 36))
        if plan.preview and plan.preview.end is None:
            phone.put(does_not_fit(64), (what.centerx - 76, what.centery - 36))
        dam = plan.preview.dam if plan.preview else turn.view.faces(f"dam/{turn.seat}")
        if dam:
            step = min(60, (what.width - 20) // sum(building(face).score for face in dam))
            phone.put(dam_picture(dam, step), (what.centerx, what.centery + 88))
        if plan.question == "end":
            self._draw_ends(phone, plan, answers)
        else:
            self._draw_answers(phone, plan, answers)
        self._draw_buttons(phone, turn, buttons, plan.move)

    def _draw_ends(self, phone: Phone, plan: Plan, rect: FRect) -> None:
        ends: tuple[tuple[End, str, str, int], ...] = (
            ("left", "back", _("Left"), -1),
            ("right", "next", _("Right"), 1),
        )
        for end, arrow, name, side in ends:
            at, pick = (rect.centerx + 120 * side, rect.centery), partial(plan.pick_end, end)
            phone.button(f"end/{end}", round_button(arrow, 170, GO), at, pick, name, glowing=True)

    def _draw_answers(self, phone: Phone, plan: Plan, rect: FRect) -> None:
        width, pitch = rect.width - 24, min(130, rect.height / ANSWERS_A_PAGE)
        shown = plan.answers_on_page
        for line, number in enumerate(shown):
            at = rect.centerx, rect.centery + (line - (len(shown) - 1) / 2) * pitch
            picture, pick = listed_answer(plan, number, width, pitch - 12)
            answer = plan.answers[number]
            name = (
                lines.card_name(answer) if isinstance(answer, str) else lines.payment_name(answer)
            )
            phone.button(f"answer/{number}", picture, at, pick, name)

    def _draw_buttons(self, phone: Phone, turn: Turn, rect: FRect, move: Move | None) -> None:
        """Each keeps its place, whichever of the others show."""
        _size, (cancel, more, confirm) = phone.grid(3, (_BUTTON, _BUTTON), rect, 30)
        if turn.can_back_out:
            phone.button("cancel", round_button("close", _BUTTON), cancel, turn.back_out, _("Back"))
        if turn.plan and turn.plan.question != "end" and len(turn.plan.answers) > ANSWERS_A_PAGE:
            phone.button(
                "more", round_button("again", _BUTTON), more, turn.plan.turn_page, _("More")
            )
        if move:
            tick, act = round_button("tick", _BUTTON, GO), partial(self._seat.act, move)
            phone.button("confirm", tick, confirm, act, _("OK"), glowing=True)
