from tools.autoplay import lift_the_curtain, play_on
from tools.gallery.cast import cast


def tour(rig):
    yield "park"
    rig.app.settings.lineup = cast("human", "human", "easy", "hard")
    for key in ("snap", "play"):
        rig.press(key)
    lift_the_curtain(rig)
    rig.wait(1)
    yield "hand"
    play_on(rig)
    rig.wait(3)
    yield "results"
