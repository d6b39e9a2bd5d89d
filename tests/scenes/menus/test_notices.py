from dataclasses import replace

import pytest

from game.catalog import GAMES
from game.storage.decks import has_deck, options_for
from scenes.catalog import GAME_SCREENS
from scenes.menus.park.scene import Park
from tests.screens import words
from tools.gallery.cast import cast


@pytest.mark.parametrize("game", [game for game in GAMES if has_deck(GAMES[game])])
def test_a_wrong_deck_is_explained_and_the_standard_one_offered(rig, game):
    dealt = []
    rig.router.table = lambda screens, activity: dealt.append(activity.referee.options)

    deck = rig.app.folder.path / "decks" / f"{game}.toml"
    deck.parent.mkdir(parents=True)
    deck.write_text(content := "format = 1\n[[card]]\nname = '{0} %s'\n")
    screens = replace(GAME_SCREENS["joes-zoo"], game=GAMES[game])
    rig.router.starter.new_game(screens, cast("human", "easy", "easy"), options_for(screens.game))
    rig.step()
    assert str(deck) in words(rig)
    assert "Card 1 ({0} %s): " in words(rig)
    rig.press("ok")
    assert dealt == [options_for(GAMES[game], {})]
    assert deck.read_text() == content


def test_each_bad_file_gets_one_notice_that_says_what_became_of_it(start, tmp_path):
    (tmp_path / "data" / "saves").mkdir(parents=True)
    (tmp_path / "data" / "settings.json").write_text("{")
    (tmp_path / "data" / "saves" / "joes-zoo.json").write_text('{"format": 99}')
    rig = start()
    for file, fate in (("joes-zoo.json", "from an older"), ("settings.json", "set aside")):
        assert file in words(rig)
        assert fate in words(rig)
        rig.press("ok")
    rig.press("settings")
    rig.press("back")
    assert isinstance(rig.scene, Park)
