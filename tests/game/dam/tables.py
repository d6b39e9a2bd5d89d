"""Dam tables laid out by hand."""

from game.core.cards import Card
from game.core.events import Announcement
from game.core.match import Match
from game.dam import GAME
from game.dam.deck import ANIMALS, MATERIALS
from game.dam.events import ActionBegan
from game.dam.rules import ROW, Build, Facts
from game.storage.decks import options_for

OPTIONS = options_for(GAME, {})
COLLECTOR = dict(zip(MATERIALS, ANIMALS, strict=True))


def card(name):
    """A name such as "wood 2" is that card of the standard deck. Other names are faces already."""
    words = name.split()
    return " ".join(words + [COLLECTOR[words[0]]] * int(words[1])) if len(words) == 2 else name


def cards(names):
    return [card(name.strip()) for name in names.split(",") if name.strip()]


def dealt(seats=2, seed=1):
    return Match.begin(GAME, seats, OPTIONS, seed)


def position(seats=2, row="rock 3, rock 3, dirt 3, dirt 3", facts=None, **zones):
    """Seat 0 to move. `hand="bird, mole"` is its hand, and `hand1` that of seat 1."""
    match = dealt(seats)
    table = match.table
    table.facts = Facts(**facts or {})
    given = {"hand": "", "hand1": "", "discard": "mouse", **zones}
    for name, names in given.items():
        kind = name.rstrip("0123")
        zone = name if name in table.zones else f"{kind}/{name[len(kind) :] or 0}"
        table.zones[zone].cards = [Card(face) for face in cards(names)]
    for slot, zone in enumerate(ROW):
        table.zones[zone].cards = [Card(face) for face in cards(row)[slot : slot + 1]]
    return match


def builds(match, slot=0):
    return [move for move in match.moves(0) if isinstance(move, Build) and move.slot == slot]


def build(match):
    (move,) = builds(match)
    assert match.play(0, move)


def announced(match):
    news = (event for event in match.log[-1].events if isinstance(event, Announcement))
    return [type(event) for event in news if not isinstance(event, ActionBegan)]
