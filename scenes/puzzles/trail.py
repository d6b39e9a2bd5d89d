"""The trail, a stretch at a time. Every puzzle is open, and the next one glows."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import pairwise
from random import Random
from typing import NamedTuple

from msgspec import Struct
from pygame import Vector2

from game.core.puzzle import Puzzle
from game.play.presents import PIECES
from game.play.progress import Player
from game.puzzles.fresh import fresh_puzzle
from game.puzzles.posing import AnyPosed
from game.puzzles.records import Record, Standing, Try
from game.puzzles.solver import Work
from game.puzzles.trail import new_rules
from game.storage.classes import Classes
from game.storage.decks import options_for
from game.storage.folder import DataFolder
from game.storage.puzzles import load_progress, load_records, note_try, pose, read_trail
from game.storage.zoos import load_presents
from scenes.menus.menu import Menu
from scenes.menus.pieces import face
from scenes.puzzles.activity import Visit
from scenes.shell.context import Context
from scenes.shell.dealer import Dealer
from scenes.shell.game_screens import GameScreens
from scenes.shell.presents import heap
from scenes.stage import Point
from scenes.stage.boxes import spread
from scenes.stage.clock import SPRING, Tween
from scenes.stage.palette import CREAM, GLOW, GO, WOOD, lighter
from scenes.stage.pictures import Art, Box, Group, Part, art, disc, group, side_by_side
from scenes.stage.widgets import badge, panel, round_button
from scenes.stage.words import N_, Line, _

STONE = 150
_PICK = Line("Pick a puzzle!")
_INVENTING = 0.008  # seconds of every frame


class Landscape(NamedTuple):
    map: str
    name: str  # not yet translated
    drawing: str


# One for each file of `assets/puzzles`, and then one for the fresh puzzles.
LANDSCAPES = (
    Landscape("trail-meadow", N_("The meadow"), "scenery/tulips"),
    Landscape("trail-pond", N_("The pond"), "scenery/pond"),
    Landscape("trail-orchard", N_("The orchard"), "scenery/apple-tree"),
    Landscape("trail-farm", N_("The farm"), "scenery/hay-bales"),
    Landscape("trail-forest", N_("The forest"), "scenery/pine"),
    Landscape("trail-fair", N_("The fair"), "scenery/balloons"),
    Landscape("trail-beyond", N_("New puzzles"), "props/mystery"),
)


@lru_cache(maxsize=32)
def stone(emblem: str, colour: str, number: int | None, standing: Standing) -> Group:
    """A slice of tree trunk with a game's emblem. A fresh puzzle's has a die for a number. Every
    solved one is gold, and a failed try leaves no mark."""
    is_solved = standing > Standing.TRIED
    slab = Box(STONE, STONE + 12, GLOW if is_solved else WOOD, STONE / 2, lip=14, shadow=True)
    label = art("die/5", 72) if number is None else badge(number, 54, CREAM)
    parts: list[Part] = [
        (disc(STONE - 30, colour, outline=3), 0, -6),
        (disc(STONE - 62, lighter(colour), outline=0), 0, -10),
        (art(emblem, STONE - 44), 0, -8),
        (label, -50, 58),
    ]
    if is_solved:
        parts.append((round_button("tick", 60, GO), 50, 54))
    if standing == Standing.ALONE:
        parts.append((art("props/crown", 84), 0, -88))
    elif standing == Standing.WITH_HELP:
        parts.append((round_button("hint", 54, CREAM), 0, -84))
    return group(slab, *parts)


@lru_cache(maxsize=32)
def signpost(landscape: Landscape, solved: int, of: int) -> Group:
    """A stretch's button, with a bar that fills as its puzzles are solved."""
    parts: list[Part] = [(art(landscape.drawing, 80), 0, -13 if of else -4)]
    if of:
        parts.append((Box(88, 18, CREAM, 9, outline=3), 0, 38))
    if solved:
        width = 18 + 70 * solved / of
        parts.append((Box(width, 18, GO, 9, outline=3), (width - 88) / 2, 38))
    return group(Box(112, 122, CREAM, 26, lip=8, shadow=True), *parts)


