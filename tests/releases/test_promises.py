"""Each release's names and seeded games still hold. `tests/server` opens its database."""

import json

import pytest

from tests.releases.promises import RELEASES, public_names, seeded_game


def lines_of(file):
    return [
        line for release in RELEASES for line in (release / file).read_text("utf-8").splitlines()
    ]


def test_every_released_name_flag_route_and_field_is_still_there():
    today = public_names()

    released = [line.split(": ") for line in lines_of("names.txt")]
    lost = [(place, set(names.split()) - today.get(place, set())) for place, names in released]

    assert released
    assert [(place, names) for place, names in lost if names] == []


@pytest.mark.parametrize(
    "kept",
    [json.loads(line) for line in lines_of("games.jsonl")],
    ids=lambda kept: "{game}-{players}".format_map(kept),
)
def test_a_seed_gives_the_game_that_it_gave(kept):
    game = seeded_game(kept["game"], kept["players"], kept["options"], kept["rules"])

    assert game == kept["record"]
