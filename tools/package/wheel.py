"""The wheel. pyproject.toml says what goes into it."""

import subprocess
import sys
from pathlib import Path

from scenes.shell.flags import VERSION
from tools.package import DIST, NAME, ROOT

PACKAGE = "joes_zoo"


def build() -> Path:
    _python("-m", "build", "--quiet", "--wheel", "--outdir", DIST, ROOT)
    return DIST / f"{PACKAGE}-{VERSION}-py3-none-any.whl"


def install(wheel: Path, place: Path) -> tuple[Path, Path]:
    """Installs it in a new environment. Returns the command, and the folder that holds `assets`."""
    scripts = place / ("Scripts" if sys.platform == "win32" else "bin")
    suffix = ".exe" if sys.platform == "win32" else ""
    _python("-m", "venv", "--without-pip", place)
    pip = ["-m", "pip", "--python", str(scripts / f"python{suffix}")]
    _python(*pip, "install", "--quiet", "--no-compile", "--no-warn-script-location", wheel)
    (record,) = place.glob(f"[Ll]ib/**/{PACKAGE}-*.dist-info/RECORD")
    names = {line.partition("/")[0] for line in record.read_text("utf-8").splitlines()}
    if strays := names - {PACKAGE, record.parent.name, ".."}:  # ".." leads to the command
        sys.exit(f"package: the wheel also installs {', '.join(sorted(strays))}")
    return scripts / f"{NAME}{suffix}", record.parents[1] / PACKAGE


def _python(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-I", *arguments], check=True)