def evenly_along(path: Sequence[Point], count: int) -> list[Point]:
    """Points from one end of a path to the other, the same way apart."""
    legs = [(Vector2(start), Vector2(end)) for start, end in pairwise(path)]
    length = sum(start.distance_to(end) for start, end in legs)
    points = []
    for number in range(count):
        to_go = length * number / max(1, count - 1)
        for start, end in legs:
            here = start.move_towards(end, to_go)
            if (to_go := to_go - start.distance_to(end)) <= 0:
                break
        points.append((here.x, here.y))
    return points


class _Puzzle(Struct, frozen=True):
    name: str


class _Fresh(Struct, frozen=True):
    game: str


class _Stretch(Struct, frozen=True):
    page: int


class TrailScene(Menu):
    def __init__(
        self,
        context: Context,
        folder: DataFolder,
        dealer: Dealer,
        games: Sequence[GameScreens],
        player: Player,
    ) -> None:
        super().__init__(context)
        self._walker_pop = Tween(self.clock)
        self._folder, self._dealer = folder, dealer
        self._games = {each.game.id: each for each in games if each.inside.puzzles}
        self._player, self._trail = player, read_trail()
        self._load()
        self._inventing: Work[AnyPosed] | None = None
        self._page = 0
        today = Classes(folder).today()
        self._only = today.stretch if today else None  # the stretch of today's activity
        self._has_just_solved = False
        self._turn_to_the_next()

    def _load(self) -> None:
        self.progress = load_progress(self._folder, self._player.id)
        self.records = load_records(self._folder, self._player.id)
        self.presents = load_presents(self._folder, self._player.id)

    def on_show(self) -> None:
        if self._has_just_solved:
            self._walker_pop.start(0.6)
            self._turn_to_the_next()
        self.joe.ask(_PICK)

    # Pages

    @property
    def _is_past_the_end(self) -> bool:
        return self._page == len(self._trail)

    def _turn_to(self, page: int) -> None:
        self._page, self._inventing = page, None
        self.backdrop = LANDSCAPES[page].map

    def _turn_to_the_next(self) -> None:
        """Whoever has just solved a fresh one stays with those."""
        coming = (
            None if self._is_past_the_end else self.progress.next_of(self._trail, self._player.age)
        )
        pages = (n for n, stretch in enumerate(self._trail) if coming in stretch.puzzles)
        page = next(pages, len(self._trail))
        self._turn_to(page if self._only is None else min(self._only, len(self._trail)))
        self.focus = None

    # Puzzles

    def _open(self, posed: AnyPosed) -> None:
        level = self.progress.level if self._is_past_the_end else self._page
        screens, note = self._games[posed.game.id], partial(self._note, level)
        visit = Visit(
            screens, posed, self._player, note, new_rules(posed, self._trail, self.records)
        )
        self._has_just_solved = False
        self.router.puzzle(visit)

    def _open_from_the_trail(self, puzzle: Puzzle) -> None:
        self._open(pose(puzzle, self._games[puzzle.game].game))

    def _invent(self, game_id: str) -> None:
        game, chance = self._games[game_id].game, Random(self._dealer.next_seed())
        self._inventing = fresh_puzzle(game, options_for(game, {}), self.progress.level, chance)
        self.joe.say(pose="think")

    def _note(self, level: int, tried: Try, token: int) -> int | None:
        """Which piece of a present it earned. A puzzle earns one just once."""
        before = load_progress(self._folder, self._player.id)  # another copy may be running
        note_try(self._folder, self._player.id, tried, level, token)
        self._has_just_solved = tried.is_solved
        self._load()
        return (self.presents.pieces or PIECES) if self.progress.count > before.count else None

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        has_time = self.context.allowance(_INVENTING)
        while self._inventing and has_time():
            try:
                next(self._inventing)
            except StopIteration as finished:
                self._inventing = None
                self._open(finished.value)

    @property
    def is_still(self) -> bool:
        return super().is_still and self._inventing is None

    # Drawing

    def draw(self) -> None:
        stones = len(self._games if self._is_past_the_end else self._trail[self._page].puzzles)
        start, *spots, end = evenly_along(self.layout.path("trail"), stones + 2)
        if self._is_past_the_end:
            self._draw_fresh_stones(spots)
        else:
            self._draw_stones(spots)
        if self._only is None:
            self._draw_ways_on(start, end)
        self._draw_player()
        self.put_frame(_(LANDSCAPES[self._page].name), back="home")

    def _draw_ways_on(self, start: Point, end: Point) -> None:
        if not self._is_past_the_end:
            onward = partial(self._turn_to, self._page + 1)
            self.button("onward", round_button("next", 110), end, onward, sound="flip")
        if self._page:
            backward = partial(self._turn_to, self._page - 1)
            self.button("backward", round_button("back", 110), start, backward, sound="flip")
        else:
            self.canvas.put(Art(220, 170, "gates/puzzles"), (start[0], start[1] + 40))
        self._draw_signposts()

    def _draw_stones(self, spots: list[Point]) -> None:
        puzzles, solved = self._trail[self._page].puzzles, self.progress.solved
        first = 1 + sum(len(stretch.puzzles) for stretch in self._trail[: self._page])
        coming = self.progress.next_of(self._trail, self._player.age)
        if coming not in puzzles:
            coming = next((each for each in puzzles if each.name not in solved), None)
        for number, (puzzle, at) in enumerate(zip(puzzles, spots, strict=True), start=first):
            looks = self._games[puzzle.game].inside.puzzles
            assert looks is not None
            standing = self.records.get(puzzle.name, Record()).standing
            picture = stone(looks.emblem, looks.colour, number, standing)
            words = _("Puzzle {number}, solved") if puzzle.name in solved else _("Puzzle {number}")
            name = words.format(number=number)
            play, is_next = partial(self._open_from_the_trail, puzzle), puzzle == coming
            self.button(
                _Puzzle(puzzle.name), picture, at, play, glowing=is_next, main=is_next, name=name
            )
        if coming:
            self._draw_walker(spots[puzzles.index(coming)])

    def _draw_walker(self, stone_at: Point) -> None:
        """The player's face, over the stone that is next."""
        hop = 16 * self.joe.beckoning.swell(times=3)
        at, pop = (stone_at[0], stone_at[1] - 112 - hop), self._walker_pop.flourish(SPRING)
        self.canvas.put(face(self._player.portrait, 104), at, scale=pop)

    def _draw_fresh_stones(self, spots: list[Point]) -> None:
        for (game_id, screens), at in zip(self._games.items(), spots, strict=True):
            looks = screens.inside.puzzles
            assert looks is not None
            picture = stone(looks.emblem, looks.colour, None, Standing.NOT_YET)
            invent = partial(self._invent, game_id)
            self.button(
                _Fresh(game_id), picture, at, invent, main=at == spots[0], name=screens.title
            )

    def _draw_signposts(self) -> None:
        spots = spread(self.place("stretches"), len(LANDSCAPES), 136)
        for page, (landscape, at) in enumerate(zip(LANDSCAPES, spots, strict=True)):
            puzzles = self._trail[page].puzzles if page < len(self._trail) else ()
            solved = sum(each.name in self.progress.solved for each in puzzles)
            picture, turn = signpost(landscape, solved, len(puzzles)), partial(self._turn_to, page)
            is_here = page == self._page
            self.button(
                _Stretch(page),
                picture,
                at,
                turn,
                glowing=is_here,
                sound="flip",
                name=_(landscape.name),
            )

    def _draw_player(self) -> None:
        rect = self.place("player")
        tally = side_by_side(face(self._player.portrait, 76), heap(self.presents, 80))
        picture = group(panel(*rect.size, radius=48), (tally, 0, -4))
        self.button(
            "player",
            picture,
            rect.center,
            partial(self.router.pick_puzzler, self._hand_over, self._player.id),
            name=_("Who is playing?"),
        )

    def _hand_over(self, player: Player) -> None:
        self.router.pop()
        self.router.trail(player)
