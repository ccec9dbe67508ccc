"""What the page is built from: its messages."""

import re
from importlib.resources import files

import pytest
from fluent.syntax import ast, parse

from tablee.games import NAMES, rules_of
from tests.browser.support import WEB

LOCALES = files("tablee") / "locales"
FILES = sorted({file.name for tongue in ("en", "fr") for file in (LOCALES / tongue).iterdir()})


def messages(language, name):
    entries = parse((LOCALES / language / name).read_text(encoding="utf-8")).body
    assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []
    return [entry for entry in entries if isinstance(entry, ast.Message)]


@pytest.mark.parametrize("name", FILES)
def test_french_and_english_have_the_same_messages(name):
    french, english = ({m.id.name for m in messages(tongue, name)} for tongue in ("fr", "en"))
    # A language may keep a phrase of its own, for its other messages to quote.
    text = "".join((LOCALES / tongue / name).read_text(encoding="utf-8") for tongue in ("fr", "en"))
    assert {key for key in french ^ english if f"{{ {key} }}" not in text} == set()


@pytest.mark.parametrize("topic", ["app", "tournaments", *NAMES])
def test_no_message_of_a_topic_hides_another(topic):
    names = [
        m.id.name for name in FILES if name.split(".")[0] == topic for m in messages("en", name)
    ]
    assert sorted({name for name in names if names.count(name) > 1}) == []


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_message_that_the_frame_names_exists(language):
    known = set()
    for name in FILES:
        if name.split(".")[0] in ("app", "tournaments"):
            for message in messages(language, name):
                known.add(message.id.name)
                known.update(f"{message.id.name}.{part.id.name}" for part in message.attributes)
    sources = [*(WEB / "src/app").rglob("*.ts*"), *(WEB / "src/ui").glob("*.ts*")]
    code = "".join(source.read_text(encoding="utf-8") for source in sources)
    assert set(re.findall(r'\b(?:t|rich)\(\s*"([^"]+)"', code)) - known == set()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_game_has_the_words_of_its_box(language):
    boxes = {
        message.id.name: {part.id.name for part in message.attributes}
        for name in NAMES
        for message in messages(language, f"app.{name}.ftl")
    }
    needs = {name: {"needs"} if rules_of(name).needs else set() for name in NAMES}
    assert boxes == {f"game-{name}": {"tagline", "length"} | needs[name] for name in NAMES}


def test_colours_and_window_sizes_are_named_in_one_place_each():
    unnamed = re.compile(r"#[0-9a-f]{3,8}\b|@media[^{]*\dpx")
    sheets = [
        sheet
        for folder in ("ui", "app", "games/aztec")
        for sheet in (WEB / "src" / folder).rglob("*.css")
        if sheet.stem not in ("tokens", "palette")
    ]
    assert sheets
    assert [sheet for sheet in sheets if unnamed.search(sheet.read_text("utf-8"))] == []
