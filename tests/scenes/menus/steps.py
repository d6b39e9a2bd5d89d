"""Short ways through the menus."""

from scenes.catalog import GAME_SCREENS
from scenes.menus.results import Results
from scenes.menus.seats.scene import Seats
from tools.gallery.cast import finished


def press(rig, *keys):
    for key in keys:
        rig.press(key)


def tap_keys(rig, *scancodes):
    for scancode in scancodes:
        rig.key(scancode)
        rig.step()


def open_seats(rig, game="joes-zoo"):
    rig.press(game)
    rig.until(lambda: isinstance(rig.scene, Seats))
    return rig.scene


def roll_and_pause(rig):
    rig.press("roll")
    rig.until(lambda: not rig.scene.playback.is_playing)
    rig.press("pause")


def show_results(rig, lineup, winners=1, **choices):
    """The end of a game of Joe's Zoo."""
    app, zoo = rig.app, GAME_SCREENS["joes-zoo"]
    sitting = finished(zoo.game, app.players.enrolled(lineup), winners, **choices)
    app.router.play(zoo, sitting)
    rig.until(lambda: isinstance(rig.scene, Results))
    return rig.scene


def drawings(rig):
    leaves = (leaf for stamp in rig.canvas.stamps for leaf in stamp.look.picture.leaves())
    return [leaf.name for leaf in leaves if hasattr(leaf, "name")]
