"""What everybody sees: the parties, the hands on their way round, the reveal and the count."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.core.cards import Face, zone_kind, zone_numbers
from game.party.rules import Facts, Options, Pick
from game.party.scoring import totals
from scenes.party import poses
from scenes.party.cards import NARROWEST, figure, party_card
from scenes.party.final_scoring import FinalScoring
from scenes.party.pieces import blanket, signed, star
from scenes.stage import Point
from scenes.stage.clock import SETTLE
from scenes.stage.palette import CREAM, INK, LAWN, SHADOW, WHITE, mixed
from scenes.stage.pictures import Box, Picture, icon
from scenes.stage.text import numeral
from scenes.stage.widgets import badge
from scenes.table.ballot import SecretChoices
from scenes.table.cards import Faces, Pose, fan, out_of_sight, pile
from scenes.table.parts import Board
from scenes.table.people import People
from scenes.table.playback import Playback
from scenes.table.ui import Ui

_SMALL = 72  # a card in a seat's panel, or in a hidden hand
_MAT = mixed(LAWN, CREAM, 0.55)


class PartyBoard(Board):
    def __init__(
        self,
        ui: Ui,
        playback: Playback[Options, Facts, Pick],
        people: People[Options, Facts, Pick],
        choices: SecretChoices[Options, Facts, Pick],
    ) -> None:
        self._ui, self._playback, self._people = ui, playback, people
        self._choices = choices
        self.deck = self._playback.shown.options.deck
        self.is_open = self._playback.shown.options.open_hands
        self.holder: int | None = None  # whose hand lies in the tray
        self.scoring: FinalScoring | None = None
        self.sync()
        self._gains = [0] * len(self._playback.seats)

    def sync(self) -> None:
        self.is_picking = True  # until the picks turn over
        self.scores = totals(self.deck, self.parties)
        if (alone := self._people.privacy.alone) is not None:
            self.holder = alone

    @property
    def parties(self) -> list[tuple[Face, ...]]:
        return [self.faces(f"party/{seat}") for seat in self._playback.seats]

    def faces(self, zone: str) -> tuple[Face, ...]:
        """Those that show, as far as the animation has got."""
        return tuple(filter(None, self._playback.cards.faces(zone)))

    def area(self, name: str) -> FRect:
        """Open hands need more room, so the map has places for them and their blankets."""
        return self._ui.place(f"open {name}" if self.is_open else name)

    def show_scores(self, scores: list[int]) -> None:
        self._gains = [new - old for new, old in zip(scores, self.scores, strict=True)]
        self.scores = scores
        self._ui.clock.start("gain", 1.4)

    # Cards

    def arrange(self, zone: str, faces: Faces) -> Sequence[Pose]:
        showing = tuple(filter(None, faces))
        match zone_kind(zone), zone_numbers(zone):
            case "hand", [seat] if seat == self.holder and len(showing) == len(faces):
                return poses.in_the_tray(self.deck, tuple(self._ui.place("held")), showing)
            case "hand", [seat] if seat == self.holder:
                return fan(self._ui.place("held"), len(faces), poses.WIDEST, 110)
            case "hand", [seat] if self.is_open:
                is_coded = (
                    bool(self._people.lineup.seats[seat].buttons)
                    and len(self._people.lineup.people) > 1
                )
                return poses.laid_open(self.deck, tuple(self.area(zone)), showing, is_coded)
            case "hand", _:
                return fan(self.area(zone).inflate(-40, 0), len(faces), _SMALL, 44, tilt=1.5)
            case "markers", [seat]:
                return out_of_sight(self.pick_spot(seat), len(faces), _SMALL)
            case "pick", [seat]:
                return [Pose(self.pick_spot(seat), _SMALL, -5)]
            case "shown", [seat]:
                return [Pose(self._ui.place(f"sheet/{seat}").center, poses.WIDEST)]
            case "party", [seat]:
                return poses.at_the_party(self.deck, tuple(self.area(f"blanket/{seat}")), showing)
        at = self._ui.place("deck").center
        return (
            pile(at, len(faces), 110)
            if self._playback.is_dealing
            else out_of_sight(at, len(faces), 110)
        )

    def card_picture(self, zone: str, face: Face | None, width: float) -> Picture:
        if face and zone_kind(zone) == "party":
            return figure(self.deck.kind(face), width)
        return party_card(self.deck, face, width)

    def pick_spot(self, seat: int) -> Point:
        rect = self._ui.place(f"seat/{seat}")
        return rect.left + 186, rect.top + 101

    def posed(self, zone: str) -> Iterator[tuple[Face, Pose]]:
        """The cards of a zone whose faces show, and where they come to rest."""
        if faces := self.faces(zone):
            yield from zip(
                faces, self.arrange(zone, self._playback.cards.faces(zone)), strict=False
            )

    # Drawing

    def draw(self) -> None:
        for seat in self._playback.seats:
            self._draw_party(seat)
            self._draw_seat(seat)
            if self.scoring:
                self.scoring.draw_reason(self._ui.canvas, seat, self.area(f"hand/{seat}").center)
                self.scoring.draw_sheet(self._ui.canvas, seat, self._ui.place(f"sheet/{seat}"))
            else:
                mat = self.area(f"hand/{seat}")
                if seat in self._choices.blind and self._choices.is_choosing(seat):
                    self._ui.put_glow(mat.inflate(-14, -14), 20)
                self._ui.canvas.put(Box(*mat.size, _MAT, 26, outline=0), mat.center)
        if not self.scoring:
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
                self._ui.canvas.put(label or badge(copies, 32), corner)

    def _draw_hands(self) -> None:
        nudge = 12 * self._ui.clock.swell("pass", times=3)
        arrow = icon("back", 52, INK if self._ui.clock.is_running("pass") else SHADOW)
        for seat in self._playback.seats:
            x, y = self._ui.place(f"arrow/{seat}").center
            self._ui.canvas.put(arrow, (x - nudge, y))
        for seat in self._playback.seats:
            if seat != self.holder:
                self._playback.cards.draw(self._ui.canvas, f"hand/{seat}")
                if self.is_open and not self._playback.is_playing:
                    self.put_copies(f"hand/{seat}")

    def _draw_party(self, seat: int) -> None:
        rect = self.area(f"blanket/{seat}")
        if seat in self._playback.crowned:
            self._ui.put_glow(rect.inflate(-8, -8), 30)
        self._ui.canvas.put(blanket(seat, *rect.size), rect.center)
        if self.scoring:
            self.scoring.draw_party(
                self._ui.canvas, seat, [p for _, p in self.posed(f"party/{seat}")]
            )
        else:
            self._playback.cards.draw(self._ui.canvas, f"party/{seat}")

    def _draw_seat(self, seat: int) -> None:
        has_picked = bool(self._playback.cards.faces(f"pick/{seat}"))
        is_due = self.is_picking and not has_picked and not self._playback.is_dealing
        acts = is_due and (seat == self.holder or self._choices.is_choosing(seat))
        rect = self._people.put_seat(seat, acts=acts)
        if self.is_picking:
            self._choices.put_choice(
                seat, self.pick_spot(seat), party_card(self.deck, None, _SMALL), is_due
            )
        self._playback.cards.draw(self._ui.canvas, f"pick/{seat}")
        self._draw_score(seat, (rect.right - 50, rect.top + 99))

    def _draw_score(self, seat: int, at: Point) -> None:
        gain = self._gains[seat] if self._ui.clock.is_running("gain") else 0
        swell = 0.25 * self._ui.clock.swell("gain") if gain else 0
        self._ui.canvas.put(star(self.scores[seat], 88), at, scale=1 + swell)
        if gain:
            rise = 24 * self._ui.clock.flourish("gain", SETTLE)
            self._ui.canvas.put(
                numeral(signed(gain), 56, WHITE, INK), (at[0] - 104, at[1] + 24 - rise)
            )
