"""Picking a card: alone, behind the curtain, in turn from open hands, or blind on own buttons."""

from functools import partial

from pygame import FRect

from game.core.cards import Face
from game.party.rules import Facts, Options, Pick
from game.party.scoring import would_add
from game.play.ballot import next_behind_the_curtain
from scenes.controls.key_caps import button_hint
from scenes.controls.press import Action, Press, is_key_group
from scenes.party import pieces, poses
from scenes.party.board import PartyBoard
from scenes.party.cards import party_card
from scenes.party.codes import Caps, Code, codes_for, put_rows_and_columns
from scenes.party.explainer import Explainer, Topic, put_explanation
from scenes.party.pieces import signed, star
from scenes.shell.figures import seat_token
from scenes.stage import Point
from scenes.stage.palette import GO, seat_tint
from scenes.stage.pictures import side_by_side
from scenes.stage.widgets import round_button
from scenes.stage.words import Line
from scenes.table.ballot import SecretChoices
from scenes.table.coach import Coach
from scenes.table.curtain import Curtain
from scenes.table.parts import Controls
from scenes.table.people import FOLLOW_THE_HAND, People
from scenes.table.playback import Playback
from scenes.table.ui import Ui

_PICK_ONE = Line("Pick a card for your party!")
_PICK_BLIND = Line("Pick a card in secret, with your own buttons!")
_AGAIN = Line("Press it again to keep it.")
_HINT = Line("I would keep this one.")
_SETTLING = 0.45  # real seconds in which a double click cannot pick from a hand just shown
_JOE = 200  # his picture's height


