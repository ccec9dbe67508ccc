"""Records as people save, edit and damage them."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tablee
from tablee.core import record_text
from tablee.games import NAMES

# Finished games of the first format. Every later release must load them, with these scores.
KEPT = sorted((Path(__file__).parent / "records").glob("*.txt"))
quick = settings(derandomize=True, deadline=None, database=None, max_examples=150)

HEADER = "tablee-record 1\ngame carcassonne\nrules 1\nplayers 2\n"
SHORT = HEADER + "chance draw E\n0 place 0,-1 180\n0 follower city S\n"

SAVED_AS = {
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "mark in text": lambda text: "\ufeff" + text,
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big, no mark": lambda text: text.encode("utf-16-be"),
    "utf-16 little, no mark": lambda text: text.encode("utf-16-le"),
    "windows-1252": lambda text: f"Soirée d’été\n{text}".replace(" ", "\xa0").encode("cp1252"),
    "dos": lambda text: f"{text}# Jürgen".encode("cp850"),
    "upper": str.upper,
    "lower": str.lower,
    "title case": str.title,
    "tabs": lambda text: text.replace(" ", "\t"),
    "spaces": lambda text: text.replace(" ", " \u202f ").replace(",", " , ").replace("\n", " \n  "),
    "blank lines": lambda text: text.replace("\n", "\n\n \n"),
    "comments": lambda text: text.replace("\n", " # bien joué\n# 0 pass\n"),
    "title": lambda text: f"Game night\n==========\n0 regrets\n\n{text}",
    "word processor": lambda text: re.sub('"(.*?)"', r"“\1”", text).replace("-", "–"),
    "French word processor": lambda text: re.sub('"(.*?)"', "«\xa0\\1\xa0»", text),
    "ligatures": lambda text: text.replace("fi", "\ufb01").replace("ff", "\ufb00"),
    "full width": lambda text: re.sub("[!-~]", lambda c: chr(ord(c[0]) + 0xFEE0), text),
    "no last line end": str.rstrip,
}


def test_each_game_has_a_kept_record():
    assert {tablee.load(path.read_bytes()).name for path in KEPT} >= set(NAMES[:4])


@pytest.mark.parametrize("path", KEPT, ids=lambda path: path.stem)
def test_a_kept_record_loads_with_the_same_scores(path):
    text = path.read_text(encoding="utf-8")
    game = tablee.load(text)

    assert game.over
    assert text.startswith(f"# Scores: {game.scores}")


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
@pytest.mark.parametrize("path", KEPT, ids=lambda path: path.stem)
def test_a_record_gives_the_same_game_however_it_was_saved(path, save):
    record = path.read_text(encoding="utf-8").partition("\n")[2]

    assert tablee.load(save(record)).record() == record


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Line 1: this is not a Tablée record"),
        (SHORT.replace("record 1", "record 2"), "Line 1: this record is in format 2"),
        (SHORT.replace("carcassonne", "chess"), "Line 2: There is no game called “chess”"),
        (SHORT.replace("rules 1", "rules 99"), "Line 3: this game was played with rules version"),
        (SHORT.replace("rules 1\n", ""), "Line 3: expected a line that starts with “rules”"),
        (SHORT.replace("players 2", "players two"), "Line 4: “players” takes a whole number"),
        (SHORT.replace("players 2", "players 9"), "Line 4: This game takes 2 to 6 players"),
        (HEADER + "option hand 7\noption aids true", "Line 5: The option hand cannot be 7"),
        (HEADER + "option hand 2\noption hand 2", "Line 6: the option hand is given twice"),
        (HEADER + "option hand " + "[" * 100_000, "Line 5: an option’s value is written in JSON"),
        (SHORT.replace("chance draw", "draw"), "Line 5: expected a seat’s number or “chance”"),
        (SHORT.replace("0 place", "1 place"), "Line 6: It is not your turn"),
        (SHORT.replace("180", "0"), "Line 6: To the south, a field would meet a city"),
        ("\n\n" + SHORT.replace("city S", "cit"), "Line 9: “follower cit” is not a move"),
        (SHORT + "#" * 1_000_000, "over 1 MB"),
        (SHORT + "#" + "é" * 600_000, "over 1 MB"),
        (None, "text or bytes"),
    ],
    ids=lambda value: (value or "")[:40],
)
def test_a_damaged_record_names_the_line_and_the_cause(text, message):
    with pytest.raises(tablee.BadRecord, match=message) as refusal:
        tablee.load(text)

    assert "\n" not in str(refusal.value) + refusal.value.message("fr")


PADDED = {
    "blank lines": HEADER + "\n" * 999_000,
    "comments": HEADER + "#\n" * 499_000,
    "marks that show as nothing": HEADER + "\u200b\n" * 249_000,
    "title lines": "a\n" * 499_000 + HEADER,
    "letters that expand": "\ufdfa" * 330_000 + "\n" + HEADER,
}


@pytest.fixture
def lines_read(monkeypatch):
    """The lines that cost any work of their own."""
    lines, plain = [], record_text._plain_spaces
    monkeypatch.setattr(
        record_text, "_plain_spaces", lambda line: lines.append(line) or plain(line)
    )
    return lines


@pytest.mark.parametrize("text", PADDED.values(), ids=PADDED)
def test_padding_is_skipped_and_still_counted_in_line_numbers(text, lines_read):
    with pytest.raises(tablee.BadRecord) as refusal:
        tablee.load(text + "nonsense")

    assert refusal.value.facts == {"line": text.count("\n") + 1, "text": "nonsense"}
    assert lines_read == [*HEADER.splitlines(), "nonsense"]


@pytest.mark.parametrize("line", ["{}\n", "option o{} 1\n"])
def test_reading_stops_soon_after_the_first_fault(line, lines_read):
    with pytest.raises(tablee.BadRecord, match="Line 5"):
        tablee.load(HEADER + "".join(map(line.format, range(50_000))))

    assert len(lines_read) < 20


def test_a_letter_that_no_record_can_hold_is_not_expanded():
    assert record_text.plain_line("0 \ufdfa") == "0 \ufdfa"


def test_a_game_goes_on_from_its_record():
    waiting = tablee.load(SHORT, chance="manual")
    drawn = tablee.load(SHORT, seed=1)

    assert (waiting.to_act, drawn.to_act) == ((tablee.CHANCE,), (1,))
    assert waiting.scores == drawn.scores == [4, 0]
    assert drawn.record() == tablee.load(SHORT, seed=1).record()


def test_a_record_may_give_a_move_by_another_of_its_names():
    game = tablee.load(HEADER + "chance draw U\n0 place 1,0 180\n0 follower road w")
    held = tablee.load(HEADER + "option hand 2\nchance draw u\nchance draw b\n0 place 0,1 90 b")

    assert "0 place 1,0 0\n0 follower road E\n" in game.record()
    assert "0 place 0,1 0 B\n" in held.record()


def test_a_refusal_names_the_rule_whatever_the_case_of_the_move():
    game = tablee.new("aztec", options={"deck": {"BB": 9, "RR": 9}}, seed=1)

    with pytest.raises(tablee.BadRecord) as refusal:
        tablee.load(game.record() + "0 take yy")

    assert refusal.value.facts["cause"].as_data() == {"reason": "not_in_deck", "face": "YY"}


def loads_or_is_refused(source):
    try:
        game = tablee.load(source, chance="manual")
    except tablee.BadRecord as refusal:
        messages = refusal.message("en"), refusal.message("fr")
    else:
        assert tablee.load(game.record(), chance="manual").record() == game.record()
        return
    assert [len(message.splitlines()) for message in messages] == [1, 1]


@quick
@given(st.binary() | st.text() | st.text().map(HEADER.__add__))
def test_noise_raises_nothing_but_bad_record(source):
    loads_or_is_refused(source)


SCRAPS = st.sampled_from(["", "-1", "9" * 30, "²", "null", "[]", "{}", "[[]]", "1e999", "\ud800"])


@quick
@given(st.sampled_from(KEPT), st.data())
def test_a_record_with_words_changed_raises_nothing_but_bad_record(path, data):
    words = re.split(r"(\s)", path.read_text(encoding="utf-8")[:2000])
    for _ in range(data.draw(st.integers(1, 3))):
        place = data.draw(st.integers(0, len(words) - 1))
        words[place] = data.draw(SCRAPS | st.sampled_from(words) | st.text(max_size=4))

    loads_or_is_refused("".join(words))
