"""What happened on a table, and how much of it one viewer saw."""

from collections.abc import Mapping

from msgspec import Struct

from game.core.cards import Face, Viewer, Zone


class _Event(Struct, frozen=True, tag=str.lower, array_like=True):
    pass


class Moved(_Event, frozen=True):
    """A card changed zones. A hidden end has no index, so a card cannot be followed through it."""

    source: str
    target: str
    face: Face | None  # None if the viewer saw it at neither end
    taken_from: int | None
    put_at: int | None


class Route(Struct, frozen=True, array_like=True):
    source: str
    target: str
    faces: tuple[Face | None, ...]
    arrives_open: bool


class Passed(_Event, frozen=True):
    """Whole zones changed places at once, as when hands are swapped or passed on."""

    routes: tuple[Route, ...]


class Turned(_Event, frozen=True):
    """The top card of a zone was turned over, and now shows `face`."""

    zone: str
    face: Face | None


class Shuffled(_Event, frozen=True):
    zone: str


class Announcement(_Event, frozen=True):
    """The base of a game's own events, such as a roll of the die. Always public."""


CardEvent = Moved | Passed | Turned | Shuffled
Event = CardEvent | Announcement


def as_seen(event: Event, viewer: Viewer, zones: Mapping[str, Zone]) -> Event:
    """Leave out of an event what the viewer may not see."""
    match event:
        case Moved(source, target, face, taken_from, put_at):
            before, after = zones[source].shows(viewer), zones[target].shows(viewer)
            return Moved(
                source,
                target,
                face if before or after else None,
                taken_from if before else None,
                put_at if after else None,
            )
        case Passed(routes):
            return Passed(tuple(_route_as_seen(route, viewer, zones) for route in routes))
        case Turned(zone) if not zones[zone].shows(viewer):
            return Turned(zone, None)
    return event


def _route_as_seen(route: Route, viewer: Viewer, zones: Mapping[str, Zone]) -> Route:
    before, after = zones[route.source].shows(viewer), zones[route.target].shows(viewer)
    faces = route.faces if before or after else (None,) * len(route.faces)
    return Route(route.source, route.target, faces, after)


def reveals(event: Event, viewer: Viewer, zones: Mapping[str, Zone]) -> bool:
    """Whether an event shows the viewer a face that they could not see before it."""

    def opens(source: str, target: str) -> bool:
        return zones[target].shows(viewer) and not zones[source].shows(viewer)

    match event:
        case Moved(source, target):
            return opens(source, target)
        case Passed(routes):
            return any(route.faces and opens(route.source, route.target) for route in routes)
    return isinstance(event, Turned)


def cards_moved(event: Event) -> list[tuple[str, str, int]]:
    """How many cards went from where to where."""
    match event:
        case Moved(source, target):
            return [(source, target, 1)]
        case Passed(routes):
            return [(route.source, route.target, len(route.faces)) for route in routes]
    return []
