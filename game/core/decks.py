"""What every deck that can be read from a file has in common."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta

MOST_CARDS = 200

Copies = Annotated[int, Meta(ge=1, le=MOST_CARDS)]


def N_(template: str) -> str:  # noqa: N802
    """Mark a text for translation by whoever shows it."""
    return template


class DeckFault(ValueError):  # noqa: N818
    """What is wrong with a deck, kept as a template and its values so that it can be translated."""

    def __init__(self, template: str, *, entry: int | None = None, **values: object) -> None:
        self.template = template
        self.values = values
        self.entry = entry  # the index of the card at fault, when a whole deck is checked
        super().__init__(self.worded())

    def worded(self, translate: Callable[[str], str] = str) -> str:
        return translate(self.template).format_map(self.values)


def check_size(count: int, fewest: int = 0) -> None:
    if count > MOST_CARDS:
        template = N_("it has {count} cards, and the limit is {most}")
        raise DeckFault(template, count=count, most=MOST_CARDS)
    if count < fewest:
        template = N_("it cannot be dealt: it takes {fewest} cards, and has {count}")
        raise DeckFault(template, count=count, fewest=fewest)
