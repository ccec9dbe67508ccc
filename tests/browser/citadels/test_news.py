"""What a player is told of what befell them."""

from playwright.sync_api import expect

from tests.browser.citadels.clicks import click_moves, says
from tests.browser.citadels.positions import position
from tests.browser.support import assert_accessible, open_seat
from tests.games.citadels.scenes import dealt, play

TURN = "take gold, end"


def test_the_emperors_forced_gift_is_explained_and_wipes_no_news(sit, phone):
    cities, then = ["temple church tavern market"], f"swap 2, {TURN}"
    table = sit(phone, position("magician emperor merchant warlord", cities, then=then), 2)
    expect(says(phone)).to_contain_text("a échangé sa main contre la vôtre")

    table.play(1, "crown 2")

    expect(phone.locator(".notice-forced")).to_contain_text("Max vous couronne")
    expect(phone.locator(".notice-forced")).to_contain_text("aucune carte à lui offrir")
    expect(says(phone)).to_contain_text("a échangé sa main contre la vôtre")
    assert_accessible(phone)


def test_an_empty_choice_of_heirs_is_explained(server, laptop):
    hands = ["temple church tavern market"] * 3
    draft = "pick thief, pick emperor, pick merchant, pick bishop, pick architect, pick warlord"
    game = play(dealt(hands, rank4="emperor"), f"facedown assassin, {draft}, take gold")
    table = server.seed(game.record())
    open_seat(laptop, table, 1)

    table.play(0, "end")

    expect(laptop.locator(".notice-forced")).to_contain_text("so you give it to Inès")


def test_the_graveyards_owner_is_told_whose_district_fell(sit, phone):
    cities = ["", "tavern", "graveyard temple"]
    then = f"{TURN}, destroy 2 temple"
    sit(phone, position("warlord king merchant thief", cities, gold=1, then=then), 2)

    expect(says(phone)).to_contain_text("Le Condottiere a détruit votre Temple.")
    expect(phone.locator(".citadels-tray h2")).to_have_text("Votre quartier, en ruines")
    click_moves(phone, "pass")
    expect(phone.locator(".citadels-news")).to_contain_text("a détruit votre Temple.")

    then = f"{TURN}, destroy 1 tavern"
    sit(phone, position("warlord king merchant thief", cities, gold=1, then=then), 2)
    expect(phone.locator(".citadels-tray h2")).to_have_text("En ruines chez Max")
    expect(says(phone)).not_to_contain_text("votre")


def test_the_news_has_the_diplomats_gold(sit, laptop):
    then = f"{TURN}, claim 1 castle, offer temple"
    sit(laptop, position("diplomat king merchant thief", ["temple", "castle"], then=then), 1)

    expect(says(laptop)).to_contain_text("took your Castle, for the Temple and 3 gold.")


def test_the_news_has_the_tax_for_who_pays_and_who_collects(sit, laptop):
    then = f"{TURN}, take gold, build church, end, take gold, build tavern, end"
    table = sit(laptop, position("tax_collector king merchant warlord", then=then))
    expect(says(laptop)).to_contain_text("You collected 2 gold in tax.")

    open_seat(laptop, table, 1)
    expect(says(laptop)).to_contain_text("took 1 gold from you in tax.")
