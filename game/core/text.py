"""Marks for text that `game` holds as plain data, so that the tools can find it."""


def spoken(line: str) -> str:
    """A line for Joe, who translates and says it."""
    return line
