"""The pages of the help that are about the deck in use."""

import math

from game.core.cards import Face
from game.party import GAME
from game.party.deck import Deck, Kind, Ladder, Most, Per, Set, Variety, With, Without
from game.storage.decks import options_for
from scenes.party import wording
from scenes.party.cards import banned, deck_cards, figure, party_card
from scenes.party.pieces import star
from scenes.shell.decks import laid_out
from scenes.shell.game_screens import Page
from scenes.stage.pictures import Picture, art, icon, side_by_side
from scenes.stage.words import Line

_PLUS, _EQUALS = icon("plus", 60), icon("equals", 70)


def deck_pages(deck: Deck) -> list[Page]:
    is_standard = deck.cards == options_for(GAME, {}).deck.cards
    rules = _standard_rules(deck) if is_standard else [_rule(deck, kind) for kind in deck.cards]
    kinds = len(deck.cards)
    copies = Page(
        laid_out(deck_cards(deck), columns=kinds if kinds <= 8 else math.ceil(kinds / 2)),
        Line("This is how many there are of each card."),
        is_ours=is_standard,
    )
    return [*rules, copies]


def _rule(deck: Deck, kind: Kind) -> Page:
    """A small party that meets the rule, and what this kind scores in it."""
    count = 1
    if isinstance(kind, Set):
        count = kind.size
    elif isinstance(kind, Ladder):
        count = min(len(kind.steps), 3)
    partners = kind.rests_on if isinstance(kind, With | Per | Variety) else ()
    partners = tuple(name for name in partners[:3] if name != kind.name)
    party = dict.fromkeys(deck.copies, 0) | dict.fromkeys(partners, 1) | {kind.name: count}
    beside: list[Picture] = [figure(deck.kind(name), 150) for name in partners]
    if isinstance(kind, Without) and kind.other != kind.name:
        beside = [banned(figure(deck.kind(kind.other), 150))]
    elif isinstance(kind, Most):
        beside = [art("props/crown", 180)]
    cards = side_by_side(*[party_card(deck, kind.name, 190)] * count, gap=-20)
    terms = [cards, *([_PLUS, *beside] if beside else []), _EQUALS]
    name, *rule = wording.spoken(deck, kind)
    caption = f"{name.caption} {wording.sentence(deck, kind)}"
    picture = _row(*terms, star(kind.score(party, []), 200))
    return Page(picture, name.captioned(caption), then=rule)


def _standard_rules(deck: Deck) -> list[Page]:
    def cards(*faces: Face) -> Picture:
        return side_by_side(*(party_card(deck, face, 200) for face in faces), gap=14)

    def thing(face: Face, size: float = 140) -> Picture:
        return figure(deck.kind(face), size)

    return [
        Page(
            _row(cards("balloon", "balloon", "balloon"), _EQUALS, star(13, 200)),
            Line("The more balloons, the better, up to four."),
            is_ours=True,
        ),
        Page(
            _row(cards("present", "present"), _EQUALS, star(9, 200)),
            Line("Presents only score in pairs."),
            is_ours=True,
        ),
        Page(
            _row(cards("music"), _PLUS, art("props/crown", 200), _EQUALS, star(7, 200)),
            Line("The party with the most music gets a bonus."),
            is_ours=True,
        ),
        Page(
            side_by_side(
                _row(cards("bird"), _PLUS, thing("music", 170)),
                _row(cards("mole"), _PLUS, banned(thing("balloon", 170))),
                gap=150,
            ),
            Line("Birds love music. Moles don’t like balloons."),
            is_ours=True,
        ),
        Page(
            side_by_side(
                _row(cards("mouse"), _PLUS, thing("cake", 170)),
                _row(cards("hat"), _PLUS, side_by_side(thing("beaver"), thing("bird"), gap=0)),
                gap=120,
            ),
            Line("Mice score for every cake, and hats for every different guest."),
            is_ours=True,
        ),
    ]


def _row(*pictures: Picture) -> Picture:
    return side_by_side(*pictures, gap=22)
