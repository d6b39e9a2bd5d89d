"""What one phone may ask of us. docs/phones.md states these."""

import time

MOST_CONNECTIONS = 64
MOST_CONNECTIONS_EACH = 24  # from one address; a browser opens several to load a page
LARGEST_MESSAGE = 512  # bytes
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 30, 60
BYTES_A_SECOND, BYTES_AT_ONCE = 8_000, 16_000  # requests, pings and messages together
MOST_WAITING = 512  # messages of all phones that the loop has not yet read

# In seconds
WRONG_GUESS = 0.5
TO_SAY_HELLO = 5.0
TO_READ = 10.0
HEARTBEAT = 2.0
TO_ANSWER_A_PING = 4.0


class Allowance:
    """Refills at a steady rate, up to what may be spent at once."""

    def __init__(self, a_second: float, at_once: float) -> None:
        self._rate, self._most = a_second, at_once
        self._left, self._at = at_once, time.monotonic()

    def spend(self, amount: float) -> bool:
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._at) * self._rate) - amount
        self._at = now
        return self._left >= 0
