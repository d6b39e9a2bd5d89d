"""How a person's presses become moves, on any device. Time is only what `update` is told.

A stack's button offers it whole, each further press one fewer, and the press after one takes
the offer back. The bell says "done": with a zoo in live play, and with the choosing in turns.
"""

from typing import NamedTuple

from game.animal_zoo.hands import FULL_ZOO, View, group_sizes, offer_size, offered_group
from game.animal_zoo.rules import Call, Move, Offer, Pass, TakeBack

LAYING = 0.6  # seconds from the last press until a live offer is laid
SILENCE = 2.0  # seconds for which a bell that was rung without a zoo is of no use


class Draft(NamedTuple):
    """Cards that are set out, and not yet offered."""

    group: int
    size: int  # 0 takes the standing offer back

    @property
    def move(self) -> Move:
        return Offer(self.group, self.size) if self.size else TakeBack()


class Trader:
    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.draft: Draft | None = None
        self._until_laid: float | None = None  # None while no time is running
        self._is_laid = False
        self._silence = 0.0

    @property
    def is_silenced(self) -> bool:
        return self._silence > 0

    @property
    def is_still(self) -> bool:
        return self._until_laid is None and not self._is_laid and not self.is_silenced

    def giving(self, view: View) -> Draft | None:
        """What is set out, or else what stands on offer."""
        if self.draft and self.draft.size <= group_sizes(view, self.seat)[self.draft.group]:
            return self.draft
        group = offered_group(view, self.seat)
        return None if group is None else Draft(group, offer_size(view, self.seat))

    def press_stack(self, view: View, group: int, only: Move | None = None) -> None:
        """In a guided game, nothing is laid until it is the `only` move allowed."""
        before, size = self.giving(view), group_sizes(view, self.seat)[group]
        if size in (0, FULL_ZOO):
            return
        if before and before.group == group and before.size:
            size = before.size - 1
        self.draft, self._is_laid = Draft(group, size), False
        waits = view.options.turns or only not in (None, self.draft.move)
        self._until_laid = None if waits else LAYING

    def meant_by_the_bell(self, view: View) -> Move | None:
        if view.options.turns:
            return self.draft.move if self.draft and self.draft.size else Pass()
        is_ready = FULL_ZOO in group_sizes(view, self.seat) and not self.is_silenced
        return Call() if is_ready else None

    def ring(self, view: View) -> Move | None:
        """None if the bell makes no sound."""
        move = self.meant_by_the_bell(view)
        if move is not None:
            self.drop()
        elif FULL_ZOO not in group_sizes(view, self.seat):
            self._silence = SILENCE
        return move

    def update(self, elapsed: float) -> Move | None:
        """The move that falls due. Its draft stays until the next time, when it has been made."""
        self._silence = max(0.0, self._silence - elapsed)
        if self._is_laid:
            self.drop()
        if self.draft is None or self._until_laid is None:
            return None
        self._until_laid -= elapsed
        self._is_laid = self._until_laid <= 0
        return self.draft.move if self._is_laid else None

    def drop(self) -> None:
        self.draft, self._until_laid, self._is_laid = None, None, False
