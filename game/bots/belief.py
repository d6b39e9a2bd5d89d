"""Tables imagined from what one seat has seen."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, NamedTuple

from game.core.cards import Card, Face, Zone
from game.core.events import Event, Moved, Passed, Shuffled
from game.core.rules import Rules
from game.core.table import Table
from game.core.view import Facts, Options, View

UNKNOWN = "?"
MOST_TRIES = 400


def as_table(view: View[Options, Facts]) -> Table[Options, Facts]:
    """A table to try a move on, with UNKNOWN for every card that the viewer does not see."""
    zones = {
        name: Zone([Card(face or UNKNOWN) for face in faces], None)
        for name, faces in view.zones.items()
    }
    return Table(view.seats, view.youngest, view.options, view.facts, zones)


class _Blank(NamedTuple):
    """A card that the seat has not seen since it was shuffled."""

    shuffle: int
    number: int


@dataclass
class _Holding:
    known: Counter[Face] = field(default_factory=Counter)
    blanks: list[_Blank] = field(default_factory=list)  # in the order in which they came


class _Clue(NamedTuple):
    """One of these blanks turned out to be this card, and has left the holding that lists it."""

    face: Face
    blanks: tuple[_Blank, ...]


class Memory(Generic[Options, Facts]):
    """Follows one-faced cards through the zones that a seat cannot see.

    Cards are taken to move unseen only off a shuffled pile, or with their whole zone. A zone
    that holds a secret choice is `counted_with` the zone that it was made from, and in a guess
    another seat has that choice still to make.
    """

    def __init__(
        self,
        rules: Rules[Options, Facts, Any],
        view: View[Options, Facts],
        seen: Sequence[Event] = (),
        counted_with: Mapping[str, str] | None = None,
    ) -> None:
        self._view = view
        self._box = rules.lay_out(view.seats, view.youngest, view.options)
        self._home = {
            name: (counted_with or {}).get(name, name)
            for name, zone in self._box.zones.items()
            if not zone.shows(view.viewer)
        }
        self._holdings = {home: _Holding() for home in self._home.values()}
        for name, home in self._home.items():
            self._holdings[home].known.update(self._box.faces(name))
        self._shuffles: list[Counter[Face]] = []  # the cards of each that have not shown since
        self._clues: list[_Clue] = []  # those with more than one explanation
        self._gone: set[_Blank] = set()  # the blanks that explain the others
        self._counts = dict.fromkeys(self._holdings, 0)
        for name, home in self._home.items():
            self._counts[home] += view.count(name)
        self._unseen = Counter(face for name in view.zones for face in self._box.faces(name))
        self._unseen -= Counter(face for name in view.zones for face in view.faces(name))
        for event in seen:
            self.notice(event)

    def surely_in(self, zone: str) -> list[Face]:
        if zone not in self._home:
            return self._view.faces(zone)
        return list(self._holdings[self._home[zone]].known.elements())

    def notice(self, event: Event) -> None:
        match event:
            case Moved(source, target, face):
                giving, taking = self._holding(source), self._holding(target)
                if giving is taking:
                    return
                if face:
                    self._shown(giving, [face] if source in self._home else [])
                    taking.known[face] += 1
                elif giving.blanks:
                    taking.blanks.append(giving.blanks.pop())
            case Passed(routes):
                arriving = {}
                for route in routes:
                    holding = self._holding(route.source)
                    if None not in route.faces:
                        faces = [face for face in route.faces if face]
                        self._shown(holding, faces if route.source in self._home else [])
                        holding = _Holding(Counter(faces))
                    arriving[route.target] = holding
                self._holdings |= {z: held for z, held in arriving.items() if z in self._home}
            case Shuffled(zone):
                pile = self._holding(zone)
                pile.blanks += [_Blank(len(self._shuffles), n) for n in range(pile.known.total())]
                self._shuffles.append(pile.known)
                pile.known = Counter()

    def guess(self, rng: Random) -> Table[Options, Facts]:
        """One of the tables that agree with all that the seat has seen."""
        view = self._view
        cards = self._remembered(rng) or self._at_random(rng)
        zones = {}
        for name, zone in self._box.zones.items():
            faces = cards.get(name, []) if name in self._home else view.faces(name)
            zones[name] = Zone([Card(face) for face in faces], zone.seen_by)
        return Table(view.seats, view.youngest, view.options, view.facts, zones)

    def _holding(self, zone: str) -> _Holding:
        """A zone in sight needs no remembering, and gets a holding that is thrown away."""
        return self._holdings[self._home[zone]] if zone in self._home else _Holding()

    def _shown(self, holding: _Holding, faces: Iterable[Face]) -> None:
        for face in faces:
            if holding.known[face]:
                holding.known[face] -= 1
                continue
            clue = _Clue(face, tuple(holding.blanks))
            match _suspects(clue, self._shuffles, self._gone):
                case [blank]:
                    holding.blanks.remove(blank)
                    self._gone.add(blank)
                    self._shuffles[blank.shuffle][face] -= 1
                case _:
                    self._clues.append(clue)

    def _remembered(self, rng: Random) -> dict[str, list[Face]] | None:
        """The cards of each hidden zone, or None if the events do not lead to the view."""
        left, gone = [cards.copy() for cards in self._shuffles], set(self._gone)
        if not _explain(self._clues, left, gone, rng, iter(range(MOST_TRIES))):
            return None
        piles = [_shuffled(cards.elements(), rng) for cards in left]
        cards = {}
        for home, holding in self._holdings.items():
            blanks = [blank for blank in holding.blanks if blank not in gone]
            guessed = [piles[blank.shuffle].pop() for blank in blanks if piles[blank.shuffle]]
            cards[home] = _shuffled([*holding.known.elements(), *guessed], rng)
        fits = {home: len(faces) for home, faces in cards.items()} == self._counts
        every = Counter(face for faces in cards.values() for face in faces)
        return cards if fits and every == self._unseen else None

    def _at_random(self, rng: Random) -> dict[str, list[Face]]:
        """With no memory to go by, each pile is first filled with its own sort of card."""
        unseen = _shuffled(self._unseen.elements(), rng)
        cards = {}
        for home, count in self._counts.items():
            own = set(self._box.faces(home))
            cards[home] = [face for face in unseen if face in own][:count]
            for face in cards[home]:
                unseen.remove(face)
        rng.shuffle(unseen)
        for home, count in self._counts.items():
            cards[home] += [unseen.pop() for _ in range(count - len(cards[home]))]
        return cards


def _shuffled(faces: Iterable[Face], rng: Random) -> list[Face]:
    cards = list(faces)
    rng.shuffle(cards)
    return cards


def _suspects(clue: _Clue, left: list[Counter[Face]], gone: set[_Blank]) -> list[_Blank]:
    """Of each shuffle that could have held the card, the blank that came last: that one leaves
    the most room for earlier clues."""
    latest = {blank.shuffle: blank for blank in clue.blanks if blank not in gone}
    return [blank for shuffle, blank in latest.items() if left[shuffle].get(clue.face)]


def _explain(
    clues: list[_Clue],
    left: list[Counter[Face]],
    gone: set[_Blank],
    rng: Random,
    tries: Iterator[int],
) -> bool:
    """Find a blank for every clue, and take the cards out of `left`. The tightest clue is first."""
    if not clues:
        return True
    choices = [_suspects(clue, left, gone) for clue in clues]
    index = choices.index(min(choices, key=len))
    face, others = clues[index].face, clues[:index] + clues[index + 1 :]
    for blank, _ in zip(rng.sample(choices[index], len(choices[index])), tries, strict=False):
        gone.add(blank)
        left[blank.shuffle][face] -= 1
        if _explain(others, left, gone, rng, tries):
            return True
        gone.remove(blank)
        left[blank.shuffle][face] += 1
    return False
