"""Animal Party on a phone. A first tap on a card explains it, and a second keeps it."""

from functools import partial

from pygame import FRect

from game.core.cards import Face
from game.party.rules import Facts, Options, Pick, hand_of, parties
from game.party.scoring import would_add
from scenes.party import wording
from scenes.party.cards import NARROWEST, TALLNESS, copies_in_a_hand, party_card
from scenes.party.explainer import Topic, hint_for
from scenes.party.pieces import signed, star
from scenes.party.poses import kinds_in
from scenes.shell.phone import Phone
from scenes.stage.palette import GO
from scenes.stage.widgets import round_button
from scenes.stage.words import _
from scenes.table.phone_seat import PhoneControls, PhoneSeat

_LARGEST = 260, 260 * TALLNESS


class PartyPhone(PhoneControls[Pick]):
    def __init__(self, seat: PhoneSeat[Options, Facts, Pick]) -> None:
        self._seat, self._deck = seat, seat.view.options.deck
        self._pointed: Face | None = None

    def way_to(self, move: Pick) -> str:
        return f"keep/{move.card}" if move.card == self._pointed else f"pick/{move.card}"

    def forget(self) -> None:
        self._pointed = None

    def caption(self) -> str | None:
        if not self._may_pick:
            return None
        advice = self._seat.advice
        if self._pointed:
            return wording.sentence(self._deck, self._deck.kind(self._pointed))
        if self._chosen:
            return _("Press another card to change your mind.")
        if advice:
            return " ".join(line.caption for line in self._hint(advice.card).remarks)
        return wording.PICK_ONE.caption

    def draw(self, phone: Phone) -> None:
        chosen = self._chosen
        if self._may_pick and (self._pointed or not chosen):
            self._draw_hand(phone)
        elif chosen:
            self._draw_choice(phone, chosen)
        else:
            phone.big_screen()

    @property
    def _may_pick(self) -> bool:
        seat = self._seat
        return bool(seat.moves or seat.ballot or (self._chosen and seat.handle.can_take_back))

    @property
    def _chosen(self) -> Face | None:
        seat = self._seat
        if seat.chosen:
            return seat.chosen.card
        return next(iter(seat.view.faces(f"pick/{seat.number}")), None)

    @property
    def _hand(self) -> list[Face]:
        """With the card that is picked, which can be changed until it is shown."""
        view = self._seat.view
        picked = [] if view.options.has_markers else view.faces(f"pick/{view.seat}")
        return view.faces(hand_of(view, view.seat)) + picked

    def _hint(self, face: Face) -> Topic:
        return hint_for(self._deck, parties(self._seat.view), self._seat.number, face)

    def _point_at(self, face: Face) -> None:
        self._pointed = face

    def _keep(self, face: Face) -> None:
        seat, self._pointed = self._seat, None
        if seat.moves and not seat.ballot:  # others are behind the curtain, and it need not wait
            seat.act(Pick(face))
        else:
            seat.choose(Pick(face))

    def _draw_hand(self, phone: Phone) -> None:
        hand, seat = self._hand, self._seat
        kinds = kinds_in(self._deck, hand)
        (width, _height), places = phone.grid(len(kinds), _LARGEST)
        if width < NARROWEST:  # closer together, the cards may keep their lower edges
            (width, _height), places = phone.grid(len(kinds), _LARGEST, gap=3)
        for face, (x, y) in zip(kinds, places, strict=True):
            card, name = party_card(self._deck, face, width), wording.name_of(self._deck, face)
            is_pointed = face == self._pointed
            action = partial(self._keep if is_pointed else self._point_at, face)
            phone.button(self.way_to(Pick(face)), card, (x, y), action, name, glowing=is_pointed)
            top = y - card.height / 2
            if is_pointed:
                gain = would_add(self._deck, parties(seat.view), seat.number, face)
                phone.put(star(signed(gain), 92), (x - width / 2 + 34, top + 34))
                phone.put(round_button("tick", 76, GO), (x + width / 2 - 34, y))
            if hand.count(face) > 1:
                phone.put(copies_in_a_hand(hand.count(face)), (x + width / 2 - 32, top + 26))

    def _draw_choice(self, phone: Phone, chosen: Face) -> None:
        others = [face for face in kinds_in(self._deck, self._hand) if face != chosen]
        kept, rest = phone.split(1.4, 1)
        x, y = kept.center
        phone.put(party_card(self._deck, chosen, 250), (x, y))
        phone.put(round_button("tick", 110, GO), (x + 125, y - 140))
        if self._may_pick:
            self._draw_others(phone, others, rest)

    def _draw_others(self, phone: Phone, faces: list[Face], rect: FRect) -> None:
        (width, _height), places = phone.grid(len(faces), (120, 120), rect, gap=10)
        for face, at in zip(faces, places, strict=True):
            card, name = party_card(self._deck, face, width), wording.name_of(self._deck, face)
            phone.button(f"pick/{face}", card, at, partial(self._point_at, face), name)
