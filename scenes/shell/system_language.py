"""The languages that the user has asked this computer for."""

import os
import re
import sys

import pygame


def system_languages() -> list[str]:
    """Codes such as "de", the most wanted first."""
    if sys.platform in ("win32", "darwin"):
        return [locale["language"] for locale in pygame.system.get_pref_locales()]
    # The order that gettext gives other programs. SDL puts LANG first, and reads no LC_ variable.
    chosen = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    locale = next(filter(None, chosen), "")
    if locale in ("C", "POSIX"):
        return []
    locales = [*os.environ.get("LANGUAGE", "").split(":"), locale]
    return [re.split(r"[-_.@]", each.strip().lower())[0] for each in locales if each]
