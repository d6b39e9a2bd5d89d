"""A cartoon voice for each animal, each with its own register and rhythm."""

from tools.bake.synth import Wave, block, flutter, layer, mix, rustle, voice, whistle

# Vowels, as their first two formants.
AH = (800, 1250)
EH = (620, 1850)
EE = (380, 2300)
OH = (500, 880)
OO = (330, 750)
MM = (260, 520)


def tiger() -> Wave:
    """A cub's rolling "rawr"."""
    roar = voice(0.8, [120, 200, 185, 140, 95], [OO, AH, AH, OH, OO], vibrato=(31, 0.06))
    return flutter(layer((0, roar), (0, 0.3 * rustle(0.8, [500, 1100, 450]))), 31, 0.7)


def anteater() -> Wave:
    """Three sniffs and a slurp."""
    sniffs = mix((0.13 * i, rustle(0.09, [1100, 2000 + 200 * i], rise=0.6)) for i in range(3))
    slurp = layer((0, 0.5 * whistle(0.34, [280, 450, 1200])), (0, rustle(0.34, [600, 2400])))
    return layer((0, sniffs), (0.44, flutter(slurp, 26, 0.8)), (0.8, whistle(0.06, [600, 280])))


def flamingo() -> Wave:
    """Two nasal honks."""
    nose = [(900, 1700), (1100, 2200), (850, 1600)]
    return layer((0, voice(0.18, [340, 450, 420], nose)), (0.26, voice(0.3, [370, 500, 410], nose)))


def crocodile() -> Wave:
    """Jaws that creak open and snap, twice."""
    snap = layer(
        (0, 0.5 * voice(0.17, [85, 140], [OH, AH])),
        (0.17, 0.7 * rustle(0.06, [2300, 1200], rise=0.05)),
        (0.17, 0.6 * block(900)),
        (0.175, 0.7 * block(240, 0.14)),
    )
    return layer((0, snap), (0.34, snap))


def zebra() -> Wave:
    """A falling whinny and a snort."""
    whinny = voice(0.7, [560, 950, 820, 640, 470, 360], [EE, EE, EH, EH, AH], vibrato=(12, 0.09))
    snort = flutter(rustle(0.22, [600, 350], rise=0.2), 34, 0.9)
    return layer((0, flutter(whinny, 12, 0.55)), (0.7, 0.7 * snort))


def beaver() -> Wave:
    """Busy teeth and a pleased "hm?"."""
    bite = layer(
        (0, 0.6 * block(1150, 0.04)),
        (0, 0.6 * rustle(0.05, [1900], rise=0.1)),
        (0.01, 0.6 * voice(0.055, [400, 330], [EH, AH])),
    )
    gnawing = mix((at, bite) for at in (0, 0.08, 0.16, 0.3, 0.38, 0.46))
    return layer((0, gnawing), (0.6, 0.5 * voice(0.18, [340, 360, 520], [OO, EE])))


def bird() -> Wave:
    """Two chirps and a trill."""
    chirp = whistle(0.1, [1700, 2900, 2200])
    trill = mix((0.06 * i, 0.7 * whistle(0.05, [2800 - 90 * i, 2000])) for i in range(4))
    return layer((0, chirp), (0.16, chirp), (0.34, trill), (0.6, whistle(0.14, [1900, 2800])))


def mouse() -> Wave:
    """A short squeak and a long one."""
    mouth = [(1400, 2700), (1600, 3000)]
    return layer(
        (0, voice(0.1, [1050, 1500, 1350], mouth)),
        (0.17, voice(0.26, [1100, 1600, 1650, 1250], mouth, vibrato=(24, 0.025))),
    )


def mole() -> Wave:
    """A mumble between scrapes of earth."""
    scrapes = mix((0.27 * i, rustle(0.13, [1000 + 90 * i, 450], rise=0.2)) for i in range(3))
    return layer(
        (0, 0.6 * scrapes),
        (0.09, voice(0.16, [190, 215, 180], [MM, OH, MM])),
        (0.34, voice(0.16, [165, 185, 155], [MM, OO, MM])),
        (0.6, voice(0.28, [175, 190, 260], [MM, OH, MM])),
    )


def monkey() -> Wave:
    """Two hoots and three shrieks, ever more excited."""
    hoots = mix((0.19 * i, voice(0.14, [330, 470 + 40 * i, 400], [OO, OO])) for i in range(2))
    shrieks = mix((0.15 * i, voice(0.12, [620, 860 + 60 * i, 700], [AH, EH])) for i in range(3))
    return layer((0, hoots), (0.42, shrieks))


def elephant() -> Wave:
    """A toot and a long trumpet."""
    brass = [(700, 1400), (1200, 2400), (1000, 2000)]
    trumpet = voice(0.7, [330, 560, 600, 590, 480], brass, vibrato=(19, 0.025))
    return layer((0, voice(0.14, [300, 430], brass)), (0.18, flutter(trumpet, 42, 0.4)))


def giraffe() -> Wave:
    """A hum that climbs all the way up its neck."""
    hum = voice(0.75, [150, 160, 230, 340, 460], [MM, MM, OO, OH], vibrato=(6, 0.02))
    return layer((0, hum), (0.8, 0.6 * whistle(0.08, [500, 900])))


def lion() -> Wave:
    """A deep, yawning roar and two grunts."""
    roar = voice(0.65, [80, 135, 125, 70], [OH, AH, OH, OO], vibrato=(22, 0.08))
    breath = 0.4 * rustle(0.65, [350, 800, 300])
    grunts = mix((0.19 * i, voice(0.14, [105 - 10 * i, 70], [OH, OO])) for i in range(2))
    return layer((0, flutter(layer((0, roar), (0, breath)), 22, 0.6)), (0.7, 0.7 * grunts))


def penguin() -> Wave:
    """Three quick quacks and a rattling bray."""
    quacks = mix((0.12 * i, voice(0.08, [560, 470], [EH, AH])) for i in range(3))
    bray = voice(0.4, [480, 700, 660, 520], [EH, AH, EH])
    return layer((0, quacks), (0.4, flutter(bray, 24, 0.85)))


def hippo() -> Wave:
    """A belly laugh that ends in bubbles."""
    laugh = mix((0.19 * i, voice(0.16, [150 - 14 * i, 110 - 9 * i], [OH, AH])) for i in range(4))
    bubbles = mix((0.08 * i, whistle(0.06, [300 + 90 * i, 700 + 140 * i])) for i in range(3))
    return layer((0, laugh), (0.78, 0.45 * bubbles))


def panda() -> Wave:
    """A soft bleat and two crunches of bamboo."""
    bleat = voice(0.45, [290, 370, 350, 310], [MM, EH, EH, MM], vibrato=(9, 0.05))
    crunch = layer((0, rustle(0.1, [1600, 800], rise=0.1)), (0, 0.5 * block(620)))
    return layer((0, flutter(bleat, 9, 0.5)), (0.54, 0.6 * crunch), (0.72, 0.6 * crunch))


def calls() -> dict[str, Wave]:
    on_cards = (tiger, anteater, flamingo, crocodile, zebra, beaver, bird, mouse, mole)
    others = (monkey, elephant, giraffe, lion, penguin, hippo, panda)
    return {animal.__name__: animal() for animal in (*on_cards, *others)}
