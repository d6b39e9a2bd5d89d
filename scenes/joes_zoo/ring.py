"""What everybody sees: the ring of cards, Joe, the die, and each seat's guess and treats."""

from collections.abc import Sequence

from game.core.cards import Face, zone_kind, zone_numbers
from game.core.events import Event, Moved, Turned
from game.joes_zoo.events import AllGuessed, LookingFirst, Placed, Rewarded, Rolled
from game.joes_zoo.rules import RING, Facts, Move, Options
from scenes.joes_zoo.cards import ANSWERS, ring_tile, treat_offset, treat_row
from scenes.shell.figures import animal_card, card_back
from scenes.stage import Point
from scenes.stage.clock import SETTLE, SMOOTH, SPRING, Script, between
from scenes.stage.palette import GO, SEAT_COLOURS
from scenes.stage.pictures import Art, Picture, art
from scenes.stage.widgets import badge, round_button
from scenes.stage.words import COUNTING, Line
from scenes.table.ballot import BallotTable
from scenes.table.cards import FLIGHT, FLIP, Faces, Pose, out_of_sight, pile

_JOE = 300  # his picture's height
_GUESS = 92  # a guess card's width in a seat's panel
_HOP = 0.55
_TUMBLE = 0.95
_TREAT_FLIGHT = 0.8
_TIME_TO_REMEMBER = 1.9


