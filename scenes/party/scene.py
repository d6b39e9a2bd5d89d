"""Picking a card: alone, behind the curtain, in turn from open hands, or blind on own buttons."""

from functools import partial

from pygame import FRect

from game.core.cards import Face
from game.party.rules import Pick
from game.party.scoring import would_add
from game.play.ballot import next_behind_the_curtain
from scenes.controls.key_caps import button_hint
from scenes.controls.press import Action, Press, is_key_group
from scenes.party import pieces, poses
from scenes.party.cards import party_card
from scenes.party.codes import Caps, Code, codes_for, put_rows_and_columns
from scenes.party.explainer import Explainer, Topic, put_explanation
from scenes.party.garden import Garden
from scenes.party.pieces import signed, star
from scenes.shell.figures import seat_token
from scenes.stage import Point
from scenes.stage.palette import GO, seat_tint
from scenes.stage.pictures import side_by_side
from scenes.stage.widgets import round_button
from scenes.stage.words import Line
from scenes.table.guide import FOLLOW_THE_HAND

_PICK_ONE = Line("Pick a card for your party!")
_PICK_BLIND = Line("Pick a card in secret, with your own buttons!")
_AGAIN = Line("Press it again to keep it.")
_HINT = Line("I would keep this one.")
_SETTLING = 0.45  # real seconds in which a double click cannot pick from a hand just shown
_JOE = 200  # his picture's height


