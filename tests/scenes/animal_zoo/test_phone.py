"""The printed game on phones: live, with hidden hands."""

from tests.game.animal_zoo.tables import NEARLY_DONE, offers
from tests.scenes.animal_zoo.markets import bot_offers, trading
from tests.screens import listen
from tools.backstage import match_of
from tools.gallery.cast import cast

PHONES = "phone/0", "phone/1", "phone/2"


def on_phones(rig, **options):
    rig.seat_phones(cast(*PHONES))
    return trading(rig, *PHONES, **options)


def test_taps_count_down_and_nobody_else_learns_of_them_until_the_offer_is_laid(start):
    noticed = []
    for taps in (["pen/0/0"] * 3, ["pen/0/2"]):  # two of four beavers, or both mice
        rig = start()
        table, heard, frames = on_phones(rig), listen(rig), []
        rig.after_step = lambda rig=rig, frames=frames: frames.append(rig.canvas.stamps)
        rig.wait(0.05 * (3 - len(taps)))
        for key in taps:
            rig.phones[0].tap(key)
        rig.wait(0.8)
        assert offers(match_of(table)) == [2, 0, 0]
        noticed.append((heard, frames, rig.phones[1].link.screens))
    assert noticed[0] == noticed[1]


def test_a_phones_bell_falls_silent_like_any_other(rig):
    table = on_phones(rig, cards=NEARLY_DONE)
    rig.phones[0].tap("bell/0")
    bot_offers(rig, 0, "bird", 2)
    bot_offers(rig, 1, "beaver", 2)
    for winners in ([], [0]):
        rig.wait(1)
        rig.phones[0].tap("bell/0")
        assert match_of(table).winners == winners
