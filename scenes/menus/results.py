"""A party for the winners, a kind word for the others, and the running tally."""

from collections.abc import Sequence
from functools import partial

from game.play.apples import FOR_A_GAME
from game.play.referee import AnyReferee
from scenes.controls.press import Action, Press
from scenes.menus import opening
from scenes.menus.good_night import GoodNight
from scenes.menus.seats.scene import Seats
from scenes.shell.app import App
from scenes.shell.apples import FlyingApples
from scenes.shell.figures import portrait, seat_call, seat_name, seat_token
from scenes.shell.game_screens import GameScreens
from scenes.shell.phone import Phone
from scenes.shell.scene import Scene
from scenes.stage import Point, confetti
from scenes.stage.clock import SPRING, Script
from scenes.stage.drawings import art_file
from scenes.stage.palette import CREAM, GO, SAND, SEAT_COLOURS, SEAT_SHAPES, WHITE
from scenes.stage.pictures import Art, Box, Group, art, group, icon, side_by_side
from scenes.stage.text import Text, numeral
from scenes.stage.widgets import heading, pill_button, round_button, spread
from scenes.stage.words import Line, _

_WINS = Line("You win!")
_ALL_WIN = Line("You win together!")
_KIND_WORD = Line("Well played, everyone!")
_LEARNED = Line("Well done! Now you know how to play.")
_STICKER = Line("Look, a new sticker for your album!")
_CARD = 320, 430
_STICKERS_IN_A_ROW = 4
_LEFT_OVER = 1.5  # seconds in which a press may still be meant for the table


