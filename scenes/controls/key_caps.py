"""Pictures of the keys and pad buttons that a seat has."""

from game.storage.settings import Settings
from scenes.controls.keys import key_label
from scenes.controls.pad_buttons import SLOT_ICONS
from scenes.stage.palette import WHITE
from scenes.stage.pictures import Box, Group, group, icon
from scenes.stage.text import Text


def key_cap(label: str, size: float = 46, fill: str = WHITE) -> Group:
    cap = Box(size, max(size, 44), fill, radius=size / 4, outline=3, lip=size / 9)
    if label in (",", "."):  # as small as letters, they would be two alike specks
        return group(cap, (Text(size, size * 2, label, round(size * 1.3)), 0, -size * 0.4))
    letters = Text(size - 6, cap.height - 8, label, max(28, round(size * 0.58)), may_cut=True)
    return group(cap, (letters, 0, -size / 20))


def button_hint(
    settings: Settings, buttons: str, slot: int, size: float = 46, fill: str = WHITE
) -> Group:
    kind, number = buttons.split("/")
    if kind == "keys":
        return key_cap(key_label(settings.key_groups[int(number)][slot]), size, fill)
    cap = Box(size, max(size, 44), fill, radius=14, outline=3)
    return group(cap, (icon(SLOT_ICONS[slot], size - 8), 0, 0))
