"""Sets a table: for a new game, the next one, or a lesson."""

from collections.abc import Mapping
from typing import Any

from game.play.dealing import arranged, dealt
from game.play.lineup import Lineup, Seat
from game.play.referee import Referee
from game.play.sitting import AnySitting
from game.storage.decks import DeckError, options_for
from game.storage.pupils import PupilStickers
from game.storage.recorder import Recorder
from scenes.menus.deck_mistakes import DeckNotice
from scenes.menus.phones.waiting import with_its_phones
from scenes.shell.app import App
from scenes.shell.decks import options_in_use
from scenes.shell.game_screens import GameScreens
from scenes.shell.scene import Scene


def new_game(
    app: App, screens: GameScreens, lineup: Lineup, choices: Mapping[str, object]
) -> Scene:
    """The table, or a notice if the family's own deck cannot be played."""
    game = screens.game

    def play_the_standard_deck() -> None:
        app.replace(deal(app, screens, lineup, options_for(game, choices)))

    try:
        options = options_in_use(app, game, choices, len(lineup.seats))
    except DeckError as error:
        return DeckNotice(app, error, play_the_standard_deck)
    return deal(app, screens, lineup, options)


def deal(
    app: App,
    screens: GameScreens,
    lineup: Lineup,
    options: Any,
    tally: tuple[int, ...] = (),
    seed: int | None = None,
) -> Scene:
    seed = app.next_seed() if seed is None else seed
    return table(app, screens, dealt(screens.game, lineup, options, seed, tally))


def table(app: App, screens: GameScreens, sitting: AnySitting) -> Scene:
    """A game that is saved, and counts."""
    return screens.table(app, screens, Referee(sitting, [Recorder(app.folder, app.players)]))


def resume(app: App, screens: GameScreens, sitting: AnySitting) -> Scene:
    """Its players become the last line-up, for the lesson and for the next game's seats."""
    if sitting.lineup != app.settings.lineup.fitted_to(screens.game.seat_counts):
        app.settings.lineup = sitting.lineup

    def play_on() -> Scene:
        sitting.lineup = app.devices.phones.present(sitting.lineup)
        return table(app, screens, sitting)

    return with_its_phones(app, sitting.lineup, play_on)


def lesson(app: App, screens: GameScreens, choices: Mapping[str, object] | None = None) -> Scene:
    """A guided game for the last line-up, in the mode that they chose, or else that suits them."""
    game = screens.game
    app.settings.lineup = app.players.enrolled(app.settings.lineup)
    app.settings.played.add(game.id)
    app.save_settings()
    lineup = app.devices.present(app.settings.lineup).fitted_to(game.seat_counts)
    if not lineup.people:
        lineup = lineup.with_seat(0, Seat())
    scenario = screens.lesson(lineup, screens.usual_choices(lineup) if choices is None else choices)
    sitting = arranged(game, lineup, options_for(game, scenario.choices), scenario)
    return screens.table(app, screens, Referee(sitting, [PupilStickers(app.players)], scenario))
