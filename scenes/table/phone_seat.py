"""One seat as its phone knows it, and what a game brings to show that."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from game.core.bot import Move
from game.core.view import Facts, Options, View
from game.play.lineup import Lineup
from game.play.referee import Referee
from scenes.shell.phone import Phone
from scenes.table.ballot import SecretChoices
from scenes.table.people import People


class PhoneControls(ABC, Generic[Move]):
    """One for each seat. It keeps that seat's half-made choice, which a reload does not lose."""

    offers_hints = True

    @abstractmethod
    def draw(self, phone: Phone) -> None:
        """Fill `phone.body`, from the seat's own knowledge and what is public. Keep it still."""

    @abstractmethod
    def way_to(self, move: Move) -> str | None:
        """The key of the next button to tap towards a move, for hints, lessons and tests."""

    def caption(self) -> str | None:
        """What Joe says to this seat alone, in place of what he says to everybody."""
        return None

    def forget(self) -> None:
        """The seat has moved, or taken a move back: drop what is left of its choice."""


class PhoneSeat(Generic[Options, Facts, Move]):
    """It keeps pace with the big screen, so that a phone spoils nothing."""

    def __init__(
        self,
        number: int,
        referee: Referee[Options, Facts, Move],
        people: People[Options, Facts, Move],
        choices: SecretChoices[Options, Facts, Move],
    ) -> None:
        self.number = number
        self.handle = referee.handle(number)  # ahead of the big screen
        self.view: View[Options, Facts] = self.handle.box
        self.remark: str | None = None
        self._referee, self._people, self._choices = referee, people, choices
        self._decision = self.handle.decision
        self._was_due = False
        self._moves: Sequence[Move] = ()
        self._moves_at: tuple[int, int] | None = None
        self._chosen: Move | None = None
        self._ballot: Sequence[Move] = ()

    @property
    def lineup(self) -> Lineup:
        return self._people.lineup

    @property
    def moves(self) -> Sequence[Move]:
        """None until the big screen has shown why. Others' moves meanwhile take none away."""
        if not self._was_due or self._decision != self.handle.decision:
            return ()
        position = self._referee.lines, self._referee.take_backs
        if position != self._moves_at:  # a screen asks many times, and the rules are not quick
            self._moves, self._moves_at = self.handle.moves, position
        return self._moves

    @property
    def advice(self) -> Move | None:
        return self.handle.advice if self.moves else None

    def act(self, move: Move) -> bool:
        return self._people.act(self.number, move)

    @property
    def ballot(self) -> Sequence[Move]:
        """What it may choose between in secret now. A choice can change until it is shown."""
        if self.number in self._choices.blind and self.moves:
            return self.moves
        return self._ballot if self._chosen is not None and self.handle.can_take_back else ()

    def choose(self, move: Move) -> None:
        ballot = self.ballot
        if self._choices.choose(self.number, move):
            self._chosen, self._ballot = move, ballot

    @property
    def chosen(self) -> Move | None:
        """Its secret choice, until the big screen has shown it."""
        return None if self._choices.is_choosing(self.number) else self._chosen

    def say(self, remark: str) -> None:
        """A caption for this phone alone, such as why a tap was refused, until the next tap."""
        self.remark = remark

    def catch_up(self) -> bool:
        """True if this seat has moved since the last time."""
        has_moved = self._decision != self.handle.decision
        self.view, self._decision = self.handle.view, self.handle.decision
        self._was_due = self._referee.is_due(self.number)
        if has_moved:
            self.remark = None
        is_pending = not has_moved and self.number in self._choices.blind
        if not is_pending and not self.handle.can_take_back:
            self._chosen = None
        return has_moved
