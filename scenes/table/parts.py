"""What a game brings to the table scene, and the shared parts that it builds them from."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from game.core.bot import Move
from game.core.cards import Face
from game.core.events import Event
from game.core.outcome import Outcome
from game.core.view import Facts, Options
from scenes.controls.press import Press
from scenes.stage import Point
from scenes.stage.clock import Script
from scenes.stage.pictures import Picture
from scenes.table.ballot import SecretChoices
from scenes.table.cards import Faces, Pose
from scenes.table.coach import Coach
from scenes.table.curtain import Curtain
from scenes.table.people import People
from scenes.table.phone_seat import PhoneControls, PhoneSeat
from scenes.table.playback import Playback
from scenes.table.ui import Ui


class Board(ABC):
    """What lies on the table, as far as the animation has got."""

    @abstractmethod
    def arrange(self, zone: str, faces: Faces) -> Sequence[Pose]:
        """Where each card of a zone lies."""

    @abstractmethod
    def card_picture(self, zone: str, face: Face | None, width: float) -> Picture: ...

    @abstractmethod
    def draw(self) -> None:
        """All that lies under the controls."""

    def draw_on_top(self) -> None:  # noqa: B027
        """And all that lies over them."""

    def draw_on_the_curtain(self) -> None:  # noqa: B027
        """Whatever is worth showing everybody while it is down."""

    def undo_spot(self, seat: int) -> Point | None:
        """Where a seat's button for taking a move back lies, if not at its panel's corner."""
        return None

    def sync(self) -> None:  # noqa: B027
        """Bring its own pieces in line with the view that is shown: an animation may be cut."""


class Animator(ABC):
    @abstractmethod
    def animate(self, event: Event) -> Script:
        """Show one event. Nobody moves until all are shown, so live games never wait here."""

    def finale(self, outcome: Outcome) -> Script:
        """Whatever comes between the last event and the cheering."""
        yield from ()

    @property
    def pace(self) -> float:
        """Below 1 for slow motion."""
        return 1.0


class Controls(ABC, Generic[Move]):
    """Asks people for their moves, and turns their presses into them."""

    @abstractmethod
    def prompt(self) -> None:
        """The animation has caught up with the match: ask for whatever is to happen next."""

    @abstractmethod
    def draw(self) -> None:
        """Add a target with its `seat` for each thing that somebody can do."""

    @abstractmethod
    def way_to(self, seat: int, move: Move) -> str | None:
        """The key of the next target to press towards a move, for hints, lessons and tests."""

    def sync(self) -> None:
        """The animation has caught up, and `prompt` is to follow."""

    def forget(self) -> None:
        """Somebody else is about to look: drop whatever is left of a private choice."""

    def own_press(self, seat: int, slot: int) -> bool:
        """One of a seat's five own buttons. False leaves it to act as "confirm" or "back"."""
        return False

    def intercept(self, press: Press) -> bool:
        """Sees every press first. True keeps it from going any further."""
        return False

    def back_out(self) -> bool:
        """Undo one step of a choice that is not yet confirmed. False if there is none."""
        return False

    def explain(self, seat: int, move: Move) -> None:
        """Say why a hint is good."""

    def update(self, elapsed: float) -> None:
        """Real seconds have passed."""

    @property
    def is_still(self) -> bool:
        return True


@dataclass(frozen=True)
class Shared(Generic[Options, Facts, Move]):
    """A game hands each of its parts those of these that it needs."""

    ui: Ui
    playback: Playback[Options, Facts, Move]
    people: People[Options, Facts, Move]
    curtain: Curtain
    choices: SecretChoices[Options, Facts, Move]
    coach: Coach[Options, Facts, Move]


@dataclass(frozen=True)
class Parts(Generic[Move]):
    board: Board
    animator: Animator
    controls: Controls[Move]
    is_live: bool = False  # a race against the bots, which pauses when nobody can be watching
    places: str = ""  # begins the names of those places on the map that differ in this layout
    drawings: tuple[str, ...] = ()  # patterns of art to paint ahead; see `Scene.drawings`
    phone: Callable[[PhoneSeat[Any, Any, Move]], PhoneControls[Move]] = field(kw_only=True)


def animals(names: Sequence[str]) -> tuple[str, ...]:
    """Their drawings, for `Parts.drawings`."""
    return tuple(f"animals/{name}" for name in names)
