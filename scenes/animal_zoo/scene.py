"""The trading: who may press what, and what Joe and the animals have to say about it."""

from collections.abc import Sequence

from game.animal_zoo.events import Called, Offered, Skipped, Started, TookBack, Traded, TurnBegan
from game.animal_zoo.hands import ANIMALS, group_sizes
from game.animal_zoo.rules import Call, Move, Offer, Start
from game.animal_zoo.spares import swaps
from game.core.cards import zone_kind, zone_numbers
from game.core.events import Event, Moved
from scenes.animal_zoo.counter import HOW_MANY, Counter
from scenes.animal_zoo.market import Market
from scenes.controls.press import DIRECTIONS, Press
from scenes.stage.clock import Script
from scenes.stage.words import COUNTING, Line
from scenes.table.cards import FLIGHT, FLIP
from scenes.table.guide import PUPIL

_OFFER = Line("Offer some cards that you do not need.")
_MEET = Line("Press an offer to swap!")
_RING = Line("Nine alike! Quick, ring the bell!")
_WAVE = Line("Is everyone ready? Wave the flag!")
_STUCK = Line("Stuck? Two of you may want the same animal. Try collecting another!")
_LONG_GAME = 24  # trades; bots give up a hoarded animal by themselves, but people need telling
_QUIET = 8.0  # seconds without a person's move, before Joe stops calling offers and helps
_GAIN = 2.4  # seconds for which a pen shows that cards have joined it