class Results(Scene):
    def __init__(self, app: App, screens: GameScreens, referee: AnyReferee) -> None:
        super().__init__(app)
        self.referee = referee
        self.winners = referee.outcome.winners if referee.outcome else ()
        self._screens = screens
        self._stickers = {  # a new game need not bring any
            seat: [name for name in new if art_file(f"stickers/{name}").exists()]
            for seat, new in referee.stickers.items()
        }
        self._is_lesson = referee.is_guided
        self._is_last = app.is_last_game and not self._is_lesson
        self._apples = FlyingApples(self.audio, self.clock, FOR_A_GAME)

    def on_show(self) -> None:
        if not self.clock.now:  # and not on coming back from a zoo
            self.clock.run(self._celebrate())

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        if self.app.launch.quit_after_game and not self._is_lesson:
            self.app.quit()

    def handle(self, press: Press) -> None:
        """Whoever is still hurrying the table along must not skip the party."""
        is_blind = press.action in (Action.CONFIRM, Action.BACK) and self.focus is None
        if not is_blind or self.clock.now > _LEFT_OVER:
            super().handle(press)

    def back(self) -> None:
        if self._is_last:
            self.app.replace(GoodNight(self.app))
        else:
            super().back()

    def draw(self) -> None:
        layout, seats = self.layout, range(len(self.referee.lineup.seats))
        places = spread(layout.rect("podium"), len(seats), 370)
        for seat in self.winners:
            self.canvas.put(art("props/rays", 600), (places[seat][0], places[seat][1] - 150))
        self.canvas.put(heading(self._screens.title), layout.point("heading"))
        for seat in seats:
            self._draw_seat(seat, places[seat])
        self.put_joe()
        name, action = ("tick", self.app.pop) if self._is_lesson else ("again", self._again)
        if self._is_last:
            name, action = "moon", self.back
        at = layout.point("first choice")
        self.button("again", round_button(name, 170, GO), at, action, main=True, glowing=True)
        if not self._is_lesson and not self._is_last:
            picture = pill_button("people", _("Players"))
            self.button("seats", picture, layout.point("second choice"), self._change_seats)
            x, y = layout.point("first choice")
            self.round_button("replay", (x - 190, y), self._look_back)
        if not self._is_lesson:
            self.back_button("home")
        self.corner_buttons(speaker=self.joe.repeat)
        confetti.put_confetti(self.canvas, self.clock.flourish("confetti"))

    def draw_phone(self, phone: Phone) -> None:
        lineup, (x, y) = self.referee.lineup, phone.body.center
        if (seat := phone.handset.seat_in(lineup)) is None:
            phone.wait()
            return
        phone.header(lineup, seat)
        phone.caption((_WINS if seat in self.winners else _KIND_WORD).caption, "cheer")
        phone.put(seat_token(lineup, seat, 290), (x, y + 50))
        if seat in self.winners:
            phone.put(art("props/crown", 200), (x, y - 130))

    def _celebrate(self) -> Script:
        self.clock.start("confetti", confetti.SECONDS)
        self.clock.start("cheer", 2.4)
        self.clock.start("stickers", 0.5, after=1.0)
        calls = [seat_call(self.referee.lineup, seat) for seat in self.winners]
        lines = [*calls, _WINS if len(calls) == 1 else _ALL_WIN, _KIND_WORD]
        if len(calls) > 2:  # so many names would not fit the bubble
            lines = [_ALL_WIN, _KIND_WORD]
        self.joe.say(*([_LEARNED] if self._is_lesson else lines), pose="cheer")
        said = self.clock.now + sum(line.seconds for line in self.joe.lines)
        if not self._is_lesson and self.referee.lineup.players:
            yield 1.0
            yield from self._apples.fly()
        yield max(0, said - self.clock.now)
        if any(self._stickers.values()):
            self.audio.play("sticker")
            self.joe.say(_STICKER, pose="cheer")

    def _draw_seat(self, seat: int, at: Point) -> None:
        x, y = at
        if seat in self.winners:
            y -= 60 + 30 * self.clock.swell("cheer", times=4)
        if player := self.referee.lineup.seats[seat].player:
            self.button(f"zoo/{seat}", self._card(seat), (x, y), partial(self._open_zoo, player))
            if not self._is_lesson:
                joes_hand = self.place("joe").move(0, -150).center
                self._apples.draw(self.canvas, joes_hand, (x + 136, y - 226))
        else:
            self.canvas.put(self._card(seat), (x, y))
        if seat in self.winners:
            self.canvas.put(art("props/crown", 160), (x, y - 262))
        self._draw_stickers(self._stickers.get(seat, ()), (x, y + 244))

    def _draw_stickers(self, stickers: Sequence[str], at: Point) -> None:
        """A first game can earn many at once: then they are smaller, and in rows."""
        size, pop = 124 if len(stickers) <= 3 else 92, self.clock.progress("stickers", SPRING)
        for first in range(0, len(stickers), _STICKERS_IN_A_ROW):
            row = stickers[first : first + _STICKERS_IN_A_ROW]
            for number, sticker in enumerate(row):
                offset = number - (len(row) - 1) / 2
                place = at[0] + offset * size * 0.88, at[1] + 72 * first / _STICKERS_IN_A_ROW
                picture = art(f"stickers/{sticker}", size)
                self.canvas.put(picture, place, scale=pop, angle=-6 * offset)

    def _card(self, seat: int) -> Group:
        lineup, (width, height) = self.referee.lineup, _CARD
        score = numeral(self.referee.final_scores[seat], 68)
        tally = side_by_side(Art(44, 48, "props/trophy"), numeral(self.referee.tally[seat], 36))
        return group(
            Box(width, height, CREAM, lip=10, shadow=True, band=(SEAT_COLOURS[seat], 110)),
            (icon(SEAT_SHAPES[seat], 44, WHITE), -width / 2 + 38, -height / 2 + 40),
            (portrait(lineup.seats[seat], 200), 0, -122),
            (Text(width - 30, 52, seat_name(lineup, seat), 40, may_cut=True), 0, 8),
            (side_by_side(art(self._screens.score_picture, 92), score, gap=6), 0, 78),
            *(
                ()
                if self._is_lesson
                else ((group(Box(150, 60, SAND, outline=0), (tally, 0, 0)), 0, 158),)
            ),
        )

    def _open_zoo(self, player: str) -> None:
        self.app.push(self.app.zoo_of(player))

    def _look_back(self) -> None:
        self.app.push(self._screens.table.review(self.app, self._screens, self.referee))

    def _again(self) -> None:
        referee = self.referee
        table = opening.deal(
            self.app, self._screens, referee.lineup, referee.options, referee.tally
        )
        self.app.replace(table)

    def _change_seats(self) -> None:
        self.app.replace(Seats(self.app, self._screens, self.app.devices.last_used))
