"""How a game presents itself: its entry in the scenes' catalogue."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from game.core.cards import Face
from game.core.puzzle import Puzzle
from game.core.rules import AnyGame
from game.core.view import View
from game.play.lineup import Lineup
from game.play.scenario import Scenario
from game.storage.decks import options_for
from scenes.shell.decks import DeckCard
from scenes.shell.looking_back import Hindsight, Story
from scenes.shell.ways import Extra, Mode, hidden_or_open, open_hand, options_in
from scenes.stage.pictures import Art, Picture, side_by_side
from scenes.stage.words import Line


@dataclass(frozen=True)
class Page:
    """One page of picture rules."""

    picture: Picture  # at most 1300 by 460
    line: Line
    is_ours: bool = False  # we decided it; the published game does not say
    then: Sequence[Line] = ()  # said after the line, with no caption
    is_printed: bool = True  # False if it is only about playing at the screen
    printed_as: str = ""  # other words for paper; not yet translated


def curtain_page() -> Page:
    halves = (
        Art(220, 280, "props/curtain", mirrored=right, stretched=True) for right in (False, True)
    )
    return Page(
        side_by_side(side_by_side(*halves, gap=0), open_hand(170), gap=120),
        Line("A curtain hides your cards from the others. You can also play with open hands."),
        is_ours=True,
        is_printed=False,
    )


class PrintedCard(NamedTuple):
    front: Picture  # both are enlarged to fit the card
    back: Picture
    copies: int = 1


class Printed(NamedTuple):
    """What a game needs on paper besides its picture rules, given the options in use."""

    cards: Callable[[Any], Sequence[PrintedCard]]
    set_up: Callable[[Any], tuple[Picture, str]]  # how to deal, which the screen does by itself


class PrintedPuzzle(NamedTuple):
    """On a worksheet, a pupil makes a move by circling one picture in each row of `choices`."""

    task: str
    zones: Sequence[tuple[str, Picture]]  # all that the pupil may know, each with its name
    choices: Mapping[str, Sequence[Picture]]  # a single row needs no name
    # For a move and the view before it. Nothing, for a move that takes no thought.
    circled: Callable[[Any, Any], tuple[Picture, ...]]


@dataclass(frozen=True)
class PuzzleScreens:
    """How a game shows its puzzles, if it has any. Its map needs two points: "puzzle/goal", with
    room for 520 by 124, and "puzzle/ending", for a card of up to 1320 by 230."""

    emblem: str  # the drawing on its stones along the trail
    colour: str  # and their ground
    task: Line  # said as a puzzle begins
    rules: Callable[[Any], Mapping[str, Page]]  # for each name in `rules_used`, given the options
    # The goal is a token for each move, at most 56 wide, and then a prize, at most 100 high.
    token: Picture
    prize: Callable[[Puzzle], Picture]
    # Why a solution works, in at most 900 by 190: from its moves, and the views before and after.
    why: Callable[[Puzzle, Sequence[Any], Sequence[View[Any, Any]]], Picture]
    printed: Callable[[Puzzle, View[Any, Any]], PrintedPuzzle]  # given the opening view
    # What a puzzle shows that a game does not, each at the lower right of a zone or a place.
    clues: Callable[[Puzzle, View[Any, Any]], Mapping[str, Picture]] = lambda puzzle, view: {}
    clues_aloud: Callable[[Puzzle, View[Any, Any]], Mapping[str, str]] = lambda puzzle, view: {}
    # If clues fade: the face under a zone's card, and what Joe calls as the child looks.
    under: Callable[[Puzzle, str], tuple[Face, Line]] | None = None


@dataclass(frozen=True)
class Inside:
    """What a game shows once it has been picked."""

    ask: Callable[[Any, Any], Any]  # a seat's choices; see `scenes/table/question.py`
    table: Callable[[Any], Any]  # builds its own parts of the table scene
    pages: Callable[[Any], Sequence[Page]]  # given the options in use
    lesson: Callable[[Lineup, Any], Scenario[Any]]  # the guided game, under these options
    # The modes that suit a line-up and whether it has a touch screen, the usual one first.
    modes: Callable[[Lineup, bool], Sequence[Mode]] = hidden_or_open
    # What else can be chosen for a line-up in a mode. Its options override the mode's.
    extras: Callable[[Lineup, Mode], Sequence[Extra]] = lambda lineup, mode: ()
    # For a game with a deck file: each kind of card in a deck, to be looked at.
    deck_cards: Callable[[Any], Sequence[DeckCard]] | None = None
    puzzles: PuzzleScreens | None = None
    printed: Printed | None = None
    story: Story | None = None  # its button lies at the place "story" on the map
    hindsight: Hindsight | None = None  # and a review's bulb at "goal"


@dataclass(frozen=True)
class GameScreens:
    game: AnyGame
    name: Line
    load: Callable[[], Inside]  # imports it, so that the park need not wait for that
    score_picture: str  # the drawing that stands beside a score
    has_hints: bool = True
    map: str = ""  # its table in `assets/maps`: `ID` unless given
    gate: str = ""  # the drawing of its gate in the park: `gates/ID` unless given
    rival: str = ""  # the drawing of whoever has won when a team has not
    tagline: str = ""  # under its name on the gate; not yet translated
    age: int = 0  # from which it can be played; 0 leaves it off the gate
    minutes: int = 0  # that a game takes; 0 leaves them off the gate
    publisher: str = ""  # who sells it, which is why we do not print it

    def __post_init__(self) -> None:
        object.__setattr__(self, "map", self.map or self.game.id)
        object.__setattr__(self, "gate", self.gate or f"gates/{self.game.id}")

    @cached_property
    def inside(self) -> Inside:
        return self.load()

    def modes_for(self, lineup: Lineup, has_touch: bool, has_switches: bool) -> list[Mode]:
        is_slow = has_switches and bool(lineup.at_the_screen)
        return [
            mode
            for mode in self.inside.modes(lineup, has_touch)
            if not (is_slow and mode.is_a_race)
        ]

    def usual_options(self, lineup: Lineup, has_switches: bool = False) -> Any:
        """Those of the mode that suits a line-up best, with each extra's usual one."""
        mode = self.modes_for(lineup, False, has_switches)[0]
        chosen = mode, *(extra.modes[0] for extra in self.inside.extras(lineup, mode))
        return options_in(chosen, options_for(self.game))

    @property
    def title(self) -> str:
        return self.name.caption
