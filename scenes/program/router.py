"""The stack of screens, and the one place that knows them all.

Each route lays a screen on the stack, and gives it what it needs. A screen that makes way for
another calls `pop` first. A route imports its screen when it is first taken, so that the park
opens quickly; PyInstaller finds such imports as it finds any other.
"""

from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.classes.roll import SchoolClass
from game.core.options import BaseOptions
from game.play.devices import MOUSE, Device
from game.play.lineup import Age, Lineup
from game.play.presents import Presents
from game.play.progress import Player
from game.play.referee import AnyReferee
from game.play.sitting import AnySitting
from game.storage.classes import Classes
from game.storage.decks import DeckError
from game.storage.files import Problem
from game.storage.folder import DataFolder
from game.storage.players import Players
from game.storage.saves import SavedGame
from scenes.controls.devices import Devices
from scenes.controls.pads import Pad
from scenes.shell.context import Context
from scenes.shell.dealer import Dealer
from scenes.shell.decks import Decks
from scenes.shell.flags import Launch
from scenes.shell.game_screens import GameScreens, Page
from scenes.shell.preferences import Preferences
from scenes.shell.scene import Command, Scene
from scenes.shell.starter import Starter
from scenes.stage.audio import Audio
from scenes.stage.words import Line

if TYPE_CHECKING:
    from game.my_zoo.zoo import Zoo
    from scenes.menus.number_gate import Request
    from scenes.menus.phones.joining import Guests
    from scenes.menus.phones.reception import Reception
    from scenes.menus.seats.ways import Ways
    from scenes.my_zoo.photos import Snapshot
    from scenes.my_zoo.visit import ZooVisit
    from scenes.puzzles.activity import Visit
    from scenes.shell.looking_back import Story
    from scenes.table.scene import Activity, TableScene

OnPlayer = Callable[[Player], object]


