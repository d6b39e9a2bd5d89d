"""Explains the card that is pointed at, in place of Joe's bubble."""

from typing import NamedTuple

from pygame import FRect

from game.core.cards import Face
from game.party.deck import Deck
from scenes.party import wording
from scenes.party.cards import copies_in_the_deck, edge, figure
from scenes.party.pieces import signed, star
from scenes.shell.joe import Joe
from scenes.stage.audio import Audio
from scenes.stage.canvas import Canvas
from scenes.stage.pictures import group
from scenes.stage.text import Text
from scenes.stage.widgets import panel
from scenes.stage.words import Line

_DWELL = 0.4  # seconds before Joe speaks, so that a pointer may pass over cards in peace


class Topic(NamedTuple):
    face: Face
    gain: int | None = None  # what it would add to the party of whoever could keep it
    remark: Line | None = None


class Explainer:
    """Whichever is newer has the bubble's place: the topic, or what Joe has just said."""

    def __init__(self, deck: Deck, audio: Audio, joe: Joe) -> None:
        self.topic: Topic | None = None
        self._deck, self._audio, self._joe = deck, audio, joe
        self._pointed: Topic | None = None
        self._joe_said = joe.lines, joe.reminders
        self._until_speech: float | None = None

    def update(self, elapsed: float, pointed: Topic | None, is_secret: bool) -> None:
        if (said := (self._joe.lines, self._joe.reminders)) != self._joe_said:
            self._joe_said, self.topic = said, None
        if pointed != self._pointed:
            self._pointed = self.topic = pointed
            self._until_speech = _DWELL
            self._joe.heard_somebody()
        if self.topic and self._until_speech is not None:
            self._until_speech -= elapsed
            if self._until_speech <= 0:
                self._until_speech = None
                self._speak(self.topic, is_secret)

    def forget(self) -> None:
        self.topic = self._pointed = self._until_speech = None

    def _speak(self, topic: Topic, is_secret: bool) -> None:
        lines = [] if is_secret else wording.spoken(self._deck, self._deck.kind(topic.face))
        if lines := lines + ([topic.remark] if topic.remark else []):
            self._audio.say(lines)


def put_explanation(canvas: Canvas, rect: FRect, deck: Deck, topic: Topic) -> None:
    kind, left = deck.kind(topic.face), -rect.width / 2
    words = [wording.call(kind).caption, wording.sentence(deck, kind)]
    words += [topic.remark.caption] if topic.remark else []
    is_typed = any(wording.is_renamed(deck.kind(name)) for name in (kind.name, *kind.rests_on))
    room = rect.width - 384 - (30 if topic.gain is None else 176)
    text = Text(room, rect.height - 24, " ".join(words), 38, may_cut=is_typed)
    picture = group(
        panel(*rect.size, radius=40),
        (figure(kind, 112), left + 86, -18),
        (copies_in_the_deck(kind), left + 86, 44),
        (edge(deck, kind, 1.3), left + 256, -4),
        (text, left + 384 + room / 2, -4),
    )
    canvas.put(picture, rect.center)
    if topic.gain is not None:
        canvas.put(star(signed(topic.gain), 136), (rect.right - 86, rect.centery - 6))
