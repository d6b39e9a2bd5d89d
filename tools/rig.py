"""Runs the real program on a stepped clock and presses its buttons, for tests and the gallery."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import wait
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from game.play.devices import read_device
from game.storage.decks import options_for

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame
from pygame import Surface
from pygame.event import Event

from game.play.lineup import Lineup
from scenes.catalog import GAME_SCREENS
from scenes.controls.keyboard import SHARED_KEYS
from scenes.controls.press import DIRECTIONS, Action
from scenes.menus.own_cards import ReadingPhotos
from scenes.program.manager import SceneManager
from scenes.shell.flags import Launch
from scenes.stage import Point
from scenes.stage.canvas import Canvas, Target, neighbour
from scenes.stage.keys import Key, name_of
from scenes.start import open_app
from scenes.table.scene import TableScene
from tools.rig_phone import RigPhone, open_no_port
from tools.virtual_pad import VirtualPad

STEP = 0.05
_KEYS = {action: scancode for scancode, action in reversed(SHARED_KEYS.items())}
_PAD = {
    Action.LEFT: pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    Action.RIGHT: pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
    Action.UP: pygame.CONTROLLER_BUTTON_DPAD_UP,
    Action.DOWN: pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    Action.CONFIRM: pygame.CONTROLLER_BUTTON_A,
    Action.BACK: pygame.CONTROLLER_BUTTON_B,
}
_PAD_SLOTS = (
    pygame.CONTROLLER_BUTTON_X,
    pygame.CONTROLLER_BUTTON_Y,
    pygame.CONTROLLER_BUTTON_B,
    pygame.CONTROLLER_BUTTON_A,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
)


class Rig:
    """All input goes through SDL's event queue. Pixels are drawn only when asked for."""

    def __init__(self, launch: Launch, blanks_text: bool = False) -> None:
        self.app = open_app(launch)
        self.router = self.app.router
        self.app.context.allowance = lambda seconds: lambda: True  # type: ignore[method-assign]
        self.folders_shown: list[Path] = []  # no file manager opens
        self.router.show_folder = self.folders_shown.append  # type: ignore[method-assign, assignment]
        self.places: list[Path] = []  # and no backup is saved in a real one
        self.router.own_places = lambda: self.places  # type: ignore[method-assign]
        open_no_port(self.app.devices.phones)
        self.app.open_pads()
        # SDL makes an event of it, which no task obeys.
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        pygame.event.clear()
        self.manager = SceneManager(self.app, blanks_text)
        self.device: Literal["mouse", "touch", "keys", "pad", "switch"] = "mouse"  # for `press`
        self.pads: list[VirtualPad] = []
        self.phones: dict[int, RigPhone] = {}  # by seat after `sit_down`, else as they came
        self.pointer: tuple[int, int] | None = None  # where the mouse was last put
        self.can_move_the_pointer = True  # some desktops do not let a program do so
        self.app.devices.move_pointer = self._move_pointer  # type: ignore[method-assign]
        self.after_step: Callable[[], object] = lambda: None
        self._is_described = False
        self.seconds = 0.0
        self.step(0)

    def close(self) -> None:
        self.app.folder.finish()
        self.app.devices.phones.close()
        self.app.audio.close()
        self.app.window.close()
        for pad in self.pads:
            pad.unplug()

    @property
    def scene(self) -> Any:
        return self.manager.scene

    @property
    def canvas(self) -> Canvas:
        if not self._is_described:
            self._is_described = True
            self.manager.compose()
        return self.manager.scene.canvas

    @property
    def targets(self) -> dict[str, Target]:
        """By name, which is how tests and tours speak of them."""
        return {name_of(key): target for key, target in self.canvas.targets.items()}

    def sit_down(self, game: str, lineup: Lineup, options: Any = None, **named: object) -> None:
        """Go straight to a new table, with a phone for each seat that has one."""
        self.router.go_home()
        self.seat_phones(lineup)
        screens = GAME_SCREENS[game]
        self.router.starter.new_game(screens, lineup, options or options_for(screens.game, named))
        self.step(0)
        self.await_photos()

    def await_photos(self) -> None:
        """They are read in real time, and not on the stepped clock."""
        if isinstance(self.scene, ReadingPhotos):
            wait(self.scene.jobs)
            self.step(0)

    def find_gate(self, game: str) -> None:
        """In the park, where games past the fourth take turns on one plot."""
        self.until(lambda: self.targets.keys() & GAME_SCREENS.keys())
        for _ in GAME_SCREENS:
            if game not in self.targets:
                self.press("next")

    # Time

    def advance(self, elapsed: float) -> None:
        self.manager.advance(elapsed, pygame.event.get())
        self.manager.wipe = None
        self.seconds += elapsed

    def step(self, elapsed: float = STEP) -> None:
        self.advance(elapsed)
        self._describe()
        self.after_step()

    def wait(self, seconds: float) -> None:
        for number in range(round(seconds / STEP)):
            if number:
                self._pass()
            else:
                self.step()

    def until(self, condition: Callable[[], object], most_seconds: float = 120) -> None:
        began, deadline = self.seconds, self.seconds + most_seconds
        while not condition():
            if self.seconds > deadline:
                raise TimeoutError(f"stuck on {self.scene}, with {list(self.targets)}")
            if self.seconds > began:
                self._pass()
            else:
                self.step()

    def _pass(self) -> None:
        """A step in which, as in the real loop, a scene that stays still is not described again."""
        self.manager._is_stale = False  # as after drawing
        self.advance(STEP)
        if self.app.devices.phones.handsets or not self.manager.is_idle:
            self._describe()
        self.manager._is_stale = True
        self.after_step()

    def _describe(self) -> None:
        """Describing is most of a test's time, so an animation is described only if looked at."""
        scene = self.scene
        self._is_described = not (isinstance(scene, TableScene) and scene.playback.is_playing)
        if self._is_described:
            self.manager.compose()
        else:
            scene.playback.cards.arrange()  # which sets them gliding
        self.app.devices.phones.show(self.manager.compose_phone, to_all=True)

    # Input. These post events, which the next step delivers together.

    def point(self, key: str) -> None:
        self._post(pygame.MOUSEMOTION, pos=self._pixel(key), touch=False)

    def click(self, key: str) -> None:
        self._post(pygame.MOUSEBUTTONDOWN, pos=self._pixel(key), button=1, touch=False)

    def touch(self, key: str) -> None:
        """A finger, and the mouse event that SDL makes of it."""
        (x, y), (width, height) = self._pixel(key), self.manager.renderer.viewport.size
        self._post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1, touch=True)
        for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
            self._post(kind, x=x / width, y=y / height, touch_id=1, finger_id=1)

    def drag(self, key: str, to: str | Point, lets_go: bool = True) -> None:
        """With a finger if `device` is "touch", else with the mouse. It steps as it goes."""
        viewport, start = self.manager.renderer.viewport, self.targets[key].rect.center

        def post(finger: int, mouse: int, at: Point) -> None:
            (x, y), (width, height) = viewport.in_window(at), viewport.size
            is_touch = self.device == "touch"
            self._post(mouse, pos=(x, y), button=1, buttons=(1, 0, 0), touch=is_touch)
            if is_touch:
                self._post(finger, x=x / width, y=y / height, touch_id=1, finger_id=1)
            self.step()

        post(pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN, start)
        post(pygame.FINGERMOTION, pygame.MOUSEMOTION, (start[0], start[1] - 60))
        end = self.targets[to].rect.center if isinstance(to, str) else to
        post(pygame.FINGERMOTION, pygame.MOUSEMOTION, end)
        if lets_go:
            post(pygame.FINGERUP, pygame.MOUSEBUTTONUP, end)

    def key(self, scancode: int) -> None:
        self._post(pygame.KEYDOWN, scancode=scancode)
        self._post(pygame.KEYUP, scancode=scancode)

    def type(self, text: str) -> None:
        self._post(pygame.TEXTINPUT, text=text)

    def own_button(self, buttons: str, slot: int) -> None:
        kind, number = buttons.split("/")
        if kind == "keys":
            self.key(self.app.settings.key_groups[int(number)][slot])
        else:
            self.pads[int(number)].press(_PAD_SLOTS[slot])

    def plug_in_pad(self, is_known: bool = True) -> VirtualPad:
        self.pads.append(VirtualPad(is_known))
        self.step(0)
        return self.pads[-1]

    def add_phone(self) -> RigPhone:
        """It has opened the page, and is nobody's yet."""
        phone = RigPhone(self.app.devices.phones, self.step)
        self.phones[max(self.phones, default=-1) + 1] = phone
        return phone

    def seat_phones(self, lineup: Lineup) -> None:
        """In place of any phones before."""
        phones = self.app.devices.phones
        for handset in list(phones.handsets):
            phones.remove(handset)
        self.phones = {seat: RigPhone(phones, self.step) for seat in lineup.on_phones}
        for seat, phone in self.phones.items():
            phones.give(phone.handset, lineup.seats[seat])

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.native.size = size
        self.step(0)

    def press(self, key: str) -> None:
        """Wait for a target, and press it with `device`: with keys or a pad, by walking there."""
        if key in GAME_SCREENS and self.scene is self.router.stack[0]:
            self.find_gate(key)
        self.until(lambda: key in self.targets)
        if self.device in ("mouse", "touch"):
            target, device = self.targets[key], read_device(self.device)
            self.until(lambda: not self.manager.is_echo(target.key, device, target.rect.center))
            if key in self.targets:  # a live table may have moved on meanwhile
                (self.click if self.device == "mouse" else self.touch)(key)
        elif self.device == "switch":
            self._press_a_switch(key)
        else:
            while key in self.targets and (turn := self._first_turn_towards(key)):
                self.send(turn)
                self.step(0)
            self.send(Action.CONFIRM)
        self.step()

    def enter_the_numbers(self) -> None:
        """As a grown-up does at the gate that keeps children out."""
        for digit in self.scene.code:
            self.press(f"digit/{digit}")

    def _press_a_switch(self, key: str) -> None:
        """Wait for the ring to come round, or bring it there with the first of two switches."""
        has_two, deadline = self.app.settings.switches == "two", self.seconds + 300
        self.wait(0.3)
        while key in self.targets and self.scene.focus != self.targets[key].key:
            if self.seconds > deadline:
                raise LookupError(f"the ring never comes to {key}")
            if has_two:
                self.key(pygame.KSCAN_SPACE)
            for _ in range(3):
                self.advance(0.1)
            self.step(0)
        if key in self.targets:
            self.key(pygame.KSCAN_RETURN if has_two else pygame.KSCAN_SPACE)

    def send(self, action: Action) -> None:
        if self.device == "pad":
            self.pads[0].press(_PAD[action])
        else:
            self.key(_KEYS[action])

    # Output

    def picture(self) -> Surface:
        self.manager.draw()
        return self.app.window.surface

    def _post(self, kind: int, **details: Any) -> None:
        if kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN) and not details["touch"]:
            self.pointer = details["pos"]
        pygame.event.post(Event(kind, details))

    def _move_pointer(self, point: Point) -> None:
        """The dummy driver has no pointer, so this reports the move as a desktop would."""
        if self.can_move_the_pointer:
            at = self.manager.renderer.viewport.in_window(point)
            self._post(pygame.MOUSEMOTION, pos=at, touch=False)

    def _pixel(self, key: str) -> tuple[int, int]:
        return self.manager.renderer.viewport.in_window(self.targets[key].rect.center)

    def _first_turn_towards(self, key: str) -> Action | None:
        goal = self.targets[key].key
        start, targets = self.scene.focused, list(self.targets.values())
        if start is None:
            return Action.RIGHT
        routes: dict[Key, Action | None] = {start.key: None}
        reached = deque([start])
        while reached and goal not in routes:
            here = reached.popleft()
            for turn, direction in DIRECTIONS.items():
                if (there := neighbour(here, direction, targets)).key not in routes:
                    routes[there.key] = routes[here.key] or turn
                    reached.append(there)
        if goal not in routes:
            raise LookupError(f"arrows cannot reach {key} from {start.key}")
        return routes[goal]


@contextmanager
def fresh_rig(launch: Launch, blanks_text: bool = False) -> Iterator[Rig]:
    """On an empty data folder, which goes when the rig does."""
    with TemporaryDirectory() as folder:
        launch.data_dir = Path(folder)
        with closing(Rig(launch, blanks_text)) as rig:
            yield rig
