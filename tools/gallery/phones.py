"""Phones joining, a game that waits for them, and Joe's Zoo in the hand."""

from collections.abc import Iterator

from game.play.lineup import CHILDREN_FIRST
from scenes.catalog import GAME_SCREENS
from scenes.menus.phones.advice import Advice
from tools.autoplay import play_on
from tools.gallery.cast import ODD_NAMES, cast
from tools.rig import Rig

_IN_FRONT = -1  # of `rig.phones`, the one with the lowest number is photographed


def tour(rig: Rig) -> Iterator[str]:
    for part in (_joining, _waiting, _playing):
        for name in part(rig):
            rig.wait(0.5)
            yield name
            rig.phones.pop(_IN_FRONT, None)


def _joining(rig: Rig) -> Iterator[str]:
    players = rig.app.players
    mia, ben = players.create("Mia", 1), players.create("Ben", 2)
    rig.press("joes-zoo")
    rig.press("phone")
    yield "code"
    rig.wait(20)
    yield "nobody-comes"
    for platform in ("win32", "darwin", "linux"):
        rig.router.push(Advice(rig.app.context, platform))
        yield f"advice-{platform}"
        rig.router.pop()
    first = rig.add_phone()
    yield "phone-who"
    first.tap("new")
    yield "phone-name"
    first.tap("done", text="Yuki")
    yield "phone-new-face"
    first.tap("face/3")
    rig.phones[_IN_FRONT] = rig.add_phone()
    rig.phones[_IN_FRONT].tap(f"player/{mia.id}")
    rig.wait(0.5)
    yield "phone-asks"
    rig.press("yes")
    rig.add_phone().tap(f"player/{ben.id}")
    rig.press("yes")
    rig.phones[2].lock()
    yield "phone-seated"
    rig.add_phone().tap(f"player/{ben.id}")
    rig.press("yes")
    rig.phones[2].wake()
    rig.phones[_IN_FRONT] = rig.phones[2]
    yield "phone-taken"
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
    lineup, hub = cast("phone/0", "phone/1", "human", "phone/2", "phone/3"), rig.app.devices.phones
    addresses, hub.addresses = hub.addresses, list  # type: ignore[method-assign]
    rig.router.starter.with_phones(lineup, rig.router.go_home)
    yield "no-network"
    hub.addresses = addresses  # type: ignore[method-assign]
    rig.wait(2)
    yield "saved-game-invites"
    first = rig.add_phone()
    yield "phone-which-seat"
    first.tap("seat/1")
    rig.press("yes")
    yield "phone-waiting"


def _playing(rig: Rig) -> Iterator[str]:
    rig.sit_down("joes-zoo", cast("phone/0", "phone/1", "easy"))
    table, phone = rig.scene, rig.phones[0]
    rig.until(lambda: "roll" in phone.keys)
    yield "phone-roll"
    phone.tap("roll")
    rig.wait(1.5)
    yield "phone-watching"
    rig.until(lambda: "guess/tiger" in phone.keys)
    yield "phone-guess"
    phone.tap("guess/flamingo")
    yield "phone-guessed"
    phone.tap("pause")
    yield "phone-pause"
    rig.press("phone")
    yield "code-in-a-game"
    rig.press("done")
    phone.tap("resume")
    rig.phones[_IN_FRONT] = rig.add_phone()
    rig.phones[_IN_FRONT].join_as_new("Omar", 4)
    yield "phone-late"
    rig.phones[1].lock()
    rig.until(lambda: rig.scene is not table)
    yield "one-is-locked"
    rig.phones[1].wake()
    rig.app.launch.speed = "instant"
    play_on(rig, until=lambda: table.referee.lines > 30)
    rig.app.launch.speed = None
    play_on(rig, until=lambda: 0 in (table.board.right or ()))
    yield "phone-right"
    rig.app.launch.speed = "instant"
    play_on(rig)
    yield "phone-results"
    rig.app.settings.lineup = lineup = rig.app.players.enrolled(cast("phone/0", "easy"))
    rig.seat_phones(lineup)
    rig.router.pop()
    rig.router.lesson(GAME_SCREENS["joes-zoo"])
    rig.step()
    play_on(rig, until=lambda: "guess/tiger" in rig.phones[0].keys)
    yield "phone-lesson"
