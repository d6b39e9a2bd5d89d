"""A party for the winners, a kind word for the others, and the running tally."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from game.classes.roll import ANYTHING
from game.play.devices import is_key_group
from game.play.fairness import head_start_option, sizes_allowed
from game.play.lineup import Lineup
from game.play.referee import AnyReferee
from game.storage.classes import Classes
from game.storage.folder import DataFolder
from game.storage.players import Players
from game.storage.zoos import load_presents, load_zoo
from scenes.controls.press import Action, Press
from scenes.menus.head_starts import HeadStartOffers, records_of
from scenes.menus.pieces import LILAC, MINT, SKY, spot
from scenes.menus.podium import CARD, Podium, put_standings, score, seat_card
from scenes.shell.context import Context
from scenes.shell.figures import seat_call, seat_token
from scenes.shell.game_screens import GameScreens
from scenes.shell.names import score_of, seat_name
from scenes.shell.phone import Phone
from scenes.shell.presents import ArrivingPresent
from scenes.shell.scene import Scene
from scenes.stage import Point, confetti
from scenes.stage.boxes import spread
from scenes.stage.clock import Script, Tween
from scenes.stage.drawings import art_file
from scenes.stage.palette import GO
from scenes.stage.pictures import Group, art, group
from scenes.stage.text import Text
from scenes.stage.widgets import heading, panel, round_button
from scenes.stage.words import Line, _

_WINS = Line("You win!")
_ALL_WIN = Line("You win together!")
_KIND_WORD = Line("Well played, everyone!")
_NOBODY_WINS = Line("What a good team! Shall we try again?")
_LEARNED = Line("Well done! Now you know how to play.")
_STICKER = Line("Look, a new sticker for your album!")
_TO_THE_ZOO = Line("The present is for your own zoo. Press your face to go there!")
# In seconds. Presses may be meant for the table until they pause, or the party is over.
_LEFT_OVER, _PAUSE, _PARTY = 1.5, 1.0, 6.0


class _Zoo(Struct, frozen=True):
    seat: int


class Results(Scene):
    backdrop = "podium"

    def __init__(
        self,
        context: Context,
        folder: DataFolder,
        players: Players,
        screens: GameScreens,
        referee: AnyReferee,
    ) -> None:
        super().__init__(context)
        self._confetti = Tween(self.clock)
        self.referee, self.most_seats = referee, referee.game.seat_counts[-1]
        self.winners = referee.outcome.winners if referee.outcome else ()
        self._folder, self._players, self._screens = folder, players, screens
        self._stickers = {  # a new game need not bring any
            seat: [name for name in new if art_file(f"stickers/{name}").exists()]
            for seat, new in referee.stickers.items()
        }
        self._is_lesson = referee.is_guided
        self._is_last = self.preferences.is_last_game and not self._is_lesson
        today = Classes(folder).today()
        self._zoos_are_open = today is None or today.activity == ANYTHING  # as in the park
        self._present = ArrivingPresent(self.audio, self.clock, 130)
        self._with_presents: set[str] = set()  # the players who have not opened them all
        self._offers: HeadStartOffers | None = None
        if not self._is_lesson and not self._is_last:
            self._offers = HeadStartOffers(self, players, referee, screens.score_picture)
        # After a lesson the pupils stand side by side, whoever had most.
        lineup = referee.lineup
        self._seats = lineup.people if self._is_lesson else list(range(len(lineup.seats)))
        raised = [self._is_lesson or seat in self.winners for seat in self._seats]
        self._rival = "" if any(raised) else screens.rival
        if self._rival:
            raised.append(True)
        self._podium = Podium(self.clock, self.place("podium"), raised)

    def on_show(self) -> None:
        lineup = self._players.refreshed(self.referee.lineup)
        is_changed = lineup != self.referee.lineup  # in an album
        self.referee.reseat(lineup)
        self._with_presents = {p for p in lineup.players if load_presents(self._folder, p).unopened}
        if not self.clock.now:
            self.clock.run(self._celebrate())
        elif is_changed:
            self.joe.say(*self._verdict, pose="cheer")

    def handle(self, press: Press) -> None:
        """Whoever is still hurrying the table along must not skip the party, or deal the next game:
        a seat's own keys press nothing here."""
        is_aimed = press.action is Action.TAP and self.canvas.target_at(press.at) is not None
        if is_aimed or (self._shows_ways_on and not is_key_group(press.device)):
            super().handle(press)
        elif press.is_deliberate and not self._shows_ways_on and self.clock.now < _PARTY:
            self.guard.hold(Results, _PAUSE)

    def back(self) -> None:
        if self._is_last:
            self.router.pop()
            self.router.good_night()
        else:
            super().back()

    def draw(self) -> None:
        self._podium.draw(self.canvas)
        self.canvas.put(heading(self._screens.title), self.layout.point("heading"))
        for step, seat in enumerate(self._seats):
            self._draw_seat(seat, self._podium.card_place(step))
        stickers = {step: self._stickers.get(seat, ()) for step, seat in enumerate(self._seats)}
        self._podium.draw_stickers(self.canvas, stickers)
        if self._rival:
            x, y = self._podium.card_place(len(self._seats))
            self.canvas.put(art(self._rival, 330), (x, y + 50))
        self.put_joe()
        if self._shows_ways_on:
            self._draw_ways_on()
        self.corner_buttons(speaker=self.joe.repeat)
        confetti.put_confetti(self.canvas, self._confetti.flourish())

    @property
    def playing(self) -> Lineup:
        return self.referee.lineup

    def draw_phone(self, phone: Phone) -> None:
        lineup = self.referee.lineup
        if (seat := phone.handset.seat_in(lineup)) is None:
            phone.wait()
            return
        phone.header(lineup, seat)
        phone.caption(self._word_for(seat).caption, "cheer")
        if self._is_lesson:
            phone.put(seat_token(lineup, seat, 290), phone.body.center)
        else:
            scores = self.referee.final_scores
            put_standings(phone, lineup, seat, self._screens.score_picture, scores, self.winners)

    @property
    def _shows_ways_on(self) -> bool:
        return self.clock.now >= _LEFT_OVER and not self.guard.is_held(Results)

    def _is_crowned(self, seat: int) -> bool:
        return seat in self.winners and not self._is_lesson

    def _word_for(self, seat: int) -> Line:
        if self._is_lesson or not self.winners:
            return self._verdict[0]
        if seat not in self.winners:
            return _KIND_WORD
        return _WINS if len(self.winners) == 1 else _ALL_WIN

    @property
    def _verdict(self) -> list[Line]:
        if self._is_lesson:
            return [_LEARNED]
        if not self.winners:
            return [_NOBODY_WINS]
        calls = [seat_call(self.referee.lineup, seat) for seat in self.winners]
        if len(calls) > 2 or len(calls) == len(self._seats):  # too many for the bubble, or all
            calls = []
        return [*calls, self._word_for(self.winners[0]), _KIND_WORD]

    def _celebrate(self) -> Script:
        if self.winners or self._is_lesson:
            self._confetti.start(confetti.SECONDS)
        self._podium.celebrate()
        self.joe.say(*self._verdict, pose="cheer")
        said = self.clock.now + sum(line.seconds for line in self.joe.lines)
        if not self._is_lesson and self.referee.lineup.players:
            yield 1.0
            yield from self._present.fly()
        yield max(0, said - self.clock.now)
        if any(self._stickers.values()):
            self.audio.play("sticker")
            yield from self.joe.tell(_STICKER, pose="cheer")
        if self._offers and (line := self._offers.line):
            self.joe.say(line, pose="point")
        elif self._is_new_to_zoos:
            self.joe.say(_TO_THE_ZOO, pose="point")

    @property
    def _is_new_to_zoos(self) -> bool:
        """Once one of them has found the way, the others can be shown it."""
        players = self.referee.lineup.players
        if self._is_lesson or self._is_last or not players or not self._zoos_are_open:
            return False
        return not any(load_zoo(self._folder, player).places for player in players)

    def in_words(self) -> list[str]:
        lineup, scores = self.referee.lineup, self.referee.final_scores
        return (
            []
            if self._is_lesson
            else [score_of(seat_name(lineup, seat), scores[seat]) for seat in self._seats]
        )

    def _draw_seat(self, seat: int, at: Point) -> None:
        referee, (x, y), (width, height) = self.referee, at, CARD
        if self._is_lesson:
            self.canvas.put(seat_card(referee.lineup, seat, art("props/hat", 170)), at)
            return
        player = referee.lineup.seats[seat].player
        drawing = self._screens.score_picture
        figures = score(drawing, referee.final_scores[seat], referee.tally[seat], bool(player))
        card = seat_card(referee.lineup, seat, figures)
        if player and self._zoos_are_open and self._shows_ways_on:
            self.button(
                _Zoo(seat),
                card,
                at,
                partial(self.router.zoo, player),
                name=f"{seat_name(referee.lineup, seat)}, {_('My zoo')}",
            )
        else:
            self.canvas.put(card, at)
        if player in self._with_presents:
            joes_hand = self.place("joe").move(0, -150).center
            self._present.draw(self.canvas, joes_hand, (x + width / 2 - 66, y + height / 2 - 82))
        if self._is_crowned(seat):
            self.canvas.put(art("props/crown", 140), (x, y - height / 2 - 30))
        if self._offers and self._shows_ways_on:
            self._offers.draw(seat, (x + width / 2 - 36, y - height / 2 + 16))

    def _draw_ways_on(self) -> None:
        name, action = ("tick", self.router.pop) if self._is_lesson else ("again", self._again)
        if self._is_last:
            name, action = "moon", self.back
        at = self.layout.point("first choice")
        self.button("again", round_button(name, 170, GO), at, action, main=True, glowing=True)
        if not self._is_lesson:
            self._draw_other_ways()
            self.back_button("home")

    def _draw_other_ways(self) -> None:
        left, middle, right = spread(self.place("other choices"), 3, 204)
        self.button("replay", _tile("replay", LILAC, _("Look back")), left, self._look_back)
        if not self._is_last:
            same_deal = partial(self._again, self.referee.seed)
            self.button("same deal", _tile("cards", SKY, _("Same deal")), middle, same_deal)
            self.button("seats", _tile("people", MINT, _("Players")), right, self._change_seats)

    def _look_back(self) -> None:
        self.router.review(self._screens, self.referee)

    def _again(self, seed: int | None = None) -> None:
        if seed is None and self.devices.phones.server and self.router.reception.has_latecomers:
            self._change_seats()
            return
        referee = self.referee
        game, lineup, options = referee.game, referee.lineup, referee.options
        if sizes := sizes_allowed(game, options):
            records = records_of(self._players, lineup, game.id)
            head_starts = head_start_option(records, sizes, len(lineup.seats))
            options = replace(options, head_start=head_starts)
        self.router.pop()
        self.router.starter.deal(self._screens, lineup, options, referee.tally, seed)

    def _change_seats(self) -> None:
        self.router.pop()
        self.router.seats(self._screens, self.devices.last_used)


def _tile(name: str, colour: str, label: str) -> Group:
    words = Text(178, 70, label, 28)
    return group(panel(190, 164), (spot(name, colour, 72), 0, -38), (words, 0, 35))
