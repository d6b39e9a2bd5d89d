"""For tasks whose lines other programs read."""

import signal
import sys


def end_with_the_reader() -> None:
    """Quietly, as other commands do when `head` has had enough."""
    if sys.platform != "win32":
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
