"""What every game with hands offers and explains: hidden behind the curtain, or open."""

from game.play.lineup import Lineup
from scenes.shell.figures import animal_card, card_back
from scenes.shell.game_screens import Mode, Page
from scenes.stage.pictures import Art, Group, icon, side_by_side
from scenes.stage.words import N_, Line


def hidden_hand(width: float = 64) -> Group:
    backs = side_by_side(*[card_back(width, width * 1.25)] * 3, gap=-width / 5)
    return side_by_side(icon("eye-closed", width), backs)


def open_hand(width: float = 64) -> Group:
    cards = (animal_card(animal, width, width * 1.25) for animal in ("beaver", "bird", "mouse"))
    return side_by_side(icon("eye", width), side_by_side(*cards, gap=-width / 5))


def hidden_or_open(lineup: Lineup, has_touch: bool) -> list[Mode]:
    """The ways of a game whose options have `open_hands`."""
    return [
        Mode("hidden", hidden_hand(), N_("Secret hands"), {"open_hands": False}),
        Mode("open", open_hand(), N_("Open hands, for small children"), {"open_hands": True}),
    ]


def curtain_page() -> Page:
    halves = (
        Art(220, 280, "props/curtain", mirrored=right, stretched=True) for right in (False, True)
    )
    return Page(
        side_by_side(side_by_side(*halves, gap=0), open_hand(170), gap=120),
        Line("A curtain hides your cards from the others. You can also play with open hands."),
        is_ours=True,
    )
