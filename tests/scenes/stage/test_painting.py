"""Painting ahead, and drawing roughly for want of time."""

import pygame
import pytest

from scenes.stage.canvas import Canvas
from scenes.stage.pictures import Art, art
from tools.gallery.cast import cast


@pytest.fixture
def painted(monkeypatch):
    """Every drawing that is painted from now on."""
    drawings, paint = [], Art.paint
    monkeypatch.setattr(Art, "paint", lambda *both: drawings.append(both[0]) or paint(*both))
    return drawings


def test_what_was_turned_roughly_is_finished_once_it_rests(start):
    renderer, canvas = start(size=(320, 200)).manager.renderer, Canvas("lawn")
    for x in (500, 1300):
        canvas.put(art("animals/tiger", 700), (x, 500), angle=x / 50, scale=0.8)
    renderer.draw(canvas, lambda: False)
    rough = pygame.image.tobytes(renderer.picture(), "RGB")
    assert [renderer.draw(canvas, lambda: False) for _ in range(3)] == [True, True, False]
    finished = pygame.image.tobytes(renderer.picture(), "RGB")
    renderer.draw(Canvas("lawn"), lambda: True)
    renderer.draw(canvas, lambda: True)
    assert rough != finished == pygame.image.tobytes(renderer.picture(), "RGB")


def test_a_spare_frame_paints_what_a_scene_expects_and_only_once(start, painted):
    rig, tiger = start(size=(320, 200)), art("animals/tiger", 77)
    rig.scene.pictures_ahead = lambda: [tiger]
    for _ in range(30):
        rig.manager.frame(0.1, [])
    assert painted.count(tiger) == 1


@pytest.mark.parametrize("game", ["joes-zoo", "animal-zoo", "dam", "party"])
def test_the_deal_is_painted_ahead(start, painted, game):
    rig = start(size=(320, 200))
    rig.sit_down(game, cast("human", "easy", "easy"))
    rig.manager.compose()
    rig.manager.presenter.present(rig.canvas, None)
    rig.manager.presenter.use_spare_frame()
    painted.clear()
    cards = rig.scene.playback.cards
    while rig.scene.playback.is_dealing:
        canvas = Canvas(rig.scene.backdrop)
        cards.draw(canvas, *rig.scene.playback.shown.zones)
        cards.draw_flying(canvas)
        rig.manager.renderer.draw(canvas, lambda: True)
        rig.step(0.1)
    assert painted == []