class Router:
    def __init__(
        self,
        launch: Launch,
        games: Sequence[GameScreens],
        folder: DataFolder,
        players: Players,
        preferences: Preferences,
        devices: Devices,
        audio: Audio,
    ) -> None:
        self.context = Context(audio, devices, preferences, self)
        self.dealer = Dealer(self.context, folder, players, launch.seed)
        self.stack: list[Scene] = []
        self.is_running = True
        self._launch, self._games = launch, games
        self._folder, self._players = folder, players
        self._classes = Classes(folder)
        self._settings = preferences.settings
        self._decks = Decks(preferences, folder.path)
        self.starter = Starter(self.context, self.dealer, self._decks)

    # The stack

    def push(self, scene: Scene) -> None:
        self.stack.append(scene)

    def pop(self) -> None:
        self.stack.pop()

    def replace(self, scene: Scene) -> None:
        """For a screen that puts a fresh one of its own kind in its place."""
        self.stack[-1] = scene

    def go_home(self) -> None:
        del self.stack[1:]

    def quit(self) -> None:
        """If something is not saved it says so first, once."""
        self._folder.sync()
        self._folder.wait()
        if self._folder.failure:
            from scenes.menus.backups.unsaved import Unsaved

            if not any(isinstance(scene, Unsaved) for scene in self.stack):
                self.push(Unsaved(self.context, self._folder))
                return
        self.close()

    def close(self) -> None:
        self.is_running = False

    # Tables

    def table(self, screens: GameScreens, activity: "Activity") -> "TableScene":
        from scenes.my_zoo.favourites import favourites
        from scenes.table import pets
        from scenes.table.scene import TableScene

        along = favourites(self._folder, activity.referee.lineup, pets.SIZE)
        self.push(table := TableScene(self.context, screens, activity, along))
        return table

    def review(self, screens: GameScreens, finished: AnyReferee) -> None:
        from game.play.review import Review
        from scenes.table.activities import LookingBack
        from scenes.table.better_moves import BetterMoves

        hindsight = screens.inside.hindsight if finished.lineup.people else None
        better = BetterMoves(hindsight, finished) if hindsight else None
        self.table(screens, LookingBack(Review(finished), better))

    def story(self, story: "Story", referee: AnyReferee) -> None:
        from scenes.menus.story import StorySoFar

        self.push(StorySoFar(self.context, story, referee))

    def puzzle(self, visit: "Visit") -> None:
        from scenes.puzzles.activity import Puzzling

        table = self.table(visit.screens, puzzling := Puzzling(visit))
        table.wipes_in = not visit.tries
        if visit.new_rules and not visit.tries:
            puzzling.show_rules(table, visit.new_rules)

    def lesson(self, screens: GameScreens, options: BaseOptions | None = None) -> None:
        from scenes.table.activities import Lesson

        self.table(screens, Lesson(self.dealer.lesson(screens, options)))

    def reading_photos(self, jobs: Sequence[Future[bytes]], then: Command) -> None:
        from scenes.menus.own_cards import ReadingPhotos

        self.push(ReadingPhotos(self.context, jobs, then))

    def deck_notice(self, error: DeckError, play_standard: Command) -> None:
        from scenes.menus.notices import DeckNotice

        self.push(DeckNotice(self.context, error, self._in_its_place(play_standard)))

    def play(self, screens: GameScreens, sitting: AnySitting) -> None:
        """A game that is saved, and counts."""
        from scenes.table.activities import Play

        self.table(screens, Play(screens, self.dealer.recorded(sitting)))

    # Round a table

    def seats(self, screens: GameScreens, opened_with: Device = MOUSE) -> None:
        from scenes.menus.seats.scene import Seats

        parts = self._players, self.dealer, self._decks
        self.push(Seats(self.context, *parts, screens, opened_with))

    def extras(self, ways: "Ways") -> None:
        from scenes.menus.seats.ways import Extras

        self.push(Extras(self.context, ways))

    def unfinished(self, screens: GameScreens, saved: SavedGame, new_game: Command) -> None:
        from scenes.menus.saved_games import Unfinished

        self.push(Unfinished(self.context, self.dealer, screens, saved, new_game))

    def help(self, screens: GameScreens, options: Any, pages: Sequence[Page] = ()) -> None:
        from scenes.menus.help import Help

        self.push(Help(self.context, screens, options, pages))

    def pause(self, screens: GameScreens, referee: AnyReferee) -> None:
        from scenes.menus.pause import Pause

        self.push(Pause(self.context, screens, referee))

    def results(self, screens: GameScreens, referee: AnyReferee) -> None:
        from scenes.menus.results import Results

        self.push(Results(self.context, self._folder, self._players, screens, referee))
        if self._launch.quit_after_game and not referee.is_guided:
            self.close()

    def good_night(self) -> None:
        from scenes.menus.good_night import GoodNight

        self.push(GoodNight(self.context))

    # Phones and pads

    @cached_property
    def reception(self) -> "Reception":
        from scenes.menus.phones.reception import Reception

        return Reception(self.context.devices.phones, self._players, self.stack)

    def attend_to_phones(self, elapsed: float) -> None:
        """Each frame. A phone that asks to be somebody gets its answer as soon as it can."""
        from scenes.menus.phones.agreeing import Agreeing

        self.reception.update(elapsed)
        top, requests = self.stack[-1], self.reception.requests
        if requests and top.answers_phones and not isinstance(top, Agreeing):
            self.push(Agreeing(self.context, self.reception, requests[0]))

    def advise_on_phones(self) -> None:
        from scenes.menus.phones.advice import Advice

        self.push(Advice(self.context))

    def invite_phones(self, guests: "Guests | None" = None) -> None:
        from scenes.menus.phones.joining import Joining

        self.push(Joining(self.context, guests))

    def wait_for_phones(self, lineup: Lineup, seats: Collection[int], give_up: Command) -> None:
        """Over a game, until these seats' phones are back. `give_up` follows the back button."""
        from scenes.menus.phones.waiting import Waiting

        self.push(Waiting(self.context, lineup, self.pop, self._in_its_place(give_up), only=seats))

    def gather_phones(self, lineup: Lineup, open_table: Command, in_order: bool) -> None:
        from scenes.menus.phones.waiting import Waiting

        self.push(Waiting(self.context, lineup, self._in_its_place(open_table), in_order=in_order))

    def whose_pad(self, pad: Pad, lineup: Lineup) -> None:
        from scenes.menus.gamepads import WhosePad

        self.push(WhosePad(self.context, pad, lineup))

    def teach_pad(self, pad: Pad | None = None) -> None:
        from scenes.menus.gamepads import TeachPad

        self.push(TeachPad(self.context, pad))

    # The park

    def park(self) -> None:
        from scenes.menus.park.scene import Park

        self.push(Park(self.context, self._folder, self._players, self.dealer, self._games))

    def whose_game(self, screens: GameScreens) -> None:
        from scenes.menus.saved_games import WhoseGame

        self.push(WhoseGame(self.context, self.dealer, screens))

    def notice(self, problem: Problem) -> None:
        from scenes.menus.notices import Notice

        self.push(Notice(self.context, problem, self._folder.path))

    def goodbye(self) -> None:
        from scenes.menus.park.scene import Goodbye

        self.push(Goodbye(self.context))

    # Settings

    def settings(self) -> None:
        from scenes.menus.settings import SettingsMenu

        self.push(SettingsMenu(self.context))

    def languages(self) -> None:
        from scenes.menus.settings import Languages

        self.push(Languages(self.context))

    def grown_ups(self) -> None:
        from scenes.menus.settings import GrownUps

        self.push(GrownUps(self.context, self._players))

    def access(self) -> None:
        from scenes.menus.access import Access

        self.push(Access(self.context))

    def key_groups(self) -> None:
        from scenes.menus.key_groups import KeyGroups

        self.push(KeyGroups(self.context))

    def own_cards(self, first: GameScreens | None = None) -> None:
        from scenes.menus.own_cards import OwnCards

        self.push(OwnCards(self.context, self._decks, self._games, first))

    def print_menu(self) -> None:
        from scenes.paper.menu import PrintMenu

        self.push(PrintMenu(self.context, self._decks, self._games))

    def backups(self, on_saved: Callable[[Path], object] | None = None) -> None:
        from scenes.menus.backups.scene import Backups

        self.push(Backups(self.context, self._folder, self.own_places, on_saved))

    def ask_a_grown_up(self, request: "Request") -> None:
        from scenes.menus.number_gate import NumberGate

        self.push(NumberGate(self.context, request, self._launch.seed))

    def save_file(self, title: str, name: str, write: Callable[[Path], object]) -> None:
        from scenes.menus.saving import Saving

        self.push(Saving(self.context, self._folder, title, name, write))

    def own_places(self) -> list[Path]:
        """Where a file may be saved."""
        from scenes.shell.places import own_places

        return own_places()

    def show_folder(self, folder: Path) -> None:
        """In the system's file manager."""
        from scenes.shell.system import show_folder

        show_folder(folder)

    # Players

    def pick_player(
        self,
        on_pick: OnPlayer,
        current: str | None,
        lineup: Lineup | None = None,
        question: Line | None = None,
    ) -> None:
        asked = self._players, on_pick, current, lineup, question
        if any(not each.is_archived for each in self._classes.all()):
            from scenes.classes.picker import ClassPicker

            self.push(ClassPicker(self.context, self._classes, *asked))
        else:
            from scenes.menus.players.picker import Picker

            self.push(Picker(self.context, *asked))

    def new_player(
        self, on_done: OnPlayer, bot: Command | None = None, known: Command | None = None
    ) -> None:
        """In a lesson everybody is known already, and a new face would lose a child's record."""
        from scenes.menus.players.newcomer import Newcomer

        if not self._classes.today():
            self.push(Newcomer(self.context, self._players, on_done, bot, known))
        elif known:
            known()
        else:
            self.pick_player(on_done, None)

    def ask_age(
        self, player: Player, on_answer: Callable[[Age], object], ask_name: Command | None = None
    ) -> None:
        from scenes.menus.players.newcomer import Ages

        self.push(Ages(self.context, player, on_answer, ask_name))

    def edit_player(
        self,
        player: Player | None,
        on_done: OnPlayer = lambda player: None,
        may_be_another: bool = False,
    ) -> None:
        from scenes.menus.players.editor import Editor

        self.push(Editor(self.context, self._players, player, on_done, may_be_another))

    def who_is_it(
        self, player: Player, edited: Player, on_answer: Callable[[Player | None], object]
    ) -> None:
        from scenes.menus.players.editor import WhoIsIt

        self.push(WhoIsIt(self.context, self._players, player, edited, on_answer))

    def delete_player(self, player: Player) -> None:
        from scenes.menus.players.deleted import request_to_delete

        self.ask_a_grown_up(request_to_delete(self.context.preferences, self._players, player))

    def deleted_players(self) -> None:
        from scenes.menus.players.deleted import DeletedPlayers

        self.push(DeletedPlayers(self.context, self._players))

    # Classes

    def teachers(self) -> None:
        from scenes.classes.menu import TeachersMenu, request_to_enter

        enter = partial(self.push, TeachersMenu(self.context, self._classes))
        if lesson := self._classes.today():
            self.ask_a_grown_up(request_to_enter(lesson, enter))
        else:
            enter()

    def school_class(self, of: SchoolClass) -> None:
        from scenes.classes.menu import ClassMenu

        self.push(ClassMenu(self.context, self._classes, self._players, of))

    def add_pupils(self, into: SchoolClass | None = None, file: Path | None = None) -> None:
        from scenes.classes.adding import AddingPupils

        self.push(AddingPupils(self.context, self._classes, into, file))

    def rename_class(self, of: SchoolClass) -> None:
        from scenes.classes.typed import Renaming

        self.push(Renaming(self.context, self._classes, of))

    def find_a_pupil(self) -> None:
        from scenes.classes.typed import Search

        self.push(Search(self.context, self._classes, self._players))

    def todays_activity(self, of: SchoolClass) -> None:
        from scenes.classes.today import Today

        self.push(Today(self.context, self._classes, self._games, of))

    def progress(self, of: SchoolClass) -> None:
        from scenes.classes.progress import ClassProgress

        self.push(ClassProgress(self.context, self._folder, of))

    def pupil(self, player_id: str) -> None:
        from scenes.classes.pupil import PupilPage

        self.push(PupilPage(self.context, self._folder, player_id))

    def move_to_a_class(self, player: Player) -> None:
        from scenes.classes.pupil import MovingToAClass

        self.push(MovingToAClass(self.context, self._folder, player))

    def seats_in_a_lesson(self, screens: GameScreens, opened_with: Device) -> None:
        """It asks who plays, since the last line-up is some other child's."""

        def seat(player: Player) -> None:
            self._settings.lineup = Lineup().with_seat(0, player.seated())
            self.seats(screens, opened_with)

        self.pick_player(seat, None, Lineup())

    # Zoos and puzzles

    def zoo_entrance(self) -> None:
        if len(self._players.faces()) < 2:
            self.zoo(None)
        else:
            self.pick_player(lambda player: self.zoo(player.id), self._last_player)

    def zoo(self, player_id: str | None) -> None:
        from scenes.my_zoo.scene import MyZoo
        from scenes.my_zoo.visit import ZooVisit

        visit = ZooVisit(self._folder, self._players, player_id)
        self.push(MyZoo(self.context, visit, self._launch.seed))

    def pick_a_host(self, on_pick: Callable[[Player], object], current: str) -> None:
        self.pick_player(on_pick, current, question=Line("Whose zoo would you like to visit?"))

    def open_a_present(self, zoo: "Zoo", presents: Presents, take: Callable[[str], None]) -> None:
        from scenes.my_zoo.choosing import Choosing

        self.push(Choosing(self.context, zoo, presents, take))

    def name_an_animal(self, visit: "ZooVisit", animal: str) -> None:
        from scenes.my_zoo.naming import Naming

        self.push(Naming(self.context, visit, animal))

    def photos(self, player_id: str, new: "Snapshot | None" = None) -> None:
        from scenes.my_zoo.photos import Photos

        self.push(Photos(self.context, self._folder, player_id, new))

    def album(self, player_id: str | None) -> None:
        from scenes.my_zoo.album import Album

        self.push(Album(self.context, self._players, self._games, player_id))

    def trail_entrance(self) -> None:
        if self._players.faces():
            self.pick_puzzler(self.trail, self._last_player)
        else:
            newcomer = Lineup().seats[0]
            self.trail(self._players.create(newcomer.name, newcomer.portrait))

    def pick_puzzler(self, on_pick: OnPlayer, current: str | None) -> None:
        self.pick_player(on_pick, current, Lineup())

    def trail(self, player: Player) -> None:
        from scenes.puzzles.trail import TrailScene

        self.push(TrailScene(self.context, self._folder, self.dealer, self._games, player))

    @property
    def _last_player(self) -> str | None:
        return next(iter(self._settings.lineup.players), None)

    def _in_its_place(self, route: Command) -> Command:
        """Closes the screen on top, and then takes the route."""

        def go() -> None:
            self.pop()
            route()

        return go
