"""The market as everybody sees it: the seats, their pens, and the booths with their offers."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.animal_zoo.hands import ANIMALS, FULL_ZOO, Facts, Options
from game.animal_zoo.rules import Move
from game.core.cards import Face, zone_kind, zone_numbers
from scenes.animal_zoo import booths, cards, pens
from scenes.shell.figures import animal_card, card_back, portrait, seat_name, seat_token
from scenes.stage import Point
from scenes.stage.clock import SPRING, Timer
from scenes.stage.palette import seat_tint
from scenes.stage.pictures import Picture, art
from scenes.stage.widgets import badge, panel, spread
from scenes.table.cards import Faces, Pose, out_of_sight, pile
from scenes.table.parts import Board
from scenes.table.people import People
from scenes.table.playback import Playback
from scenes.table.ui import Ui

_DECK_CARD = 104


class AnimalZooBoard(Board):
    """Hidden hands share one tray, and other hands have a stall each. The map has both."""

    def __init__(
        self, ui: Ui, playback: Playback[Options, Facts, Move], people: People[Options, Facts, Move]
    ) -> None:
        self._ui, self._playback, self._people = ui, playback, people
        self.options = playback.shown.options
        self.is_live = not self.options.turns
        self.has_tray = self.options.hands == "hidden"
        self.turn = playback.shown.facts.turn
        self.callers: Sequence[int] = ()
        self.picked: dict[int, int] = {}  # the pen that a person is choosing cards from
        self.taken_rows: set[int] = set()  # the stalls whose row has buttons in it
        self.gains: dict[int, tuple[int, int]] = {}  # each seat's last: the group, and how many
        self.unveiled: dict[tuple[int, Face], int] = {}  # the crate that a seat's animal was in
        # For each seat, what has only just happened.
        self.offering = [Timer(ui.clock) for _ in playback.seats]
        self.trading = [Timer(ui.clock) for _ in playback.seats]
        self.gaining = [Timer(ui.clock) for _ in playback.seats]

    def sync(self) -> None:
        self.turn, self.callers = (
            self._playback.shown.facts.turn,
            self._playback.shown.facts.winners,
        )

    @property
    def is_crowded(self) -> bool:
        """Whether several people play at once."""
        return self.is_live and len(self._people.lineup.people) > 1

    def own_place(self, name: str, seat: int) -> FRect:
        return self._ui.place(name if self.has_tray else f"{name}/{seat}")

    def has_pens(self, seat: int) -> bool:
        return not self.has_tray or seat == self._playback.shown.viewer

    def pens(self, seat: int) -> list[FRect]:
        row, count = self.own_place("pens", seat), len(self._playback.seats)
        shape = FRect(0, 0, row.width // count - 10, row.height)
        return [shape.move_to(center=at) for at in spread(row, count, row.width)]

    def booth(self, seat: int) -> FRect:
        return self._ui.place(f"booth/{seat}")

    def undo_spot(self, seat: int) -> Point:
        return self.booth(seat).inflate(-40, -40).bottomright

    # Cards

    def arrange(self, zone: str, faces: Faces) -> Sequence[Pose]:
        match zone_kind(zone), zone_numbers(zone):
            case "deck", _:
                return pile(self._ui.place("deck").center, len(faces), _DECK_CARD)
            case "offer", [seat]:
                return booths.offer_poses(self.booth(seat), len(faces))
            case "crate", [seat, group]:
                return self._in_pens(seat, [(group, number) for number in range(len(faces))])
            case "hand" | "shown" as kind, [seat] if self.has_pens(seat):
                # The back row comes first, so that the front row is drawn over it.
                left = self._held(seat) if kind == "shown" else [0] * len(self._playback.seats)
                groups = [self._pen_of(seat, face) for face in faces if face]
                places = [
                    (group, max(left[group], groups.count(group)) - groups[: n + 1].count(group))
                    for n, group in enumerate(groups)
                ]
                return self._in_pens(seat, places)
            case "hand", [seat]:
                return booths.hand_poses(self.booth(seat), len(faces))
            case "shown", [seat]:
                return booths.unveiled_poses(self.booth(seat), len(faces))
        return out_of_sight((0, 0), len(faces))

    def card_picture(self, zone: str, face: Face | None, width: float) -> Picture:
        if zone == "deck":
            return card_back(width, width * 1.25)
        seat = zone_numbers(zone)[0]
        if zone_kind(zone) == "offer" or (face is None and not self._has_crates):
            return booths.offer_card(seat, width)
        if face and not self.has_pens(seat):
            return animal_card(face, width, width)
        return pens.inmate(face, width)

    @property
    def _has_crates(self) -> bool:
        return self.options.hands == "crates"

    def _pen_of(self, seat: int, animal: Face) -> int:
        return self.unveiled.get((seat, animal), ANIMALS.index(animal))

    def _in_pens(self, seat: int, places: Sequence[tuple[int, int]]) -> list[Pose]:
        """Each place is a group, and a number within its herd."""
        rects, held, offered = self.pens(seat), self._held(seat), self._offered(seat)
        poses = []
        for group, number in places:
            rect, of_crates = rects[group], self._animal_in(seat, group) is None
            width, herd = pens.herd(*rect.size, held[group] + offered[group], of_crates)
            x, y = herd[number]
            poses.append(Pose((rect.centerx + x, rect.centery + y), width))
        return poses

    def _held(self, seat: int) -> list[int]:
        """How many cards lie in each pen, as far as the animation has got."""
        faces = self._playback.cards.faces(f"shown/{seat}")
        if self._has_crates:
            held = [
                len(self._playback.cards.faces(f"crate/{seat}/{group}"))
                for group in self._playback.seats
            ]
        else:
            held, faces = (
                [0] * len(self._playback.seats),
                faces + self._playback.cards.faces(f"hand/{seat}"),
            )
        for face in filter(None, faces):
            held[self._pen_of(seat, face)] += 1
        return held

    def _offered(self, seat: int) -> list[int]:
        """How many of each pen's cards are out on offer."""
        faces = self._playback.cards.faces(f"offer/{seat}")
        animal = faces[0] if faces else None
        source = (
            ANIMALS.index(animal) if animal else self._playback.shown.facts.offered_crates[seat]
        )
        return [len(faces) * (group == source) for group in self._playback.seats]

    # Drawing

    def draw(self) -> None:
        self._ui.put_joe()
        if self.has_tray and self._people.lineup.people:
            self._draw_tray()
        penned = [seat for seat in self._playback.seats if self.has_pens(seat)]
        for seat in self._playback.seats:
            self._draw_booth(seat)
            if not self.has_tray:
                self._draw_stall(seat)
        for seat in penned:
            self._draw_pens(seat)
        self._playback.cards.draw(self._ui.canvas, "deck", "hand", "crate", "offer", "shown")
        for seat in penned:
            self._draw_counts(seat)
        for seat in self._playback.seats:
            self._draw_news(seat)

    def is_about_to_call(self, seat: int) -> bool:
        """Whether a bot has nine alike for all to see."""
        is_in_sight = seat in self._people.lineup.bots and self.has_pens(seat)
        return is_in_sight and not self.callers and FULL_ZOO in self._held(seat)

    def _acts(self, seat: int) -> bool:
        starts = (
            not (self._playback.shown.facts.started or self._playback.is_dealing)
            and seat == self._playback.shown.youngest
        )
        return seat in self.callers if self.callers else seat == self.turn or starts

    def _draw_booth(self, seat: int) -> None:
        rect = self.booth(seat)
        if self.trading[seat].is_running or (self.has_tray and self._acts(seat)):
            self._ui.put_glow(rect.inflate(-10, -10), 20)
        nudge = self._ui.feedback(f"offer/{seat}")[0] + self._ui.feedback(f"seat/{seat}")[0]
        picture = booths.booth(seat, seat_name(self._people.lineup, seat), *rect.size)
        self._ui.canvas.put(picture, (rect.centerx + nudge, rect.centery))
        place = booths.trader(rect)
        face = portrait(
            self._people.lineup.seats[seat],
            place.width,
            self._people.looks_away(seat) and not self.callers,
        )
        hop = max(
            self._ui.clock.swell(self.offering[seat]),
            self._ui.clock.swell(self.trading[seat], times=2),
        )
        self._ui.canvas.put(face, (place.centerx, place.centery - 18 * hop))
        if self.has_tray and self.has_pens(seat):  # what the others see of the hand on the tray
            for pose in booths.hand_poses(rect, len(self._playback.cards.faces(f"hand/{seat}"))):
                self._ui.canvas.put(booths.offer_card(seat, pose.width), pose.at, angle=pose.angle)

    def _draw_stall(self, seat: int) -> None:
        self._people.put_seat(seat, acts=self._acts(seat))
        if seat not in self.taken_rows:
            row = self.own_place("row", seat)
            held, offered = max(zip(self._held(seat), self._offered(seat), strict=True), key=sum)
            self._ui.canvas.put(pens.tally(row.width - 10, 76, held, offered), row.center)

    def _draw_tray(self) -> None:
        tray, owner = self._ui.place("curtain"), self._playback.shown.viewer
        fill = seat_tint(owner if len(self._people.lineup.people) > 1 else None)
        self._ui.canvas.put(panel(*tray.size, fill), tray.center)
        if owner is not None:
            place = self._ui.place("owner")
            self._ui.canvas.put(seat_token(self._people.lineup, owner, place.width), place.center)

    def _draw_pens(self, seat: int) -> None:
        held, offered = self._held(seat), self._offered(seat)
        for group, rect in enumerate(self.pens(seat)):
            if group == self.picked.get(seat) or held[group] == FULL_ZOO:
                self._ui.put_glow(rect.inflate(-8, -8), 22)
            animal = self._animal_in(seat, group)
            at = rect.centerx + self._ui.feedback(f"pen/{seat}/{group}")[0], rect.centery
            self._ui.canvas.put(pens.pen(*rect.size, animal, held[group], offered[group]), at)
            if animal and not held[group] + offered[group]:
                shape = pens.silhouette(animal, min(rect.height, rect.width * 1.4))
                self._ui.canvas.put(shape, (at[0], at[1] - rect.height * 0.07), alpha=0.25)
            away = [(group, held[group] + number) for number in range(offered[group])]
            for pose in self._in_pens(seat, away[::-1]) if away else ():
                self._ui.canvas.put(pens.inmate(animal, pose.width), pose.at, alpha=0.3)

    def _animal_in(self, seat: int, group: int) -> Face | None:
        if not self._has_crates:
            return ANIMALS[group]
        return next((a for a in ANIMALS if self.unveiled.get((seat, a)) == group), None)

    def _draw_counts(self, seat: int) -> None:
        held, offered, size = self._held(seat), self._offered(seat), 76 if self.has_tray else 50
        for group, rect in enumerate(self.pens(seat)):
            y = rect.top + size * 0.42
            if count := held[group] + offered[group]:
                self._ui.canvas.put(badge(count, size), (rect.right - size * 0.45, y))
            if self.gaining[seat].is_running and self.gains[seat][0] == group:
                gain = cards.gain_badge(self.gains[seat][1], size * 1.2)
                hop = 14 * self._ui.clock.swell(self.gaining[seat], times=3)
                self._ui.canvas.put(gain, (rect.left + gain.width / 2, y + 22 - hop))
            if self.picked.get(seat) not in (None, group):
                self._ui.canvas.put(pens.veil(*rect.size), rect.center, alpha=0.5)

    def _draw_news(self, seat: int) -> None:
        """Over a booth: the size of its offer, a swap, or the bell."""
        rect, faces = self.booth(seat), self._playback.cards.faces(f"offer/{seat}")
        room, at = booths.window(rect), booths.shout_place(rect)
        if seat in self.callers:
            swing = 22 * math.sin(self._ui.clock.flourish("bell") * 8 * math.pi)
            x, y = booths.trader(rect).midtop
            self._ui.canvas.put(art("props/crown", 100), (x - 10, y - 10), angle=10)
            at = (x, rect.bottom - 60) if self.has_tray else room.center
            self._ui.canvas.put(art("props/bell", 170), at, angle=swing)
        elif faces:
            pop = 0.5 + 0.5 * self._ui.clock.flourish(self.offering[seat], SPRING)
            self._ui.canvas.put(
                booths.shout(len(faces), min(150, rect.width * 0.45)), at, scale=pop
            )
            if faces[0] and self.options.hands == "open":
                self._ui.canvas.put(animal_card(faces[0], 76, 76), (room.right - 20, room.top + 20))
        elif self.trading[seat].is_running:
            pop = 1 + 0.2 * self._ui.clock.swell(self.trading[seat])
            self._ui.canvas.put(cards.SWAPPED, room.center, scale=pop)
        elif self.is_about_to_call(seat):
            self._ui.canvas.put(cards.PONDERING, (room.centerx - 10, room.centery))
