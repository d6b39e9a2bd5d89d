"""What Joe says at the river."""

from game.dam.advice import Loss, Reason
from game.dam.rules import Build, Draw, Move, Swap
from scenes.dam.turn import Plan, Turn
from scenes.stage.words import Line
from scenes.table.people import LOOK

BEGINS = Line("You have the beaver’s trading card, so you begin.")
FIRST_ACTION = Line("Take an animal, build, or swap hands.")
SECOND_ACTION = Line("You have one more go.")
NOTHING_TO_TAKE = Line("No animals are left. Build, swap hands, or pass.")
TOO_FEW = Line("You need more animals for that card.")
EMPTY_PILE = Line("That pile is empty.")
SWAPPING = Line("Let’s swap hands!")
SET_ASIDE = Line("That card does not fit yet. It waits in the water.")
JOINS = Line("Now a waiting card fits, too!")
RESHUFFLE = Line("Let’s shuffle the animals into a new pile.")
PASSING = Line("Pass!")
ENDINGS = {
    "dam complete": Line("Ten points! The dam reaches the other side!"),
    "last card": Line("That was the last building card. The longest dam wins!"),
    "standstill": Line("Nobody is building any more. The longest dam wins!"),
}
BUILT = {
    "wood": Line("Wood for the dam!"),
    "leaves": Line("Leaves for the dam!"),
    "dirt": Line("Dirt for the dam!"),
    "rock": Line("Rock for the dam!"),
}
_REASONS = {
    "wins": Line("This card finishes your dam!"),
    "builds": Line("This card makes your dam longer."),
    "saves for later": Line("This card does not fit yet, but it may fit later."),
    "completes": Line("This is the last animal you need for the card with the light."),
    "brings closer": Line("This animal helps you pay for the card with the light."),
    "useful hand": Line("That hand can pay for the card with the light."),
    "bigger hand": Line("That hand has more cards than yours."),
    "fresh hand": Line("That hand may suit you better than yours."),
    "more animals": Line("More animals will help you build."),
    "nothing to draw": Line("There is nothing to take, so pass."),
}


def because(reason: Reason) -> Line:
    return _REASONS[reason.why]


def do_it(move: Move) -> Line:
    """A lesson's short nudge, after its explanation."""
    match move:
        case Draw():
            return Line("Take that card!")
        case Swap():
            return Line("Press the robot to swap!")
        case Build():
            return Line("Press that building card!")
    return LOOK


def question(turn: Turn) -> Line | None:
    """What the open sheet asks."""
    match turn.open:
        case Loss():
            return Line("Your hand was swapped! Here are your new cards.")
        case Swap():
            return Line("Swap all your cards for theirs?")
        case Plan() as plan:
            return _about_a_plan(plan)
    return None


def _about_a_plan(plan: Plan) -> Line:
    if plan.card is None:
        return Line("Which waiting card joins first?")
    if plan.preview is None:
        return Line("It fits at both ends. Left or right?")
    if plan.preview.end is None:
        return Line("It does not fit yet, and would have to wait. Take it anyway?")
    if plan.preview.wins:
        return Line("This finishes your dam! Press the tick.")
    if len(plan.payments) > 1:
        return Line("Choose how to pay, and press the tick.")
    return Line("It goes here. Press the tick to build!")
