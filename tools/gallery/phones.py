"""Phones joining, and a game that waits for them."""

from collections.abc import Iterator
from functools import partial

from game.play.lineup import CHILDREN_FIRST
from scenes.catalog import GAME_SCREENS
from scenes.menus.opening import new_game
from scenes.menus.phones.waiting import with_its_phones
from tools.gallery.cast import ODD_NAMES, cast
from tools.rig import Rig


def tour(rig: Rig) -> Iterator[str]:
    for part in (_joining, _waiting):
        for name in part(rig):
            rig.wait(0.5)
            yield name


def _joining(rig: Rig) -> Iterator[str]:
    players = rig.app.players
    mia, ben = players.create("Mia", 1), players.create("Ben", 2)
    rig.press("joes-zoo")
    rig.press("phone")
    yield "code"
    rig.wait(20)
    yield "nobody-comes"
    first = rig.add_phone()
    yield "phone-who"
    first.tap("new")
    yield "phone-new-face"
    first.tap("face/3")
    for player in (mia, ben):
        rig.add_phone().tap(f"player/{player.id}")
    rig.phones[2].lock()
    yield "phone-seated"
    for name, portrait in zip(ODD_NAMES * 3, CHILDREN_FIRST, strict=False):
        players.create(name, portrait)
    rig.press("done")
    yield "seats"
    first.tap("back")
    yield "phone-who-many"
    rig.press("back")
    yield "phone-between-games"
    rig.app.devices.phones.close()
    rig.phones.clear()


def _waiting(rig: Rig) -> Iterator[str]:
    app, lineup = rig.app, cast("phone/0", "phone/1", "human", "phone/2", "phone/3")
    table = partial(new_game, app, GAME_SCREENS["joes-zoo"], lineup, {})
    app.push(with_its_phones(app, lineup, table))
    yield "saved-game-invites"
    rig.press("phones/on")
    first = rig.add_phone()
    yield "phone-which-seat"
    first.tap("seat/1")
    yield "phone-waiting"
