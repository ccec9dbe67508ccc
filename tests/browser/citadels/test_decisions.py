"""Every kind of decision, answered by touching the table."""

from playwright.sync_api import expect

import tablee
from tests.browser.citadels.clicks import choose, city, click_moves, power, question, says, touch
from tests.browser.citadels.positions import position
from tests.browser.support import assert_accessible, gold_button, open_seat


def last(table, kind):
    return [event for event in table.log(0) if event["type"] == kind][-1]


def mine(table):
    view = table.get(0)["view"]
    return {**view["seats"][0], "hand": view["hand"]}


def test_two_players_pick_and_drop_and_remember_what_they_left(sit, phone):
    game = tablee.new("citadels", players=2, seed=3)
    for seat in (0, 1, 1):
        game.play(seat, game.moves(seat)[0])
    first, second, *others = game.view(0)["packet"]
    table = sit(phone, game)

    expect(phone.locator(".citadels-draft .caption")).to_contain_text("Déjà pris ou face cachée")
    # Having picked first, this seat knows which character lies face down.
    expect(phone.locator('.citadels-role[data-state="face_down"]')).to_have_count(1)
    choose(phone, f"pick {first}")
    assert_accessible(phone)
    touch(gold_button(phone))
    expect(phone.locator(".citadels-draft h2")).to_have_text("Écartez-en un, face cachée")
    click_moves(phone, f"drop {second}")

    assert [pick["character"] for pick in table.get(0)["view"]["picks"]][1:] == [first, second]
    expect(phone.locator(".citadels-draft [data-card]")).to_have_count(2)
    expect(phone.locator(".citadels-draft .caption")).to_contain_text("Vous avez laissé")
    for character in others:
        expect(phone.locator(f'[data-role="{character}"] [data-state="passed"]')).to_be_visible()


def test_a_turn_shows_prices_and_why_a_card_cannot_be_built(sit, laptop):
    game = position("king bishop merchant warlord", ["manor"], ["castle manor palace"])
    purse = game.view(0)["seats"][0]["gold"]
    assert purse == 1
    table = sit(laptop, game)
    hand = laptop.locator(".citadels-hand")

    click_moves(laptop, "take gold")
    expect(hand.locator('[data-card="manor"]')).to_contain_text("Built")
    hand.locator('[data-card="palace"]').click()
    expect(laptop.locator(".tip")).to_contain_text("costs 5 gold, and you have 3")
    expect(power(laptop, "income")).to_contain_text("+1 gold")
    expect(says(laptop)).to_have_text("Take your income, and you can afford to build.")
    expect(gold_button(laptop)).to_have_count(0)
    click_moves(laptop, "income")
    choose(laptop, "build castle")
    expect(says(laptop)).to_have_text("You pay 4 of your 4 gold, and score +4.")
    expect(city(laptop, 0).locator(".planned")).to_contain_text("Castle")
    assert_accessible(laptop)
    gold_button(laptop).click()
    expect(city(laptop, 0).locator('[data-card="castle"]')).to_be_visible()
    click_moves(laptop, "end")

    assert (mine(table)["gold"], mine(table)["city"]) == (0, ["manor", "castle"])
    expect(says(laptop)).to_have_text("Max is playing the Bishop…")


def test_the_assassin_keeps_a_card_and_is_warned_before_sparing_everyone(sit, phone):
    then = "take cards, draw palace, draw fortress"
    table = sit(phone, position("assassin king merchant warlord", hands=["castle " * 4], then=then))

    click_moves(phone, "keep fortress")
    touch(phone.get_by_role("button", name="Finir le tour"))
    expect(question(phone)).to_contain_text("assassiné personne")
    touch(question(phone).get_by_role("button", name="Revenir"))
    click_moves(phone, "kill king")

    assert "fortress" in mine(table)["hand"]
    assert last(table, "killed")["character"] == "king"
    expect(phone.locator('[data-role="king"] .state')).to_have_text("Mort")

    click_moves(phone, "end")
    for seat, move in ((2, "take gold"), (2, "end"), (3, "take gold"), (3, "end")):
        table.play(seat, move)
    expect(says(phone)).to_contain_text("Votre Assassin a frappé Max.")


