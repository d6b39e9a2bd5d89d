"""A person's next move, as far as they have put it together. Nothing is played until the end."""

from collections.abc import Sequence
from typing import Literal

from game.core.cards import Face
from game.dam.advice import Loss, Preview, Reason, builds, preview
from game.dam.joining import End
from game.dam.paying import Payment
from game.dam.rules import Build, Draw, Join, Move, Swap, View, row

Question = Literal["card", "end", "confirm"]
ANSWERS_A_PAGE = 3


class Plan:
    """Narrows down the ways to lay a card. A question with one answer is not asked."""

    def __init__(self, view: View, moves: Sequence[Build | Join], gives_help: bool) -> None:
        self._view, self._moves, self._gives_help = view, moves, gives_help
        self.slot = moves[0].slot if isinstance(moves[0], Build) else None
        self.cards = list(dict.fromkeys(map(self._card_of, moves)))
        self.payments = list(dict.fromkeys(map(_payment_of, moves)))
        self.payment = self.payments[0]  # the cheapest
        self.card: Face | None = None
        self.page = 0
        self.move: Build | Join | None = None
        self.preview: Preview | None = None
        if len(self.cards) == 1:
            self.pick_card(self.cards[0])

    @property
    def question(self) -> Question:
        if self.move:
            return "confirm"
        return "end" if self.card else "card"

    @property
    def answers(self) -> Sequence[Face | Payment]:
        """What the sheet lists: the set-aside cards that fit, or the ways to pay."""
        if self.card is None:
            return self.cards
        return self.payments if self.slot is not None else []

    @property
    def answers_on_page(self) -> range:
        first = self.page * ANSWERS_A_PAGE
        return range(first, min(first + ANSWERS_A_PAGE, len(self.answers)))

    @property
    def can_step_back(self) -> bool:
        return self._end_was_asked or (self.card is not None and len(self.cards) > 1)

    def pick_card(self, card: Face) -> None:
        self.card, self.page = card, 0
        if len(left := self._left) == 1:
            self.pick_end(left[0].end)

    def pick_end(self, end: End | None) -> None:
        self.move = next(move for move in self._left if move.end == end)
        self.preview = preview(self._view, self.move) if self._gives_help else None

    def pick_payment(self, payment: Payment) -> None:
        self.payment = payment
        if self.move:
            self.pick_end(self.move.end)

    def turn_page(self) -> None:
        """The payment that is picked is always one that shows."""
        self.page = self.page + 1 if self.answers_on_page.stop < len(self.answers) else 0
        if self.card:
            self.pick_payment(self.payments[self.answers_on_page.start])

    def step_back(self) -> None:
        if not self._end_was_asked:
            self.card = None
        self.move = self.preview = None

    def way_to(self, move: Move) -> str:
        if not isinstance(move, Build | Join) or move not in self._moves:
            return "cancel"
        if self.card is None:
            return self._way_to_answer(self.cards.index(self._card_of(move)))
        if self.card != self._card_of(move) or (self.move and self.move.end != move.end):
            return "cancel"
        if self.move is None:
            return f"end/{move.end}"
        if self.move != move:
            return self._way_to_answer(self.payments.index(_payment_of(move)))
        return "confirm"

    def _way_to_answer(self, number: int) -> str:
        return f"answer/{number}" if number in self.answers_on_page else "more"

    @property
    def _left(self) -> list[Build | Join]:
        picked = self.card, self.payment
        return [move for move in self._moves if (self._card_of(move), _payment_of(move)) == picked]

    @property
    def _end_was_asked(self) -> bool:
        return self.move is not None and len(self._left) > 1

    def _card_of(self, move: Build | Join) -> Face:
        return move.card if isinstance(move, Join) else row(self._view)[move.slot]


def _payment_of(move: Build | Join) -> Payment:
    return move.payment if isinstance(move, Build) else ()


class Turn:
    """One action of one person, worked out once and not for every frame."""

    def __init__(self, view: View, moves: Sequence[Move], gives_help: bool = True) -> None:
        self.gives_help = gives_help  # with ticks and previews
        self.view, self.moves, self.seat = view, moves, view.seat
        self.hand = tuple(view.faces(f"hand/{self.seat}"))
        self.builds = {
            slot: [move for ends in ways.values() for move in ends]
            for slot, ways in builds(moves).items()
        }
        self.fitting = [slot for slot, ways in self.builds.items() if ways[0].end]
        self.reason: Reason | None = None  # for the hint
        joins = [move for move in moves if isinstance(move, Join)]
        plan = Plan(view, joins, gives_help) if joins else None
        self.open: Plan | Swap | Loss | None = plan  # on the sheet

    @property
    def plan(self) -> Plan | None:
        return self.open if isinstance(self.open, Plan) else None

    @property
    def can_back_out(self) -> bool:
        if self.plan and self.plan.slot is None:
            return self.plan.can_step_back  # set-aside cards must join
        return self.open is not None

    def plan_to_build(self, slot: int) -> None:
        self.open = Plan(self.view, self.builds[slot], self.gives_help)

    def plan_to_swap(self, other: int) -> None:
        self.open = Swap(other)

    def back_out(self) -> None:
        if self.plan and self.plan.can_step_back:
            self.plan.step_back()
        else:
            self.open = None

    def way_to(self, move: Move) -> str:
        match self.open, move:
            case Plan() as plan, _:
                return plan.way_to(move)
            case Loss(), _:
                return "confirm"
            case Swap() as swap, _:
                return "confirm" if swap == move else "cancel"
            case _, Draw(pile):
                return pile
            case _, Swap(other):
                return f"seat/{other}"
            case _, Build(slot):
                return f"row/{slot}"
        return "pass"
