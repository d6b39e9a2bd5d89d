"""The parts that last as long as the program. Only the loop sees them all."""

from collections.abc import Sequence

from game.storage.folder import DataFolder
from game.storage.own_decks import decks_folder
from game.storage.phone_tokens import PhoneTokens
from game.storage.players import Players
from game.storage.saves import saved_lineups
from scenes.controls.devices import Devices
from scenes.program.router import Router
from scenes.shell.flags import Launch
from scenes.shell.game_screens import GameScreens
from scenes.shell.photos import use_photos_in
from scenes.shell.preferences import Preferences
from scenes.stage.audio import Audio


class App:
    def __init__(self, launch: Launch, folder: DataFolder, games: Sequence[GameScreens]) -> None:
        self.launch, self.games = launch, games
        self.folder = folder
        self.preferences = Preferences(launch, folder)
        self.settings, self.window = self.preferences.settings, self.preferences.window
        self.players = Players(folder)
        self.devices = Devices(self.settings, PhoneTokens(folder))
        self.audio = Audio(self.settings)
        self.router = Router(
            launch, games, folder, self.players, self.preferences, self.devices, self.audio
        )
        self.context = self.router.context
        use_photos_in(decks_folder(folder.path))

    def open_pads(self) -> None:
        self.devices.pads.open(saved_lineups(self.folder))
