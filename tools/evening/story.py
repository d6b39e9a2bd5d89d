"""A family joins, and plays game after game while all that can happen to a phone happens."""

import json
import threading
import time
from collections import Counter
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass
from io import StringIO
from itertools import cycle, islice
from pathlib import Path
from random import Random

import psutil

from game.play.lineup import CHILDREN_FIRST, Lineup
from scenes.catalog import GAME_SCREENS
from scenes.menus.pause import Pause
from scenes.menus.results import Results
from scenes.phones.encoder import Encoder, PngMaker
from scenes.phones.handset import Handset
from scenes.phones.hub import Phones
from scenes.phones.protocol import Limits
from scenes.phones.server import Server
from scenes.shell.flags import Launch
from scenes.stage.palette import LAWN, seat_tint
from tools.autoplay import play_on
from tools.evening.phones import Phone, Scan
from tools.phone_client import Layout
from tools.rig import Rig
from tools.rig_phone import RigLink

_NAMES = ("Mia", "Ben", "Yuki", "Omar", "Nana")
_PATIENCE = 60  # real seconds, after which a phone counts as locked out
_MOST_TAPS = 1000  # in one game
_SPREAD_OVER = 12  # the first taps of a game, among which its mishaps fall


@dataclass
class Plan:
    phones: int = 5
    games: int = 20
    mishaps: int = 500
    restarts: int = 3
    seed: int = 1


