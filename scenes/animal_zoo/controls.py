"""The trading: who may press what, and what Joe asks of them."""

from game.animal_zoo.hands import Facts, Options
from game.animal_zoo.rules import Call, Move, Offer
from game.animal_zoo.spares import swaps
from scenes.animal_zoo.board import AnimalZooBoard
from scenes.animal_zoo.crier import RING, Crier
from scenes.animal_zoo.trade_controls import HOW_MANY, TradeControls
from scenes.stage.words import Line
from scenes.table.coach import Coach
from scenes.table.curtain import Curtain
from scenes.table.parts import Controls
from scenes.table.people import People
from scenes.table.playback import Playback
from scenes.table.ui import Ui

_OFFER = Line("Offer some cards that you do not need.")
_MEET = Line("Press an offer to swap!")
_WAVE = Line("Is everyone ready? Wave the flag!")


class AnimalZooControls(Controls[Move]):
    def __init__(
        self,
        ui: Ui,
        playback: Playback[Options, Facts, Move],
        people: People[Options, Facts, Move],
        curtain: Curtain,
        coach: Coach[Options, Facts, Move],
        board: AnimalZooBoard,
        crier: Crier,
    ) -> None:
        self._ui, self._playback, self._people = ui, playback, people
        self._curtain, self._coach, self._board = curtain, coach, board
        self._crier = crier
        self._was_busy = False
        self._traders = {
            seat: TradeControls(ui, playback, people, board, seat, self.prompt)
            for seat in people.lineup.people
        }

    def sync(self) -> None:
        for trader in self._traders.values():
            trader.sync()

    def forget(self) -> None:
        self._board.picked.clear()

    def update(self, elapsed: float) -> None:
        was_busy, self._was_busy = self._was_busy, self._crier.busy.is_running
        if was_busy and not self._was_busy and not self._playback.is_playing:
            self.prompt()
        for seat, trader in self._traders.items():
            trader.is_waiting = self._coach.is_guided and self._coach.advice(seat) is None
        self._board.taken_rows = {seat for seat, each in self._traders.items() if each.takes_row}

    def draw(self) -> None:
        for seat, trader in self._traders.items():
            trader.draw()
            if (
                not self._board.is_crowded
                and self._board.has_pens(seat)
                and self._people.moves(seat)
            ):
                self._coach.hint_button(seat)

    # Input

    def way_to(self, seat: int, move: Move) -> str:
        return self._traders[seat].way_to(move)

    def own_press(self, seat: int, slot: int) -> bool:
        trader = self._traders[seat]
        if not trader.uses_slot(slot) or not self._board.has_pens(seat):
            return False
        if not trader.press(slot):
            self._ui.refuse(f"seat/{seat}")
        return True

    def back_out(self) -> bool:
        if trader := self._picking:
            trader.cancel()
        return trader is not None

    @property
    def _picking(self) -> TradeControls | None:
        """Whoever has the screen to themselves, and is choosing how many to offer."""
        traders = () if self._board.is_crowded else self._traders.values()
        return next((each for each in traders if each.picked is not None), None)

    # Asking

    def prompt(self) -> None:
        facts, youngest = self._playback.shown.facts, self._playback.shown.youngest
        if self._picking:
            self._ui.joe.ask(HOW_MANY)
        elif facts.turn is not None:
            self._ask_for_turn(facts.turn)
        elif not facts.started and youngest in self._people.lineup.bots:
            self._ui.joe.say(Line("Look at your cards. Get ready!"))
        elif not facts.started:
            self._ask(self._people.call(youngest), _WAVE)
        elif any(Call() in self._people.moves(seat) for seat in self._people.lineup.people):
            if self._ask(RING):
                self._ui.audio.play("bonus")
        elif self._coach.is_guided:
            self._teach()
        elif self._ui.joe.lines == (HOW_MANY,) or (
            self._people.lineup.people and not self._crier.busy.is_running
        ):
            self._ui.joe.ask(_OFFER)

    def explain(self, seat: int, move: Move) -> None:
        if move in swaps(self._playback.shown, seat).values():
            self._ui.joe.ask(self._people.in_confidence(_MEET))
        elif isinstance(move, Offer):
            self._ui.joe.ask(self._people.in_confidence(Line("Try offering these.")))

    def _ask(self, *lines: Line) -> bool:
        if is_new := self._ui.joe.ask(*lines):
            self._ui.joe.beckon()
        return is_new

    def _ask_for_turn(self, seat: int) -> None:
        sees_hand = self._curtain.hand_over(seat)
        if seat not in self._people.lineup.at_the_screen:
            self._ui.joe.say(self._people.call(seat))
        elif sees_hand and not self._board.trading[seat].is_running:
            can_meet = swaps(self._playback.shown, seat) and not self._people.privacy.needs_curtain
            self._ui.joe.ask(self._people.call(seat), _MEET if can_meet else _OFFER)
        elif sees_hand and not self._crier.advising.is_running:
            self._ui.joe.ask(Line("Swap again, make an offer, or pass."))

    def _teach(self) -> None:
        seat = self._people.lineup.people[0]
        move = self._coach.advice(seat)
        if move is None:
            if self._ui.joe.is_asking or not self._crier.busy.is_running:
                self._ui.joe.say(Line("Let’s see who wants to swap."), pose="think")
        else:
            self._ui.joe.ask(
                _MEET if move in swaps(self._playback.shown, seat).values() else _OFFER
            )
