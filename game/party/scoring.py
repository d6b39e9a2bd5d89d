"""What the parties score, and why. `parties` is always one list of faces for each seat."""

from collections.abc import Sequence

from msgspec import Struct

from game.core.cards import Face
from game.party.deck import Counts, Deck, Kind, Most

Parties = Sequence[Sequence[Face]]


class Tally(Struct, frozen=True):
    """One kind of card in one party. Cards are given by their places in the party."""

    kind: Kind
    points: int
    earn: tuple[int, ...]  # the cards that do well: they get a bonus, or escape a penalty
    miss: tuple[int, ...]  # those that do not: an odd present, a bird with no music
    rests_on: tuple[int, ...]  # the other cards that bring the bonus, or that spoil it
    lacks: tuple[Face, ...]  # the kinds that the rule names and the party does not have
    most: tuple[int, ...]  # for a Most card, the seats that have the most


def counted(deck: Deck, party: Sequence[Face]) -> dict[Face, int]:
    return {kind.name: party.count(kind.name) for kind in deck.cards}


def sides(deck: Deck, parties: Parties, seat: int) -> tuple[dict[Face, int], list[Counts]]:
    """A seat's own party and its rivals', counted."""
    rivals: list[Counts] = [counted(deck, each) for n, each in enumerate(parties) if n != seat]
    return counted(deck, parties[seat]), rivals


def total(deck: Deck, party: Counts, rivals: Sequence[Counts]) -> int:
    return sum([kind.score(party, rivals) for kind in deck.cards if party[kind.name]])


def totals(deck: Deck, parties: Parties) -> list[int]:
    return [total(deck, *sides(deck, parties, seat)) for seat in range(len(parties))]


def would_add(deck: Deck, parties: Parties, seat: int, face: Face) -> int:
    """How a party's score would change if it got this card now. A card can cost points."""
    party, rivals = sides(deck, parties, seat)
    return total(deck, party | {face: party[face] + 1}, rivals) - total(deck, party, rivals)


def tallies(deck: Deck, parties: Parties, seat: int) -> list[Tally]:
    """A party's score, kind by kind in the deck's order, for the kinds that it has."""
    return [_tally(deck, kind, parties, seat) for kind in deck.cards if kind.name in parties[seat]]


def _tally(deck: Deck, kind: Kind, parties: Parties, seat: int) -> Tally:
    party, rivals = sides(deck, parties, seat)
    places = tuple(place for place, face in enumerate(parties[seat]) if face == kind.name)
    earning = kind.earning(party, rivals)
    leading = [n for n in range(len(parties)) if kind.earning(*sides(deck, parties, n))]
    points, met, unmet = kind.score(party, rivals), places[:earning], places[earning:]
    earn, miss = (unmet, met) if kind.is_penalty else (met, unmet)
    if points < 0:
        earn, miss = (), places
    return Tally(
        kind,
        points,
        earn=earn,
        miss=miss,
        rests_on=tuple(n for n, face in enumerate(parties[seat]) if face in kind.rests_on),
        lacks=tuple(name for name in kind.rests_on if not party[name]),
        most=tuple(leading) if isinstance(kind, Most) else (),
    )
