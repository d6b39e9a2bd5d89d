"""Turns text into the phonemes that Kokoro speaks."""

import re
from functools import cache

import espeakng_loader
from phonemizer.backend import EspeakBackend
from phonemizer.backend.espeak.wrapper import EspeakWrapper

from tools.record.voices import Voice, replaced

# Kokoro has a letter of its own for each of these pairs, which espeak-ng ties with a ^.
_PAIRS = {"aɪ": "I", "aʊ": "W", "eɪ": "A", "oʊ": "O", "ɔɪ": "Y", "dʒ": "ʤ", "tʃ": "ʧ", "ts": "ʦ"}


def phonemes(text: str, voice: Voice) -> str:
    text = replaced(text, voice.respelled, re.IGNORECASE).replace("’", "'")
    text = re.sub(r"[¡¿]|\s(?=[!?:;])", "", text)
    text = re.sub(r"(?<=\w):?$", ".", text)  # or the last sound is swallowed
    tied = _espeak(voice.phonemes).phonemize([text], strip=True)[0]
    paired = re.sub(r"(.)\^(.)", lambda pair: _PAIRS.get(pair[1] + pair[2], pair[0]), tied)
    return replaced(paired.replace("^", ""), voice.sounds)


@cache
def _espeak(language: str) -> EspeakBackend:
    EspeakWrapper.set_library(espeakng_loader.get_library_path())
    EspeakWrapper.set_data_path(espeakng_loader.get_data_path())
    return EspeakBackend(
        language,
        preserve_punctuation=True,
        with_stress=True,
        tie="^",
        language_switch="remove-flags",
    )
