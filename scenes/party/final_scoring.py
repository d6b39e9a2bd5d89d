"""The count at the end: kind by kind, lighting the cards that earn or miss what a rule offers."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect

from game.party.deck import Deck, Flat, Kind, Most, Variety, Without
from game.party.scoring import Parties, Tally, tallies
from scenes.party.cards import banned, coin, figure, huddle
from scenes.party.pieces import star
from scenes.stage import Point
from scenes.stage.canvas import Canvas
from scenes.stage.clock import SPRING, Clock
from scenes.stage.palette import CREAM, GLOW, GO, SAND, STOP, WHITE
from scenes.stage.pictures import Box, Group, Part, Picture, art, disc, group, icon, side_by_side
from scenes.stage.text import numeral
from scenes.stage.widgets import panel, round_button
from scenes.table.cards import Pose

_ENTRY = 160, 64  # one kind's share of a sheet


class FinalScoring:
    def __init__(self, clock: Clock, deck: Deck, parties: Parties) -> None:
        self.kinds = [kind for kind in deck.cards if any(kind.name in each for each in parties)]
        self.kind: Kind | None = None  # the one being counted
        self.added: list[tuple[Tally, ...]] = [() for _ in parties]
        self._clock, self._deck, self._parties = clock, deck, parties
        self._tallies = [tallies(deck, parties, seat) for seat in range(len(parties))]

    @property
    def scores(self) -> list[int]:
        return [sum(tally.points for tally in added) for added in self.added]

    def light(self, kind: Kind | None) -> None:
        self.kind = kind
        self._clock.start("light", 0.5)

    def lit(self, seat: int) -> Tally | None:
        return next((tally for tally in self._tallies[seat] if tally.kind is self.kind), None)

    def add(self) -> None:
        """Write the lit kind on everybody's sheet."""
        for seat in range(len(self.added)):
            if tally := self.lit(seat):
                self.added[seat] += (tally,)

    def draw_party(self, canvas: Canvas, seat: int, poses: Sequence[Pose]) -> None:
        tally, pop = self.lit(seat), self._clock.flourish("light", SPRING)
        for place, (face, pose) in enumerate(zip(self._parties[seat], poses, strict=True)):
            (x, y), size = pose.at, pose.width
            guest = figure(self._deck.kind(face), size)
            if tally is None or place not in tally.earn + tally.miss + tally.rests_on:
                hop = 0 if self.kind else 22 * self._clock.swell(("dance", seat), 5 + place % 2)
                canvas.put(guest, (x, y - hop), alpha=0.25 if self.kind else 1)
                continue
            light = GLOW if place in tally.earn else WHITE
            canvas.put(disc(size * 0.96, light, outline=3), pose.at, scale=pop)
            canvas.put(guest, (x, y - 14 * (place in tally.earn) * self._clock.swell("light")))
            if mark := _mark(tally, place):
                canvas.put(mark, (x + size * 0.32, y + size * 0.32), scale=pop)

    def draw_reason(self, canvas: Canvas, seat: int, at: Point) -> None:
        if tally := self.lit(seat):
            pop = self._clock.flourish("light", SPRING)
            canvas.put(_reason(self._deck, tally), at, scale=0.8 + 0.2 * pop)

    def draw_sheet(self, canvas: Canvas, seat: int, rect: FRect) -> None:
        canvas.put(_sheet(self.added[seat], self.kind, *rect.size), rect.center)


def _mark(tally: Tally, place: int) -> Picture | None:
    if place in tally.miss:
        return round_button("close", 42, STOP)
    if place in tally.earn:
        return None if isinstance(tally.kind, Flat) else round_button("tick", 42, GO)
    spoils = isinstance(tally.kind, Without) != tally.kind.is_penalty
    return round_button("warning" if spoils else "heart", 42, WHITE)


@lru_cache(maxsize=16)
def _reason(deck: Deck, tally: Tally) -> Group:
    """A sum in pictures: so many of these, beside what the rule asks about, make these points."""
    kind = tally.kind
    terms: list[Picture] = [numeral(len(tally.earn + tally.miss), 38), figure(kind, 62)]
    beside: list[Picture] = [
        banned(figure(deck.kind(name), 52)) if name in tally.lacks else figure(deck.kind(name), 56)
        for name in kind.rests_on
        if name not in tally.lacks or not isinstance(kind, Variety)
    ]
    if isinstance(kind, Most):
        beside = [art("props/crown", 56) if tally.has_most else banned(art("props/crown", 52))]
    if beside:
        terms += [icon("plus", 18), huddle(beside, 104)]
    sum_ = side_by_side(*terms, icon("equals", 24), star(tally.points, 80), gap=2)
    return group(Box(sum_.width + 28, 88, CREAM, 44, shadow=True), (sum_, 2, 0))


@lru_cache(maxsize=16)
def _sheet(added: tuple[Tally, ...], lit: Kind | None, width: float, height: float) -> Group:
    columns = int(width // _ENTRY[0])
    parts: list[Part] = []
    for number, tally in enumerate(added):
        row, column = divmod(number, columns)
        x, y = (column - (columns - 1) / 2) * _ENTRY[0], 46 - height / 2 + row * _ENTRY[1]
        slip = Box(_ENTRY[0] - 8, _ENTRY[1] - 6, SAND, 20, outline=3 * (tally.kind is lit))
        entry = group(slip, (figure(tally.kind, 58), -38, 0), (coin(tally.points, 48), 34, 0))
        parts.append((entry, x, y))
    return group(panel(width, height), *parts)
