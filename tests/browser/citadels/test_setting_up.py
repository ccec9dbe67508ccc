"""The options form and the rules page."""

import re

import pytest
from playwright.sync_api import expect

from tablee.core.words import words_for
from tablee.games.citadels.rules.components import CHARACTERS, COLOURS, DISTRICTS, PURPLE
from tests.browser.support import assert_accessible, open_seat, visit
from tests.games.citadels.scenes import DARK_CAST, STARRED
from tests.server.support import until

# Gives every district the least room in which a city names it.
CUT_NAMES = """() => [...document.querySelectorAll(".citadels-district")].flatMap((card) => {
  Object.assign(card.style, { width: "60px", height: "58px" });
  const name = card.querySelector(".name");
  const fits = name.clientWidth > 0 && name.scrollWidth <= name.clientWidth + 1;
  return fits ? [] : [name.textContent];
})"""


def test_the_presets_fit_the_table_and_a_refused_mix_is_explained(server, laptop):
    table = server.open_table("citadels", players=2)
    open_seat(laptop, table, 0)

    def choose(name):
        laptop.get_by_role("radio", name=name).check()

    def options_with(**expected):
        return until(lambda: expected.items() <= table.get(0)["options"].items(), str(expected))

    expect(laptop.get_by_role("radio", name="Base game")).to_be_checked()
    choose("La Cité sombre")
    # Two players can have neither the Emperor nor the Queen.
    assert options_with(**{**DARK_CAST, "rank4": "king"}, rank9="artist", add_districts=STARRED)

    choose("Free choice")
    choose("Queen")
    expect(laptop.locator(".refusal")).to_contain_text("The Queen needs at least 5 players")
    assert_accessible(laptop)

    choose("Surprise me")
    expect(laptop.locator(".refusal")).to_have_count(0)
    choose("Base game")
    choose("6 districts")
    assert options_with(rank1="assassin", rank9="none", add_districts=[], city_size=6)


def seat_count(page, players):
    page.get_by_role("radio", name=str(players), exact=True).check()


def stored(table, players, **options):
    def is_stored():
        seen = table.get(0)
        return seen["players"] == players and options.items() <= seen["options"].items()

    return until(is_stored, f"{players} seats and {options}")


def test_a_preset_follows_the_number_of_seats_up_to_the_start(server, laptop):
    table = server.open_table("citadels", players=8)
    open_seat(laptop, table, 0)
    dark_city = laptop.get_by_role("radio", name="La Cité sombre")
    dark_city.check()

    for players, rank4, rank9 in (
        (4, "emperor", "artist"),
        (2, "king", "artist"),
        (8, "emperor", "queen"),
    ):
        seat_count(laptop, players)
        assert stored(table, players, **{**DARK_CAST, "rank4": rank4}, rank9=rank9)
        expect(dark_city).to_be_checked()

    table.join("Max")
    laptop.get_by_role("button", name="Start with 2").click()
    expect(laptop.locator(".citadels")).to_be_visible()
    assert stored(table, 2, rank1="witch", rank4="king", rank9="artist", add_districts=STARRED)


def test_a_surprise_follows_the_seats_but_a_chosen_queen_is_not_replaced(server, laptop):
    table = server.open_table("citadels", players=8)
    # Chance then takes the last of each rank's characters, and adds no district.
    laptop.add_init_script("Math.random = () => 0.99")
    open_seat(laptop, table, 0)

    laptop.get_by_role("radio", name="Surprise me").check()
    assert stored(table, 8, rank9="queen")
    seat_count(laptop, 4)
    assert stored(table, 4, **DARK_CAST, rank9="artist")

    seat_count(laptop, 5)
    laptop.get_by_role("radio", name="Free choice").check()
    laptop.get_by_role("radio", name="Queen").check()
    seat_count(laptop, 4)
    expect(laptop.locator(".refusal")).to_contain_text("The Queen needs at least 5 players")


@pytest.mark.parametrize(("device", "language"), [("phone", "fr"), ("laptop", "en")])
def test_the_rules_list_every_card_and_mark_the_rulings(server, request, device, language):
    page, words = request.getfixturevalue(device), words_for(language, "citadels")
    visit(page, server.url, "rules/citadels")
    expect(page.locator(".citadels-entry").first).to_be_visible()

    text = page.locator("main").text_content()
    assert re.search(r"\b82 \w+, [^.]* 80\b", text)
    for kind, cards in (("character", CHARACTERS), ("district", DISTRICTS)):
        for card in cards:
            assert words.say(f"{kind}-{card.key}") in text
            plain = kind == "district" and card.colour != PURPLE
            topic = f"colour-{COLOURS[card.colour]}" if plain else f"{kind}-{card.key}"
            assert words.say(f"{topic}.text") in text
    ball_room = page.locator(".citadels-entry", has_text=words.say("district-ball_room"))
    expect(ball_room.locator(".rules-note-ruling")).to_be_visible()
    assert page.evaluate(CUT_NAMES) == []
