"""Reads voices.toml, which says how Joe is recorded in each language."""

import re
from pathlib import Path

import msgspec

FILE = Path(__file__).with_name("voices.toml")


class Voice(msgspec.Struct, forbid_unknown_fields=True):
    voice: str
    phonemes: str
    speed: float = 1.0
    good_enough: float = 0.15
    respelled: dict[str, str] = {}
    sounds: dict[str, str] = {}


def voices() -> dict[str, Voice]:
    return msgspec.toml.decode(FILE.read_text("utf-8-sig"), type=dict[str, Voice])


def replaced(text: str, patterns: dict[str, str], flags: int = 0) -> str:
    for pattern, replacement in patterns.items():
        text = re.sub(pattern, replacement, text, flags=flags)
    return text
