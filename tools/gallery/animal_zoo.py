"""Every way of playing Animal Zoo, from the deal to the unveiling."""

from collections.abc import Iterator

from game.animal_zoo.hands import group_sizes
from scenes.catalog import GAME_SCREENS
from scenes.menus.opening import lesson
from tools.autoplay import play_on
from tools.gallery.cast import cast
from tools.rig import Rig

_GAME = "animal-zoo"


def tour(rig: Rig) -> Iterator[str]:
    yield from _alone(rig)
    yield from _crates(rig)
    yield from _three_at_a_touch_screen(rig)
    yield from _turns(rig)
    yield from _open_hands(rig)
    rig.app.replace(lesson(rig.app, GAME_SCREENS[_GAME]))
    rig.step()
    play_on(rig, until=lambda: rig.scene.board.picked.get(0) is not None)
    rig.wait(0.5)
    yield "lesson"


def _alone(rig: Rig) -> Iterator[str]:
    rig.sit_down(_GAME, cast("human", "medium", "easy", "medium"))
    table = rig.scene
    rig.wait(1.5)
    yield "deal"
    rig.until(lambda: "start/0" in rig.canvas.targets)
    rig.wait(0.5)
    yield "ready"
    rig.press("start/0")
    rig.until(lambda: any(key.startswith("offer/") for key in rig.canvas.targets))
    rig.wait(0.5)
    _press_main(rig)
    yield "how-many"
    play_on(rig, until=lambda: table.board.gaining[0].is_running)
    rig.wait(0.1)
    yield "trade"
    play_on(rig, until=lambda: "call/0" in rig.canvas.targets)
    rig.wait(0.6)
    yield "bell"
    play_on(rig, until=lambda: table.clock.is_running("confetti"))
    yield "unveiled"


def _crates(rig: Rig) -> Iterator[str]:
    rig.plug_in_pad()
    rig.sit_down(_GAME, cast("keys/0", "pad/0", "human", "easy"), hands="crates")
    table = rig.scene
    rig.until(lambda: "start/0" in rig.canvas.targets)
    rig.wait(0.5)
    yield "crates-ready"
    play_on(
        rig,
        until=lambda: (
            table.playback.shown.facts.trades > 1 and table.playback.shown.count("offer/0")
        ),
    )
    sizes = group_sizes(table.playback.shown, 1)
    rig.own_button("pad/0", sizes.index(max(sizes)))
    rig.wait(0.6)
    yield "crates"
    play_on(rig, until=lambda: any(key.startswith("call/") for key in rig.canvas.targets))
    rig.wait(0.6)
    yield "crates-bell"
    play_on(rig, until=lambda: table.clock.is_running("confetti"))
    yield "crates-unveiled"


def _three_at_a_touch_screen(rig: Rig) -> Iterator[str]:
    rig.sit_down(_GAME, cast("human", "human", "human"), hands="crates")
    table, rig.device = rig.scene, "touch"
    play_on(
        rig,
        until=lambda: table.playback.shown.facts.trades and table.playback.shown.count("offer/0"),
    )
    rig.wait(1)
    yield "crates-touch"
    rig.device = "mouse"


def _turns(rig: Rig) -> Iterator[str]:
    rig.sit_down(_GAME, cast("human", "human", "easy"), turns=True)
    table = rig.scene
    play_on(rig, until=lambda: table.curtain.waits_for == 1)
    rig.wait(0.8)
    yield "turns-curtain"
    rig.press("curtain")
    rig.wait(0.5)
    yield "turns"


def _open_hands(rig: Rig) -> Iterator[str]:
    rig.sit_down(_GAME, cast("human", "human", "easy"), hands="open", turns=True)
    table = rig.scene
    play_on(rig, until=lambda: table.people.moves(1))
    _press_main(rig)
    yield "open-turns"
    rig.sit_down(_GAME, cast("human", "easy", "easy"), hands="open")
    table = rig.scene
    play_on(rig, until=lambda: "call/0" in rig.canvas.targets)
    rig.until(
        lambda: any(map(table.board.is_about_to_call, table.playback.seats)) or table.board.callers
    )
    rig.wait(0.6)
    yield "open-live-race"


def _press_main(rig: Rig) -> None:
    rig.press(rig.scene.focused.key)
    rig.wait(0.3)
