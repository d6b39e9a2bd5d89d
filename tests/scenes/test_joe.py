import pygame

from scenes.stage.words import Line
from tests.screens import listen, words
from tools.gallery.cast import cast


def at_the_roll(rig):
    rig.sit_down("joes-zoo", cast("human", "easy"))
    heard = listen(rig)
    rig.until(lambda: "Roll the die!" in heard)
    return heard


def test_joe_reminds_after_eight_idle_seconds_and_twice_at_most(rig):
    heard = at_the_roll(rig)
    rig.wait(sum(line.seconds for line in rig.scene.joe.lines) + 7.8)
    assert heard.count("Roll the die!") == 1
    rig.wait(0.4)
    assert heard.count("Roll the die!") == 2
    rig.wait(90)
    assert heard.count("Roll the die!") == 3


def test_a_press_puts_the_reminder_off(rig):
    heard = at_the_roll(rig)
    for _ in range(5):
        rig.wait(6)
        rig.key(pygame.KSCAN_Q)
    assert heard.count("Roll the die!") == 1


def test_a_button_repeats_the_last_line_whose_caption_has_the_players_name(rig):
    heard = at_the_roll(rig)
    rig.press("speaker")
    assert heard[-2:] == ["Red heart!", "Roll the die!"]
    assert "Mia! Roll the die!" in words(rig)


def test_lines_never_pile_up_and_the_tune_ducks_under_them(rig):
    audio = rig.app.audio
    audio.open()
    audio.say(())
    audio.update(5)
    alone = pygame.mixer.music.get_volume()
    audio.say([Line("A treat for every right guess!"), Line("Roll the die!")])
    for _ in range(1000):  # the clip is decoded in a thread
        audio.update(0.3)
        if pygame.Channel(0).get_busy():
            break
        pygame.time.wait(10)
    assert pygame.Channel(0).get_busy()
    assert pygame.mixer.music.get_volume() < alone / 2
    audio.say(())
    audio.update(5)
    assert not pygame.Channel(0).get_busy()
    assert pygame.mixer.music.get_volume() == alone
