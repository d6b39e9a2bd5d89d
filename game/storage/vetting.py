"""Whether a stored table and its log agree with each other, and with the options stored in them."""

from collections.abc import Sequence
from typing import Any

from game.core.cards import Face, Zone
from game.core.events import Announcement, Event, Moved, Passed, Shuffled, Turned, cards_moved
from game.core.match import Entry
from game.core.rules import AnyGame
from game.core.table import Table


def vet(game: AnyGame, table: Table[Any, Any], log: Sequence[Entry[Any, Any]]) -> None:
    """Raises ValueError. Zones that the game has gained since are added to the table."""
    seats = range(table.seats)
    if table.seats not in game.seat_counts or table.youngest not in seats:
        raise ValueError("its seats do not add up")
    box = game.rules.lay_out(table.seats, table.youngest, table.options)
    for name, zone in box.copy().zones.items():
        if _is_closed_to_somebody(table.zones.setdefault(name, zone), zone, seats):
            raise ValueError("it hides cards from those who play them")
    if table.census() != box.census():
        raise ValueError("it does not hold this game's cards")
    deal, *moves = log
    if deal.seat is not None or not all(each.seat in seats and each.move for each in moves):
        raise ValueError("its log has a move that nobody made")
    events = [each for line in log for each in line.events]
    if table.events or not _leads_to(table, box, events):
        raise ValueError("its log does not lead to its table")
    if not game.rules.is_possible(table):
        raise ValueError("no game could reach its table")
    if game.rules.outcome(table):  # it is about to be counted, which must not fail
        for seat in seats:
            game.rules.feats(table, events, seat)


def _is_closed_to_somebody(stored: Zone, laid_out: Zone, seats: range) -> bool:
    """Play may have opened a zone, but never closes one."""
    return any(laid_out.shows(viewer) and not stored.shows(viewer) for viewer in (None, *seats))


def _leads_to(table: Table[Any, Any], box: Table[Any, Any], events: list[Event]) -> bool:
    faces = {face for card in box.census() for face in card if face}
    counts = {zone: box.count(zone) if zone in box.zones else 0 for zone in table.zones}
    for event in events:
        if isinstance(event, Moved):  # nearly all are, and `match` is slow
            if not (
                event.face in faces
                and event.taken_from in range(counts.get(event.source, 0))
                and event.put_at in range(counts.get(event.target, -1) + 1)
            ):
                return False
            counts[event.source] -= 1
            counts[event.target] += 1
        elif not isinstance(event, Announcement):
            if not _can_happen(event, counts, faces):
                return False
            for source, target, moved in cards_moved(event):
                counts[source] -= moved
                counts[target] += moved
    return all(count == table.count(zone) for zone, count in counts.items())


def _can_happen(event: Event, counts: dict[str, int], faces: set[Face]) -> bool:
    match event:
        case Passed(routes):
            return all(
                len(route.faces) == counts.get(route.source)
                and route.target in counts
                and faces.issuperset(route.faces)
                for route in routes
            )
        case Turned(zone, face):
            return face in faces and counts.get(zone, 0) > 0
        case Shuffled(zone):
            return zone in counts
    return True