class Evening:
    """The game's clock stands still while it waits for a socket, so a seed repeats exactly."""

    def __init__(self, plan: Plan, scan: Scan, data_dir: Path) -> None:
        self.counts: Counter[str] = Counter()
        self._plan, self._scan, self._data_dir = plan, scan, data_dir
        self._chance = Random(plan.seed)
        self._phones: dict[str, Phone] = {}  # by the player whose it is
        self._tapped_at: dict[Phone, float] = {}
        self._pngs = PngMaker()
        self._port = 0
        self._game = ""

    def play(self) -> None:
        """Raises AssertionError if a phone is locked out, or shown what is not its own."""
        plan, before = self._plan, _in_use()
        self._start()
        try:
            for name, portrait in zip(_NAMES[: plan.phones], CHILDREN_FIRST, strict=False):
                self._join(name, portrait)
            kinds = self._reload, self._lock, self._lose_the_link, self._second_tab
            mishaps: list[Callable[[Phone], None]] = list(islice(cycle(kinds), plan.mishaps))
            mishaps += [self._restart] * plan.restarts
            self._chance.shuffle(mishaps)
            for number, game in zip(range(plan.games), cycle(GAME_SCREENS), strict=False):
                self._play_a_game(game, mishaps[number :: plan.games])
            self._until(lambda: len(self._server.peers) == plan.phones, "connections are left over")
        finally:
            for phone in self._phones.values():
                phone.close()
            self._rig.close()
        self._until(lambda: _in_use() <= before, "threads or sockets are left over", steps=False)

    # The story

    def _start(self) -> None:
        launch = Launch(seed=self._plan.seed, speed="instant", size=(480, 270), language="en")
        launch.data_dir, launch.phones = self._data_dir, ("127.0.0.1", self._port)
        with redirect_stdout(StringIO()):  # the joining address
            self._rig = Rig(launch)
        self._port = self._server.port

    def _join(self, name: str, portrait: int) -> None:
        phone = self._scan(self._hub.url)
        for key, text in (("new", ""), ("done", name), (f"face/{portrait}", "")):
            self._tap(phone, key, text)
        (player,) = [each for each in self._rig.app.players.all() if each.name == name]
        self._phones[player.id] = phone

    def _play_a_game(self, game: str, mishaps: list[Callable[[Phone], None]]) -> None:
        self._game, screens, chance = game, GAME_SCREENS[game], self._chance
        seats = [each.seated() for each in self._rig.app.players.all()]
        seats.sort(key=lambda seat: seat.name)
        chance.shuffle(seats)
        lineup = self._hub.present(Lineup(tuple(seats)).fitted_to(screens.game.seat_counts))
        before = self._rig.app.settings.lineup
        self._rig.app.settings.lineup = lineup  # as the seats screen would leave it
        self._rig.app.preferences.save()
        self._rig.router.go_home()
        self._rig.router.starter.new_game(screens, lineup, screens.usual_options(lineup))
        self._rig.step(0)
        self._check_all()
        self._check_colours(before, lineup)  # the last game's screen stays until the next arrives
        moments = sorted(chance.randrange(1, _SPREAD_OVER) for _ in mishaps)
        taps = 0

        def tap(seat: int, key: str) -> None:
            nonlocal taps
            self._tap(self._phones[lineup.seats[seat].player or ""], key)
            self._rig.step()
            taps += 1
            assert taps < _MOST_TAPS, f"{game} does not end"

        def is_due() -> bool:
            return bool(moments) and moments[0] <= taps

        while not isinstance(self._rig.scene, Results):
            if isinstance(self._rig.scene, Pause):  # a live game is resumed into its pause
                self._tap(self._phones[lineup.seats[0].player or ""], "resume")
            table = self._rig.scene
            assert table.playing, f"the game has stopped at {table}"
            play_on(self._rig, until=is_due, tap=tap)
            while moments and (is_due() or isinstance(self._rig.scene, Results)):
                del moments[0]
                mishap = mishaps.pop()
                mishap(chance.choice(list(self._phones.values())))
                self.counts[mishap.__name__.strip("_").replace("_", " ")] += 1
                self._check_all()
        self._check_all()
        self._check_colours(lineup)
        self.counts.update(games=1, taps=taps)

    def _check_colours(self, *lineups: Lineup) -> None:
        """Of all that each phone has shown since the last time, if only for a moment."""
        for player, phone in self._phones.items():
            seats = (each.players[player] for each in lineups if player in each.players)
            strange = phone.colours - {LAWN, *map(seat_tint, seats)}
            assert not strange, f"a phone has shown another seat's screen, in {self._game}"
            phone.colours.clear()

    def _tap(self, phone: Phone, key: str, text: str = "") -> None:
        handset, _ = self._settled(phone)
        shown = handset.screen_number
        ready_at = self._tapped_at.get(phone, 0) + 1 / Limits.MESSAGES_A_SECOND  # or it is a flood
        time.sleep(max(0, ready_at - time.monotonic()))
        self._tapped_at[phone] = time.monotonic()
        phone.tap(key, text)
        self._until(lambda: handset.screen_number > shown, f"a tap on {key} is not answered")

    def _reload(self, phone: Phone) -> None:
        self._with_a_new_link(phone, phone.reload)

    def _lose_the_link(self, phone: Phone) -> None:
        self._with_a_new_link(phone, phone.lose_the_link)

    def _second_tab(self, phone: Phone) -> None:
        self._with_a_new_link(phone, phone.open_a_tab)
        self._until(phone.old_tab_says_so, "the older tab does not say that it is")
        if self._chance.random() < 0.5:
            self._with_a_new_link(phone, lambda: phone.close_a_tab(goes_back=True))
        else:
            phone.close_a_tab(goes_back=False)

    def _lock(self, phone: Phone) -> None:
        """Sometimes another phone tries for the seat meanwhile, and nobody agrees."""
        handset, _ = self._settled(phone)
        phone.lock()
        self._until(lambda: handset.is_away, "a lock is not noticed")
        self._rig.wait(self._chance.choice((0.1, 6)))
        if self._chance.random() < 0.25:
            self._try_to_be(handset)
        phone.wake()
        self._settled(phone)

    def _try_to_be(self, owner: Handset) -> None:
        stranger = self._scan(self._hub.url)
        handset, screen = self._settled(stranger)
        self._tap(stranger, screen["buttons"][1]["key"])  # the only face that is on offer
        self._rig.wait(1)
        _, screen = self._settled(stranger)
        asked = [each.sitter.player for each in self._rig.router.reception.requests]
        assert (asked, handset.owner, screen["colour"]) == ([owner.owner], None, LAWN)
        stranger.close()
        self._until(lambda: handset.is_away, "a stranger does not leave")
        self.counts["strangers"] += 1

    def _restart(self, phone: Phone) -> None:
        """Every second time as in a crash, with no goodbye to the phones."""
        was_playing = not isinstance(self._rig.scene, Results)
        if self.counts["restart"] % 2 == 0:
            for connection in list(self._server.peers):
                connection.loop.call_soon_threadsafe(connection.transport.abort)
        self._rig.close()
        self._start()
        if was_playing:
            self._rig.press(f"continue/{self._game}")
            if "save/0" in self._rig.targets:  # the park asks whose game it is
                self._rig.press("save/0")

    def _with_a_new_link(self, phone: Phone, cause: Callable[[], None]) -> None:
        handset, _ = self._settled(phone)
        link = handset.link
        cause()
        self._until(lambda: phone.look() and handset.link is not link, "a phone is locked out")
        self._settled(phone)

    # What must hold

    def _check_all(self) -> None:
        for phone in self._phones.values():
            self._settled(phone)
        for _ in range(3):  # the screens that wait for phones close one after another
            self._rig.step(0)
        for player, phone in self._phones.items():
            handset, screen = self._settled(phone)
            assert handset.owner == player, "a phone has become somebody else"
            own = Handset(RigLink())
            own.owner, own.last_seat = player, handset.last_seat
            own.is_sideways = handset.is_sideways
            expected, encoder = self._rig.manager.compose_phone(own).screen(), Encoder()
            new = encoder.new_pictures(expected.pictures)
            layout = json.loads(encoder.layout(screen["screen"], expected, screen["words"]))
            sent = phone.pictures()
            pngs = sent and {n: self._pngs.message(n, picture)[2:] for n, picture in new}
            assert _in_sight(screen, sent) == _in_sight(layout, pngs), "a screen is not its owner's"
            self.counts["screens compared"] += 1

    def _settled(self, phone: Phone) -> tuple[Handset, Layout]:
        """Once it is connected, and shows the game's newest screen."""
        found = []

        def has_caught_up() -> bool:
            token, screen = phone.look()
            for handset in self._hub.connected:
                if screen and (handset.token, handset.screen_number) == (token, screen["screen"]):
                    found.append((handset, screen))
            return bool(found)

        self._until(has_caught_up, "a phone is locked out")
        return found[0]

    def _until(self, condition: Callable[[], object], fault: str, steps: bool = True) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not condition():
            assert time.monotonic() < deadline, fault
            time.sleep(0.002)
            if steps and self._hub.inbox:
                self._rig.step(0)

    @property
    def _hub(self) -> Phones:
        return self._rig.app.devices.phones

    @property
    def _server(self) -> Server:
        assert isinstance(self._hub.server, Server)
        return self._hub.server


def _in_sight(screen: Layout, pictures: dict[int, bytes] | None) -> Layout:
    """With pictures in place of their numbers, which differ from link to link."""
    stamps = [
        stamp | {"parts": [[pictures and pictures[n], *rest] for n, *rest in stamp["parts"]]}
        for stamp in screen["stamps"]
    ]
    return screen | {"stamps": stamps}


def _in_use() -> set[object]:
    return {*threading.enumerate(), *psutil.Process().net_connections()}
