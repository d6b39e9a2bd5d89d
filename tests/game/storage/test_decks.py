from pathlib import Path

import msgspec
import pytest

from game.bots.driver import play_out
from game.catalog import GAMES
from game.core.match import Match
from game.storage.assets import asset
from game.storage.decks import DeckError, family_deck, options_for

FORMAT_1 = Path(__file__).parents[2] / "fixtures" / "decks" / "format-1"
both = pytest.mark.parametrize("game", ["dam", "party"])


def standard(game):
    return asset(f"decks/{game}.toml").read_text(encoding="utf-8")


@pytest.fixture
def read(tmp_path):
    def read(game, text):
        file = tmp_path / "mine.toml"
        file.write_bytes(text if isinstance(text, bytes) else text.encode())
        return options_for(GAMES[game], {}, file)

    return read


@pytest.fixture
def refusal(read):
    def refusal(game, text):
        with pytest.raises(DeckError) as caught:
            read(game, text)
        message = str(caught.value)
        assert "mine.toml: " in message
        assert message.isprintable()
        return caught.value

    return refusal


@pytest.mark.parametrize(("game", "cards"), [("dam", 16), ("party", 45)])
def test_format_1_still_reads(game, cards):
    deck = options_for(GAMES[game], {}, FORMAT_1 / f"{game}.toml").deck
    assert sum(deck.copies.values()) == cards


def test_stale_and_unknown_choices_give_way_to_the_defaults():
    dam = GAMES["dam"]
    assert options_for(dam, {"open_hands": "maybe", "old": 1, "deck": 2}) == options_for(dam, {})
    assert options_for(dam, {"open_hands": True, "old": 1}).open_hands


def test_a_game_without_a_deck_ignores_the_file():
    assert options_for(GAMES["joes-zoo"], {"look_first": True}, Path("nowhere")).look_first


def test_the_family_deck_is_the_copy_in_the_data_folder(tmp_path):
    assert family_deck(GAMES["dam"], tmp_path) is None
    (tmp_path / "decks").mkdir()
    for name in ("Dam.TOML", "joes-zoo.toml"):
        (tmp_path / "decks" / name).touch()
    assert family_deck(GAMES["dam"], tmp_path) == tmp_path / "decks" / "Dam.TOML"
    assert family_deck(GAMES["party"], tmp_path) is None
    assert family_deck(GAMES["joes-zoo"], tmp_path) is None


@both
@pytest.mark.parametrize(
    "retyped",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace(" ", "\N{NO-BREAK SPACE}"),
        str.upper,
        lambda text: text.replace("[[card]]", "[[ Card ]]", 4),
        lambda text: text.replace('= "', '=   "  ').replace('"\n', ' "  \n'),
        lambda text: text.replace("= 2\n", '= " 2"\n').replace("= 1\n", '= "1"\n'),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, game, retyped):
    assert read(game, retyped(standard(game))) == options_for(GAMES[game], {})


@pytest.mark.parametrize(
    ("game", "old", "new", "card", "cause"),
    [
        ("dam", '"leaves"', '"straw"', "4 (straw 1)", "one of dirt, leaves, rock, wood"),
        ("dam", "score = 2", "score = 10", "2 (wood 10)", "from 1 to 9, not “10”"),
        ("dam", "score = 2", "score = 1.5", "2 (wood 1.5)", "whole number"),
        ("dam", "score = 2", "score = true", "2 (wood True)", "whole number"),
        ("dam", "score = 2", "", "2 (wood)", "“score” is missing"),
        ("dam", "score = 2", "scor = 2", "2 (wood)", "“scor” is not one of the keys"),
        ("dam", "score = 2", "score = 2\nScore = 3", "2 (wood 2 3)", "“Score” is given twice"),
        ("dam", '["bird"]', '["bird", "cat"]', "4 (leaves 1)", "mole, mouse, not “cat”"),
        ("dam", '["bird"]', '"bird"', "4 (leaves 1)", "a list in [ ]"),
        ("dam", '["bird"]', '[["bird"]]', "4 (leaves 1)", "must be one of"),
        ("dam", '["bird"]', "[]", "4 (leaves 1)", "cannot be paid for"),
        ("dam", '["bird"]', str(["bird"] * 7), "4 (leaves 1)", "cannot be paid for"),
        ("dam", "copies = 2", "copies = 0", "3 (wood 3)", "from 1 to 200"),
        ("dam", "copies = 2", "copies = 187", None, "201 cards, and the limit is 200"),
        ("dam", "format = 1", "format = 2", None, "format = 1"),
        ("dam", "format = 1", "", None, "format = 1"),
        ("dam", "format = 1", "format = 1\ncolour = 1", None, "“colour” is not one of the keys"),
        ("dam", '"wood"', "wood", None, "line 16"),
        ("party", '"set"', '"pair"', "4 (present)", "one of flat, ladder, set, most, with,"),
        ("party", 'rule = "set"', "", "4 (present)", "“rule” is missing"),
        ("party", "size = 2", "bonus = 2", "4 (present)", "“bonus” is not one of the keys"),
        ("party", "[2, 7, 13, 20]", "[1, 2, 3, 4, 5, 6, 7]", "3 (balloon)", "list 1 to 6"),
        ("party", "[2, 7, 13, 20]", "[2, 100]", "3 (balloon)", "from 0 to 99, not “100”"),
        ("party", 'other = "cake"', 'other = "{pie}"', "8 (mouse)", "no card named “{pie}”"),
        ("party", '"mole", "mouse"]', '"mole", "mole"]', "9 (hat)", "“mole” is given twice"),
        ("party", '"present"', '"cake"', "4 (cake)", "the same name"),
        ("party", '"present"', '"gift"', "4 (gift)", "needs a “picture”"),
        ("party", '"present"', '"gift"\npicture = "cake"', "4 (gift)", "“cake” has the same"),
        ("party", '"present"', '"gift"\npicture = "../x"', "4 (gift)", "“picture” must be one of"),
        ("party", '"present"', '"a\\u0000b"', "4 (a b)", "a name of 1 to 16 letters"),
        ("party", "copies = 8", "copies = 2", None, "cannot be dealt: it takes 40 cards"),
    ],
)
def test_a_wrong_deck_is_refused_with_the_card_and_the_cause(refusal, game, old, new, card, cause):
    assert old in standard(game)
    error = refusal(game, standard(game).replace(old, new, 1))
    assert error.card == card
    assert cause in str(error.cause)
    assert str(error).endswith(f"card {card}: {error.cause}" if card else f": {error.cause}")