def test_the_assassin_learns_of_a_miss_only_when_the_round_ends(sit, laptop):
    then = "take gold, kill bishop, end" + ", take gold, end" * 2 + ", take gold"
    table = sit(laptop, position("assassin king merchant warlord", then=then))
    expect(says(laptop)).to_have_text("Tom is playing the Warlord…")

    table.play(3, "end")

    expect(says(laptop)).to_contain_text("You missed: nobody held the Bishop.")


def test_the_thief_names_his_victim_on_the_track(sit, laptop):
    table = sit(laptop, position("thief king merchant warlord"))

    laptop.locator('[data-role="thief"] button').click()
    expect(laptop.locator(".tip")).to_contain_text("above rank 2")
    laptop.locator('[data-role="merchant"] button').click()
    gold_button(laptop).click()

    expect(laptop.locator('[data-role="merchant"] .state')).to_have_text("Thief\u2019s target")
    assert last(table, "marked")["character"] == "merchant"
    open_seat(laptop, table, 2)
    expect(says(laptop)).to_contain_text("The Thief lies in wait for you.")


def test_the_witch_is_told_whom_she_plays(sit, laptop):
    table = sit(laptop, position("witch merchant architect warlord", then="take gold"))

    click_moves(laptop, "bewitch merchant")
    table.play(1, "take gold")

    expect(laptop.locator(".citadels-turn h2")).to_have_text("The Witch as the Merchant")
    expect(laptop.locator(".citadels-own .front")).to_contain_text("Merchant")


def test_the_magician_swaps_hands_or_replaces_several_cards(sit, phone):
    game = position("magician king merchant warlord", hands=["temple temple prison palace"])
    table = sit(phone, game)
    click_moves(phone, "swap 1")
    assert mine(table)["hand"] == game.view(1)["hand"]
    table.play(0, "take gold")
    table.play(0, "end")
    open_seat(phone, table, 1)
    expect(says(phone)).to_contain_text("a échangé sa main contre la vôtre. À vous, Roi")
    click_moves(phone, "take gold")
    expect(phone.locator(".citadels-news")).to_have_count(0)

    table = sit(phone, game)
    click_moves(phone, "discard temple", "discard temple", "redraw")
    assert table.get(0)["view"]["queue"] == ["temple", "temple"]
    assert last(table, "drew")["count"] == 2


def test_a_redraw_that_was_begun_elsewhere_is_finished_here(sit, laptop):
    hands = ["temple church prison palace"]
    table = sit(
        laptop, position("magician king merchant warlord", hands=hands, then="discard temple")
    )

    click_moves(laptop, "discard prison", "redraw")

    assert table.get(0)["view"]["queue"] == ["temple", "prison"]


def test_the_wizard_builds_or_holds_the_card_that_he_takes(sit, phone):
    game = position("wizard king merchant warlord", hands=["", "temple palace"])
    table = sit(phone, game)
    for move in ("look 1", "steal temple", "build temple"):
        click_moves(phone, move)
    assert mine(table)["city"] == ["temple"]

    table = sit(phone, position("wizard king merchant warlord", then="look 1, steal harbor"))
    expect(gold_button(phone)).to_have_attribute("aria-disabled", "true")
    click_moves(phone, "pass")
    assert "harbor" in mine(table)["hand"]


def test_the_emperor_crowns_a_city_and_is_paid_in_gold_or_with_a_card(server, laptop):
    for gift, kind in (("give gold", "paid"), ("give manor", "gave")):
        table = server.seed(position("emperor bishop merchant warlord").record())
        if kind == "paid":
            open_seat(laptop, table, 0)
            click_moves(laptop, "crown 2")
            expect(city(laptop, 2).locator("[data-crown]")).to_be_visible()
        else:
            table.play(0, "crown 2")
        open_seat(laptop, table, 2)
        click_moves(laptop, gift)
        assert (last(table, kind)["seat"], last(table, kind)["target"]) == (2, 0)


