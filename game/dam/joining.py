"""Where a building card can join a dam, and whether the choice changes anything."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from game.core.cards import Face
from game.dam.deck import building

End = Literal["left", "right"]
Piece = tuple[str, int]  # material and score: all that counts once a card is paid for
GOAL = 10


def dam_score(dam: Sequence[Face]) -> int:
    return sum([building(face).score for face in dam])


def matches(one: Face, other: Face) -> bool:
    """Whether two building cards may lie side by side."""
    return _match(_piece(one), _piece(other))


class Site(NamedTuple):
    """All that decides how a dam can grow."""

    ends: tuple[Piece, ...]  # left and right, or none before the first card
    score: int
    aside: tuple[Piece, ...]
    is_final: bool  # no building card is left to take, so only the score still matters


def site(
    dam: Sequence[Face], aside: Sequence[Face], is_final: bool = False, head_start: int = 0
) -> Site:
    ends = (_piece(dam[0]), _piece(dam[-1])) if dam else ()
    return Site(ends, head_start + dam_score(dam), tuple(sorted(map(_piece, aside))), is_final)


@lru_cache(maxsize=4096)
def ends_for(place: Site, card: Face) -> Sequence[End]:
    """The ends worth choosing between for a card just taken. With none, it is set aside."""
    return list(_distinct_ends(place, _piece(card)))


def joins_for(place: Site, aside: Sequence[Face]) -> list[tuple[Face, End]]:
    """The ways to go on joining set-aside cards: just one, if they all come to the same."""
    joins = {
        (card, end): outcomes
        for piece, card in {_piece(card): card for card in aside}.items()
        for end, outcomes in _distinct_ends(_lifted(place, piece), piece).items()
    }
    if len(set(joins.values())) > 1:
        return list(joins)
    return sorted(joins, key=lambda join: join[1] == "left")[:1]


@lru_cache(maxsize=4096)
def best_score(place: Site, card: Face, end: End, from_aside: bool = False) -> int:
    """The most that the dam can score, up to the goal, once this card and its chain have joined."""
    piece = _piece(card)
    grown = _grown(_lifted(place, piece) if from_aside else place, piece, end)
    return max(outcome.score for outcome in _outcomes(grown))


def _piece(face: Face) -> Piece:
    return building(face)[:2]


def _match(one: Piece, other: Piece) -> bool:
    return one[0] == other[0] or one[1] == other[1]


def _fitting_ends(place: Site, piece: Piece) -> list[End]:
    if not place.ends:
        return ["right"]
    ends: dict[End, Piece] = {"right": place.ends[1], "left": place.ends[0]}
    return [end for end, last in ends.items() if _match(piece, last)]


def _distinct_ends(place: Site, piece: Piece) -> dict[End, frozenset[Site]]:
    ends = {end: _outcomes(_grown(place, piece, end)) for end in _fitting_ends(place, piece)}
    if ends.get("left") == ends.get("right"):
        ends.pop("left", None)
    return ends


def _lifted(place: Site, piece: Piece) -> Site:
    index = place.aside.index(piece)
    return place._replace(aside=place.aside[:index] + place.aside[index + 1 :])


def _grown(place: Site, piece: Piece, end: End) -> Site:
    """A dam plays just like its mirror image, so the ends come back sorted."""
    left, right = place.ends or (piece, piece)
    kept = right if end == "left" else left
    return Site(tuple(sorted((kept, piece))), place.score + piece[1], place.aside, place.is_final)


@lru_cache(maxsize=16384)
def _outcomes(place: Site) -> frozenset[Site]:
    """Every way in which the dam can stand when nothing more joins. All wins are alike."""
    if place.score >= GOAL:
        return frozenset([Site((), GOAL, (), True)])
    further = frozenset(
        outcome
        for piece in set(place.aside)
        for end in _fitting_ends(place, piece)
        for outcome in _outcomes(_grown(_lifted(place, piece), piece, end))
    )
    return further or frozenset([Site((), place.score, (), True) if place.is_final else place])
