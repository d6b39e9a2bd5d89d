"""Measures how clear Joe is."""

import random

import msgspec

from tools.bake.voice import clips
from tools.record.listener import hear
from tools.record.phonemes import phonemes
from tools.record.scoring import Hearing
from tools.record.speaker import speak
from tools.record.studio import CHOOSER
from tools.record.takes import encoded
from tools.record.voices import Voice

REPORTER = "openai/whisper-small"  # it has no say in any choice


def report(language: str, sample: int | None) -> None:
    said = [(words, clip.read_bytes()) for clip, words in clips(language).items() if clip.exists()]
    hearings = list(hear(REPORTER, language, random.Random(1).sample(said, len(said))[:sample]))
    for hearing in hearings:
        if hearing.misheard:
            print(f"{language}: {' '.join(hearing.said)!r} as {' '.join(hearing.heard)!r}")
    print(f"{language}: {_summary(hearings)}", flush=True)


def audition(language: str, voice: Voice, name: str, sample: int) -> None:
    """First takes in another voice, which are not kept."""
    voice, lines = msgspec.structs.replace(voice, voice=name), list(clips(language).values())
    said = [
        (words, encoded(speak(phonemes(words, voice), name, voice.speed)))
        for words in random.Random(2).sample(lines, len(lines))[:sample]
    ]
    print(f"{language}: {name}: {_summary(list(hear(CHOOSER, language, said)))}", flush=True)


def _summary(hearings: list[Hearing]) -> str:
    misheard = sum(hearing.misheard for hearing in hearings)
    said = sum(len(hearing.said) for hearing in hearings)
    share = misheard / max(1, said)
    return f"{misheard} of {said} words misheard ({share:.1%}) in {len(hearings)} clips"
