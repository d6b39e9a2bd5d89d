"""The river table: who is asked what, and who may see it."""

from collections.abc import Sequence
from functools import partial

from game.core.cards import Face, zone_kind, zone_numbers
from game.core.events import Event, Shuffled
from game.dam.advice import last_loss, reason
from game.dam.events import TurnBegan
from game.dam.joining import End
from game.dam.rules import ACTIONS, ROW, Facts, Move, Options, Pass, Swap
from scenes.controls.press import Action, Press, is_key_group
from scenes.dam import lines
from scenes.dam.bank import Bank
from scenes.dam.cards import building_card, chip, hand_card, stretch
from scenes.dam.hands import Hands
from scenes.dam.keys import KEYS, legend
from scenes.dam.river import River
from scenes.dam.sheet import Sheet
from scenes.dam.story import Story
from scenes.dam.turn import Plan, Turn
from scenes.stage.clock import Script
from scenes.stage.pictures import Picture
from scenes.table.cards import Faces, Pose, out_of_sight, pile
from scenes.table.scene import TableScene

_LAST_LOOK = 1.2  # seconds to see one's new cards before the curtain falls
_LEFT_OVER = 0.4  # seconds in which a key was still meant for the curtain, or to hurry a bot


class DamTable(TableScene[Options, Facts, Move]):
    def set_up(self) -> None:
        self.turn: Turn | None = None  # only while a person sees their hand and may move
        self.river = River(self)
        self.hands = Hands(self)
        self.story = Story(self, self.river)
        self._bank = Bank(self, self._play, self._take)
        self._sheet = Sheet(self, self._play, self._ask)
        if self.is_overheard:
            self.curtain.drop(None)

    def sync(self) -> None:
        self.turn = self.river.planned = None
        self.hands.paying = ()
        self.story.sync()

    # Asking

    def prompt(self) -> None:
        facts = self.shown.facts
        seat, is_fresh = facts.player, facts.actions == ACTIONS
        if seat in self.lineup.bots:
            if is_fresh:
                self.joe.say(self.call(seat))
        elif self.hand_over(seat):
            self.turn = turn = Turn(self.match.view(seat), self.match.moves(seat))
            if is_fresh:
                self.clock.start("new turn", _LEFT_OVER)
                turn.loss = last_loss(self.match.events(seat), seat)
                if self.is_overheard:
                    turn.open = turn.loss  # it happened behind the curtain
                else:
                    self.audio.play("turn")
            self._ask()

    def _ask(self) -> None:
        if not (turn := self.turn):
            return
        self.river.planned = (turn.seat, turn.plan) if turn.plan else None
        self.hands.paying = turn.plan.payment if turn.plan else ()
        if turn.open:
            self.focus = self.focus if self.focus in ("more", "hint") else None
        if question := lines.question(turn):
            is_about_the_hand = turn.plan is not None and turn.plan.slot is not None
            self.joe.ask(self.in_confidence(question) if is_about_the_hand else question)
        elif self.lesson and self.guide.advice:
            self.joe.ask(lines.do_it(self.guide.advice[1]))
        elif Pass() in turn.moves:
            self.joe.ask(lines.NOTHING_TO_TAKE)
        elif turn.view.facts.actions == ACTIONS:
            self.joe.ask(self.call(turn.seat), lines.FIRST_ACTION)
        else:
            self.joe.ask(lines.SECOND_ACTION)

    def explain(self, seat: int, move: Move) -> None:
        if self.turn:
            self.turn.reason = reason(self.turn.view, self.match.events(seat), move)
            self.joe.ask(self.in_confidence(lines.because(self.turn.reason)))

    def way_to(self, seat: int, move: Move) -> str | None:
        return self.turn.way_to(move) if self.turn else None

    # Answers

    def _play(self, move: Move) -> None:
        if turn := self.turn:
            self.turn = None  # a second finger in the same frame makes no second move
            self.act(turn.seat, move)
            self.joe.say()

    def _take(self, slot: int) -> None:
        if not (turn := self.turn):
            return
        if slot in turn.builds:
            turn.open = Plan(turn.view, turn.builds[slot])
            self._ask()
            return
        self.wobble(ROW[slot])
        if not self.is_overheard:
            self.audio.play("refuse")
        self.joe.is_asking = False  # so that he says it again, as he would for any other card
        self.joe.ask(self.in_confidence(lines.TOO_FEW), pose="think")

    def _swap_with(self, other: int) -> None:
        if self.turn:
            self.turn.open = Swap(other)
            self._ask()

    def _pick_end(self, plan: Plan, end: End) -> None:
        plan.pick_end(end)
        self._ask()

    def back_out(self) -> bool:
        if not self.turn or not self.turn.can_back_out:
            return False
        self.turn.back_out()
        self._ask()
        return True

    def handle(self, press: Press) -> None:
        if press.action is not Action.CONFIRM or not self.clock.is_running("new turn"):
            super().handle(press)

    def own_press(self, seat: int, slot: int) -> bool:
        if not self.turn or seat != self.turn.seat or not (keys := self._own_keys(seat)):
            return False
        mine = [key for key, target in self.canvas.targets.items() if target.seat == seat]
        match KEYS[slot]:
            case "back" | "next" as way if mine:
                here = self.focused.key if self.focused else ""
                index = mine.index(here) + (1 if way == "next" else -1) if here in mine else 0
                self.focus = mine[index % len(mine)]
                self.audio.play("focus")
            case "close":
                self.back()
            case "hint" if "hint" in mine:
                self.activate(self.canvas.targets["hint"], Press(Action.CONFIRM, keys))
        return KEYS[slot] != "tick"

    def _own_keys(self, seat: int) -> str | None:
        buttons = self.lineup.seats[seat].buttons
        return buttons if is_key_group(buttons) else None

    # Animation

    def animate(self, event: Event) -> Script:
        match event:
            case Shuffled():
                yield from super().animate(event)
            case TurnBegan() if self.curtain.lifted_for is not None:
                yield _LAST_LOOK
                self.hand_over(None)
            case TurnBegan():
                yield 0.3
        yield from self.story.tell(event)

    def finale(self) -> Script:
        self.crowned = self.match.winners
        yield from self.joe.tell(lines.ENDINGS[str(self.shown.facts.ending)], pose="cheer")
        yield from super().finale()

    # Cards

    def arrange(self, zone: str, faces: Faces) -> Sequence[Pose]:
        match zone_kind(zone), zone_numbers(zone):
            case "hand", [seat]:
                return self.hands.arrange(seat, faces)
            case "dam", [seat]:
                return self.river.arrange_dam(seat, faces)
            case "aside", [seat]:
                return self.river.arrange_aside(seat, faces)
            case "starter" | "box", _:
                return out_of_sight(self.place("draw").center, len(faces))
        rect = self.place(zone)
        return pile(rect.center, len(faces), rect.width)

    def card_picture(self, zone: str, face: Face | None, width: float) -> Picture:
        match zone_kind(zone), face:
            case "dam", str(card):
                return stretch(card, width)
            case "aside", str(card):
                return chip(card, width)
            case "row" | "buildings", _:
                return building_card(face, width)
        return hand_card(face, width)

    # Drawing

    def draw(self) -> None:
        people, player = self.lineup.people, self.story.player
        if len(people) == 1 or self.is_overheard:
            self.hands.owner = self.viewer
        else:
            self.hands.owner = None if self.is_dealing else player
        super().draw()

    def draw_table(self) -> None:
        turn, player = self.turn, self.story.player
        is_free = turn is not None and turn.open is None
        self.river.draw()
        self.hands.draw_seats(None if self.is_dealing or self.crowned else player)
        self._bank.draw(turn if is_free else None)
        self.hands.draw_tray(turn.loss if turn else None)
        if not self.is_dealing and not self.crowned:
            self.hands.draw_actions(player, self.story.actions)
        if turn:
            self._draw_choices(turn)
        for seat in self.crowned:
            self.river.draw_winner(seat)
        self.put_joe(260)
        self.story.draw()

    def _draw_choices(self, turn: Turn) -> None:
        if turn.open is None:
            self.hands.offer_swaps(turn.seat, self._swap_with)
        elif turn.plan and turn.plan.question == "end":
            self.river.ask_for_an_end(turn.seat, partial(self._pick_end, turn.plan))
        if turn.open:
            self._sheet.draw(turn)
        self.hint_button(turn.seat)
        if keys := self._own_keys(turn.seat):
            self.canvas.put(legend(self.app.settings, keys), self.place("keys").center)
