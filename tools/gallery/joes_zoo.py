"""Every phase of Joe's Zoo, for two to five players, with Joe at each card."""

from collections.abc import Iterator

from game.joes_zoo.rules import RING
from scenes.catalog import GAME_SCREENS
from scenes.menus.opening import lesson
from tools.autoplay import play_on
from tools.backstage import match_of
from tools.gallery.cast import cast
from tools.rig import Rig


def tour(rig: Rig) -> Iterator[str]:
    yield from _a_round(rig)
    yield from _every_card(rig)
    rig.sit_down("joes-zoo", cast("human", "easy"), look_first=True)
    rig.wait(7)
    yield "look-first"
    rig.app.replace(lesson(rig.app, GAME_SCREENS["joes-zoo"]))
    rig.step()
    play_on(rig, until=lambda: rig.scene.choices.chooser is not None)
    rig.wait(2)
    yield "lesson"
    play_on(rig)
    rig.wait(5)
    yield "lesson-learned"


def _a_round(rig: Rig) -> Iterator[str]:
    rig.plug_in_pad()
    rig.sit_down("joes-zoo", cast("keys/0", "pad/0", "human", "human", "medium", youngest=2))
    table = rig.scene
    rig.wait(1.2)
    yield "deal"
    rig.until(lambda: "roll" in rig.canvas.targets)
    rig.wait(2)
    yield "roll"
    rig.press("roll")
    rig.wait(0.3)
    yield "tumble"
    rig.wait(2.1)
    yield "walk"
    rig.until(lambda: table.choices.ballot)
    rig.own_button("keys/0", 2)
    rig.wait(1.6)
    yield "guess-blind"
    rig.own_button("pad/0", 0)
    rig.wait(2)
    yield "guess-look-away"
    rig.press("guess/zebra")
    rig.wait(1)
    yield "guess-last"
    rig.press("guess/flamingo")
    rig.wait(1.4)
    yield "guesses-shown"
    rig.wait(1.6)
    yield "card-turned"
    rig.sit_down("joes-zoo", cast("human", "hard", "human"))
    table = rig.scene
    play_on(rig, until=lambda: table.clock.is_running("treats"))
    rig.wait(0.4)
    yield "treats"
    play_on(rig, until=lambda: table.clock.is_running("confetti"))
    rig.wait(1.5)
    yield "winner"
    play_on(rig)
    rig.wait(2.5)
    yield "results"


def _every_card(rig: Rig) -> Iterator[str]:
    seats = ("keys/0", "keys/1", "keys/2", "keys/3", "keys/4")
    unseen = set(range(len(RING)))
    while unseen:
        players = 2 + len(unseen) % 4
        rig.sit_down("joes-zoo", cast(*seats[:players]))
        rig.until(lambda: rig.scene.people.moves(0))
        rig.own_button("keys/0", 0)
        rig.step()
        if (slot := match_of(rig.scene).table.facts.joe) in unseen:
            unseen.remove(slot)
            rig.until(lambda: rig.scene.choices.ballot)
            rig.own_button("keys/1", 0)
            rig.wait(0.6)
            yield f"joe-at-card-{slot}-{players}-players"
