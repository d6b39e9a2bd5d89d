"""Animal Zoo on screen, with chosen hands."""

from game.animal_zoo.rules import Offer
from game.play.sitting import Sitting
from scenes.catalog import GAME_SCREENS
from tests.game.animal_zoo.tables import MIXED, offer_of, playing
from tools.gallery.cast import cast

ZOO = GAME_SCREENS["animal-zoo"]


def show(rig, match, *seats):
    rig.app.go_home()
    table = ZOO.table(rig.app, ZOO, Sitting(match, cast(*seats), (0,) * len(seats)), None)
    rig.app.push(table)
    rig.step(0)
    if rig.scene is not table:
        rig.press("resume")
    rig.step()
    return table


def trading(rig, *seats, cards=MIXED, **options):
    return show(rig, playing(cards, **options), *seats)


def pen_of(table, seat, animal):
    return f"pen/{seat}/{offer_of(table.match, seat, animal, 1).group}"


def press_offer(rig, seat, animal, count):
    rig.press(pen_of(rig.scene, seat, animal))
    rig.press(f"size/{seat}/{count}")


def bot_offers(rig, seat, animal, count):
    rig.scene.act(seat, offer_of(rig.scene.match, seat, animal, count))
    rig.step()


def offers_made(table, seat):
    return sum(each.seat == seat and isinstance(each.move, Offer) for each in table.match.log)
