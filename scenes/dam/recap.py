"""The last few turns in pictures: whose each was, and its two actions."""

from functools import lru_cache

from game.dam.recap import Action, Recap
from game.play.lineup import Lineup
from scenes.dam.cards import building_card, does_not_fit, hand_card
from scenes.shell.figures import seat_token
from scenes.stage.palette import CREAM, GO, SEAT_COLOURS, seat_tint
from scenes.stage.pictures import Box, Group, Picture, group, icon, side_by_side
from scenes.stage.widgets import round_button

MOST_TURNS = 3
_CARD = 104


@lru_cache(maxsize=4)
def recap_picture(lineup: Lineup, turns: tuple[Recap, ...]) -> Group:
    return side_by_side(*(_turn(lineup, turn) for turn in turns), gap=8)


def _turn(lineup: Lineup, turn: Recap) -> Group:
    mat = Box(250, 204, seat_tint(turn.seat), 24, 5, ink=SEAT_COLOURS[turn.seat], shadow=True)
    actions = [(_action(lineup, each), 116 * n - 58, 18) for n, each in enumerate(turn.actions)]
    return group(mat, *actions, (seat_token(lineup, turn.seat, 76), 0, -88))


def _action(lineup: Lineup, action: Action) -> Picture:
    match action.what:
        case "drew":
            return _marked(hand_card(action.card, _CARD), round_button("plus", 46, GO))
        case "built":
            return _marked(building_card(action.card, _CARD), round_button("hammer", 46, GO))
        case "set aside":
            return _marked(building_card(action.card, _CARD), does_not_fit(46))
        case "swapped":
            slip = Box(_CARD, _CARD * 1.4, CREAM, 18)
            return group(
                slip, (icon("swap", 54), 0, -38), (seat_token(lineup, action.other, 76), 0, 26)
            )
    return round_button("skip", _CARD - 10)


def _marked(card: Picture, mark: Picture) -> Group:
    return group(card, (mark, card.width / 2 - 16, card.height / 2 - 6))
