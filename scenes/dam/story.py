"""Shows the match's events one after another, slowly enough to follow what a bot did."""

from game.core.cards import zone_kind
from game.core.events import Event, Moved, Passed
from game.dam.deck import building
from game.dam.events import (
    Built,
    Joined,
    Paying,
    Reshuffling,
    SetAside,
    Skipped,
    Swapping,
    TurnBegan,
)
from game.dam.rules import ACTIONS, ROW
from scenes.dam import lines
from scenes.dam.river import River
from scenes.dam.turn import Table
from scenes.shell.figures import seat_token
from scenes.stage.clock import SMOOTH, Script, between
from scenes.table.cards import FLIGHT

_REACH = 0.45  # seconds for a bot to reach for something


class Story:
    """Also knows whose turn it is, and the actions left, as far as the animation has got."""

    def __init__(self, table: Table, river: River) -> None:
        self._table, self._river = table, river
        self.sync()

    def sync(self) -> None:
        facts = self._table.shown.facts
        self.player, self.actions = facts.player, facts.actions
        self._reaches_for: str | None = None

    def tell(self, event: Event) -> Script:
        table = self._table
        match event:
            case TurnBegan(player):
                self.player, self.actions, self._reaches_for = player, ACTIONS, None
                table.clock.start("actions", 0.3)
                if table.is_dealing and not table.lesson:
                    yield from table.joe.tell(table.call(player), lines.BEGINS, pose="wave")
            case Moved():
                yield from self._move(event)
            case Swapping(other=other):
                yield from self._act(f"hand/{other}")
                table.joe.say(table.call(other), lines.SWAPPING, pose="point")
                table.wobble(f"seat/{other}")
                yield 0.7 if self._is_bot else 0
            case Passed():
                table.cards.play(event)
                table.audio.play("trade")
                yield FLIGHT + 1.1
            case Paying(slot=slot):
                yield from self._act(ROW[slot])
            case Skipped():
                yield from self._act("draw")
                yield from table.joe.tell(lines.PASSING)
            case Built(card=card):
                table.joe.say(lines.BUILT[building(card).material], pose="cheer")
                yield 1.0
            case Joined():
                yield 0.6
            case SetAside():
                yield from table.joe.tell(lines.SET_ASIDE, pose="think")
            case Reshuffling():
                self._reaches_for = None
                table.joe.say(lines.RESHUFFLE)
                yield 0.4

    def draw(self) -> None:
        """A bot's portrait goes to what it takes, as a person's pointer would."""
        if self._reaches_for:
            table, goal = self._table, self._table.place(self._reaches_for)
            start, done = table.place("actions").midleft, table.clock.progress("reach", SMOOTH)
            at = between(start, (goal.right - 40, goal.top + 16), done)
            table.canvas.put(seat_token(table.lineup, self.player, 104), at)

    @property
    def _is_bot(self) -> bool:
        return self.player in self._table.lineup.bots

    def _act(self, place: str) -> Script:
        self.actions -= 1
        self._table.clock.start("actions", 0.3)
        if self._is_bot:
            self._reaches_for = place
            self._table.clock.start("reach", _REACH)
            yield _REACH + 0.3

    def _move(self, event: Moved) -> Script:
        table, target = self._table, zone_kind(event.target)
        if target in ("dam", "aside"):
            yield from self._lay(event)
            return
        is_drawn = target == "hand" and not table.is_dealing
        if is_drawn:
            yield from self._act(event.source)
        table.cards.play(event)
        table.audio.play("deal")
        is_quick = table.is_dealing or target == "draw"
        yield 0.06 if is_quick else FLIGHT if is_drawn or target == "row" else FLIGHT / 2

    def _lay(self, event: Moved) -> Script:
        table, river = self._table, self._river
        follows = zone_kind(event.source) == "aside"
        if follows:
            table.joe.say(lines.JOINS, pose="cheer")
        yield 0.7 if follows else 0.25
        river.planned = self._reaches_for = None
        table.cards.play(event)
        table.audio.play("whoosh")
        is_built = zone_kind(event.target) == "dam"
        yield FLIGHT
        river.splash(event.target, event.put_at or 0)
        table.audio.play("join" if follows else "build" if is_built else "splash")
