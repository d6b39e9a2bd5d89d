"""Shows a match to whoever may see it now, by playing its events one after another."""

from collections.abc import Sequence
from typing import Generic

from pygame import FRect

from game.core.bot import Move
from game.core.cards import SCREEN, Face, Viewer
from game.core.events import Event, Moved, Passed, Shuffled, Turned
from game.core.view import Facts, Options
from game.play.sitting import Sitting
from scenes.shell.app import App
from scenes.shell.figures import seat_call, seat_panel
from scenes.shell.scene import Scene
from scenes.stage import confetti
from scenes.stage.clock import Script
from scenes.stage.pictures import Picture, art
from scenes.stage.words import Line
from scenes.table.cards import FLIGHT, FLIP, CardLayer, Faces, Pose
from scenes.table.curtain import Curtain

LOOK = Line("Have a look.")


class Playback(Scene, Generic[Options, Facts, Move]):
    drawings: tuple[str, ...] = ("joe/*", "animals/*")

    def __init__(self, app: App, sitting: Sitting[Options, Facts, Move]) -> None:
        self.match = match = sitting.match
        self.backdrop = match.game.id
        super().__init__(app)
        self.sitting = sitting
        self.lineup = app.devices.present(sitting.lineup)
        self.curtain = Curtain(self.clock)
        self.cards = CardLayer(self.clock, self.arrange, self.card_picture)
        self.crowned: Sequence[int] = ()  # the winners, once the table has shown why
        self.is_dealing = len(match.log) == 1
        self._lines_played = 0 if self.is_dealing else len(match.log)
        table = match.table
        if self.is_dealing:
            table = match.game.rules.lay_out(table.seats, table.youngest, table.options)
        self.shown = table.view(self.viewer)  # as it was when the animation last caught up
        self.cards.show(self.shown.zones)

    # What a game overrides

    def arrange(self, zone: str, faces: Faces) -> Sequence[Pose]:
        """Where each card of a zone lies."""
        raise NotImplementedError

    def card_picture(self, zone: str, face: Face | None, width: float) -> Picture:
        raise NotImplementedError

    def animate(self, event: Event) -> Script:
        """Show one event. Nobody moves until all are shown, so live games never wait here."""
        self.cards.play(event)
        match event:
            case Moved():
                self.audio.play("deal")
                yield 0.08 if self.is_dealing else FLIGHT / 2
            case Passed():
                self.audio.play("slide")
                yield FLIGHT
            case Turned():
                self.audio.play("flip")
                yield FLIP
            case Shuffled():
                self.audio.play("shuffle")
                yield 0.6

    def sync(self) -> None:
        """Bring the scene's own pieces in line with `shown`: an animation may have been cut."""

    def finale(self) -> Script:
        """Whatever comes between the last event and the results."""
        self.crowned = self.match.winners
        self.audio.play("win")
        self.joe.say(Line("Hooray!"), pose="cheer")
        self.clock.start("confetti", confetti.SECONDS)
        yield 2.5

    # What a game uses

    @property
    def seats(self) -> range:
        return range(self.match.table.seats)

    @property
    def is_playing(self) -> bool:
        """Whether the screen is still behind the match."""
        return self.clock.in_script or self._lines_played < len(self.match.log)

    @property
    def viewer(self) -> Viewer:
        people = self.lineup.people
        return people[0] if len(people) == 1 else self.curtain.lifted_for

    @property
    def is_overheard(self) -> bool:
        """Whether a hand on the screen is a secret from somebody in the room."""
        return len(self.lineup.people) > 1 and not self.match.table.zones["hand/0"].shows(SCREEN)

    def in_confidence(self, line: Line) -> Line:
        """Those who look away can still hear, so what bears on a hidden hand is only captioned."""
        return LOOK.captioned(line.caption) if self.is_overheard else line

    def looks_away(self, seat: int) -> bool:
        """Whether a person must not see what is on the screen now."""
        is_secret = self.curtain.lifted_for not in (None, seat) and not self.crowned
        return is_secret and seat in self.lineup.people

    def call(self, seat: int) -> Line:
        return seat_call(self.lineup, seat)

    def place(self, name: str) -> FRect:
        return self.layout.rect(name, len(self.seats))

    def put_seat(self, seat: int, *, acts: bool = False) -> FRect:
        """Draw a seat's panel at its place "seat/N" on the map."""
        rect = self.place(f"seat/{seat}")
        if acts or seat in self.crowned:
            self.put_glow(rect.inflate(-8, -8), 26)
        nudge, _ = self.feedback(f"seat/{seat}")
        picture = seat_panel(self.lineup, seat, rect.width, rect.height, self.looks_away(seat))
        self.canvas.put(picture, (rect.centerx + nudge, rect.centery))
        if seat in self.crowned:
            self.canvas.put(art("props/crown", 96), (rect.left + 62, rect.top + 16), angle=10)
        return rect

    # Events

    def play_events(self) -> Script:
        while self._lines_played < len(self.match.log):
            events = self.match.events(self.viewer, self._lines_played)
            self._lines_played = len(self.match.log)
            for event in events:
                yield from self.animate(event)
            if self.is_dealing:
                yield FLIGHT
                self.is_dealing = False
        self.show_view()
        self.sync()

    def skip_events(self) -> None:
        self._lines_played = len(self.match.log)

    def show_view(self) -> None:
        self.shown = self.match.view(self.viewer)
        self.cards.show(self.shown.zones)
