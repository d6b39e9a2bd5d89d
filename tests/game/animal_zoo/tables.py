"""Animal Zoo matches with chosen hands."""

from game.animal_zoo import GAME
from game.animal_zoo.hands import ANIMALS, Options, animals_by_group, hand_zones, take_into_hand
from game.animal_zoo.rules import Offer, Start
from game.core.cards import SCREEN, deck
from game.core.events import Announcement
from game.core.match import Match

# A hand is its number of beavers, birds, mice and moles.
MIXED = ((4, 3, 2), (3, 2, 4), (2, 4, 3))
NEARLY_DONE = ((7, 2, 0), (2, 6, 1), (0, 1, 8))
TWO_NEARLY_DONE = ((7, 2, 0, 0), (2, 7, 0, 0), (0, 0, 5, 4), (0, 0, 4, 5))


def begin(seats=3, seed=1, youngest=0, **options):
    return Match.begin(GAME, seats, Options(**options), seed, youngest)


def playing(cards=MIXED, seed=1, **options):
    """A match that has started, with these hands and nothing in its log to give them away."""
    match = begin(len(cards), seed, **options)
    table = match.table
    for seat, counts in enumerate(cards):
        for zone in hand_zones(table, seat):
            table.zones[zone].cards.clear()
        table.zones["deck"].cards = deck(dict(zip(ANIMALS, counts, strict=False)))
        while table.count("deck"):
            take_into_hand(table, "deck", seat)
    table.events.clear()
    match.play(0, Start())
    return match


def offer_of(match, seat, animal, count):
    return Offer(animals_by_group(match.table, seat).index(animal), count)


def offer(match, seat, animal, count):
    assert match.play(seat, offer_of(match, seat, animal, count))


def hands(match):
    held = GAME.rules.report(match.table)["hands"]
    return tuple(tuple(map(cards.count, ANIMALS[: len(held)])) for cards in held)


def offers(match):
    return [match.table.count(f"offer/{seat}") for seat in range(match.table.seats)]


def heard(match, since=-1):
    events = match.events(SCREEN, since)
    return [e for e in events if isinstance(e, Announcement)]