class Ring(BallotTable[Options, Facts, Move]):
    drawings = (*BallotTable.drawings, "die/*", "props/rays")

    def set_up(self) -> None:
        self.sync()
        self._treats = list(self.match.table.facts.treats)  # a lesson gives a head start

    def sync(self) -> None:
        facts = self.shown.facts
        self.phase = "guess" if facts.guessing else "roll"  # or "walk" or "reveal"
        self.joe_at, self.die, self.roller = facts.joe, facts.die, facts.roller
        self._treats = list(facts.treats)
        self._steps = 0  # that Joe has counted so far
        self._raised: str | None = None  # the card in focus
        self._right: Sequence[int] | None = None
        self._is_looking = False  # at every underside, before the first roll

    # Animation

    def animate(self, event: Event) -> Script:
        match event:
            case Placed(slot):
                self.joe_at = slot
            case LookingFirst():
                self._is_looking = True
                yield from self.joe.tell(Line("Let’s peek under every card first!"))
            case Rolled(die=number):
                yield from self._roll(number)
            case Moved(target=target) if zone_kind(target) != "ring":
                self.cards.play(event)
                if zone_kind(target) == "guess" and zone_numbers(target)[0] in self.lineup.bots:
                    self.audio.play("lay")
            case AllGuessed():
                self.phase = "reveal"
                self.joe.say(Line("Let’s see!"), pose="point")
                yield FLIGHT
                self.audio.play("flip")
            case Turned(slot, str(animal)):
                yield from self._turn(event, slot, animal)
            case Rewarded(seats):
                yield from self._reward(seats)
            case _:
                yield from super().animate(event)

    def _roll(self, number: int) -> Script:
        self.phase, self.die = "walk", number
        self.joe.say()
        self.audio.play("roll")
        self.clock.start("tumble", _TUMBLE)
        yield _TUMBLE
        self.audio.play("land")
        yield 0.35
        for step in range(1, number + 1):
            self.joe_at = (self.joe_at + 1) % len(RING)
            self.clock.start("hop", _HOP * 0.6)
            yield _HOP * 0.6
            self._steps = step
            self.clock.start("count", 0.25)
            self.audio.play(f"hop-{step}")
            self.joe.say(COUNTING[step - 1])
            yield _HOP * 0.5
        yield 0.3
        self.clock.start("put the die away", 0.4)
        self.clock.start("peek", 0.5)

    def _turn(self, event: Event, slot: str, animal: Face) -> Script:
        turns_back = self._is_looking and self._raised == slot
        if not self._is_looking:
            yield 1.2  # for a look at everybody's guess
        self._raised = slot
        self.cards.play(event)
        self.audio.play("flip")
        yield FLIP
        if turns_back:
            self._raised = None
            return
        self.audio.call(animal)
        self.clock.start("greet", 0.7)
        self.joe.say(ANSWERS[animal], pose="cheer")
        yield _TIME_TO_REMEMBER * (0.7 if self._is_looking else 1)

    def _reward(self, seats: Sequence[int]) -> Script:
        self._right = seats
        self.audio.play("right" if seats else "miss")
        if seats:
            self.joe.say(Line("A treat for every right guess!"), pose="cheer")
            self.clock.start("treats", _TREAT_FLIGHT)
            yield _TREAT_FLIGHT
            self.audio.play("treat")
            self.clock.start("munch", 0.4)
            for seat in seats:
                self._treats[seat] += 1
            yield 1.4
        else:
            yield from self.joe.tell(Line("Remember it for next time!"), pose="think")

    # Cards

    def arrange(self, zone: str, faces: Faces) -> Sequence[Pose]:
        match zone_kind(zone), zone_numbers(zone):
            case "ring", _:
                rect = self.place(zone)
                if zone == self._raised:
                    return [Pose(rect.center, rect.width * 1.3)]
                return [Pose((rect.centerx, rect.centery - 16 * self._peeks(zone)), rect.width)]
            case "hand", [seat]:
                return out_of_sight(self._guess_spot(seat), len(faces), _GUESS)
            case "guess", [seat]:
                return [Pose(self._guess_spot(seat), _GUESS, -5)]
            case "shown", [seat]:
                return [Pose(self._guess_spot(seat), _GUESS * 1.14)]
        return pile(self.place("deck").center, len(faces), 160)

    def card_picture(self, zone: str, face: Face | None, width: float) -> Picture:
        if zone_kind(zone) in ("deck", "ring"):
            return ring_tile(face, width) if face else card_back(width, width * 1.09)
        colour = SEAT_COLOURS[zone_numbers(zone)[0]]
        return animal_card(face, width, width) if face else card_back(width, width, colour)

    def _peeks(self, slot: str) -> bool:
        is_hiding = self.phase in ("guess", "reveal") and self._raised is None
        return is_hiding and slot == RING[self.joe_at]

    def _guess_spot(self, seat: int) -> Point:
        rect = self.place(f"seat/{seat}")
        return rect.left + 218, rect.top + 112

    # Drawing

    def draw_ring(self) -> None:
        for name, picture in (("logo", "props/logo"), ("bucket", "props/bucket")):
            rect = self.place(name)
            self.canvas.put(Art(*rect.size, picture), rect.center)
        for seat in self.seats:
            self._draw_seat(seat)
        self._draw_joe()
        self._draw_cards()

    def _draw_seat(self, seat: int) -> None:
        rolls = self.phase == "roll" and seat == self.roller and not self.is_playing
        rect = self.put_seat(seat, acts=rolls or self.is_choosing(seat))
        is_right = self._right is not None and seat in self._right
        munch = 1 + 0.12 * is_right * self.clock.swell("munch")
        self.canvas.put(
            treat_row(self._treats[seat]), (rect.centerx, rect.bottom - 44), scale=munch
        )
        x, y = spot = self._guess_spot(seat)
        if self.phase in ("guess", "reveal") and not self.cards.faces(f"shown/{seat}"):
            is_due = self.phase == "guess" and not self.cards.faces(f"guess/{seat}")
            self.put_choice(seat, spot, self.card_picture(f"guess/{seat}", None, _GUESS), is_due)
        elif rolls:
            self.canvas.put(art(f"die/{self.die}", 88), spot)
        self.cards.draw(self.canvas, f"guess/{seat}", f"shown/{seat}")
        if is_right:
            self.canvas.put(round_button("tick", 52, GO), (x + 54, y + 30))

    def _draw_cards(self) -> None:
        slot = RING[self.joe_at]
        rect = self.place(slot)
        if self._peeks(slot):
            self.put_glow(rect.inflate(0, 44).move(0, 6), 28)
            peek = 22 * (1 - self.clock.progress("peek", SETTLE))
            self.canvas.put(Art(152, 66, "props/peek"), (rect.centerx, rect.bottom - 4 - peek))
        elif self._raised:
            rays = 1 + 0.1 * self.clock.swell("greet", times=2)
            self.canvas.put(art("props/rays", 400), self.place(self._raised).center, scale=rays)
        elif not self.is_dealing and not self.clock.is_running("hop"):
            self.put_glow(rect.inflate(-8, -8), 24)
        self.cards.draw(self.canvas, "deck", "ring")
        for step in range(1, self._steps + 1):
            hops_since = self._steps - step + self.clock.is_running("hop")
            card = self.place(RING[(self.joe_at - hops_since) % len(RING)])
            pop = self.clock.progress("count", SPRING) if step == self._steps else 1
            self.canvas.put(badge(step, 68), (card.right - 14, card.top + 16), scale=pop)

    def _draw_joe(self) -> None:
        if self.is_dealing and not self._is_looking:
            return
        slot = self.joe_at
        here, before = (self.place(f"joe/{n % len(RING)}").center for n in (slot, slot - 1))
        arc = 0 if self.clock.reduced_motion else 46
        feet = between(before, here, self.clock.progress("hop", SMOOTH), arc)
        self.joe.draw(
            self.canvas, feet, _JOE, self.place(RING[slot]).centerx > self.place("deck").x
        )
        if self.phase != "walk":
            self.joe.draw_bubble(self.canvas, self.place(f"bubble/{slot}"), feet, _JOE)
        if self.phase in ("guess", "reveal"):
            away = self.clock.progress("put the die away", SMOOTH)
            at = between(self.place("tray").center, self.place(f"die/{slot}").center, away)
            self.canvas.put(art(f"die/{self.die}", 128), at)

    def draw_treats_in_flight(self) -> None:
        if self._right and self.clock.is_running("treats"):
            flown, bucket = self.clock.progress("treats", SMOOTH), self.place("bucket")
            for seat in self._right:
                rect = self.place(f"seat/{seat}")
                end = rect.centerx + treat_offset(self._treats[seat]), rect.bottom - 44
                at = between((bucket.centerx, bucket.top + 70), end, flown, arc=220)
                self.canvas.put(art("props/treat", 120), at, scale=1 - 0.4 * flown**3)
