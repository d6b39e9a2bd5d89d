"""The trading: who may press what, and what Joe asks of them."""

from collections.abc import Mapping
from functools import partial

from game.animal_zoo.hands import Facts, Options, offer_size, partner_for
from game.animal_zoo.presses import Trader
from game.animal_zoo.rules import Call, Move, Offer
from scenes.animal_zoo.board import AnimalZooBoard
from scenes.animal_zoo.crier import FEWER, OFFER, RING, SAME_NUMBER, WAVE, Crier
from scenes.animal_zoo.trade_controls import TradeControls
from scenes.stage.words import Line
from scenes.table.parts import Controls, Shared


class AnimalZooControls(Controls[Move]):
    def __init__(
        self,
        shared: Shared[Options, Facts, Move],
        board: AnimalZooBoard,
        crier: Crier,
        traders: Mapping[int, Trader],
    ) -> None:
        self._ui, self._playback, self._people = shared.ui, shared.playback, shared.people
        self._curtain, self._coach, self._board = shared.curtain, shared.coach, board
        self._crier, self.traders = crier, traders
        self._was_busy = False
        # For bots too, whose stalls have a bell like any other.
        self._seats = [
            TradeControls(shared, board, traders.get(seat) or Trader(seat))
            for seat in shared.playback.seats
        ]

    def forget(self) -> None:
        for seat in self._people.lineup.at_the_screen:
            self.traders[seat].drop()

    def update(self, elapsed: float) -> None:
        was_busy, self._was_busy = self._was_busy, self._crier.busy.is_running
        if was_busy and not self._was_busy and not self._playback.is_playing:
            self.prompt()
        for seat, trader in self.traders.items():  # those with phones too
            if self._playback.is_playing:
                trader.drop()
            if move := trader.update(elapsed):
                self._people.act(seat, move)

    @property
    def is_still(self) -> bool:
        return all(trader.is_still for trader in self.traders.values())

    def draw(self) -> None:
        for seat in filter(self._board.hands.are_in_sight, self._playback.seats):
            self._seats[seat].draw()
            if self._people.moves(seat) and not self._board.is_crowded:
                self._coach.hint_button(seat)
                self._add_offers(seat)

    def _add_offers(self, seat: int) -> None:
        """Children press the offer that they want, so that says how to get it."""
        why = partial(self._ui.joe.ask, SAME_NUMBER, OFFER)
        for other in self._playback.seats:
            if other != seat and offer_size(self._playback.shown, other):
                rect = self._board.booth(other)
                self._ui.target(f"offer/{other}", rect, why, seat=seat, refused=True)

    # Input

    def way_to(self, seat: int, move: Move) -> str | None:
        return self._seats[seat].way_to(move)

    def own_press(self, seat: int, slot: int) -> bool:
        return self._board.hands.are_in_sight(seat) and self._seats[seat].own_press(slot)

    def back_out(self) -> bool:
        drafting = [seat for seat in self._playback.seats if self._board.hands.draft(seat)]
        if self._board.is_live or not drafting:
            return False
        self.forget()
        self.prompt()
        return True

    # Asking

    def prompt(self) -> None:
        view, lineup = self._playback.shown, self._people.lineup
        if view.facts.turn is not None:
            self._ask_for_turn(view.facts.turn)
        elif self._people.privacy.needs_curtain and not self._curtain.hand_over(self._next_up):
            return
        elif not view.facts.started and view.youngest in lineup.bots:
            self._ui.joe.say(Line("Look at your cards. Get ready!"))
        elif not view.facts.started:
            self._ask(self._people.call(view.youngest), WAVE)
        elif any(Call() in self._people.moves(seat) for seat in lineup.people):
            if self._ask(RING):
                self._ui.audio.play("bonus")
        elif self._crier.busy.is_running or not lineup.people:
            return
        elif self._coach.is_guided:
            self._ui.joe.say(Line("Let’s see who wants to swap."), pose="think")
        else:
            are_untaken = all(offer_size(view, seat) > 1 for seat in lineup.people)
            self._ui.joe.ask(FEWER if are_untaken else OFFER)

    def explain(self, seat: int, move: Move) -> None:
        if isinstance(move, Offer):
            meets = partner_for(self._playback.shown, seat, move.count) is not None
            line = SAME_NUMBER if meets else Line("Try offering these.")
            self._ui.joe.ask(self._people.in_confidence(line))

    @property
    def _next_up(self) -> int:
        """Those who lose their phones in a live game share the tray, for a move each."""
        view, sharers = self._playback.shown, self._people.lineup.at_the_screen
        if not view.facts.started and view.youngest in sharers:
            return view.youngest
        return sharers[sum(seat in sharers for seat in self._people.movers) % len(sharers)]

    def _ask(self, *lines: Line) -> bool:
        if is_new := self._ui.joe.ask(*lines):
            self._ui.joe.beckon()
        return is_new

    def _ask_for_turn(self, seat: int) -> None:
        sees_hand = self._curtain.hand_over(seat)
        if seat not in self._people.lineup.at_the_screen:
            self._ui.joe.say(self._people.call(seat))
        elif sees_hand and not self._board.trading[seat].is_running:
            self._ui.joe.ask(self._people.call(seat), OFFER)
        elif sees_hand and not self._crier.advising.is_running:
            self._ui.joe.ask(Line("Swap again, make an offer, or pass."))
