"""The picture rules of Animal Zoo, and its modes."""

from game.animal_zoo.hands import FULL_ZOO, Options
from game.play.lineup import Lineup
from scenes.animal_zoo.booths import offer_picture
from scenes.animal_zoo.cards import prop_button, size_tile
from scenes.animal_zoo.pens import filled_pen
from scenes.shell.figures import animal_card, seat_mark
from scenes.shell.game_screens import Mode, Page
from scenes.stage.palette import GO
from scenes.stage.pictures import Group, Picture, art, icon, side_by_side
from scenes.stage.widgets import round_button
from scenes.stage.words import N_, Line
from scenes.table.hands import curtain_page, hidden_hand, open_hand


def modes(lineup: Lineup, has_touch: bool) -> list[Mode]:
    bell, turns = art("props/bell", 80), icon("turns", 64)
    crates = side_by_side(*[art("props/crate", 76)] * 3, gap=0)
    in_turns = [
        _mode("turns", turns, hidden_hand(), N_("Take turns, with secret hands"), "hidden", True),
        _mode("open-turns", turns, open_hand(), N_("Take turns, with open hands"), "open", True),
    ]
    if len(lineup.sharing) > 1 and not has_touch:
        return in_turns
    secret = _mode("live", bell, hidden_hand(), N_("All at once, with secret hands"), "hidden")
    if len(lineup.people) > 1:
        secret = _mode("crates", bell, crates, N_("Crates: all see your stacks’ sizes"), "crates")
    unhidden = _mode("open-live", bell, open_hand(), N_("All at once, with open hands"), "open")
    return [secret, unhidden, *in_turns]


def _mode(
    name: str, pace: Picture, cards: Picture, label: str, hands: str, turns: bool = False
) -> Mode:
    return Mode(name, side_by_side(pace, cards, gap=20), label, {"hands": hands, "turns": turns})


def pages(options: Options) -> list[Page]:
    then, swap = icon("next", 100), icon("swap", 130)
    full = filled_pen(320, "beaver", FULL_ZOO)
    birds = side_by_side(*[animal_card("bird", 190, 190)] * 2)
    marks = (seat_mark(seat, 130) for seat in range(3))
    return [
        Page(
            _row(_pens(230, "beaver", "bird", "mouse"), then, full),
            Line("Collect nine of the same animal."),
        ),
        Page(
            _row(art("props/youngest", 260), then, prop_button("flag", 280, 280)),
            Line("The youngest gives the signal. Then everyone swaps at once!"),
        ),
        Page(
            _row(birds, then, offer_picture(0, 2)),
            Line("Offer cards of one animal. The others only know how many."),
        ),
        Page(
            _row(offer_picture(0, 2), swap, offer_picture(1, 2)),
            Line("Two offers of the same number are swapped."),
        ),
        Page(
            _row(full, then, prop_button("bell", 260, 260), then, art("props/trophy", 240)),
            Line("Nine alike? Be the first to ring the bell, and you win!"),
        ),
        Page(
            _row(offer_picture(0, 1), then, size_tile(3, 108), round_button("again", 130)),
            Line("You have one offer at a time. Change it or take it back whenever you like."),
            is_ours=True,
        ),
        Page(
            _row(offer_picture(1, 2), round_button("swap", 170, GO), birds),
            Line("Press a green offer to swap at once. You keep the animal that you have most of."),
            is_ours=True,
        ),
        Page(
            _row(_pens(230, None, None, None), then, filled_pen(320, None, FULL_ZOO)),
            Line("Crates keep the animals secret. Matching crates share a stack."),
            is_ours=True,
        ),
        Page(
            _row(icon("mouse", 200), icon("turns", 200), *marks),
            Line(
                "With one mouse, take turns. Swap all you like, then offer or pass. No bell needed!"
            ),
            is_ours=True,
        ),
        curtain_page(),
    ]


def _row(*pictures: Picture) -> Group:
    return side_by_side(*pictures, gap=44)


def _pens(width: float, *animals: str | None) -> Group:
    hand = zip(animals, (4, 2, 3), strict=True)
    return side_by_side(*(filled_pen(width, animal, held) for animal, held in hand))
