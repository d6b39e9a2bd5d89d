"""Counts the words that a recogniser misheard."""

import re
from typing import NamedTuple

from num2words import num2words
from rapidfuzz.distance import Levenshtein


class Hearing(NamedTuple):
    said: list[str]
    heard: list[str]

    @property
    def misheard(self) -> int:
        """Words that were changed, dropped or added."""
        return Levenshtein.distance(self.said, self.heard)

    @property
    def share_of_letters_misheard(self) -> float:
        """Kinder than words to a recogniser that hears well and spells badly."""
        return Levenshtein.normalized_distance("".join(self.said), "".join(self.heard))


def words(text: str, language: str) -> list[str]:
    """In lower case, with no punctuation, and with numbers written out."""
    text = re.sub(r"\d+", lambda number: f" {num2words(number[0], lang=language)} ", text)
    return re.findall(r"\w+", re.sub("['’]", "", text.casefold()))


def compared(lines: list[list[str]], heard: list[str]) -> list[Hearing]:
    """Shares out the words that were heard among the lines that were said in a row."""
    said = "".join(word + " " for line in lines for word in line)
    line_at = [number for number, line in enumerate(lines) for word in line for _ in word + " "]
    origins: list[int] = []  # for each letter that was heard, its place in what was said
    for step in Levenshtein.opcodes(said, "".join(word + " " for word in heard)):
        length = step.dest_end - step.dest_start
        origins += (min(step.src_start + each, step.src_end - 1) for each in range(length))
    hearings, place = [Hearing(line, []) for line in lines], 0
    for word in heard:
        hearings[line_at[max(0, origins[place + len(word) // 2])]].heard.append(word)
        place += len(word) + 1
    return hearings