class PartyControls(Controls[Pick]):
    def __init__(
        self,
        ui: Ui,
        playback: Playback[Options, Facts, Pick],
        people: People[Options, Facts, Pick],
        curtain: Curtain,
        choices: SecretChoices[Options, Facts, Pick],
        coach: Coach[Options, Facts, Pick],
        board: PartyBoard,
    ) -> None:
        self._ui, self._playback, self._people = ui, playback, people
        self._curtain, self._choices, self._coach = curtain, choices, coach
        self._board = board
        self.explainer = Explainer(board.deck, ui.audio, ui.joe)
        self._offer: tuple[int, int] | None = None  # a seat and a round
        self._settling = 0.0
        self._gains_on_offer: dict[Face, int] = {}
        self._touched: Face | None = None  # a finger cannot hover, so its first tap only points
        self._pointed: Topic | None = None  # a card outside the tray, or a hint
        self._begun: dict[int, Code] = {}  # each seat's first press of two

    # Asking

    def forget(self) -> None:
        self._offer = None
        self._stop_pointing()
        self.explainer.forget()

    def prompt(self) -> None:
        waiting = [seat for seat in self._people.lineup.people if self._people.is_due(seat)]
        at_the_screen = self._people.lineup.at_the_screen
        is_ballot = self._board.is_open and self._people.privacy.alone is None
        if not is_ballot:
            waiting = [seat for seat in waiting if seat in at_the_screen]
        if not waiting:
            self._offer = None
            self._ui.joe.say()
        elif is_ballot:
            is_blind = any(self._people.lineup.seats[seat].buttons for seat in waiting)
            self._choices.open(_PICK_BLIND if is_blind else _PICK_ONE)
            self._board.holder = self._choices.has_the_pointer
            self._offer_to(self._board.holder)
        else:
            pickers = [seat for seat in self._people.movers if seat in at_the_screen]
            last = pickers[-1] if pickers else self._playback.shown.youngest
            self._board.holder = next_behind_the_curtain(waiting, last, len(self._playback.seats))
            if self._offer_to(
                self._board.holder if self._curtain.hand_over(self._board.holder) else None
            ):
                self._ui.joe.ask(FOLLOW_THE_HAND if self._coach.is_guided else _PICK_ONE)

    def _offer_to(self, seat: int | None) -> bool:
        """True if this is news. A bot's pick must not disturb somebody who is choosing."""
        offer = None if seat is None else (seat, self._playback.shown.facts.kept)
        if seat is None or offer == self._offer:
            self._offer = offer
            return False
        self._offer, self._settling = offer, _SETTLING
        self._stop_pointing()
        self._ui.focus = None
        self._gains_on_offer = {
            kind.name: would_add(self._board.deck, self._board.parties, seat, kind.name)
            for kind in self._board.deck.cards
        }
        return True

    @property
    def picker(self) -> int | None:
        """Who may pick from the tray now."""
        if self._offer is None or self._settling > 0 or self._playback.is_playing:
            return None
        return (
            None
            if self._choices.ballot and self._choices.chooser != self._offer[0]
            else self._offer[0]
        )

    @property
    def is_still(self) -> bool:
        return self._settling <= 0

    def way_to(self, seat: int, move: Pick) -> str:
        return f"pick/{move.card}"

    def explain(self, seat: int, move: Pick) -> None:
        if seat == self.picker:
            self._stop_pointing()
            self._pointed = Topic(move.card, self._gains_on_offer[move.card], _HINT)
            self._ui.focus = self.way_to(seat, move)

    # Picking

    def _press_card(self, seat: int, face: Face) -> None:
        if self._ui.app.devices.last_used == "touch" and face != self._touched:
            self._touched = face
            self._ui.audio.play("press")
        elif seat == self.picker:
            self._keep_card(seat, face)

    def _keep_card(self, seat: int, face: Face) -> None:
        if not self._people.allows(seat, Pick(face)):
            return
        self._stop_pointing()
        self._offer = None
        if self._choices.ballot:
            self._choices.choose(seat, Pick(face))
        elif self._people.act(seat, Pick(face)):
            self._curtain.hand_over(None)

    def own_press(self, seat: int, slot: int) -> bool:
        is_blind = seat in self._choices.blind and not self._playback.is_playing
        if not is_blind and not (seat == self.picker and self._has_keys(seat)):
            # A pad walks the focus instead. Keys have nothing else to do but lift the curtain.
            return self._has_keys(seat) and not self._curtain.is_down and self.picker is None
        codes, code = self._codes(seat), (*self._begun.pop(seat, ()), slot)
        if code in codes and is_blind:
            self._choices.choose(seat, Pick(codes[code]))
        elif code in codes:
            self._keep_card(seat, codes[code])
        elif any(each[:-1] == code for each in codes):
            self._begun[seat] = code
            self._ui.audio.play("press")
        else:
            self._ui.refuse(f"seat/{seat}")
        return True

    def _has_keys(self, seat: int) -> bool:
        return is_key_group(self._people.lineup.seats[seat].buttons)

    def _codes(self, seat: int) -> dict[Code, Face]:
        return codes_for(poses.kinds_in(self._board.deck, self._board.faces(f"hand/{seat}")))

    # Pointing

    def intercept(self, press: Press) -> bool:
        if press.action in (Action.POINT, Action.TAP):
            self._pointed = self._topic_at(press.at)
            if self._pointed:
                self._touched = None
        elif press.is_deliberate:
            self._pointed = None
        return False

    def update(self, elapsed: float) -> None:
        self._settling -= elapsed
        if self._playback.is_playing:
            self._stop_pointing()
        self.explainer.update(elapsed, self._topic, self._people.privacy.shows_a_secret)

    def _stop_pointing(self) -> None:
        self._touched = self._pointed = self._ui.hover = None
        self._begun.clear()

    @property
    def _topic(self) -> Topic | None:
        if self._pointed or self._playback.is_playing:
            return self._pointed
        if self._touched and self.picker is not None:
            return Topic(self._touched, self._gains_on_offer[self._touched], _AGAIN)
        sort, _, face = (self._ui.pointed_at or "").partition("/")
        if sort == "pick" and self.picker is not None:
            return Topic(face, self._gains_on_offer[face])
        return Topic(face) if sort == "kind" else None

    def _topic_at(self, point: Point) -> Topic | None:
        """Cards in the garden cannot be pressed, but they too explain themselves."""
        for seat in self._playback.seats:
            zones = {f"party/{seat}": self.picker}
            if seat != self._board.holder:
                zones[f"hand/{seat}"] = seat
            for zone, keeper in zones.items():
                for face, (at, width, *_) in self._board.posed(zone):
                    if FRect(0, 0, width, width).move_to(center=at).collidepoint(point):
                        if keeper is None:
                            return Topic(face)
                        return Topic(
                            face, would_add(self._board.deck, self._board.parties, keeper, face)
                        )
        return None

    def _point_at_kind(self, face: Face) -> None:
        self._pointed = Topic(face)

    # Drawing

    def draw(self) -> None:
        if not self._board.scoring:
            self._draw_tray()
        for seat in () if self._playback.is_playing else self._choices.blind:
            tops, has_begun = dict(self._board.posed(f"hand/{seat}")), seat in self._begun
            put_rows_and_columns(
                self._ui.canvas, self._codes(seat), tops, self._caps(seat), has_begun
            )
        counted = self._board.scoring and self._board.scoring.kind
        if topic := Topic(counted.name) if counted else self.explainer.topic:
            self._ui.joe.draw(self._ui.canvas, self._ui.place("joe").center, _JOE)
            put_explanation(self._ui.canvas, self._ui.place("explanation"), self._board.deck, topic)
        else:
            self._ui.put_joe(_JOE)

    def _draw_tray(self) -> None:
        tray, holder, picker = self._ui.place("tray"), self._board.holder, self.picker
        if picker is not None:
            self._ui.put_glow(tray.inflate(-10, -10), 34)
        self._ui.canvas.put(pieces.tray(holder, *tray.size), tray.center)
        if holder is not None:
            self._ui.canvas.put(
                seat_token(self._people.lineup, holder, 116), self._ui.place("holder").center
            )
        if picker is not None:
            self._draw_offer(picker)
            self._coach.hint_button(picker)
            if self._ui.joe.reminders and self._coach.advice(picker) is None:
                self._ui.joe.draw_hand(self._ui.canvas, self._ui.place("held"))
        elif holder is not None:
            self._playback.cards.draw(self._ui.canvas, f"hand/{holder}")
        elif self._board.is_picking and not self._playback.is_dealing:
            self._draw_kinds(tray)
        self._playback.cards.draw(self._ui.canvas, "deck", "shown")

    def _draw_offer(self, seat: int) -> None:
        zone, begun = f"hand/{seat}", self._begun.get(seat, ())
        tops = dict(self._board.posed(zone))
        for face, pose in self._board.posed(zone):
            if pose != tops[face]:
                self._ui.canvas.put(party_card(self._board.deck, face, pose.width), pose.at)
        for face in self._codes(seat).values():
            card = party_card(self._board.deck, face, tops[face].width)
            keep = partial(self._press_card, seat, face)
            glowing = face == self._touched or self._coach.advice(seat) == Pick(face)
            self._ui.button(
                f"pick/{face}", card, tops[face].at, keep, glowing=glowing, seat=seat, sound=None
            )
        self._board.put_copies(zone)
        topic = self._topic
        for code, face in self._codes(seat).items():
            (x, y), width = tops[face].at, tops[face].width
            if self._has_keys(seat) and code[: len(begun)] == begun:
                caps = side_by_side(*map(self._caps(seat), code[len(begun) :]), gap=2)
                self._ui.canvas.put(caps, (x, self._ui.place("tray").top))
            if topic and topic.face == face:
                gain = star(signed(self._gains_on_offer[face]), 96)
                self._ui.canvas.put(gain, (x - width * 0.42, y - width * 0.66))
            if face == self._touched:
                self._ui.canvas.put(round_button("tick", 72, GO), (x + width * 0.36, y))

    def _draw_kinds(self, tray: FRect) -> None:
        """With no hand to show, the tray is a guide to the whole deck."""
        faces = tuple(self._board.deck.copies)
        places = poses.in_the_tray(self._board.deck, tuple(tray.inflate(-24, 0)), faces)
        for face, pose in zip(faces, places, strict=True):
            card = party_card(self._board.deck, face, pose.width)
            self._ui.button(f"kind/{face}", card, pose.at, partial(self._point_at_kind, face))

    def _caps(self, seat: int) -> Caps:
        buttons, tint = self._people.lineup.seats[seat].buttons, seat_tint(seat)
        return partial(button_hint, self._ui.app.settings, buttons or "", size=44, fill=tint)
