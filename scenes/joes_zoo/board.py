"""What everybody sees: the ring of cards, Joe, the die, and each seat's guess and treats."""

from collections.abc import Sequence

from game.core.cards import Face, zone_kind, zone_numbers
from game.joes_zoo.rules import RING, Facts, Move, Options
from scenes.joes_zoo.cards import ring_tile, treat_offset, treat_row
from scenes.shell.figures import animal_card, card_back
from scenes.stage import Point
from scenes.stage.clock import SETTLE, SMOOTH, SPRING, between
from scenes.stage.palette import GO, SEAT_COLOURS
from scenes.stage.pictures import Art, Picture, art
from scenes.stage.widgets import badge, round_button
from scenes.table.ballot import SecretChoices
from scenes.table.cards import Faces, Pose, out_of_sight, pile
from scenes.table.parts import Board
from scenes.table.people import People
from scenes.table.playback import Playback
from scenes.table.ui import Ui

_JOE = 300  # his picture's height
_GUESS = 92  # a guess card's width in a seat's panel


class JoesZooBoard(Board):
    def __init__(
        self,
        ui: Ui,
        playback: Playback[Options, Facts, Move],
        people: People[Options, Facts, Move],
        choices: SecretChoices[Options, Facts, Move],
    ) -> None:
        self._ui, self._playback, self._people = ui, playback, people
        self._choices = choices
        self.sync()

    def sync(self) -> None:
        facts = self._playback.shown.facts
        self.phase = "guess" if facts.guessing else "roll"  # or "walk" or "reveal"
        self.joe_at, self.die, self.roller = facts.joe, facts.die, facts.roller
        self.treats: Sequence[int] = facts.treats
        self.steps = 0  # that Joe has counted so far
        self.raised: str | None = None  # the card in focus
        self.right: Sequence[int] | None = None
        self.is_looking = False  # at every underside, before the first roll

    # Cards

    def arrange(self, zone: str, faces: Faces) -> Sequence[Pose]:
        match zone_kind(zone), zone_numbers(zone):
            case "ring", _:
                rect = self._ui.place(zone)
                if zone == self.raised:
                    return [Pose(rect.center, rect.width * 1.3)]
                return [Pose((rect.centerx, rect.centery - 16 * self._peeks(zone)), rect.width)]
            case "hand", [seat]:
                return out_of_sight(self._guess_spot(seat), len(faces), _GUESS)
            case "guess", [seat]:
                return [Pose(self._guess_spot(seat), _GUESS, -5)]
            case "shown", [seat]:
                return [Pose(self._guess_spot(seat), _GUESS * 1.14)]
        return pile(self._ui.place("deck").center, len(faces), 160)

    def card_picture(self, zone: str, face: Face | None, width: float) -> Picture:
        if zone_kind(zone) in ("deck", "ring"):
            return ring_tile(face, width) if face else card_back(width, width * 1.09)
        colour = SEAT_COLOURS[zone_numbers(zone)[0]]
        return animal_card(face, width, width) if face else card_back(width, width, colour)

    def _peeks(self, slot: str) -> bool:
        is_hiding = self.phase in ("guess", "reveal") and self.raised is None
        return is_hiding and slot == RING[self.joe_at]

    def _guess_spot(self, seat: int) -> Point:
        rect = self._ui.place(f"seat/{seat}")
        return rect.left + 218, rect.top + 112

    # Drawing

    def draw(self) -> None:
        for name, picture in (("logo", "props/logo"), ("bucket", "props/bucket")):
            rect = self._ui.place(name)
            self._ui.canvas.put(Art(*rect.size, picture), rect.center)
        for seat in self._playback.seats:
            self._draw_seat(seat)
        self._draw_joe()
        self._draw_cards()

    def _draw_seat(self, seat: int) -> None:
        rolls = self.phase == "roll" and seat == self.roller and not self._playback.is_playing
        rect = self._people.put_seat(seat, acts=rolls or self._choices.is_choosing(seat))
        is_right = self.right is not None and seat in self.right
        munch = 1 + 0.12 * is_right * self._ui.clock.swell("munch")
        self._ui.canvas.put(
            treat_row(self.treats[seat]), (rect.centerx, rect.bottom - 44), scale=munch
        )
        x, y = spot = self._guess_spot(seat)
        if self.phase in ("guess", "reveal") and not self._playback.cards.faces(f"shown/{seat}"):
            is_due = self.phase == "guess" and not self._playback.cards.faces(f"guess/{seat}")
            self._choices.put_choice(
                seat, spot, self.card_picture(f"guess/{seat}", None, _GUESS), is_due
            )
        elif rolls:
            self._ui.canvas.put(art(f"die/{self.die}", 88), spot)
        self._playback.cards.draw(self._ui.canvas, f"guess/{seat}", f"shown/{seat}")
        if is_right:
            self._ui.canvas.put(round_button("tick", 52, GO), (x + 54, y + 30))

    def _draw_cards(self) -> None:
        slot = RING[self.joe_at]
        rect = self._ui.place(slot)
        if self._peeks(slot):
            self._ui.put_glow(rect.inflate(0, 44).move(0, 6), 28)
            peek = 22 * (1 - self._ui.clock.progress("peek", SETTLE))
            self._ui.canvas.put(Art(152, 66, "props/peek"), (rect.centerx, rect.bottom - 4 - peek))
        elif self.raised:
            rays = 1 + 0.1 * self._ui.clock.swell("greet", times=2)
            self._ui.canvas.put(
                art("props/rays", 400), self._ui.place(self.raised).center, scale=rays
            )
        elif not self._playback.is_dealing and not self._ui.clock.is_running("hop"):
            self._ui.put_glow(rect.inflate(-8, -8), 24)
        self._playback.cards.draw(self._ui.canvas, "deck", "ring")
        for step in range(1, self.steps + 1):
            hops_since = self.steps - step + self._ui.clock.is_running("hop")
            card = self._ui.place(RING[(self.joe_at - hops_since) % len(RING)])
            pop = self._ui.clock.progress("count", SPRING) if step == self.steps else 1
            self._ui.canvas.put(badge(step, 68), (card.right - 14, card.top + 16), scale=pop)

    def _draw_joe(self) -> None:
        if self._playback.is_dealing and not self.is_looking:
            return
        slot = self.joe_at
        here, before = (self._ui.place(f"joe/{n % len(RING)}").center for n in (slot, slot - 1))
        arc = 0 if self._ui.clock.reduced_motion else 46
        feet = between(before, here, self._ui.clock.progress("hop", SMOOTH), arc)
        self._ui.joe.draw(
            self._ui.canvas,
            feet,
            _JOE,
            self._ui.place(RING[slot]).centerx > self._ui.place("deck").x,
        )
        if self.phase != "walk":
            self._ui.joe.draw_bubble(self._ui.canvas, self._ui.place(f"bubble/{slot}"), feet, _JOE)
        if self.phase in ("guess", "reveal"):
            away = self._ui.clock.progress("put the die away", SMOOTH)
            at = between(self._ui.place("tray").center, self._ui.place(f"die/{slot}").center, away)
            self._ui.canvas.put(art(f"die/{self.die}", 128), at)

    def draw_on_top(self) -> None:
        if self.right and self._ui.clock.is_running("treats"):
            flown, bucket = self._ui.clock.progress("treats", SMOOTH), self._ui.place("bucket")
            for seat in self.right:
                rect = self._ui.place(f"seat/{seat}")
                end = rect.centerx + treat_offset(self.treats[seat]), rect.bottom - 44
                at = between((bucket.centerx, bucket.top + 70), end, flown, arc=220)
                self._ui.canvas.put(art("props/treat", 120), at, scale=1 - 0.4 * flown**3)
