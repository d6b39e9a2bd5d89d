"""What a kind of card scores: as a sentence with the deck's figures, and as Joe's lines."""

from game.core.cards import Face
from game.party.deck import Deck, Flat, Kind, Ladder, Most, Per, Set, Variety, With, Without
from scenes.stage.words import N_, Line, _, ngettext

PICK_ONE = Line("Pick a card for your party!")
# For each picture: its name within a sentence, and how Joe calls it.
_NAMES = {
    "cake": (N_("cake"), Line("Cake!")),
    "balloon": (N_("balloon"), Line("Balloons!")),
    "present": (N_("present"), Line("Presents!")),
    "music": (N_("music"), Line("Music!")),
    "hat": (N_("party hat"), Line("Party hats!")),
    "beaver": (N_("beaver"), Line("Beavers!")),
    "bird": (N_("bird"), Line("Birds!")),
    "mouse": (N_("mouse"), Line("Mice!")),
    "mole": (N_("mole"), Line("Moles!")),
    "tiger": (N_("tiger"), Line("Tigers!")),
    "anteater": (N_("anteater"), Line("Anteaters!")),
    "flamingo": (N_("flamingo"), Line("Flamingos!")),
    "crocodile": (N_("crocodile"), Line("Crocodiles!")),
    "zebra": (N_("zebra"), Line("Zebras!")),
}
_RULES = {
    Flat: Line("These cards always score."),
    Ladder: Line("Collect these cards, step by step."),
    Set: Line("These cards only score in full sets."),
    Most: Line("Whoever has the most gets a bonus."),
    With: Line("These cards like a party with:"),
    Without: Line("These cards like a party without:"),
    Per: Line("These cards score for all your:"),
    Variety: Line("These cards score for each of these:"),
}
_PAIRS = Line("These cards only score in pairs.")
_COSTLY = Line("Careful! These cards can cost points.")
_OWN_PICTURE = Line("Your own card!")


def is_renamed(kind: Kind) -> bool:
    """Whether a family gave it a name of their own, which is not translated."""
    return kind.name != kind.art


def call(kind: Kind) -> Line:
    line = _NAMES[kind.art][1] if kind.art else _OWN_PICTURE
    return line.captioned(f"{kind.label or kind.name}:") if is_renamed(kind) else line


def spoken(deck: Deck, kind: Kind) -> list[Line]:
    warning = [_COSTLY] if kind.can_cost else []
    if not kind.is_penalty:
        rule = _PAIRS if isinstance(kind, Set) and kind.size == 2 else _RULES[type(kind)]
    elif isinstance(kind, With):
        rule = _RULES[Without]
    elif isinstance(kind, Without):
        rule = _RULES[With]
    elif kind.rests_on:
        rule = _RULES[Without]
    else:
        return [call(kind), *warning]
    return [call(kind), rule, *(call(deck.kind(name)) for name in kind.rests_on), *warning]


def sentence(deck: Deck, kind: Kind) -> str:
    others = ", ".join(name_of(deck, name) for name in kind.rests_on)
    match kind:
        case Flat() if kind.is_penalty:
            text = ngettext(
                "Each costs {points} point.", "Each costs {points} points.", -kind.points
            )
            return text.format(points=-kind.points)
        case Most() if kind.is_penalty:
            text = _("Each scores {points}, but the party with the most loses {bonus}.")
            return text.format(points=kind.points, bonus=-kind.bonus)
        case Flat():
            text = ngettext(
                "Each scores {points} point.", "Each scores {points} points.", kind.points
            )
            return text.format(points=kind.points)
        case Ladder():
            counts = ", ".join(str(n + 1) for n in range(len(kind.steps)))
            text = _("With {counts} of them, you score {steps} in all. More add nothing.")
            return text.format(counts=counts, steps=", ".join(map(str, kind.steps)))
        case Set():
            text = _("Every {size} of them score {points} together. Any left over score nothing.")
            return text.format(size=kind.size, points=kind.points)
        case Most():
            text = _("Each scores {points}, and the party with the most gets {bonus} more.")
            return text.format(points=kind.points, bonus=kind.bonus)
        case With():
            text = _("Each scores {points} if your party has any {other}, or else {otherwise}.")
            return text.format(points=kind.points, other=others, otherwise=kind.otherwise)
        case Without():
            text = _("Each scores {points} if your party has no {other}, or else {otherwise}.")
            return text.format(points=kind.points, other=others, otherwise=kind.otherwise)
        case Per():
            text = _("Each scores {points} for every {other} at your party.")
            return text.format(points=kind.points, other=others)
        case Variety():
            text = _("Each scores {points} for each of these that your party has: {others}.")
            return text.format(points=kind.points, others=others)


def name_of(deck: Deck, face: Face) -> str:
    kind = deck.kind(face)
    if is_renamed(kind):
        return kind.label or face
    return _(_NAMES[face][0])
