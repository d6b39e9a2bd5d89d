"""Why a card that adds nothing now may still be the one to keep."""

from typing import NamedTuple

from game.core.cards import Face
from game.party.deck import Deck, Set
from game.party.scoring import Parties, totals, would_add


class ScoresLater(NamedTuple):
    partners: tuple[Face, ...]  # the cards that it waits for
    points: int  # what it then adds


class KeptFrom(NamedTuple):
    seat: int
    points: int  # what it would add there


Reason = ScoresLater | KeptFrom


def reason_to_keep(deck: Deck, parties: Parties, seat: int, face: Face) -> Reason | None:
    """The stronger of the two, if there is either."""
    reasons: list[Reason] = [*_hopes(deck, parties, seat, face)]
    to_come = deck.hand_size(len(parties)) - len(parties[seat]) - 1
    for step in range(1, min(len(parties), to_come + 1)):  # those whom the hand still reaches
        rival = (seat + step) % len(parties)
        reasons.append(KeptFrom(rival, would_add(deck, parties, rival, face)))
    best = max(reasons, key=lambda reason: reason.points, default=None)
    return best if best and best.points > 0 else None


def _hopes(deck: Deck, parties: Parties, seat: int, face: Face) -> list[ScoresLater]:
    kind, party = deck.kind(face), parties[seat]
    to_come = deck.hand_size(len(parties)) - len(party) - 1
    wanted: list[tuple[Face, ...]] = [(name,) for name in deck.copies]
    if isinstance(kind, Set):
        wanted.append((face,) * (kind.size - party.count(face) % kind.size - 1))

    def score_with(*cards: Face) -> int:
        return totals(deck, [*parties[:seat], [*party, *cards], *parties[seat + 1 :]])[seat]

    def is_left(partners: tuple[Face, ...]) -> bool:
        gone = sum(each.count(partners[0]) for each in parties) + (partners[0] == face)
        return len(partners) <= min(to_come, deck.copies[partners[0]] - gone)

    return [
        ScoresLater(partners, score_with(face, *partners) - score_with(*partners))
        for partners in wanted
        if partners and is_left(partners)
    ]
