"""How a party's cards of one kind come to their points, as a sum in pictures.

An equals sign stands only in true arithmetic. What is merely looked up gets an arrow.
"""

from game.party.deck import Counts, Deck, Flat, Kind, Ladder, Most, Per, Set, Variety, With, Without
from scenes.party.cards import banned, coin, figure, huddle
from scenes.party.pieces import star
from scenes.stage.palette import SAND
from scenes.stage.pictures import Box, Group, Picture, art, group, icon, side_by_side
from scenes.stage.text import numeral


def sum_for(deck: Deck, kind: Kind, party: Counts, rivals: list[Counts], unit: float = 1) -> Group:
    """It is 76 units high."""
    size, count = 52 * unit, party[kind.name]
    own, times = figure(kind, size), icon("times", 18 * unit)

    def so_many(number: int, picture: Picture) -> Group:
        return side_by_side(numeral(number, round(36 * unit)), picture, gap=0)

    def worth(points: int) -> Group:
        return coin(points, 42 * unit)

    def other(name: str, size: float = size) -> Picture:
        return figure(deck.kind(name), size)

    sign = "equals"
    terms: list[Picture] = [so_many(count, own)]
    match kind:
        case Flat():
            terms += [times, worth(kind.points)]
        case Ladder():
            sign = "next"
        case Set():
            cards = huddle([own] * kind.size, 88 * unit)
            full_set = group(
                Box(cards.width + 8 * unit, 60 * unit, SAND, 14 * unit, 2), (cards, 0, 0)
            )
            terms = [so_many(count // kind.size, full_set), times, worth(kind.points)]
        case Most():
            terms += [times, worth(kind.points)]
            if kind.earning(party, rivals):
                crown = art("props/crown", 36 * unit), 0, -30 * unit
                terms += [icon("plus", 18 * unit), group(worth(kind.bonus), crown)]
        case With() | Without():
            company = other(kind.other, 42 * unit)
            company = company if party[kind.other] else banned(company)
            each = kind.points if kind.earning(party, rivals) else kind.otherwise
            terms = [so_many(count, side_by_side(own, company, gap=0)), times, worth(each)]
        case Per():
            partners = so_many(party[kind.other], other(kind.other))
            terms += [times, partners, times, worth(kind.points)]
        case Variety():
            present = [name for name in kind.others if party[name]]
            guests = huddle([other(name, 40 * unit) for name in present or kind.others], 72 * unit)
            terms += [times, so_many(len(present), guests), times, worth(kind.points)]
    total = star(kind.score(party, rivals), 76 * unit)
    return side_by_side(*terms, icon(sign, 22 * unit), total, gap=2 * unit)
