"""The picture rules of Animal Party."""

from game.party import GAME
from game.storage.decks import options_for
from scenes.controls.key_caps import key_cap
from scenes.party.cards import banned, figure, party_card
from scenes.party.pieces import blanket, star
from scenes.shell.game_screens import Page
from scenes.stage.pictures import Group, Picture, art, group, icon, side_by_side
from scenes.stage.words import Line
from scenes.table.hands import curtain_page


def pages() -> list[Page]:
    """The examples are from the standard deck."""
    deck = options_for(GAME, {}).deck
    then, equals, plus = icon("next", 90), icon("equals", 70), icon("plus", 60)

    def cards(*faces: str | None, width: float = 200, gap: float = 14) -> Picture:
        return side_by_side(*(party_card(deck, face, width) for face in faces), gap=gap)

    def row(*pictures: Picture) -> Picture:
        return side_by_side(*pictures, gap=22)

    def thing(face: str, size: float = 140) -> Picture:
        return figure(deck.kind(face), size)

    guests = side_by_side(*map(thing, ("balloon", "beaver", "cake")), gap=0)
    party = group(blanket(0, 480, 280), (guests, 0, 20))
    backs = cards(None, None, None, width=150, gap=-90)
    left = icon("back", 110)
    hand = Group(
        600,
        400,
        (
            (row(key_cap("1", 70), cards("cake", "beaver", "balloon", width=130)), -40, -120),
            (row(key_cap("2", 70), cards("present", "bird", "mouse", width=130)), -40, 26),
            (side_by_side(*(key_cap(key, 70) for key in "123"), gap=74), 6, 150),
        ),
    )
    return [
        Page(
            row(cards("cake", "beaver", "balloon", width=180), then, party),
            Line("Everyone secretly picks one card for their party."),
        ),
        Page(
            row(left, backs, left, backs, left, backs),
            Line("We show our cards together, and pass the rest to the left until none remain."),
        ),
        Page(
            row(cards("beaver", "cake"), equals, star(6, 200), then, art("props/trophy", 240)),
            Line("The bottom of a card shows its points. The party with the most points wins!"),
        ),
        Page(
            row(cards("balloon", "balloon", "balloon"), equals, star(13, 200)),
            Line("The more balloons, the better, up to four."),
            is_ours=True,
        ),
        Page(
            row(cards("present", "present"), equals, star(9, 200)),
            Line("Presents only score in pairs."),
            is_ours=True,
        ),
        Page(
            row(cards("music"), plus, art("props/crown", 200), equals, star(7, 200)),
            Line("The party with the most music gets a bonus."),
            is_ours=True,
        ),
        Page(
            side_by_side(
                row(cards("bird"), plus, thing("music", 170)),
                row(cards("mole"), plus, banned(thing("balloon", 170))),
                gap=150,
            ),
            Line("Birds love music. Moles don’t like balloons."),
            is_ours=True,
        ),
        Page(
            side_by_side(
                row(cards("mouse"), plus, thing("cake", 170)),
                row(cards("hat"), plus, side_by_side(thing("beaver"), thing("bird"), gap=0)),
                gap=120,
            ),
            Line("Mice score for every cake, and hats for every different guest."),
            is_ours=True,
        ),
        Page(
            row(star(30, 200), equals, star(30, 200), then, *[art("props/trophy", 220)] * 2),
            Line("The last card comes by itself. With equal points, you win together."),
            is_ours=True,
        ),
        curtain_page(),
        Page(
            row(hand, key_cap("2", 100), key_cap("3", 100), then, cards("mouse")),
            Line("With open hands and your own buttons, press for the row and then for the card."),
            is_ours=True,
        ),
    ]
