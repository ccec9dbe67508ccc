"""The data table, against the published list of craftsmen."""

import pytest

from tablee.core.words import LANGUAGES, words_for
from tablee.games.pillars.rules import moves, names
from tablee.games.pillars.rules.components import LATEST_VERSION, figures_of

FIGURES = figures_of(LATEST_VERSION)

# Round and name; sand, wood, stone, gold and metal used; capacity; points and gold earned.
# The toolmaker only looks at his metal, and both goldsmiths work gold.
PUBLISHED = """
1 Maçon              0 0 1 0 0  2  1 0
1 Chaufournier       2 0 0 0 0  3  1 0
1 Menuisier          0 1 0 0 0  2  0 4
1 Outilleur          0 0 0 0 0  1  0 2
2 Maçon              0 0 1 0 0  3  1 0
2 Architecte         0 0 0 0 0  1  1 0
2 Potier             1 0 0 0 0  2  1 0
2 Charpentier        0 1 0 0 0  2  1 0
3 Sculpteur          0 0 1 0 0  1  2 0
3 Maçon              0 0 1 0 0  4  1 0
3 Potier             1 0 0 0 0  3  1 0
3 Charpentier        0 1 0 0 0  3  1 0
4 Sculpteur          0 0 1 0 0  2  2 0
4 Souffleur de verre 1 0 0 0 1  1  3 0
4 Maçon              0 0 1 0 0  5  1 0
4 Charpentier        0 1 0 0 0  4  1 0
5 Sculpteur          0 0 1 0 0  3  2 0
5 Souffleur de verre 1 0 0 0 1  2  3 0
5 Orfèvre            0 0 0 3 0  6  1 0
5 Charpentier        0 1 0 0 0  5  1 0
6 Sculpteur          0 0 1 0 0  4  2 0
6 Fondeur de cloche  0 0 0 0 1  2  4 0
6 Orfèvre            0 0 0 3 0  8  1 0
6 Facteur d’orgue    0 1 0 0 1  1  6 0
"""


def test_the_24_craftsmen_are_the_published_ones():
    def row(craftsman):
        name = words_for("fr", "pillars").say(f"trade-{names.TRADES[craftsman.trade]}")
        *cubes, metal = craftsman.cost.cubes
        inputs = [*cubes, craftsman.cost.gold, metal]
        row = [craftsman.round, name, *inputs, craftsman.capacity, craftsman.points, craftsman.gold]
        return " ".join(map(str, row))

    published = [" ".join(line.split()) for line in PUBLISHED.strip().splitlines()]
    assert [row(craftsman) for craftsman in FIGURES.craftsmen[3:]] == published


@pytest.mark.parametrize("number", range(1, 7))
def test_each_round_has_a_craftsman_at_each_of_four_prices(number):
    prices = sorted(craftsman.price for craftsman in FIGURES.craftsmen_of(number))

    assert prices == [number + 1, number + 2, number + 3, number + 4]


@pytest.mark.parametrize("version", range(1, LATEST_VERSION + 1))
def test_every_version_lists_its_cards_as_the_engine_expects(version):
    figures = figures_of(version)

    assert [card.key for card in figures.craftsmen] == names.CRAFTSMEN
    assert [card.key for card in figures.resource_cards] == names.RESOURCE_CARDS
    assert max(craftsman.capacity for craftsman in figures.craftsmen) < moves.MOST_USES
    assert sum(figures.spaces) >= 3 * moves.MOST_PLAYERS


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_has_a_name_and_a_text(language):
    words = words_for(language, "pillars")
    kinds = {"advantage": names.ADVANTAGES, "happening": names.EVENTS, "space": names.SPACES}
    facts = {"amount": 2, "first": 2, "second": 1, "castle_workers": 2}

    for kind, keys in kinds.items():
        assert len({words.say(f"{kind}-{key}") for key in keys}) == len(keys)
        assert all(words.say(f"{kind}-{key}.text", **facts) for key in keys)


def test_each_named_index_is_that_of_its_id():
    for ids in (names.RESOURCES, names.TRADES, names.ADVANTAGES, names.EVENTS, names.SPACES):
        named = {key: getattr(names, key.upper()) for key in ids if hasattr(names, key.upper())}

        assert named == {key: ids.index(key) for key in named} != {}
