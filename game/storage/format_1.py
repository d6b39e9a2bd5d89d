"""Converts a save of format 1, whose announcements were a name, seats, a number and a face."""

from collections.abc import Callable
from typing import Any

Convert = Callable[[list[int], int, str | None], list[Any]]

_ANNOUNCEMENTS: dict[str, dict[str, Convert]] = {
    "joes-zoo": {
        "placed": lambda seats, number, face: ["placed", number],
        "look": lambda *_: ["lookingfirst"],
        "rolled": lambda seats, number, face: ["rolled", *seats, number],
        "all guessed": lambda *_: ["allguessed"],
        "right": lambda seats, number, face: ["rewarded", seats, face],
    },
    "animal-zoo": {
        "started": lambda seats, number, face: ["started", *seats],
        "turn": lambda seats, number, face: ["turnbegan", *seats],
        "offered": lambda seats, number, face: ["offered", *seats, number],
        "took back": lambda seats, number, face: ["tookback", *seats, number],
        "traded": lambda seats, number, face: ["traded", *seats, number],
        "passed": lambda seats, number, face: ["skipped", *seats],
        "called": lambda seats, number, face: ["called", seats],
    },
    "dam": {
        "turn": lambda seats, number, face: ["turnbegan", *seats, number],
        "swap": lambda seats, number, face: ["swapping", *seats],
        "pay": lambda seats, number, face: ["paying", *seats, face],
        "built": lambda seats, number, face: ["built", *seats, face, number],
        "joined": lambda seats, number, face: ["joined", *seats, face, number],
        "set aside": lambda seats, number, face: ["setaside", *seats, face],
        "choose join": lambda seats, number, face: ["mustjoin", *seats],
        "pass": lambda seats, number, face: ["skipped", *seats],
        "reshuffle": lambda *_: ["reshuffling"],
        "dam complete": lambda *_: ["ended", "dam complete"],
        "last card": lambda *_: ["ended", "last card"],
        "standstill": lambda *_: ["ended", "standstill"],
    },
    "party": {
        "round": lambda seats, number, face: ["roundbegan", number],
        "picked": lambda seats, number, face: ["picked", *seats],
        "all picked": lambda *_: ["allpicked"],
        "revealed": lambda *_: ["revealed"],
        "kept": lambda *_: ["kept"],
        "pass": lambda *_: ["passing"],
        "last card": lambda *_: ["lastcard"],
        "party over": lambda *_: ["partyover"],
    },
}


def upgrade_save(save: dict[str, Any]) -> None:
    """Changes the decoded JSON in place. Whatever it raises means that the save is damaged."""
    if save["game"] == "party":  # its deck did not yet say how many cards make a hand
        save["table"]["options"]["deck"]["hands"] = [10, 9, 8, 8]
    converters, treats = _ANNOUNCEMENTS[save["game"]], [0] * save["table"]["seats"]
    for _, move, events in save["log"]:
        for index, (kind, *details) in enumerate(events):
            if kind != "announced":
                continue
            what, seats, number, face = details
            events[index] = event = converters[what](seats, number, face)
            if what == "pay":
                event.append(move["slot"])
            elif what == "right":
                treats = [held + (seat in seats) for seat, held in enumerate(treats)]
                event.append(treats)