@both
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "format = 1"),
        ("format = 1", "cannot be dealt"),
        ("format = 1\n[card]\ncopies = 1", "[[card]]"),
        ("format = 1\ncard = [1]", "[[card]]"),
        ("format = 1\n" + "[[card]]\n" * 201, "the limit is 200"),
        ("#" * (64 * 1024 + 1), "larger than 64 KB"),
        ("a = " + "[" * 5000, "not valid TOML"),
        ("a = " + "9" * 5000, "not valid TOML"),
        ("format = 1".encode("utf-16"), "UTF-8"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_a_file_that_is_no_deck_is_refused(refusal, game, text, cause):
    assert cause in str(refusal(game, text))


def test_a_file_that_cannot_be_opened_is_refused(tmp_path):
    for file in (tmp_path, tmp_path / "missing.toml"):
        with pytest.raises(DeckError, match="cannot be opened"):
            options_for(GAMES["dam"], {}, file)


def test_more_kinds_than_the_screen_can_show_are_refused(refusal):
    extra = '[[card]]\nname = "zebra"\ncopies = 1\nrule = "flat"\npoints = 1\n'
    assert "13 kinds" in str(refusal("party", standard("party") + extra * 4))


def test_a_cause_can_be_translated(refusal):
    cause = refusal("dam", standard("dam").replace("score = 2", "", 1)).cause
    assert cause.worded({"“{key}” is missing": "„{key}“ fehlt"}.get) == "„score“ fehlt"


@pytest.mark.parametrize(
    ("game", "old", "new"),
    [
        ("dam", '"needs":["beaver"]', '"needs":["beaver"' + ',"bird"' * 6 + "]"),
        ("dam", '"score":1', '"score":0'),
        ("dam", '"copies":2', '"copies":200'),
        ("party", '"other":"cake"', '"other":"pie"'),
        ("party", '"size":2', '"size":0'),
    ],
)
def test_a_saved_deck_comes_back_and_is_checked_like_a_file(game, old, new):
    options = options_for(GAMES[game], {})
    saved = msgspec.json.encode(options).decode()
    assert msgspec.json.decode(saved, type=type(options)) == options
    with pytest.raises(msgspec.ValidationError):
        msgspec.json.decode(saved.replace(old, new), type=type(options))


@pytest.mark.parametrize(
    ("game", "old", "new", "shows"),
    [
        ("dam", '["beaver"]', '["mole", "bird"]\ncopies = 185', "wood 1 bird mole"),
        ("party", '"present"', '"Päckchen"\npicture = "present"', "päckchen"),
    ],
)
def test_a_familys_own_cards_can_be_played(read, game, old, new, shows):
    options = read(game, standard(game).replace(old, new, 1))
    assert shows in options.deck.copies
    match = Match.begin(GAMES[game], 3, options, seed=1)
    play_out(match, {0: "easy", 1: "medium", 2: "medium"}, most_moves=3000)
    assert match.winners


def test_the_examples_in_the_manual_are_decks(read):
    manual = (Path(__file__).parents[3] / "docs" / "decks.md").read_text(encoding="utf-8")
    dam, party = (block.partition("```")[0] for block in manual.split("```toml")[1:])
    assert read("dam", dam).deck.copies == {"wood 3 beaver beaver mouse": 4}
    assert read("party", party).deck.kind("hungry tiger").art == "tiger"
