"""Takes a game to its table, by way of whatever it must wait for: pictures, a deck and phones."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.core.decks import Photo
from game.core.options import BaseOptions
from game.play.lineup import Lineup
from game.play.sitting import AnySitting
from game.storage.decks import DeckError, has_deck
from game.storage.saves import save_name
from scenes.shell.context import Context
from scenes.shell.dealer import Dealer
from scenes.shell.decks import Decks
from scenes.shell.game_screens import GameScreens
from scenes.shell.photos import begin_reading
from scenes.shell.scene import Command


class Starter:
    def __init__(self, context: Context, dealer: Dealer, decks: Decks) -> None:
        self.resumed_save: str | None = None  # from resuming until the park is shown again
        self._router, self._phones = context.router, context.devices.phones
        self._settings = context.preferences.settings
        self._dealer, self._decks = dealer, decks

    def new_game(self, screens: GameScreens, lineup: Lineup, options: BaseOptions) -> None:
        """The table, or a notice if the family's own deck cannot be played."""
        deal = partial(self._deal_the_deck_in_use, screens, lineup, options)
        self.with_photos(self._decks.photos_in_use(screens.game), deal)

    def deal(
        self,
        screens: GameScreens,
        lineup: Lineup,
        options: Any,
        tally: tuple[int, ...] = (),
        seed: int | None = None,
    ) -> None:
        self._router.play(screens, self._dealer.deal(screens.game, lineup, options, tally, seed))

    def resume(self, screens: GameScreens, sitting: AnySitting) -> None:
        """Its players become the last line-up, for the lesson and for the next game's seats."""
        self.resumed_save = save_name(screens.game, sitting.id)
        if sitting.lineup != self._settings.lineup.fitted_to(screens.game.seat_counts):
            self._settings.lineup = sitting.lineup

        def play_on() -> None:
            sitting.lineup = self._phones.present(sitting.lineup)
            self._router.play(screens, sitting)

        options = sitting.match.table.options
        photos = options.deck.photos if has_deck(screens.game) else []
        self.with_photos(photos, partial(self.with_phones, sitting.lineup, play_on))

    def with_photos(self, photos: Sequence[Photo], then: Command) -> None:
        """Goes on once these have been read, which mostly they have."""
        if jobs := begin_reading(photos):
            self._router.reading_photos(jobs, then)
        else:
            then()

    def with_phones(self, lineup: Lineup, open_table: Command, in_order: bool = False) -> None:
        """Opens a table, but first the invitation if it has phones that are not here."""
        if self._phones.missing(lineup):
            self._router.gather_phones(lineup, open_table, in_order)
        else:
            open_table()

    def _deal_the_deck_in_use(
        self, screens: GameScreens, lineup: Lineup, options: BaseOptions
    ) -> None:
        try:
            in_use = self._decks.options_in_use(screens.game, options, len(lineup.seats))
        except DeckError as error:
            self._router.deck_notice(error, partial(self.deal, screens, lineup, options))
        else:
            self.deal(screens, lineup, in_use)
