"""What a phone may say, and what it is shown."""

from collections import deque
from typing import Literal, NamedTuple, Protocol

from msgspec import Struct

from scenes.stage.canvas import Stamp
from scenes.stage.pictures import Picture


class _Said(Struct, frozen=True, tag_field="is", tag=str.lower, forbid_unknown_fields=True):
    pass


class Hello(_Said, frozen=True):
    """The first message on a link."""

    token: str = ""  # this page's own, from before a reload
    spare: str = ""  # another tab's, which counts only while that tab is away
    sideways: bool = False


class Turn(_Said, frozen=True):
    sideways: bool


class Tap(_Said, frozen=True):
    screen: int  # the number of the screen that was in sight
    key: str


Message = Hello | Turn | Tap
Farewell = Literal["removed", "replaced", "full"]


class Button(NamedTuple):
    key: str
    name: str  # what a screen reader says
    box: tuple[int, int, int, int]
    stamp: int  # which one the page presses in
    refused: bool


class Screen(NamedTuple):
    size: tuple[int, int]
    colour: str
    stamps: tuple[Stamp, ...]
    buttons: tuple[Button, ...]
    expected: tuple[Picture, ...] = ()  # not shown, but sent ahead for the next screen

    @property
    def pictures(self) -> list[Picture]:
        return [stamp.look.picture for stamp in self.stamps]


class Link(Protocol):
    """One connection to one page. No call waits for the phone."""

    is_open: bool

    def welcome(self, token: str) -> None: ...

    def show(self, number: int, screen: Screen, words: dict[str, str]) -> None: ...

    def refuse(self, key: str) -> None: ...

    def close(self, why: Farewell) -> None: ...


Inbox = deque[tuple[Link, Message]]
