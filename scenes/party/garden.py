"""What everybody sees: the parties, the hands on their way round, the reveal and the count."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.core.cards import Face, zone_kind, zone_numbers
from game.core.events import Event, Moved
from game.party.events import AllPicked, Kept, LastCard, Passing, Picked, Revealed, RoundBegan
from game.party.rules import Facts, Options, Pick
from game.party.scoring import totals
from scenes.party import poses, wording
from scenes.party.cards import NARROWEST, figure, party_card
from scenes.party.count import Count
from scenes.party.pieces import blanket, signed, star
from scenes.stage import Point
from scenes.stage.clock import SETTLE, Script
from scenes.stage.palette import ANIMAL_COLOURS, CREAM, INK, LAWN, SHADOW, WHITE, mixed
from scenes.stage.pictures import Box, Picture, icon
from scenes.stage.text import numeral
from scenes.stage.widgets import badge
from scenes.stage.words import Line
from scenes.table.ballot import BallotTable
from scenes.table.cards import FLIGHT, Faces, Pose, fan, out_of_sight, pile

_SMALL = 72  # a card in a seat's panel, or in a hidden hand
_TIME_TO_LOOK = 1.5
_MAT = mixed(LAWN, CREAM, 0.55)


class Garden(BallotTable[Options, Facts, Pick]):
    drawings = (*BallotTable.drawings, "party/*")

    def set_up(self) -> None:
        self.deck = self.shown.options.deck
        self.is_open = self.shown.options.open_hands
        self.holder: int | None = None  # whose hand lies in the tray
        self.count: Count | None = None
        self.sync()
        self._gains = [0] * len(self.seats)

    def sync(self) -> None:
        self.is_picking = True  # until the picks turn over
        self.scores = totals(self.deck, self.parties)
        if len(self.lineup.people) == 1:
            self.holder = self.lineup.people[0]

    @property
    def parties(self) -> list[tuple[Face, ...]]:
        return [self.faces(f"party/{seat}") for seat in self.seats]

    def faces(self, zone: str) -> tuple[Face, ...]:
        """Those that show, as far as the animation has got."""
        return tuple(filter(None, self.cards.faces(zone)))

    def area(self, name: str) -> FRect:
        """Open hands need more room, so the map has places for them and their blankets."""
        return self.place(f"open {name}" if self.is_open else name)

    # Animation

    @property
    def pace(self) -> float:
        """The hands travel in slow motion, so that a child can follow their own."""
        return super().pace * (0.45 if self.clock.is_running("travel") else 1)

    def animate(self, event: Event) -> Script:
        match event:
            case Moved("deck", "hand/0"):
                yield from super().animate(event)
            case Moved():
                self.cards.play(event)  # without a wait, so that everybody's cards move together
            case Picked(seat) if not (self.ballot and seat in self.lineup.people):
                self.audio.play("lay")
            case AllPicked():
                yield from self._gather()
            case Revealed():
                self.audio.play("flip")
                yield FLIGHT + _TIME_TO_LOOK
            case Kept():
                yield from self._welcome()
            case Passing():
                self.joe.say(Line("Pass the rest to the left!"), pose="point")
                self.clock.start("pass", 0.5 + FLIGHT + 0.4)
                yield 0.5
                self.clock.start("travel", FLIGHT)
            case RoundBegan(number) if number > 1:
                yield 0.4
            case LastCard():
                yield from self.joe.tell(Line("The last card comes by itself."))
            case _:
                yield from super().animate(event)

    def _gather(self) -> Script:
        yield FLIGHT
        self.is_picking, self.holder = False, None
        self.joe.say(Line("Everybody, look! Who is coming?"), pose="wave")
        if self.curtain.is_down:
            self.curtain.remove()
            self.clock.start("curtain", 0.35)
        yield 0.9 if len(self.lineup.people) > 1 else 0.4

    def _welcome(self) -> Script:
        self.audio.play("slide")
        yield FLIGHT
        self._show_scores(totals(self.deck, self.parties))
        self.audio.play("point")
        arrivals = (self.deck.kind(party[-1]).art for party in self.parties)
        if animal := next((each for each in arrivals if each in ANIMAL_COLOURS), None):
            self.audio.call(animal)
        yield 0.8

    def _show_scores(self, scores: list[int]) -> None:
        self._gains = [new - old for new, old in zip(scores, self.scores, strict=True)]
        self.scores = scores
        self.clock.start("gain", 1.4)

    def finale(self) -> Script:
        self.is_picking, self.holder = False, None
        self.count = count = Count(self.clock, self.deck, self.parties)
        self.clock.stop("gain")
        self.scores = count.scores
        yield from self.joe.tell(Line("The parties are full. Let’s count!"), pose="wave")
        for kind in count.kinds:
            count.light(kind)
            self.joe.say(wording.call(kind), pose="point")
            lit = list(filter(None, map(count.lit, self.seats)))
            self.audio.play("bonus" if any(tally.earn for tally in lit) else "miss")
            yield 2.4 if kind.rests_on or any(tally.miss for tally in lit) else 1.5
            count.add()
            self._show_scores(count.scores)
            self.audio.play("point")
            yield 1.4
        count.light(None)
        for seat in self.match.winners:
            self.clock.start(("dance", seat), 2.5)
        yield from super().finale()
        yield 1.5

    # Cards

    def arrange(self, zone: str, faces: Faces) -> Sequence[Pose]:
        showing = tuple(filter(None, faces))
        match zone_kind(zone), zone_numbers(zone):
            case "hand", [seat] if seat == self.holder and len(showing) == len(faces):
                return poses.in_the_tray(self.deck, tuple(self.place("held")), showing)
            case "hand", [seat] if seat == self.holder:
                return fan(self.place("held"), len(faces), poses.WIDEST, 110)
            case "hand", [seat] if self.is_open:
                is_coded = bool(self.lineup.seats[seat].buttons) and len(self.lineup.people) > 1
                return poses.laid_open(self.deck, tuple(self.area(zone)), showing, is_coded)
            case "hand", _:
                return fan(self.area(zone).inflate(-40, 0), len(faces), _SMALL, 44, tilt=1.5)
            case "markers", [seat]:
                return out_of_sight(self.pick_spot(seat), len(faces), _SMALL)
            case "pick", [seat]:
                return [Pose(self.pick_spot(seat), _SMALL, -5)]
            case "shown", [seat]:
                return [Pose(self.place(f"sheet/{seat}").center, poses.WIDEST)]
            case "party", [seat]:
                return poses.at_the_party(self.deck, tuple(self.area(f"blanket/{seat}")), showing)
        at = self.place("deck").center
        return pile(at, len(faces), 110) if self.is_dealing else out_of_sight(at, len(faces), 110)

    def card_picture(self, zone: str, face: Face | None, width: float) -> Picture:
        if face and zone_kind(zone) == "party":
            return figure(self.deck.kind(face), width)
        return party_card(self.deck, face, width)

    def pick_spot(self, seat: int) -> Point:
        rect = self.place(f"seat/{seat}")
        return rect.left + 186, rect.top + 101

    def posed(self, zone: str) -> Iterator[tuple[Face, Pose]]:
        """The cards of a zone whose faces show, and where they come to rest."""
        if faces := self.faces(zone):
            yield from zip(faces, self.arrange(zone, self.cards.faces(zone)), strict=False)

    # Drawing

    def draw_garden(self) -> None:
        for seat in self.seats:
            self._draw_party(seat)
            self._draw_seat(seat)
            if self.count:
                self.count.draw_reason(self.canvas, seat, self.area(f"hand/{seat}").center)
                self.count.draw_sheet(self.canvas, seat, self.place(f"sheet/{seat}"))
            else:
                mat = self.area(f"hand/{seat}")
                if self.ballot and seat in self.ballot.blind and self.is_choosing(seat):
                    self.put_glow(mat.inflate(-14, -14), 20)
                self.canvas.put(Box(*mat.size, _MAT, 26, outline=0), mat.center)
        if not self.count:
            self._draw_hands()

    def put_copies(self, zone: str) -> None:
        """Says how many cards a stack holds."""
        faces = self.faces(zone)
        for face, ((x, y), width, *_) in dict(self.posed(zone)).items():
            if (copies := faces.count(face)) > 1:
                corner = x + width * 0.42, y - party_card(self.deck, face, width).height * 0.44
                # Beside printed points, a bare number would read as more of them.
                has_points = width >= NARROWEST
                label = badge(f"\N{MULTIPLICATION SIGN}{copies}", 44) if has_points else None
                self.canvas.put(label or badge(copies, 32), corner)

    def _draw_hands(self) -> None:
        nudge = 12 * self.clock.swell("pass", times=3)
        arrow = icon("back", 52, INK if self.clock.is_running("pass") else SHADOW)
        for seat in self.seats:
            x, y = self.place(f"arrow/{seat}").center
            self.canvas.put(arrow, (x - nudge, y))
        for seat in self.seats:
            if seat != self.holder:
                self.cards.draw(self.canvas, f"hand/{seat}")
                if self.is_open and not self.is_playing:
                    self.put_copies(f"hand/{seat}")

    def _draw_party(self, seat: int) -> None:
        rect = self.area(f"blanket/{seat}")
        if seat in self.crowned:
            self.put_glow(rect.inflate(-8, -8), 30)
        self.canvas.put(blanket(seat, *rect.size), rect.center)
        if self.count:
            self.count.draw_party(self.canvas, seat, [p for _, p in self.posed(f"party/{seat}")])
        else:
            self.cards.draw(self.canvas, f"party/{seat}")

    def _draw_seat(self, seat: int) -> None:
        has_picked = bool(self.cards.faces(f"pick/{seat}"))
        is_due = self.is_picking and not has_picked and not self.is_dealing
        acts = is_due and (seat == self.holder or self.is_choosing(seat))
        rect = self.put_seat(seat, acts=acts)
        if self.is_picking:
            self.put_choice(seat, self.pick_spot(seat), party_card(self.deck, None, _SMALL), is_due)
        self.cards.draw(self.canvas, f"pick/{seat}")
        self._draw_score(seat, (rect.right - 50, rect.top + 99))

    def _draw_score(self, seat: int, at: Point) -> None:
        gain = self._gains[seat] if self.clock.is_running("gain") else 0
        swell = 0.25 * self.clock.swell("gain") if gain else 0
        self.canvas.put(star(self.scores[seat], 88), at, scale=1 + swell)
        if gain:
            rise = 24 * self.clock.flourish("gain", SETTLE)
            self.canvas.put(numeral(signed(gain), 56, WHITE, INK), (at[0] - 104, at[1] + 24 - rise))
