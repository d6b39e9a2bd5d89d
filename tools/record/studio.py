"""Records one language. Every step is stored at once, so a run resumes where the last stopped."""

import random
from pathlib import Path

import msgspec

from scenes.stage.words import SHORT_CALL
from tools.bake.voice import clips, folder
from tools.record.listener import hear
from tools.record.phonemes import phonemes
from tools.record.speaker import speak
from tools.record.takes import decoded, encoded
from tools.record.voices import Voice

CHOOSER = "openai/whisper-base"
_RETAKES = (0.9, 1.07)  # as shares of the voice's speed: the same speed gives the same take
_BATCH = 24


class Take(msgspec.Struct):
    """What is known of a clip. A language's takes.json holds one for each."""

    recipe: str
    number: int = 1  # how many takes have been made
    heard: str | None = None
    misheard: float = 1.0


class Studio:
    def __init__(self, language: str, voice: Voice) -> None:
        self._language, self._voice = language, voice
        self._clips = clips(language)
        self._file = folder(language) / "takes.json"
        self._file.parent.mkdir(parents=True, exist_ok=True)
        stored = self._file.read_bytes() if self._file.exists() else b"{}"
        takes = msgspec.json.decode(stored, type=dict[str, Take])
        self._takes = {clip: takes[clip.name] for clip in self._clips if clip.name in takes}
        for clip in list(self._takes):
            if not clip.exists() or self._takes[clip].recipe != self._recipe(clip):
                clip.unlink(missing_ok=True)
                del self._takes[clip]
        self._save()

    def record_first_takes(self) -> None:
        missing = [clip for clip in self._clips if clip not in self._takes]
        missing.sort(key=lambda clip: len(self._clips[clip]))  # the short lines are said most
        for number, clip in enumerate(missing, start=1):
            print(f"{self._language}: {number} of {len(missing)}: {self._clips[clip]}", flush=True)
            _write(clip, self._speak(clip))
            self._takes[clip] = Take(self._recipe(clip))
            self._save()

    def choose_takes(self, most: int) -> None:
        """Hear each new clip, and keep the best of up to `most` takes of a misheard one."""
        unheard = [clip for clip, take in self._takes.items() if take.heard is None]
        self._hear(unheard)
        # A recogniser can lose its way in a whole row, and hearing costs less than speaking.
        self._hear([clip for clip in self.misheard() if clip in unheard])
        for number, pace in enumerate(_RETAKES[: most - 1], start=2):
            due = [clip for clip in self.misheard() if self._takes[clip].number < number]
            for batch in _batches(due):
                self._keep_if_better({clip: self._speak(clip, pace) for clip in batch}, number)

    def misheard(self) -> dict[Path, str]:
        limit = self._voice.good_enough
        poor = (clip for clip, take in self._takes.items() if take.misheard > limit)
        return {clip: f"{self._clips[clip]!r} as {self._takes[clip].heard!r}" for clip in poor}

    def _hear(self, first_takes: list[Path]) -> None:
        for batch in _batches(first_takes):
            self._keep_if_better({clip: clip.read_bytes() for clip in batch}, number=1)

    def _keep_if_better(self, trials: dict[Path, bytes], number: int) -> None:
        print(f"{self._language}: hearing take {number} of {len(trials)} lines", flush=True)
        said = [(self._clips[clip], trial) for clip, trial in trials.items()]
        for clip, hearing in zip(trials, hear(CHOOSER, self._language, said), strict=True):
            take, misheard = self._takes[clip], round(hearing.share_of_letters_misheard, 3)
            take.number = number
            is_clearer = misheard < take.misheard
            if take.heard is None or (is_clearer and not _outgrows_a_call(clip, trials[clip])):
                _write(clip, trials[clip])
                take.heard, take.misheard = " ".join(hearing.heard), misheard
        self._save()

    def _speak(self, clip: Path, pace: float = 1.0) -> bytes:
        voice = self._voice
        return encoded(speak(phonemes(self._clips[clip], voice), voice.voice, voice.speed * pace))

    def _recipe(self, clip: Path) -> str:
        return f"{self._voice.voice} {self._voice.speed} {phonemes(self._clips[clip], self._voice)}"

    def _save(self) -> None:
        takes = {clip.name: take for clip, take in self._takes.items()}
        _write(self._file, msgspec.json.format(msgspec.json.encode(takes, order="sorted")) + b"\n")


def _outgrows_a_call(clip: Path, trial: bytes) -> bool:
    """Joe finishes only short calls, so a slower take must not make one long."""
    kept, tried = (len(decoded(each, 1000)) for each in (clip.read_bytes(), trial))
    return kept < SHORT_CALL * 1000 <= tried


def _batches(clips: list[Path]) -> list[list[Path]]:
    """Shuffled, or lines that begin alike would be heard together and give each other away."""
    shuffled = random.Random(0).sample(sorted(clips), len(clips))
    return [shuffled[start : start + _BATCH] for start in range(0, len(shuffled), _BATCH)]


def _write(file: Path, content: bytes) -> None:
    part = file.with_suffix(".part")
    part.write_bytes(content)
    part.replace(file)
