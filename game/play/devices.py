"""What people press with."""

from functools import cache
from typing import Literal

from msgspec import Struct, convert


class Device(Struct, frozen=True):
    """One with a number can be a seat's own: a key group, a pad or a phone. The rest are shared."""

    kind: Literal["mouse", "touch", "keys", "pad", "phone"]
    number: int | None = None

    def __str__(self) -> str:
        """As it is stored, such as "keys/0"."""
        return self.kind if self.number is None else f"{self.kind}/{self.number}"

    @property
    def can_be_claimed(self) -> bool:
        return self.number is not None

    @property
    def is_pointer(self) -> bool:
        return self.kind in ("mouse", "touch")


MOUSE, TOUCH, KEYBOARD = Device("mouse"), Device("touch"), Device("keys")
NAMELESS_PAD = Device("pad")  # it could be more than one person's, and has no owner yet


@cache
def read_device(stored: str) -> Device:
    kind, _slash, number = stored.partition("/")
    return convert({"kind": kind, "number": int(number) if number else None}, Device)


def is_key_group(device: Device | None) -> bool:
    return device is not None and device.kind == "keys" and device.can_be_claimed


def is_pad(device: Device | None) -> bool:
    return device is not None and device.kind == "pad" and device.can_be_claimed


def is_phone(device: Device | None) -> bool:
    return device is not None and device.kind == "phone"
