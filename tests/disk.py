"""A disk that refuses on demand. Permissions would not do, as tests may run as root."""

import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest


class Disk:
    def __init__(self, path):
        self.path = os.fspath(path)

    @contextmanager
    def refusing(self, acts, part="", times=float("inf")):
        """`acts` are any of "read write replace unlink list", on paths that contain `part`."""

        def guarded(real, act):
            def call(path, *details, **named):
                nonlocal times
                doing = act or ("read" if "r" in (*details, named.get("mode", "r"))[0] else "write")
                _, is_ours, rest = os.fspath(path).partition(self.path)
                if doing in acts and is_ours and part in rest and times > 0:
                    times -= 1
                    raise OSError(errno.EACCES, "Permission denied")
                return real(path, *details, **named)

            return call

        methods = {"open": None, "replace": "replace", "rename": "replace", "unlink": "unlink"}
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("game.storage.writer._PAUSES", (0, 0, 0))
            for name, act in (methods | {"iterdir": "list", "glob": "list"}).items():
                patch.setattr(Path, name, guarded(getattr(Path, name), act))
            yield