def test_the_abbot_takes_his_tithe_and_the_navigator_sails(sit, laptop):
    table = sit(laptop, position("abbot king navigator warlord"))
    expect(power(laptop, "tithe")).to_contain_text("1 gold from Max")
    click_moves(laptop, "tithe")
    assert mine(table)["gold"] == 2 + 1

    table = sit(laptop, position("navigator warlord king bishop", then="take gold"))
    click_moves(laptop, "sail cards")
    assert len(mine(table)["hand"]) == 4 + 4


def test_the_warlord_chooses_in_a_sheet_with_prices_and_the_graveyard_answers(sit, phone):
    cities = ["", "tavern castle keep", "graveyard"]
    game = position("warlord king merchant thief", cities, then="take gold")
    table = sit(phone, game)

    touch(power(phone, "end"))
    touch(question(phone).get_by_role("button", name="Finir quand même"))
    expect(city(phone, 1).locator(".price:visible")).to_have_text(["−3", "0"])
    touch(city(phone, 1).locator(".citadels-cover"))
    sheet = phone.locator("dialog[open]")
    expect(sheet.locator('[data-card="tavern"]')).to_contain_text("Gratuit")
    expect(sheet.locator('[data-card="castle"]')).to_contain_text("3 or")
    assert_accessible(phone)
    touch(sheet.locator('[data-card="keep"]'))
    expect(phone.locator(".tip .loss")).to_contain_text("Donjon")
    expect(phone.locator(".tip")).to_contain_text("À l\u2019abri du Condottiere.")
    expect(phone.locator(".tip")).not_to_contain_text("Diplomate")
    touch(sheet.locator('[data-card="castle"]'))
    touch(gold_button(phone))
    expect(city(phone, 1).locator("[data-card]")).to_have_count(2)
    assert mine(table)["gold"] == game.view(0)["seats"][0]["gold"] - 3

    open_seat(phone, table, 2)
    click_moves(phone, "recover")
    assert "castle" in table.get(2)["view"]["hand"]


def test_the_diplomat_may_change_his_mind_before_he_exchanges(sit, laptop):
    game = position("diplomat king merchant thief", ["temple", "castle"], then="take gold, end")
    table = sit(laptop, game)

    choose(laptop, "claim 1 castle")
    expect(city(laptop, 0).locator('[data-card="temple"]')).to_contain_text("3 gold")
    laptop.get_by_role("button", name="Cancel").click()
    expect(says(laptop)).to_have_text("Choose the district you want from a rival.")
    click_moves(laptop, "claim 1 castle", "offer temple")

    assert mine(table)["city"] == ["castle"]
    assert last(table, "exchanged")["price"] == 3


def test_the_artist_decorates_and_builds_the_lighthouse(sit, phone):
    game = position("artist king merchant thief", ["temple"], ["lighthouse"], 4, "take gold")
    table = sit(phone, game)

    for move in ("decorate temple", "build lighthouse", "keep university"):
        click_moves(phone, move)

    assert mine(table)["city"] == ["temple+", "lighthouse"]
    assert "university" in mine(table)["hand"]


def test_the_bell_tower_is_rung_and_the_armory_blown_up(sit, laptop):
    game = position("king bishop merchant warlord", ["armory", "keep"], ["bell_tower"], 3)
    table = sit(laptop, game)

    for move in ("take gold", "build bell_tower", "ring"):
        click_moves(laptop, move)
    expect(city(laptop, 0).locator(".progress")).to_have_text("2/7")
    click_moves(laptop, "use armory", "destroy 1 keep")

    assert [seat["city"] for seat in table.get(0)["view"]["seats"][:2]] == [["bell_tower"], []]


def test_the_laboratory_the_smithy_and_the_museum(sit, phone):
    game = position("king bishop merchant warlord", ["laboratory smithy museum"], ["temple"], 1)
    table = sit(phone, game)

    click_moves(phone, "use laboratory", "discard temple")
    click_moves(phone, "use smithy")
    click_moves(phone, "use museum", f"discard {mine(table)['hand'][0]}")

    assert mine(table)["gold"] == game.view(0)["seats"][0]["gold"] + 1 - 2
    assert (mine(table)["cards"], mine(table)["museum"]) == (2, 1)
    expect(city(phone, 0).locator(".covered")).to_have_text("1")
