"""Whisper, which is given no hint of what to expect."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
from ctranslate2.converters import TransformersConverter
from faster_whisper import WhisperModel
from huggingface_hub import cached_assets_path

from tools.bake.synth import Wave
from tools.record.scoring import Hearing, compared, words
from tools.record.takes import decoded

_RATE = 16_000
_WINDOW = 27 * _RATE  # Whisper works through 30 seconds, however few it is given
_GAP = np.zeros(_RATE * 6 // 10)


def hear(model: str, language: str, clips: Sequence[tuple[str, bytes]]) -> Iterator[Hearing]:
    """What the model makes of each clip, which is given with the text that it should say."""
    texts: list[str] = []
    window = np.zeros(0)
    for text, clip in clips:
        wave = decoded(clip, _RATE)
        if len(window) + len(wave) > _WINDOW:
            yield from _hear_together(model, language, texts, window)
            texts, window = [], np.zeros(0)
        texts.append(text)
        window = np.concatenate([window, _GAP, wave])
    if texts:
        yield from _hear_together(model, language, texts, window)


def _hear_together(model: str, language: str, texts: list[str], window: Wave) -> list[Hearing]:
    segments, _ = _whisper(model).transcribe(
        window.astype(np.float32),
        language=language,
        beam_size=1,
        temperature=0,
        without_timestamps=True,
        no_speech_threshold=None,
        # It ends a recogniser that repeats itself. CTranslate2 allows only half of what is asked.
        max_new_tokens=min(440, 48 + sum(map(len, texts))),
    )
    transcript = " ".join(segment.text for segment in segments)
    return compared([words(text, language) for text in texts], words(transcript, language))


@cache
def _whisper(model: str) -> WhisperModel:
    folder = cached_assets_path("joes-zoo") / model.replace("/", "-")
    if not (folder / "tokenizer.json").exists():  # the last file that is written
        converter = TransformersConverter(model, copy_files=["tokenizer.json"])
        converter.convert(str(folder), quantization="int8", force=True)
    return WhisperModel(str(folder), device="cpu", compute_type="int8", cpu_threads=1)
