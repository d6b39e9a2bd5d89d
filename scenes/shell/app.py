"""What every scene can reach: the stack it stands in, the devices, sound and stored things."""

import random
import time
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from game.storage.folder import DataFolder
from game.storage.own_decks import decks_folder
from game.storage.players import Players
from game.storage.settings import Speed, load_settings, save_settings
from scenes.controls.devices import Devices
from scenes.shell.file_manager import show_folder
from scenes.shell.flags import Launch
from scenes.shell.photos import use_photos_in
from scenes.shell.system_language import system_languages
from scenes.stage import RendererKind
from scenes.stage.audio import Audio
from scenes.stage.window import Window
from scenes.stage.words import LANGUAGES, use_language


class Stacked(Protocol):
    """A scene, as far as the app knows it. Scenes know the app, so it cannot name them."""

    def on_show(self) -> None: ...


class App:
    zoo_of: Callable[[str], Stacked]  # a player's, for screens that must not import it

    def __init__(self, launch: Launch, folder: DataFolder) -> None:
        self.launch = launch
        self.folder = folder
        self.settings = load_settings(folder)
        self.players = Players(folder)
        self.window = Window(self.settings, launch.size, self._renderer_kind)
        self.devices = Devices(self.settings)
        self.audio = Audio(self.settings)
        self.stack: list[Stacked] = []
        self.games: Sequence[Any] = ()  # the catalogue's GameScreens, which know the app
        self.show_folder = show_folder
        use_photos_in(decks_folder(folder.path))
        self.is_running = True
        self.resumed_save: str | None = None  # from resuming until the park is shown again
        self.is_last_game = False  # after the next results, Joe says good night
        self._games_dealt = 0
        self.apply_language()

    @property
    def speed(self) -> Speed:
        return self.launch.speed or self.settings.speed

    @property
    def language(self) -> str:
        wanted = (self.launch.language, self.settings.language, *system_languages())
        return next((code for code in wanted if code in LANGUAGES), "en")

    def apply_language(self) -> None:
        use_language(self.language, self.settings.english_voice)

    def save_settings(self) -> None:
        save_settings(self.folder, self.settings)

    def toggle_full_screen(self) -> None:
        self.window.set_full_screen(not self.window.is_full_screen)
        self.settings.full_screen = self.window.is_full_screen
        self.save_settings()

    def toggle_graphics_card(self) -> None:
        self.settings.graphics_card, self.launch.renderer = not self.window.uses_card, None
        self.save_settings()
        self.window.use_renderer(self._renderer_kind)

    @property
    def _renderer_kind(self) -> RendererKind:
        return self.launch.renderer or ("auto" if self.settings.graphics_card else "software")

    def next_seed(self) -> int:
        self._games_dealt += 1
        if self.launch.seed is None:
            return random.getrandbits(48)
        return self.launch.seed + self._games_dealt - 1

    def allowance(self, seconds: float) -> Callable[[], bool]:
        """For work spread over frames: tells whether there is time left for more in this one."""
        end = time.perf_counter() + seconds
        return lambda: time.perf_counter() < end

    def push(self, scene: Stacked) -> None:
        self.stack.append(scene)

    def pop(self) -> None:
        self.stack.pop()

    def replace(self, scene: Stacked) -> None:
        self.stack[-1] = scene

    def go_home(self) -> None:
        del self.stack[1:]

    def quit(self) -> None:
        self.is_running = False
