"""How the cards of a deck are named and pictured, and how they name each other."""

from collections.abc import Iterator
from typing import Literal, get_args

from game.core.decks import DeckFault, Values, meant
from game.core.text import N_

Picture = Literal[
    "cake", "balloon", "present", "music", "hat", "beaver", "bird", "mouse", "mole",
    "tiger", "anteater", "flamingo", "crocodile", "zebra",
]  # fmt: skip
PICTURES: tuple[str, ...] = get_args(Picture)


def settle_names(cards: list[Values]) -> None:
    """Make each name a face, which is in small letters, and number the kinds that look alike."""
    named = [card for card in cards if "name" in card]
    for card in named:
        typed = card["name"]
        drawing = None if "picture" in card else meant(typed, PICTURES)
        card["name"] = drawing or typed.lower()
        if typed != card["name"] and card["name"] != _picture(card):
            card["label"] = typed
    names, pictures = [card["name"] for card in named], [_picture(card) for card in named]
    for number, (card, picture) in enumerate(zip(named, pictures, strict=True), start=1):
        if pictures.count(picture) > 1:
            card["twin"] = pictures[:number].count(picture)
    for card in cards:
        if "other" in card:
            card["other"] = meant(card["other"], names) or card["other"]
        if "others" in card:
            card["others"] = tuple(meant(name, names) or name for name in card["others"])


def name_faults(cards: list[Values]) -> Iterator[DeckFault]:
    """A card has no name here if its name could not be read."""
    names = [card.get("name") for card in cards]
    for entry, (card, name) in enumerate(zip(cards, names, strict=True)):
        if name and name in names[:entry]:
            yield DeckFault(N_("an earlier card has the same name"), entry=entry, key="name")
        if name and not card.get("picture") and name not in PICTURES:
            template = N_("it needs a “picture”: a file such as “cat.jpg” or one of {choices}")
            yield DeckFault(template, entry=entry, key="picture", choices=", ".join(PICTURES))
        key = "other" if "other" in card else "others"
        others = [card["other"]] if "other" in card else card.get("others", ())
        for other in dict.fromkeys(others):
            if other not in names and None not in names:
                template = N_("the deck has no card named “{name}”")
                yield DeckFault(template, entry=entry, key=key, name=other)
            if others.count(other) > 1:
                yield DeckFault(N_("“{name}” is listed twice"), entry=entry, key=key, name=other)


def _picture(card: Values) -> object:
    return card.get("picture") or card["name"]
