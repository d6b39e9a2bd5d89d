"""The table that every game is played on."""

from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import Any, Generic

from msgspec import Struct, field
from msgspec.structs import replace

from game.core.cards import Face, Viewer, Zone
from game.core.events import Announcement, Event, Moved, Passed, Route, Shuffled, Turned
from game.core.view import Facts, Options, View


class Table(Struct, Generic[Options, Facts]):
    """Zones of cards and public facts. Every change to the cards is noted in `events`."""

    seats: int
    youngest: int
    options: Options
    facts: Facts
    zones: dict[str, Zone]
    events: list[Event] = field(default_factory=list)  # of the move in progress

    def view(self, viewer: Viewer) -> View[Options, Facts]:
        zones: dict[str, tuple[Face | None, ...]] = {
            name: tuple([card.up for card in zone.cards])
            if zone.shows(viewer)
            else (None,) * len(zone.cards)
            for name, zone in self.zones.items()
        }
        return View(viewer, self.seats, self.youngest, self.options, self.facts, zones)

    def copy(self) -> "Table[Options, Facts]":
        zones = {name: Zone(zone.cards[:], zone.seen_by) for name, zone in self.zones.items()}
        return Table(self.seats, self.youngest, self.options, self.facts, zones)

    def count(self, zone: str) -> int:
        return len(self.zones[zone].cards)

    def faces(self, zone: str) -> list[Face]:
        return [card.up for card in self.zones[zone].cards]

    def census(self) -> Counter[frozenset[Face | None]]:
        """Every card on the table, wherever it lies and whichever way up."""
        return Counter(
            frozenset((card.up, card.down)) for zone in self.zones.values() for card in zone.cards
        )

    def left_of(self, seat: int) -> int:
        """The next seat clockwise."""
        return (seat + 1) % self.seats

    def set_facts(self, **facts: Any) -> None:
        self.facts = replace(self.facts, **facts)

    def move(
        self, source: str, target: str, face: Face | None = None, at: int | None = None
    ) -> Face:
        """Move the top card, or the topmost showing `face`, to the top of `target` or to `at`."""
        giving, taking = self.zones[source].cards, self.zones[target].cards
        index = len(giving) - 1
        while face is not None and giving[index].up != face:
            index -= 1
        card = giving.pop(index)
        at = len(taking) if at is None else at
        taking.insert(at, card)
        self.events.append(Moved(source, target, card.up, index, at))
        return card.up

    def move_all(self, source: str, target: str) -> None:
        for _ in range(self.count(source)):
            self.move(source, target)

    def deal(self, source: str, targets: list[str], each: int = 1) -> None:
        for _ in range(each):
            for target in targets:
                self.move(source, target)

    def pass_along(self, routes: Mapping[str, str]) -> None:
        """Move whole zones at once, from each key to its value."""
        passed = [Route(zone, routes[zone], tuple(self.faces(zone)), True) for zone in routes]
        lifted = {zone: self.zones[zone].cards for zone in routes}
        for zone in routes:
            self.zones[zone].cards = []
        for zone, cards in lifted.items():
            self.zones[routes[zone]].cards += cards
        self.events.append(Passed(tuple(passed)))

    def turn(self, zone: str) -> Face:
        cards = self.zones[zone].cards
        cards[-1] = cards[-1].turned()
        self.events.append(Turned(zone, cards[-1].up))
        return cards[-1].up

    def shuffle(self, zone: str, chance: Random) -> None:
        """Shuffle a face-down zone. Two-faced cards also land either way up."""
        cards = self.zones[zone].cards
        chance.shuffle(cards)
        cards[:] = [
            card.turned() if card.down and chance.getrandbits(1) else card for card in cards
        ]
        self.events.append(Shuffled(zone))

    def announce(self, announcement: Announcement) -> None:
        self.events.append(announcement)
