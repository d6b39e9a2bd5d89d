"""How large each animal and thing is, what it eats, how it sounds, and how it is played on."""

from typing import NamedTuple

from game.my_zoo.gifts import THINGS, YOUNG
from scenes.stage import Point
from scenes.stage.audio import Audio
from scenes.stage.pictures import Art, art

FEET = 0.37  # how far below the middle of its drawing a figure's feet are, as a share of its size
_FACING_RIGHT = ("zebra", "flamingo")  # the others are drawn facing left


class Species(NamedTuple):
    size: int
    food: str


class Ride(NamedTuple):
    """A way there and back, measured from the thing's foot in shares of its size."""

    start: Point
    end: Point
    hop_there: float = 0
    hop_back: float = 0


class Thing(NamedTuple):
    size: int
    sound: str
    ride: Ride | None = None
    hop: float = 0  # when it is pressed or nudged
    roll: float = 0
    splashes: bool = False


SPECIES = {
    "tiger": Species(270, "fish"),
    "elephant": Species(330, "banana"),
    "penguin": Species(240, "fish"),
    "monkey": Species(250, "banana"),
    "zebra": Species(280, "carrot"),
    "panda": Species(270, "leaf"),
    "lion": Species(280, "fish"),
    "giraffe": Species(340, "leaf"),
    "flamingo": Species(270, "fish"),
    "crocodile": Species(280, "fish"),
    "hippo": Species(310, "carrot"),
    "anteater": Species(260, "berry"),
    "beaver": Species(240, "carrot"),
    "bird": Species(200, "berry"),
    "mouse": Species(200, "berry"),
    "mole": Species(210, "carrot"),
}
THING_LOOKS = {
    "ball": Thing(170, "hop-2", hop=110, roll=20),
    "pond": Thing(340, "splash", Ride((-0.12, -0.12), (0.1, -0.12), 14, 14), splashes=True),
    "trampoline": Thing(320, "hop-5", Ride((0, -0.25), (0, -0.25), 130, 90)),
    "slide": Thing(340, "slide", Ride((0.2, -0.56), (-0.38, -0.08), 0, 110)),
    "swing": Thing(340, "whoosh", Ride((-0.07, -0.2), (0.07, -0.2), -8, -8)),
    "seesaw": Thing(330, "lay", Ride((-0.34, -0.2), (0.34, -0.42), 80, 80)),
    "drum": Thing(190, "land", hop=18),
    "balloons": Thing(280, "bonus", hop=60),
    "mud": Thing(330, "splash", Ride((-0.08, -0.12), (0.08, -0.12), 40, 40)),
    "sandpit": Thing(320, "shuffle", Ride((-0.24, -0.13), (0.24, -0.13), 70, 70)),
    "fountain": Thing(310, "splash", splashes=True),
    "tyre": Thing(200, "roll", hop=10, roll=60),
    "rock": Thing(250, "land", Ride((0, -0.5), (0, -0.5), 16, 0)),
    "log": Thing(260, "build", Ride((-0.18, -0.33), (0.2, -0.33), 20, 20)),
    "hammock": Thing(340, "whoosh", Ride((-0.03, -0.2), (0.03, -0.2), -4, -4)),
    "parasol": Thing(320, "flip"),
    "hut": Thing(340, "build"),
    "igloo": Thing(330, "hint"),
    "lantern": Thing(270, "bell"),
    "tree": Thing(340, "treat"),
    "palm": Thing(340, "whoosh"),
    "bamboo": Thing(310, "shuffle"),
    "hay": Thing(240, "deal"),
    "flowers": Thing(210, "right"),
}


def species_of(name: str) -> str:
    return YOUNG.get(name, name)


def size_of(gift: str) -> int:
    """A young one is drawn small in a box as large as its parent's."""
    return THING_LOOKS[gift].size if gift in THINGS else SPECIES[species_of(gift)].size


def play_sound_of(gift: str, audio: Audio) -> None:
    if gift in THINGS:
        audio.play(THING_LOOKS[gift].sound)
    else:
        audio.call(species_of(gift))


def _drawing_of(gift: str) -> str:
    if gift in THINGS:
        return f"zoo/thing-{gift}"
    return f"zoo/{gift}" if gift in YOUNG else f"animals/{gift}"


def gift_picture(gift: str, size: float) -> Art:
    return art(_drawing_of(gift), size)


def animal_picture(name: str, pose: str, faces_right: bool) -> Art:
    """The pose is "stand", "sleep" or "trick". The young have no drawing of a trick."""
    drawing = _drawing_of(name)
    if pose == "sleep" or (pose == "trick" and name not in YOUNG):
        drawing = f"zoo/{name}-{pose}"
    return art(drawing, size_of(name), mirrored=faces_right != (species_of(name) in _FACING_RIGHT))