class PartyTable(Garden):
    def set_up(self) -> None:
        super().set_up()
        self.explainer = Explainer(self.deck, self.audio, self.joe)
        self._offer: tuple[int, int] | None = None  # a seat and a round
        self._settling = 0.0
        self._gains_on_offer: dict[Face, int] = {}
        self._touched: Face | None = None  # a finger cannot hover, so its first tap only points
        self._pointed: Topic | None = None  # a card outside the tray, or a hint
        self._begun: dict[int, Code] = {}  # each seat's first press of two

    # Asking

    def on_show(self) -> None:
        self._offer = None
        super().on_show()

    def prompt(self) -> None:
        waiting = [seat for seat in self.lineup.people if self.match.moves(seat)]
        if not waiting:
            self._offer = None
            self.joe.say()
        elif self.is_open and len(self.lineup.people) > 1:
            is_blind = any(self.lineup.seats[seat].buttons for seat in waiting)
            self.open_ballot(_PICK_BLIND if is_blind else _PICK_ONE)
            self.holder = self.ballot.chooser if self.ballot else None
            self._offer_to(self.holder)
        else:
            pickers = [each.seat for each in self.match.log if each.seat in self.lineup.people]
            last = (pickers[-1] if pickers else self.shown.youngest) or 0
            self.holder = next_behind_the_curtain(waiting, last, len(self.seats))
            if self._offer_to(self.holder if self.hand_over(self.holder) else None):
                self.joe.ask(FOLLOW_THE_HAND if self.lesson else _PICK_ONE)

    def _offer_to(self, seat: int | None) -> bool:
        """True if this is news. A bot's pick must not disturb somebody who is choosing."""
        offer = None if seat is None else (seat, self.shown.facts.kept)
        if seat is None or offer == self._offer:
            self._offer = offer
            return False
        self._offer, self._settling = offer, _SETTLING
        self._stop_pointing()
        self.focus = None
        self._gains_on_offer = {
            kind.name: would_add(self.deck, self.parties, seat, kind.name)
            for kind in self.deck.cards
        }
        return True

    @property
    def picker(self) -> int | None:
        """Who may pick from the tray now."""
        if self._offer is None or self._settling > 0 or self.is_playing:
            return None
        return None if self.ballot and self.chooser != self._offer[0] else self._offer[0]

    @property
    def _is_secret(self) -> bool:
        """Whether others can hear what they may not see."""
        looking_away = self.ballot is not None and self.ballot.others_look_away
        return looking_away or self.curtain.lifted_for is not None

    @property
    def is_still(self) -> bool:
        return super().is_still and self._settling <= 0

    def way_to(self, seat: int, move: Pick) -> str:
        return f"pick/{move.card}"

    def explain(self, seat: int, move: Pick) -> None:
        if seat == self.picker:
            self._stop_pointing()
            self._pointed = Topic(move.card, self._gains_on_offer[move.card], _HINT)
            self.focus = self.way_to(seat, move)

    # Picking

    def _press_card(self, seat: int, face: Face) -> None:
        if self.app.devices.last_used == "touch" and face != self._touched:
            self._touched = face
            self.audio.play("press")
        elif seat == self.picker:
            self._keep_card(seat, face)

    def _keep_card(self, seat: int, face: Face) -> None:
        self._stop_pointing()
        self._offer = None
        if self.ballot:
            self.choose(seat, Pick(face))
            return
        if self.is_overheard:
            self.hand_over(None)
            self.app.devices.move_pointer(self.place("pointer rest").center)
        self.act(seat, Pick(face))

    def own_press(self, seat: int, slot: int) -> bool:
        is_blind = self.ballot is not None and seat in self.ballot.blind and not self.is_playing
        if not is_blind and not (seat == self.picker and self._has_keys(seat)):
            # A pad walks the focus instead. Keys have nothing else to do but lift the curtain.
            return self._has_keys(seat) and not self.curtain.is_down and self.picker is None
        codes, code = self._codes(seat), (*self._begun.pop(seat, ()), slot)
        if code in codes and is_blind:
            self.choose(seat, Pick(codes[code]))
        elif code in codes:
            self._keep_card(seat, codes[code])
        elif any(each[:-1] == code for each in codes):
            self._begun[seat] = code
            self.audio.play("press")
        else:
            self.refuse(f"seat/{seat}")
        return True

    def _has_keys(self, seat: int) -> bool:
        return is_key_group(self.lineup.seats[seat].buttons)

    def _codes(self, seat: int) -> dict[Code, Face]:
        return codes_for(poses.kinds_in(self.deck, self.faces(f"hand/{seat}")))

    # Pointing

    def handle(self, press: Press) -> None:
        if press.action in (Action.POINT, Action.TAP):
            self._pointed = self._topic_at(press.at)
            if self._pointed:
                self._touched = None
        elif press.is_deliberate:
            self._pointed = None
        super().handle(press)

    def update(self, elapsed: float) -> None:
        self._settling -= elapsed
        super().update(elapsed)
        if self.is_playing:
            self._stop_pointing()
        self.explainer.update(elapsed, self._topic, self._is_secret)

    def _stop_pointing(self) -> None:
        self._touched = self._pointed = self.hover = None
        self._begun.clear()

    @property
    def _topic(self) -> Topic | None:
        if self._pointed or self.is_playing:
            return self._pointed
        if self._touched and self.picker is not None:
            return Topic(self._touched, self._gains_on_offer[self._touched], _AGAIN)
        sort, _, face = (self.pointed_at or "").partition("/")
        if sort == "pick" and self.picker is not None:
            return Topic(face, self._gains_on_offer[face])
        return Topic(face) if sort == "kind" else None

    def _topic_at(self, point: Point) -> Topic | None:
        """Cards in the garden cannot be pressed, but they too explain themselves."""
        for seat in self.seats:
            zones = {f"party/{seat}": self.picker}
            if seat != self.holder:
                zones[f"hand/{seat}"] = seat
            for zone, keeper in zones.items():
                for face, (at, width, *_) in self.posed(zone):
                    if FRect(0, 0, width, width).move_to(center=at).collidepoint(point):
                        if keeper is None:
                            return Topic(face)
                        return Topic(face, would_add(self.deck, self.parties, keeper, face))
        return None

    def _point_at_kind(self, face: Face) -> None:
        self._pointed = Topic(face)

    # Drawing

    def draw_table(self) -> None:
        self.draw_garden()
        if not self.count:
            self._draw_tray()
        for seat in self.ballot.blind if self.ballot and not self.is_playing else ():
            tops, has_begun = dict(self.posed(f"hand/{seat}")), seat in self._begun
            put_rows_and_columns(self.canvas, self._codes(seat), tops, self._caps(seat), has_begun)
        counted = self.count and self.count.kind
        if topic := Topic(counted.name) if counted else self.explainer.topic:
            self.joe.draw(self.canvas, self.place("joe").center, _JOE)
            put_explanation(self.canvas, self.place("explanation"), self.deck, topic)
        else:
            self.put_joe(_JOE)

    def _draw_tray(self) -> None:
        tray, holder, picker = self.place("tray"), self.holder, self.picker
        if picker is not None:
            self.put_glow(tray.inflate(-10, -10), 34)
        self.canvas.put(pieces.tray(holder, *tray.size), tray.center)
        if holder is not None:
            self.canvas.put(seat_token(self.lineup, holder, 116), self.place("holder").center)
        if picker is not None:
            self._draw_offer(picker)
            self.hint_button(picker)
            if self.joe.reminders and not self.guide.advice:
                self.joe.draw_hand(self.canvas, self.place("held"))
        elif holder is not None:
            self.cards.draw(self.canvas, f"hand/{holder}")
        elif self.is_picking and not self.is_dealing:
            self._draw_kinds(tray)
        self.cards.draw(self.canvas, "deck", "shown")

    def _draw_offer(self, seat: int) -> None:
        zone, begun = f"hand/{seat}", self._begun.get(seat, ())
        tops = dict(self.posed(zone))
        for face, pose in self.posed(zone):
            if pose != tops[face]:
                self.canvas.put(party_card(self.deck, face, pose.width), pose.at)
        for face in self._codes(seat).values():
            card = party_card(self.deck, face, tops[face].width)
            keep = partial(self._press_card, seat, face)
            glowing = face == self._touched or self.guide.advice == (seat, Pick(face))
            self.button(
                f"pick/{face}", card, tops[face].at, keep, glowing=glowing, seat=seat, sound=None
            )
        self.put_copies(zone)
        topic = self._topic
        for code, face in self._codes(seat).items():
            (x, y), width = tops[face].at, tops[face].width
            if self._has_keys(seat) and code[: len(begun)] == begun:
                caps = side_by_side(*map(self._caps(seat), code[len(begun) :]), gap=2)
                self.canvas.put(caps, (x, self.place("tray").top))
            if topic and topic.face == face:
                gain = star(signed(self._gains_on_offer[face]), 96)
                self.canvas.put(gain, (x - width * 0.42, y - width * 0.66))
            if face == self._touched:
                self.canvas.put(round_button("tick", 72, GO), (x + width * 0.36, y))

    def _draw_kinds(self, tray: FRect) -> None:
        """With no hand to show, the tray is a guide to the whole deck."""
        faces = tuple(self.deck.copies)
        places = poses.in_the_tray(self.deck, tuple(tray.inflate(-24, 0)), faces)
        for face, pose in zip(faces, places, strict=True):
            card = party_card(self.deck, face, pose.width)
            self.button(f"kind/{face}", card, pose.at, partial(self._point_at_kind, face))

    def _caps(self, seat: int) -> Caps:
        buttons, tint = self.lineup.seats[seat].buttons, seat_tint(seat)
        return partial(button_hint, self.app.settings, buttons or "", size=44, fill=tint)
