"""The phones that have joined. All of this runs in the one loop: the server only fills an inbox."""

import os
from collections import deque
from collections.abc import Callable
from itertools import count
from typing import Protocol

from msgspec.structs import replace

from game.play.lineup import Lineup, Seat, is_phone
from scenes.phones.handset import Handset, owner_of
from scenes.phones.messages import Hello, Inbox, Link, Tap, Turn
from scenes.phones.sheet import Sheet

MOST_PHONES = 8
Describe = Callable[[Handset], Sheet]


class Listener(Protocol):
    address: str
    url: str

    def close(self) -> None: ...


class Phones:
    def __init__(self) -> None:
        self.server: Listener | None = None
        self.handsets: list[Handset] = []  # in the order that they came
        self.inbox: Inbox = deque()
        self._owed: list[Handset] = []  # have spoken, and get their answer in this frame
        self._frames = 0

    # Tests and the gallery replace these two, so that a stray press opens no port.

    def addresses(self) -> list[str]:
        from scenes.phones.addresses import home_addresses

        return home_addresses()

    def listen(self, address: str, port: int | None) -> Listener:
        from scenes.phones.server import Server  # slow to import, and most runs never need it

        return Server(address, port, self.inbox)

    def switch_on(self, address: str, port: int | None = None) -> str | None:
        """Returns why not, if the address cannot be listened on."""
        self.close()
        try:
            self.server = self.listen(address, port)
        except OSError as error:
            return os.strerror(error.errno) if error.errno else str(error)
        return None

    def close(self) -> None:
        """Switch phones off."""
        for handset in list(self.handsets):
            self.remove(handset)
        if self.server:
            self.server.close()
        self.server = None
        self.inbox.clear()

    # Whose they are

    def of(self, seat: Seat) -> Handset | None:
        owner = owner_of(seat)
        return next((each for each in self.handsets if owner and each.owner == owner), None)

    def give(self, handset: Handset, seat: Seat) -> None:
        """It takes the place of any phone that this person had before."""
        if (before := self.of(seat)) and before is not handset:
            self.remove(before)
        handset.owner, handset.page = owner_of(seat), 0

    def remove(self, handset: Handset) -> None:
        handset.link.close("removed")
        self.handsets.remove(handset)

    def present(self, lineup: Lineup) -> Lineup:
        """The line-up in which just those who have a phone play with one, even if it is locked."""
        for number, seat in enumerate(lineup.seats):
            handset = self.of(seat)
            has_one = handset is not None and not handset.is_done_without
            if has_one != is_phone(seat.buttons):
                free = (f"phone/{n}" for n in count() if lineup.holder_of(f"phone/{n}") is None)
                sitter = replace(seat, buttons=next(free) if has_one else None)
                lineup = lineup.with_seat(number, sitter)
        return lineup

    def missing(self, lineup: Lineup) -> list[int]:
        """The seats that play with a phone, and have none connected."""
        handsets = {number: self.of(lineup.seats[number]) for number in lineup.on_phones}
        return [number for number, each in handsets.items() if each is None or each.is_away]

    # A frame

    def read(self, describe: Describe, takes_taps: Callable[[], bool]) -> bool:
        """Act on what the phones have said. True if that may have changed the big screen."""
        has_changed = False
        for _ in range(len(self.inbox)):
            link, message = self.inbox.popleft()
            handset = next((each for each in self.handsets if each.link is link), None)
            if isinstance(message, Hello):
                handset, has_changed = self._greet(link, message), True
            elif handset and isinstance(message, Turn):
                handset.is_sideways = message.sideways
            elif handset and isinstance(message, Tap):
                if takes_taps():
                    has_changed |= handset.take(message, describe(handset))
                else:
                    link.refuse(message.key)
            if handset and handset not in self._owed:
                self._owed.append(handset)
        self.handsets = [each for each in self.handsets if each.owner or not each.is_away]
        return has_changed

    def show(self, describe: Describe, to_all: bool = False) -> None:
        """Answer those that have spoken. The others take turns, so that a frame stays short."""
        self._frames += 1
        here = [each for each in self.handsets if not each.is_away]
        for number, handset in enumerate(here):
            if to_all or handset in self._owed or number == self._frames % len(here):
                handset.show(describe(handset))
        self._owed.clear()

    def _greet(self, link: Link, hello: Hello) -> Handset | None:
        own = [each for each in self.handsets if each.token == hello.token]
        spare = [each for each in self.handsets if each.token == hello.spare and each.is_away]
        if own or spare:
            handset = (own or spare)[0]
            handset.link.close("replaced")
        elif sum(not each.is_away for each in self.handsets) < MOST_PHONES:
            handset = Handset(link)
            self.handsets.append(handset)
        else:
            link.close("full")
            return None
        handset.connect(link, hello.sideways)
        return handset
