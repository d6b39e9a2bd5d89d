"""Marks for text that `game` holds as plain data, so that the tools can find it."""


def spoken(line: str) -> str:
    """A line for Joe, who translates and says it."""
    return line


def N_(template: str) -> str:  # noqa: N802
    """Mark a text for translation by whoever shows it."""
    return template


def counted(singular: str, plural: str) -> tuple[str, str]:
    """Mark a text whose form follows its value `count`."""
    return singular, plural
