"""The ways of playing Animal Party."""

from game.play.lineup import Lineup
from scenes.shell.game_screens import Mode
from scenes.stage.pictures import Group, icon, side_by_side
from scenes.stage.words import N_
from scenes.table.hands import hidden_hand, hidden_or_open, open_hand


def hidden_then_open(width: float) -> Group:
    return side_by_side(hidden_hand(width), icon("next", width * 0.7), open_hand(width), gap=6)


def modes(lineup: Lineup, has_touch: bool) -> list[Mode]:
    """To open the hands after a lap only saves curtains, so it is offered where there are any."""
    usual = hidden_or_open(lineup, has_touch)
    if len(lineup.people) < 2 or not lineup.at_the_screen:
        return usual
    label = N_("Secret hands for one lap")
    return [Mode("lap", hidden_then_open(37), label, {"open_after_lap": True}), *usual]
