"""Keeps the clips in step with Joe's lines. `tools.record` records the missing ones."""

from pathlib import Path

from scenes.stage.words import clip_name
from tools.bake import ASSETS
from tools.bake.messages import spoken_texts
from tools.bake.translations import forms, is_done, stored, translated


def languages() -> list[str]:
    return ["en", *translated()]


def folder(language: str) -> Path:
    return ASSETS / "voice" / language


def clips(language: str) -> dict[Path, str]:
    """The clips that a language should have, and the words of each."""
    lines = spoken_texts()
    if language != "en":
        entries = map(stored(language).get, lines)
        lines = [forms(entry)[0] for entry in entries if entry and is_done(entry)]
    return {folder(language) / clip_name(words): words for words in lines}


def unrecorded(language: str) -> list[str]:
    return [words for clip, words in clips(language).items() if not clip.exists()]


def stale_clips(language: str) -> list[Path]:
    return sorted(set(folder(language).glob("*.ogg")) - set(clips(language)))


def remove_stale_clips(language: str) -> None:
    for clip in stale_clips(language):
        clip.unlink()
        print(f"{language}: removed {clip.name}, which Joe no longer says")


def bake() -> None:
    for language in languages():
        remove_stale_clips(language)
        for words in unrecorded(language):
            print(f"{language}: not recorded yet: {clip_name(words)} {words!r}")
