"""The Windows installer. installer.nsi says what it does."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from scenes.shell.flags import VERSION
from tools.package import BUILD, DIST, FOLDER, HERE, ICON, NAME, TITLE, Installed, call, size_of
from tools.package.executable import program_in

_KEY = rf"Software\Microsoft\Windows\CurrentVersion\Uninstall\{NAME}"
_SKY = "#cdeefb"


def build() -> Path:
    installer = DIST / f"{NAME}-{VERSION}-windows-amd64-setup.exe"
    icon, picture = BUILD / "installer.ico", BUILD / "installer.bmp"
    joe = Image.open(ICON).convert("RGBA")
    joe.save(icon, sizes=[(side, side) for side in (16, 32, 48, 256)])
    side = Image.new("RGBA", (164, 314), _SKY)  # the size of the wizard's left-hand picture
    side.alpha_composite(joe.resize((140, 140)), (12, 40))
    side.convert("RGB").save(picture)
    names = {
        "NAME": NAME,
        "TITLE": TITLE,
        "VERSION": VERSION,
        "KEY": _KEY,
        "ICON": icon,
        "PICTURE": picture,
        "FILES": FOLDER / "*",
        "INSTALLER": installer,
        "KILOBYTES": size_of(FOLDER) // 1024,
    }
    defines = [f"-D{name}={value}" for name, value in names.items()]
    call("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, HERE / "installer.nsi")
    return installer


@contextmanager
def installed(installer: Path, place: Path) -> Iterator[Installed]:
    """Installs it and upgrades it, silently. Afterwards removes it, and looks at what is left."""
    if _is_registered():
        sys.exit(f"package: {TITLE} is installed here, and a trial would take its place")
    folder = place / NAME
    outdated, own = folder / "_internal/outdated.dll", folder / "our backup.zip"
    shortcut = Path(os.environ["APPDATA"], f"Microsoft/Windows/Start Menu/Programs/{TITLE}.lnk")
    silently = f'"{installer}" /S /D={folder}'  # NSIS takes this path only without quotes
    subprocess.run(silently, check=True)
    try:
        outdated.touch()
        own.touch()
        subprocess.run(silently, check=True)
        if outdated.exists() or not shortcut.exists() or not _is_registered():
            sys.exit(f"package: {installer.name} did not upgrade in place")
        yield program_in(folder)
    finally:
        call(folder / f"uninstall-{NAME}.exe", "/S")
        for _ in range(60):  # it hands over to a copy of itself, and returns at once
            if not _is_registered():
                break
            time.sleep(1)
    if list(folder.glob("*")) != [own] or shortcut.exists() or _is_registered():
        sys.exit(f"package: the uninstaller of {installer.name} removed too little or too much")
    print(f"{installer.name} was installed, upgraded and removed", flush=True)


def _is_registered() -> bool:
    return not subprocess.run(["reg", "query", rf"HKCU\{_KEY}"], capture_output=True).returncode
