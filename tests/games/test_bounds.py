"""Every option of every game has a limit, and so has the text of a move.

The options and their valid entries are found from the games themselves, so a new one is covered.
"""

import json
import random
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

import tablee
from tablee.core.words import LANGUAGES
from tablee.games import NAMES, rules_of
from tests.games.support import conformance_of, some_positions

DOCS = Path(__file__).parents[2] / "docs" / "games"
# Far more entries, letters or levels than any game has a use for.
HUGE = range(5_000, 10_000)
LONGEST_REFUSAL = 600


def parts_of(value):
    """A value and all that is inside it, keys included."""
    yield value
    if isinstance(value, dict | list):
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from parts_of(part)


def words_of(rules, players, option, known):
    """What the option is known to hold, and what its refusals tell a user to choose from."""
    words = [part for part in parts_of(known) if isinstance(part, str | int)]
    for wrong in ("?", ["?"], {"?": 1}):
        try:
            rules.setup(players, {option: wrong})
        except tablee.BadSetup as refusal:
            words += refusal.facts.get("allowed", [])
    return list(dict.fromkeys(words))


def nested(value, depth, rng):
    wrap = rng.choice([lambda inner: [inner], lambda inner: {"1": inner}])
    for _ in range(depth):
        value = wrap(value)
    return value


def swollen(value, words, rng):
    """Values like this one, each with one part that is far too large."""
    size, word = rng.choice(HUGE), rng.choice(words)
    yield from (10**size, -(10**size), 2**31 + size, float(10**300), float("inf"), float("nan"))
    yield from (str(word) * size, f"{word}{' ' * size}", f"{'0' * size}{word}")
    yield from ([word] * size, (word,) * size, rng.choices(words, k=size), list(range(size)))
    yield from ({str(key): word for key in range(size)}, dict.fromkeys(range(size), 1))
    yield nested(value, size, rng)
    if isinstance(value, list) and value:
        yield value * size
        place = rng.randrange(len(value))
        for part in swollen(value[place], words, rng):
            yield [*value[:place], part, *value[place + 1 :]]
    if isinstance(value, dict) and value:
        key = rng.choice(list(value))
        for part in swollen(value[key], words, rng):
            yield {**value, key: part}
        for long_key in (key * size, "0" * size + key, 10**size):
            yield {**value, long_key: value[key]}


def assert_brief(refusal):
    assert refusal.message("fr") != refusal.message("en")
    assert max(len(refusal.message(language)) for language in LANGUAGES) < LONGEST_REFUSAL


def unbounded_options(rules, seed):
    """Those that accept a swollen value, from the defaults or from any set-up that is tested."""
    rng, found = random.Random(seed), set()
    for players, chosen in [(rules.players[0], {}), *conformance_of(rules.name).SETUPS]:
        options = rules.setup(players, chosen).options
        for option, value in options.items():
            words = words_of(rules, players, option, value) or ["word"]
            for huge in swollen(value, words, rng):
                try:
                    rules.setup(players, {**options, option: huge})
                    found.add(option)
                except tablee.BadSetup as refusal:
                    assert_brief(refusal)
    return found


@pytest.mark.parametrize("name", NAMES)
def test_every_option_refuses_what_is_too_large(name):
    assert unbounded_options(rules_of(name), seed=1) == set()


@pytest.mark.parametrize(
    ("default", "accepts"),
    [
        (["a", "b"], lambda value: type(value) is list and all(v in ("a", "b") for v in value)),
        ("a title", lambda value: type(value) is str),
        (3, lambda value: type(value) is int and value > 0),
        ({"a": 1}, lambda value: type(value) is dict and list(value) == ["a"]),
    ],
    ids=["list", "text", "number", "mapping"],
)
def test_a_new_option_without_a_limit_would_be_found(default, accepts):
    rules = rules_of("pillars")

    def check(players, options):
        if not accepts(options["new"]):
            raise tablee.BadSetup("bad_option", option="new", value="", allowed=[])
        return {**rules.check(players, options), "new": options["new"]}

    lax = replace(
        rules, defaults=lambda seats: rules.defaults(seats) | {"new": default}, check=check
    )

    assert unbounded_options(lax, seed=1) == {"new"}


@pytest.mark.parametrize("name", NAMES)
def test_the_seats_and_the_names_of_options_are_bounded_too(name):
    rules, rng = rules_of(name), random.Random(2)
    for huge in swollen(rules.players[0], ["word"], rng):
        for players, options in ((huge, None), (None, huge)):
            with pytest.raises(tablee.BadSetup) as refusal:
                rules.setup(players, options)
            assert_brief(refusal.value)


@pytest.mark.parametrize("name", NAMES)
def test_no_record_brings_in_a_large_option(name):
    """A record may open with a list that a new game refuses, but only once it is thinned."""
    rules, rng = rules_of(name), random.Random(3)
    players = rules.players[0]
    for option, value in rules.defaults(players).items():
        for huge in swollen(value, words_of(rules, players, option, value), rng):
            with suppress(tablee.BadSetup):
                setup = rules.setup(players, {option: huge}, rules.version)
                assert len(json.dumps(setup.options)) < 10_000
                assert rules.setup(players, setup.options).options == setup.options


@pytest.mark.parametrize("name", NAMES)
def test_a_long_move_is_refused_in_a_few_words(name):
    rng = random.Random(4)
    for game in some_positions(name, *conformance_of(name).SETUPS[0], seed=4, count=20):
        seat, size = game.to_act[0], rng.choice(HUGE)
        move = str(rng.choice(game.moves(seat)))
        verb, last = move.split(" ")[0], move.split(" ")[-1]
        for text in (
            move * size,
            move + f" {last}" * size,
            f"{verb} {'9' * size}",
            move + "9" * size,
        ):
            with pytest.raises(tablee.IllegalMove) as refusal:
                game.play(seat, text)
            assert_brief(refusal.value)


@pytest.mark.parametrize("name", NAMES)
def test_the_games_page_of_the_manual_has_every_option(name):
    rules, manual = rules_of(name), (DOCS / f"{name}.md").read_text(encoding="utf-8")
    # Numbered options share a row, which names the first and the last.
    stems = {option.rstrip("0123456789") for option in rules.defaults(rules.players[0])}

    assert [stem for stem in stems if f"| `{stem}" not in manual] == []
