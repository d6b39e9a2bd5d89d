"""Where the real window goes, on a private X server with two imaginary monitors."""

import os
import subprocess
import time
from pathlib import Path

import pytest

from tests.test_real_window import Desk
from tools.xvfb import desktop_on, missing_programs

DRIVER = Path("/usr/lib/xorg/modules/drivers/dummy_drv.so")
TELEVISION = (1024, 768)
CONFIG = """Section "ServerFlags"
  Option "AutoAddDevices" "off"
  Option "AutoAddGPU" "off"
EndSection
Section "Device"
  Identifier "imaginary"
  Driver "dummy"
  VideoRam 32768
EndSection
"""

pytestmark = pytest.mark.skipif(
    bool(missing_programs()) or not DRIVER.exists() or os.geteuid() != 0,
    reason="needs root, xserver-xorg-video-dummy and x11-xserver-utils",
)


def xrandr(desk, words):
    return subprocess.check_output(["xrandr", *words.split()], env=desk.environment, text=True)


def geometry(desk):
    return desk.xdotool("getactivewindow", "getwindowgeometry").splitlines()[1:]


@pytest.fixture
def desk(tmp_path):
    (tmp_path / "xorg.conf").write_text(CONFIG)
    files = ["-config", tmp_path / "xorg.conf", "-logfile", tmp_path / "xorg.log"]
    with desktop_on(["Xorg", *files]) as environment:
        desk = Desk(environment, tmp_path / "data")
        xrandr(desk, "--addmode DUMMY1 800x600")  # a mode that it could wrongly be switched to
        xrandr(desk, "--addmode DUMMY1 1024x768")
        xrandr(desk, "--output DUMMY0 --mode 800x600 --primary")
        xrandr(desk, "--output DUMMY1 --mode 1024x768 --right-of DUMMY0")
        yield desk


def test_the_window_fills_the_television_and_comes_back_as_it_was_left(desk):
    monitors = xrandr(desk, "--listmonitors")
    with desk.play() as program:
        desk.until(lambda: desk.size)
        place = ("getactivewindow", "windowsize", 640, 400, "windowmove", 900, 100)
        desk.until(lambda: desk.size == (640, 400), keep_doing=lambda: desk.xdotool(*place))
        time.sleep(0.3)
        left_at = geometry(desk)
        desk.xdotool("key", "F11")
        desk.until(lambda: desk.size == TELEVISION)
        assert xrandr(desk, "--listmonitors") == monitors
        desk.xdotool("key", "alt+F4")
        assert program.wait(30) == 0
    with desk.play() as program:
        desk.until(lambda: desk.size == TELEVISION)
        desk.xdotool("key", "F11")
        desk.until(lambda: geometry(desk) == left_at)
        desk.xdotool("key", "alt+F4")
        assert program.wait(30) == 0
    with desk.play():
        desk.until(lambda: geometry(desk) == left_at)
