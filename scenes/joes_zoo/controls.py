"""Rolling and guessing: who is asked, and the tray that they press."""

import math
from functools import partial

from pygame import FRect

from game.joes_zoo.rules import ANIMALS, RING, Facts, Guess, Move, Options, Roll
from scenes.controls.key_caps import button_hint
from scenes.controls.press import Press, is_pad
from scenes.joes_zoo.board import JoesZooBoard
from scenes.joes_zoo.cards import QUESTIONS
from scenes.shell.figures import animal_card, seat_token
from scenes.stage.clock import BOUNCE
from scenes.stage.palette import CREAM, WHITE, seat_tint
from scenes.stage.pictures import Box, art, group
from scenes.stage.widgets import panel, spread
from scenes.stage.words import Line
from scenes.table.ballot import SecretChoices
from scenes.table.parts import Controls
from scenes.table.people import People
from scenes.table.playback import Playback
from scenes.table.ui import Ui

_SHARED_KEYS = "keys/0"  # while nobody has claimed them, they serve whoever has the pointer


class JoesZooControls(Controls[Move]):
    def __init__(
        self,
        ui: Ui,
        playback: Playback[Options, Facts, Move],
        people: People[Options, Facts, Move],
        choices: SecretChoices[Options, Facts, Move],
        board: JoesZooBoard,
    ) -> None:
        self._ui, self._playback, self._people = ui, playback, people
        self._choices, self._board = choices, board

    def prompt(self) -> None:
        if self._board.phase == "guess":
            self._choices.open(QUESTIONS[self._playback.shown.faces(RING[self._board.joe_at])[0]])
        elif self._board.roller in self._people.lineup.bots:
            self._ui.joe.say(self._people.call(self._board.roller))
        elif self._ui.joe.ask(
            self._people.call(self._board.roller), Line("Roll the die!"), pose="stand"
        ):
            self._ui.audio.play("turn")
            self._ui.joe.beckon()

    def way_to(self, seat: int, move: Move) -> str:
        return f"guess/{move.animal}" if isinstance(move, Guess) else "roll"

    def own_press(self, seat: int, slot: int) -> bool:
        if self._board.phase == "guess":
            if not self._choices.choose(seat, Guess(ANIMALS[slot])):
                self._ui.refuse(f"seat/{seat}")
        elif seat == self._board.roller and self._people.moves(seat):
            self._people.act(seat, Roll())
        return self._board.phase == "guess" or seat == self._board.roller

    def intercept(self, press: Press) -> bool:
        if press.device != _SHARED_KEYS or press.slot is None or not self._has_shared_keys:
            return False
        if self._choices.chooser is not None:
            self._choices.choose(self._choices.chooser, Guess(ANIMALS[press.slot]))
        return True

    @property
    def _has_shared_keys(self) -> bool:
        is_free = self._people.lineup.holder_of(_SHARED_KEYS) is None
        return is_free and self._choices.has_the_pointer is not None

    def draw(self) -> None:
        if self._board.phase in ("roll", "walk"):
            self._draw_die_tray()
        else:
            self._draw_guess_tray()

    def _draw_die_tray(self) -> None:
        if self._playback.is_dealing or self._playback.crowned:
            return
        tray, roller = self._ui.place("tray"), self._board.roller
        tint = seat_tint(roller)
        felt = Box(tray.width - 40, tray.height - 48, tint, 22, outline=0)
        self._ui.canvas.put(group(panel(*tray.size, radius=40), (felt, 0, -4)), tray.center)
        self._ui.canvas.put(
            seat_token(self._people.lineup, roller, 170), (tray.centerx - 250, tray.centery - 4)
        )
        x, y = tray.centerx, tray.centery - 4
        if (
            self._board.phase == "roll"
            and roller in self._people.lineup.people
            and self._people.moves(roller)
        ):
            die = group(Box(196, 196, CREAM, 98), (art(f"die/{self._board.die}", 170), 0, 0))
            at = x, y - 14 * self._ui.clock.swell("beckon", times=3)
            roll = partial(self._people.act, roller, Roll())
            self._ui.button("roll", die, at, roll, glowing=True, main=True, seat=roller, sound=None)
            return
        tumbled = self._ui.clock.flourish("tumble")
        face = (
            f"tumble-{int(math.sqrt(tumbled) * 11) % 4 + 1}" if tumbled < 0.9 else self._board.die
        )
        lift = 150 * (1 - BOUNCE(tumbled)) * min(1, tumbled * 8)
        self._ui.canvas.put(
            art(f"die/{face}", 200), (x + 150 * math.sin(tumbled * math.pi), y - lift)
        )

    def _draw_guess_tray(self) -> None:
        tray, chooser, ballot = self._ui.place("tray"), self._choices.chooser, self._choices.ballot
        owner = ballot.chooser if ballot and len(self._people.lineup.people) > 1 else None
        fill = seat_tint(owner)
        self._ui.canvas.put(panel(*tray.size, fill, radius=40), tray.center)
        if owner is not None:
            self._ui.canvas.put(
                seat_token(self._people.lineup, owner, 130), (tray.left - 40, tray.top + 110)
            )
        hints = self._key_hints()
        for slot, (x, _) in enumerate(spread(tray, len(ANIMALS), 202)):
            animal = ANIMALS[slot]
            card, at = animal_card(animal, 176, 186), (x, tray.top + (110 if hints else 130))
            if chooser is not None:
                guess = partial(self._choices.choose, chooser, Guess(animal))
                self._ui.button(f"guess/{animal}", card, at, guess, seat=chooser, sound=None)
            elif ballot and ballot.blind:
                self._ui.button(f"guess/{animal}", card, at, self._say_use_your_own, refused=True)
            else:
                self._ui.canvas.put(card, at, alpha=1 if ballot else 0.55)
            row = FRect(x - 90, tray.bottom - 38, 180, 0)
            for (buttons, fill), at in zip(hints, spread(row, len(hints), 52), strict=True):
                size = min(48, row.width / len(hints) + 2)
                self._ui.canvas.put(
                    button_hint(self._ui.app.settings, buttons, slot, size, fill), at
                )

    def _key_hints(self) -> list[tuple[str, str]]:
        """The buttons that can guess now, each with its seat's tint."""
        if self._has_shared_keys and self._ui.app.devices.last_used != "touch":
            return [] if is_pad(self._ui.app.devices.last_used) else [(_SHARED_KEYS, WHITE)]
        return self._choices.blind_buttons()

    def _say_use_your_own(self) -> None:
        self._ui.joe.say(Line("Guess in secret with your own buttons."), pose="point")
