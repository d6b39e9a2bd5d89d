"""Baking translations and tidying clips, on a small source tree of the test's own."""

import gettext

import pytest

from scenes.stage import words
from tools.bake import messages, translations, voice


@pytest.fixture
def write_source(tmp_path, monkeypatch):
    monkeypatch.setattr(messages, "ROOT", tmp_path)
    monkeypatch.setattr(translations, "ASSETS", tmp_path / "assets")
    monkeypatch.setattr(voice, "ASSETS", tmp_path / "assets")
    monkeypatch.setattr(words, "asset", (tmp_path / "assets").joinpath)
    for folder in ("scenes", "assets/translations/de", "assets/puzzles"):
        (tmp_path / folder).mkdir(parents=True)

    def write(source):
        (tmp_path / "scenes" / "pond.py").write_text(source, "utf-8")
        messages.marked.cache_clear()

    yield write
    words.use_language("en")
    messages.marked.cache_clear()


@pytest.fixture
def po(write_source):
    write_source('_("Frog"), N_("Duck"), Line("Let’s swim!")')
    translations.bake()
    file = translations.po_file("de")
    edit(file, 'msgid "Frog"\nmsgstr ""', '# Not a toad.\nmsgid "Frog"\nmsgstr "Frosch"')
    return file


def edit(file, old, new):
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


def shown(po, text):
    with po.with_suffix(".mo").open("rb") as mo:
        return gettext.GNUTranslations(mo).gettext(text)


def test_a_bake_compiles_what_is_translated_and_names_what_is_not(po, capsys):
    capsys.readouterr()
    translations.bake()
    assert (shown(po, "Frog"), shown(po, "Duck")) == ("Frosch", "Duck")
    assert "# Not a toad." in po.read_text("utf-8")
    assert [row for row in capsys.readouterr().out.splitlines() if row.startswith("de")] == [
        "de: not translated yet: 'Duck'",
        "de: not translated yet: 'Let’s swim!'",
    ]


def test_moving_text_down_its_file_changes_nothing(po, write_source):
    translations.bake()
    before = po.read_bytes(), po.with_suffix(".mo").read_bytes()
    write_source('\n\n_("Frog")\nN_("Duck")\nLine("Let’s swim!")')
    translations.bake()
    assert (po.read_bytes(), po.with_suffix(".mo").read_bytes()) == before


def test_a_fuzzy_translation_is_kept_but_not_shown(po):
    edit(po, 'msgid "Frog"', '#, fuzzy\nmsgid "Frog"')
    translations.bake()
    assert translations.stored("de")["Frog"].string == "Frosch"
    assert shown(po, "Frog") == "Frog"


def test_a_translation_that_is_no_longer_used_is_printed_as_it_goes(po, write_source, capsys):
    write_source('_("Green frog")')
    translations.bake()
    assert "Frosch" not in po.read_text("utf-8")
    assert "'Frog' = 'Frosch'" in capsys.readouterr().out


@pytest.mark.parametrize("damage", [b"<<<<<<< HEAD\n", b'msgid "Duck"\nmsgstr "K\xfcken"\n'])
def test_a_broken_po_file_is_named_and_left_alone(po, damage):
    po.write_bytes(broken := po.read_bytes() + damage)
    with pytest.raises(SystemExit, match=r"joes-zoo\.po cannot be read"):
        translations.bake()
    assert po.read_bytes() == broken


def test_joes_lines_are_found_in_scenes_scenarios_and_puzzles(write_source, tmp_path):
    write_source('Line("Hop!"), spoken("Swim!"), Line(step.say), _("Frog")')
    puzzle = 'name = "Pond"\nsay = "Dive!"\n[[step]]\nsay = ["Float!"]'
    (tmp_path / "assets/puzzles/pond.toml").write_text(puzzle)
    assert messages.spoken_texts() == ["Dive!", "Float!", "Hop!", "Swim!"]


def test_a_new_folder_is_a_new_language_with_its_own_plural_forms(write_source, tmp_path):
    write_source('ngettext("{n} frog", "{n} frogs", n)')
    (tmp_path / "assets/translations/pl").mkdir()
    translations.bake()
    for number, form in enumerate(("żaba", "żaby", "żab")):
        edit(translations.po_file("pl"), f'msgstr[{number}] ""', f'msgstr[{number}] "{form}"')
    translations.bake()
    assert words.find_languages() == ("en", "de", "pl")

    def counted(language):
        words.use_language(language)
        return [words.ngettext("{n} frog", "{n} frogs", n) for n in (1, 5, 22)]

    assert counted("pl") == ["żaba", "żab", "żaby"]
    assert counted("de") == counted("en") == ["{n} frog", "{n} frogs", "{n} frogs"]


def test_a_folder_that_is_no_language_is_named(write_source, tmp_path):
    (tmp_path / "assets/translations/Old copies").mkdir()
    with pytest.raises(SystemExit, match="Old copies must be named by a language's code"):
        translations.bake()


def test_a_changed_translation_loses_its_clip_and_asks_for_another(po, capsys):
    edit(po, 'swim!"\nmsgstr ""', 'swim!"\nmsgstr "Schwimm!"')
    (clip,) = voice.clips("de")
    clip.parent.mkdir(parents=True)
    clip.touch()
    voice.bake()
    assert (clip.exists(), voice.unrecorded("de")) == (True, [])
    edit(po, "Schwimm!", "Schwimm?")
    voice.bake()
    assert not clip.exists()
    assert "'Schwimm?'" in capsys.readouterr().out
