"""The picture rules of Joe's Zoo, and its modes."""

from game.joes_zoo.rules import TREATS_TO_WIN, Options
from game.play.lineup import Lineup
from scenes.controls.key_caps import key_cap
from scenes.joes_zoo.cards import ring_tile
from scenes.shell.figures import animal_card, card_back
from scenes.shell.game_screens import Mode, Page
from scenes.stage.palette import SEAT_COLOURS
from scenes.stage.pictures import Art, art, group, icon, side_by_side
from scenes.stage.widgets import badge
from scenes.stage.words import N_, Line


def modes(lineup: Lineup, has_touch: bool) -> list[Mode]:
    tiger, zebra = ring_tile("tiger", 80), ring_tile("zebra", 80)
    return [
        Mode(
            "plain", side_by_side(tiger, art("props/mystery", 80)), N_("Find out as you play"), {}
        ),
        Mode(
            "look-first",
            side_by_side(tiger, icon("eye", 66), zebra),
            N_("Look under every card first"),
            {"look_first": True},
        ),
    ]


def pages(options: Options) -> list[Page]:
    tiger, zebra, then = ring_tile("tiger", 260), ring_tile("zebra", 260), icon("next", 100)
    walked = [
        group(ring_tile(animal, 190), (badge(step, 76), 80, -90))
        for step, animal in enumerate(("flamingo", "crocodile", "tiger"), start=1)
    ]
    backs = [card_back(170, 170, colour) for colour in SEAT_COLOURS[:3]]
    hiding = side_by_side(tiger, art("props/mystery", 180))
    treats = side_by_side(*[art("props/treat", 120)] * TREATS_TO_WIN, gap=-20)
    return [
        Page(
            side_by_side(tiger, icon("again", 130), zebra, gap=60),
            Line("Every card has another animal on its other side."),
        ),
        Page(
            side_by_side(art("die/3", 200), Art(300, 320, "joe/wave"), *walked, gap=30),
            Line("Roll the die, and I walk that many cards."),
        ),
        Page(
            side_by_side(hiding, *backs, gap=40),
            Line("Everyone guesses in secret who is hiding under my card."),
        ),
        Page(
            side_by_side(
                zebra,
                icon("equals", 100),
                animal_card("zebra", 230, 240),
                then,
                art("props/treat", 120),
                gap=40,
            ),
            Line("I turn the card over, and it stays that way. A right guess earns a treat."),
        ),
        Page(
            side_by_side(treats, then, art("props/trophy", 260), gap=40),
            Line("Six treats win. You can win together, too!"),
        ),
        Page(
            side_by_side(*(key_cap(key, 110) for key in "12345"), then, backs[0], gap=26),
            Line("With your own buttons, you can change your guess until everyone is ready."),
            is_ours=True,
        ),
        Page(
            side_by_side(tiger, icon("eye", 150), zebra, gap=60),
            Line("Small children can look under every card before the game begins."),
            is_ours=True,
        ),
    ]
