"""Rolling and guessing: who is asked, and the tray that they press."""

import math
from functools import partial

from pygame import FRect

from game.joes_zoo.rules import ANIMALS, RING, Guess, Move, Roll
from scenes.controls.key_caps import button_hint
from scenes.controls.press import Press, is_pad
from scenes.joes_zoo.cards import QUESTIONS
from scenes.joes_zoo.ring import Ring
from scenes.shell.figures import animal_card, seat_token
from scenes.stage.clock import BOUNCE
from scenes.stage.palette import CREAM, WHITE, seat_tint
from scenes.stage.pictures import Box, art, group
from scenes.stage.widgets import panel, spread
from scenes.stage.words import Line

_SHARED_KEYS = "keys/0"  # while nobody has claimed them, they serve whoever has the pointer


class JoesZooTable(Ring):
    def prompt(self) -> None:
        if self.phase == "guess":
            self.open_ballot(QUESTIONS[self.shown.faces(RING[self.joe_at])[0]])
        elif self.roller in self.lineup.bots:
            self.joe.say(self.call(self.roller))
        elif self.joe.ask(self.call(self.roller), Line("Roll the die!"), pose="stand"):
            self.audio.play("turn")
            self.joe.beckon()

    def way_to(self, seat: int, move: Move) -> str:
        return f"guess/{move.animal}" if isinstance(move, Guess) else "roll"

    def own_press(self, seat: int, slot: int) -> bool:
        if self.phase == "guess":
            if not self.choose(seat, Guess(ANIMALS[slot])):
                self.refuse(f"seat/{seat}")
        elif seat == self.roller and self.moves(seat):
            self.act(seat, Roll())
        return self.phase == "guess" or seat == self.roller

    def handle(self, press: Press) -> None:
        if press.device == _SHARED_KEYS and press.slot is not None and self._has_shared_keys:
            if self.chooser is not None:
                self.choose(self.chooser, Guess(ANIMALS[press.slot]))
        else:
            super().handle(press)

    @property
    def _has_shared_keys(self) -> bool:
        is_free = self.lineup.holder_of(_SHARED_KEYS) is None
        return is_free and self.ballot is not None and self.ballot.chooser is not None

    def draw_table(self) -> None:
        self.draw_ring()
        if self.phase in ("roll", "walk"):
            self._draw_die_tray()
        else:
            self._draw_guess_tray()
        self.draw_treats_in_flight()

    def _draw_die_tray(self) -> None:
        if self.is_dealing or self.crowned:
            return
        tray, roller = self.place("tray"), self.roller
        tint = seat_tint(roller)
        felt = Box(tray.width - 40, tray.height - 48, tint, 22, outline=0)
        self.canvas.put(group(panel(*tray.size, radius=40), (felt, 0, -4)), tray.center)
        self.canvas.put(
            seat_token(self.lineup, roller, 170), (tray.centerx - 250, tray.centery - 4)
        )
        x, y = tray.centerx, tray.centery - 4
        if self.phase == "roll" and roller in self.lineup.people and self.moves(roller):
            die = group(Box(196, 196, CREAM, 98), (art(f"die/{self.die}", 170), 0, 0))
            at = x, y - 14 * self.clock.swell("beckon", times=3)
            roll = partial(self.act, roller, Roll())
            self.button("roll", die, at, roll, glowing=True, main=True, seat=roller, sound=None)
            return
        tumbled = self.clock.flourish("tumble")
        face = f"tumble-{int(math.sqrt(tumbled) * 11) % 4 + 1}" if tumbled < 0.9 else self.die
        lift = 150 * (1 - BOUNCE(tumbled)) * min(1, tumbled * 8)
        self.canvas.put(art(f"die/{face}", 200), (x + 150 * math.sin(tumbled * math.pi), y - lift))

    def _draw_guess_tray(self) -> None:
        tray, chooser, ballot = self.place("tray"), self.chooser, self.ballot
        owner = ballot.chooser if ballot and len(self.lineup.people) > 1 else None
        fill = seat_tint(owner)
        self.canvas.put(panel(*tray.size, fill, radius=40), tray.center)
        if owner is not None:
            self.canvas.put(seat_token(self.lineup, owner, 130), (tray.left - 40, tray.top + 110))
        hints = self._key_hints()
        for slot, (x, _) in enumerate(spread(tray, len(ANIMALS), 202)):
            animal = ANIMALS[slot]
            card, at = animal_card(animal, 176, 186), (x, tray.top + (110 if hints else 130))
            if chooser is not None:
                guess = partial(self.choose, chooser, Guess(animal))
                self.button(f"guess/{animal}", card, at, guess, seat=chooser, sound=None)
            elif ballot and ballot.blind:
                self.button(f"guess/{animal}", card, at, self._say_use_your_own, refused=True)
            else:
                self.canvas.put(card, at, alpha=1 if ballot else 0.55)
            row = FRect(x - 90, tray.bottom - 38, 180, 0)
            for (buttons, fill), at in zip(hints, spread(row, len(hints), 52), strict=True):
                size = min(48, row.width / len(hints) + 2)
                self.canvas.put(button_hint(self.app.settings, buttons, slot, size, fill), at)

    def _key_hints(self) -> list[tuple[str, str]]:
        """The buttons that can guess now, each with its seat's tint."""
        if self._has_shared_keys and self.app.devices.last_used != "touch":
            return [] if is_pad(self.app.devices.last_used) else [(_SHARED_KEYS, WHITE)]
        return self.blind_buttons()

    def _say_use_your_own(self) -> None:
        self.joe.say(Line("Guess in secret with your own buttons."), pose="point")