class AnimalZooTable(Market):
    def set_up(self) -> None:
        super().set_up()
        self._counters = {seat: Counter(self, seat) for seat in self.lineup.people}
        self._trade_size = 0

    def sync(self) -> None:
        self.turn, self.callers = self.shown.facts.turn, self.shown.facts.winners
        for counter in self._counters.values():
            counter.sync()
        if self.lesson:
            self._counters[PUPIL].is_waiting = self._lesson_move is None

    @property
    def pace(self) -> float:
        """People race the bots, so a faster game must not make the bots quicker."""
        is_race = self.is_live and not self.is_playing and self.app.speed != "instant"
        return min(1.0, super().pace) if is_race else super().pace

    @property
    def bots_wait(self) -> bool:
        """A lesson is no race: the bots move only while the child has nothing to do."""
        return self.lesson is not None and not self._counters[PUPIL].is_waiting

    def update(self, elapsed: float) -> None:
        was_busy = self.clock.is_running("trading")
        super().update(elapsed)
        if was_busy and not self.clock.is_running("trading") and not self.is_playing:
            self.prompt()

    def draw_table(self) -> None:
        self.draw_market()
        for seat, counter in self._counters.items():
            counter.draw()
            if not self.is_crowded and self.has_pens(seat) and self.moves(seat):
                self.hint_button(seat)

    # Input

    def picked_pen(self, seat: int) -> int | None:
        return self._counters[seat].picked if seat in self._counters else None

    def row_is_taken(self, seat: int) -> bool:
        return seat in self._counters and self._counters[seat].takes_row

    def way_to(self, seat: int, move: Move | None) -> str | None:
        return None if move is None else self._counters[seat].way_to(move)

    def own_press(self, seat: int, slot: int) -> bool:
        counter = self._counters[seat]
        if not counter.uses_slot(slot) or not self.has_pens(seat):
            return False
        if not counter.press(slot):
            self.refuse(f"seat/{seat}")
        return True

    def handle(self, press: Press) -> None:
        # A crowd has no focus to share, and a stick is easily brushed.
        if not (self.is_crowded and press.can_claim and press.action in DIRECTIONS):
            super().handle(press)

    def back_out(self) -> bool:
        if counter := self._picking:
            counter.cancel()
        return counter is not None

    @property
    def _picking(self) -> Counter | None:
        """Whoever has the screen to themselves, and is choosing how many to offer."""
        counters = () if self.is_crowded else self._counters.values()
        return next((each for each in counters if each.picked is not None), None)

    # Asking

    def prompt(self) -> None:
        facts, youngest = self.shown.facts, self.shown.youngest
        if self._picking:
            self.joe.ask(HOW_MANY)
        elif facts.turn is not None:
            self._ask_for_turn(facts.turn)
        elif not facts.started and youngest in self.lineup.bots:
            self.joe.say(Line("Look at your cards. Get ready!"))
        elif not facts.started:
            self._ask(self.call(youngest), _WAVE)
        elif any(Call() in self.moves(seat) for seat in self.lineup.people):
            if self._ask(_RING):
                self.audio.play("bonus")
        elif self.lesson:
            self._teach()
        elif self.joe.lines == (HOW_MANY,) or (
            self.lineup.people and not self.clock.is_running("trading")
        ):
            self.joe.ask(_OFFER)

    def explain(self, seat: int, move: Move) -> None:
        if move in swaps(self.shown, seat).values():
            self.joe.ask(self.in_confidence(_MEET))
        elif isinstance(move, Offer):
            self.joe.ask(self.in_confidence(Line("Try offering these.")))

    def _ask(self, *lines: Line) -> bool:
        if is_new := self.joe.ask(*lines):
            self.joe.beckon()
        return is_new

    def _ask_for_turn(self, seat: int) -> None:
        is_person = seat in self.lineup.people
        sees_hand = self.hand_over(seat if is_person else None)
        if not is_person:
            self.joe.say(self.call(seat))
        elif sees_hand and not self.clock.is_running(("traded", seat)):
            can_meet = swaps(self.shown, seat) and not self.is_overheard
            self.joe.ask(self.call(seat), _MEET if can_meet else _OFFER)
        elif sees_hand and not self.clock.is_running("advice"):
            self.joe.ask(Line("Swap again, make an offer, or pass."))

    def _teach(self) -> None:
        move = self._lesson_move
        if move is None:
            if self.joe.is_asking or not self.clock.is_running("trading"):
                self.joe.say(Line("Let’s see who wants to swap."), pose="think")
        else:
            self.joe.ask(_MEET if move in swaps(self.shown, PUPIL).values() else _OFFER)

    @property
    def _lesson_move(self) -> Move | None:
        advise = self.lesson.advise if self.lesson else None
        return advise(self.match) if advise and not self.match.winners else Start()

    # Animation. In live play it never waits, from the deal until the call.

    def animate(self, event: Event) -> Script:
        pause = 0.0
        match event:
            case Moved():
                pause = self._move(event)
            case Started():
                self.audio.play("start")
                self.joe.say(Line("Ready, steady, swap!"), pose="cheer")
                self.clock.start("trading", _QUIET / 3)
                self.clock.start("advice", 1.6)  # so that the first offer does not cut him off
            case TurnBegan(seat):
                self.turn = seat
                if seat in self.lineup.people and not self.has_tray:
                    self.audio.play("turn")
            case Offered(seat, number):
                self.audio.play("offer")
                self.clock.start(("offered", seat), 0.4)
                self._call_out([seat], self.call(seat), COUNTING[number - 1])
                pause = 0 if self.is_live else 1.3
            case Traded(seat, partner, number):
                self._trade((seat, partner), number)
            case TookBack():
                self.audio.play("slide")
            case Skipped(seat):
                self.joe.say(self.call(seat), Line("No offer this time."))
                pause = 1.2
            case Called(seats):
                yield from self._ring(seats)
            case _:
                yield from super().animate(event)
        if pause:
            yield pause

    def finale(self) -> Script:
        yield FLIP + FLIGHT
        for seat in self.callers:
            sizes = group_sizes(self.shown, seat)
            self.audio.call(ANIMALS[sizes.index(max(sizes))])
            yield 0.9
        yield from super().finale()

    def _move(self, event: Moved) -> float:
        """Returns the seconds to wait."""
        kind, (seat, *crate) = zone_kind(event.target), zone_numbers(event.target)
        if kind == "shown" and event.face and zone_kind(event.source) == "crate":
            self.unveiled[seat, event.face] = zone_numbers(event.source)[1]
        self.cards.play(event)
        if event.source == "deck" or kind == "shown":
            self.audio.play("deal")
            return 0.05
        if zone_kind(event.source) == "offer" and zone_numbers(event.source)[0] != seat:
            self._receive(seat, event, crate)
        return 0

    def _receive(self, seat: int, event: Moved, crate: Sequence[int]) -> None:
        if self.clock.is_running(("gain", seat)) or not self.has_pens(seat):
            return
        animal = event.face
        self.gains[seat] = ANIMALS.index(animal) if animal else crate[0], self._trade_size
        self.clock.start(("gain", seat), _GAIN)
        # Everybody hears the speakers, so an animal keeps quiet if it is a secret from anybody.
        if animal and seat in self.lineup.people and not self.is_overheard:
            self.audio.call(animal)

    def _trade(self, seats: Sequence[int], number: int) -> None:
        self._trade_size = number
        self.audio.play("trade")
        if len(self.lineup.people) > 1 and self.match.table.facts.trades % _LONG_GAME == 0:
            self.joe.say(_STUCK, pose="think")
            self.clock.start("advice", _STUCK.seconds)
            self.clock.start("trading", _QUIET)
        self._call_out(seats, COUNTING[number - 1], Line("Swap!"), pose="cheer")
        for seat in seats:
            self.clock.stop(("gain", seat))
            self.clock.start(("traded", seat), 0.8)

    def _call_out(self, seats: Sequence[int], *lines: Line, pose: str = "point") -> None:
        """The bots' doings do not interrupt Joe while he is helping somebody."""
        has_person = any(seat in self.lineup.people for seat in seats)
        if has_person and self.is_live:
            self.clock.start("trading", _QUIET)
        if self.clock.is_running("advice"):
            return
        is_helping = self.is_live and self.joe.is_asking
        if not is_helping or (has_person and self.joe.lines != (_RING,)):
            self.joe.say(*lines, pose=pose)

    def _ring(self, seats: Sequence[int]) -> Script:
        if not self.is_live:
            yield FLIGHT * 2  # for the last cards to land
        self.callers = seats
        for counter in self._counters.values():
            counter.close()
        self.audio.play("bell")
        self.clock.start("bell", 1.4)
        yield from self.joe.tell(*map(self.call, seats), Line("Zoo completed!"), pose="cheer")
        self.joe.say(Line("Let’s see everyone’s animals!"), pose="point")
