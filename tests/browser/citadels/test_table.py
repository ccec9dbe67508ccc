"""What the table shows, and to whom."""

import itertools

from playwright.sync_api import expect

import tablee
from tablee.core.words import words_for
from tests.browser.citadels.clicks import city, click_moves, touch
from tests.browser.citadels.positions import position
from tests.browser.support import (
    LAPTOP,
    SHORT_PHONE,
    assert_accessible,
    await_turn,
    gold_button,
    moving,
    open_seat,
)
from tests.server.support import NAMES, ok

# Notes each announcement as it appears, so that none is missed however slow the machine is.
NOTE_HERALDS = """() => new MutationObserver(() => {
  const herald = document.querySelector(".citadels-herald");
  if (!herald || herald.dataset.noted) return;
  herald.dataset.noted = "yes";
  document.body.dataset.heralds = `${document.body.dataset.heralds ?? ""}${herald.dataset.event} `;
}).observe(document.body, { childList: true, subtree: true })"""


def played_until(players, reached, **options):
    game = tablee.new("citadels", players=players, options=options, seed=2)
    bot = tablee.bot("easy", seed=2)
    while not reached(game.view(None)):
        game.play(game.to_act[0], bot.choose(game, game.to_act[0]))
    return game


def test_eight_cities_fit_a_short_phone_either_way_up(server, new_page):
    page = new_page(SHORT_PHONE)
    game = played_until(8, lambda view: view["last_round"])
    seats, standings = game.view(None)["seats"], game.view(None)["standings"]
    open_seat(page, server.seed(game.record()), game.to_act[0])

    expect(page.locator(".citadels-last-round")).to_have_text("Dernière manche")
    for seat, facts in enumerate(seats):
        expect(city(page, seat)).to_be_in_viewport(ratio=0.99)
        expect(city(page, seat).locator("[data-card]")).to_have_count(len(facts["city"]))
        expect(city(page, seat).locator("[data-gold-of]")).to_have_text(str(facts["gold"]))
        assert city(page, seat).bounding_box()["height"] >= 44
        colours = city(page, seat).locator(".citadels-colours > :not(.missing):visible")
        expect(colours).to_have_count(len(standings[seat]["colours"]))
    assert_accessible(page)

    page.set_viewport_size({"width": 844, "height": 390})
    for part in page.locator("[data-city], .citadels-track, .citadels-dock").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    touch(city(page, 3).locator(".citadels-cover"))
    touch(page.locator("dialog[open] [data-card]").first)
    name = words_for("fr", "citadels").say(f"district-{seats[3]['city'][0].rstrip('+')}")
    expect(page.locator(".tip .title")).to_have_text(name)


def test_a_spectator_sees_the_calls_staged_and_no_secret(server, new_page):
    page = new_page(LAPTOP, reduced_motion="no-preference")
    table = server.seed(position("assassin thief king merchant", then="take gold").record())
    open_seat(page, table)
    expect(page.locator(".citadels-hand")).to_contain_text("hands stay secret")
    page.evaluate(NOTE_HERALDS)

    for seat, move in ((0, "kill king"), (0, "end"), (1, "rob merchant"), (1, "take gold")):
        table.play(seat, move)
    table.play(1, "end")

    staged = "killed called marked silent silent silent called robbed "
    expect(page.locator("body")).to_have_attribute("data-heralds", staged)
    expect(page.locator('[data-role="king"] .state')).to_have_text("Killed")
    expect(page.locator(".log")).to_contain_text("The King does not answer.")
    expect(page.locator('[data-role="king"] .emblem')).to_have_count(0)
    expect(page.locator("[data-move], .citadels-power")).to_have_count(0)

    # The round's last calls are not staged over the next draft.
    table.play(3, "take gold")
    table.play(3, "end")
    expect(page.locator(".citadels")).to_have_attribute("data-step", "pick")
    assert page.locator("body").get_attribute("data-heralds") == staged


def test_a_turn_by_keyboard_alone(server, laptop):
    table = server.seed(position("assassin king merchant warlord", hands=["castle"]).record())
    open_seat(laptop, table, 0)
    focused = laptop.locator(":focus")

    def tab_to(name, value, key="Tab"):
        for _ in range(60):
            laptop.keyboard.press(key)
            if laptop.evaluate("name => document.activeElement.getAttribute(name)", name) == value:
                return
        raise AssertionError(f"the keyboard never reaches {value}")

    def confirm(label):
        laptop.keyboard.press("Enter")
        expect(focused).to_have_text(label)
        with moving(laptop):
            laptop.keyboard.press("Enter")

    await_turn(laptop)
    tab_to("data-power", "take gold")
    with moving(laptop):
        laptop.keyboard.press("Enter")
    expect(focused).to_have_accessible_name("Manor, Noble, cost 3, Build the Manor")
    tab_to("data-move", "build castle")
    confirm("Build the Castle")
    expect(focused).to_have_attribute("data-power", "kill")
    laptop.keyboard.press("Enter")
    tab_to("data-move", "kill king")
    confirm("Kill the King")

    view = table.get(0)["view"]
    assert (view["seats"][0]["city"], view["killed"]) == (["castle"], "king")

    expect(laptop.locator(".citadels-turn h2")).to_have_text("Your turn")
    ok(table.post("/close", 0))
    expect(laptop.locator(".citadels-turn h2")).to_have_text("Zoé’s turn")


def test_a_newcomer_is_told_what_to_do_and_shown_a_hint(server, phone):
    game = tablee.new("citadels", players=2, seed=1)
    table = server.seed(game.record(), bots={1: "easy"})
    open_seat(phone, table, 0, explaining=True)

    expect(phone.locator(".notice-explanation")).to_contain_text("Choisissez en secret")
    touch(phone.locator(".notice-explanation button"))
    touch(phone.get_by_role("button", name="Conseil"))
    hinted = phone.locator(".citadels-draft .suggested")
    character = hinted.get_attribute("data-card")
    name = words_for("fr", "citadels").say(f"character-{character}.the")
    expect(phone.locator(".notice-hint")).to_contain_text(f"Choisir {name}")
    click_moves(phone, f"pick {character}")

    assert table.get(0)["view"]["picks"][0]["character"] == character


def test_a_replay_reveals_every_character_and_offers_nothing(server, laptop):
    game = played_until(4, lambda view: view["over"], city_size=6)
    open_seat(laptop, server.seed(game.record()), path="/replay")
    count = laptop.locator(".replay-count")

    for turn in range(2, 6):
        expect(count).to_have_attribute("data-settled", "true")
        laptop.keyboard.press("ArrowRight")
        expect(count).to_contain_text(f"{turn}/")

    expect(laptop.locator(".citadels")).not_to_have_attribute("data-step", "pick")
    expect(laptop.locator(".citadels-track .emblem")).to_have_count(4)
    expect(laptop.locator(".citadels-hand [data-card]").first).to_be_visible()
    expect(laptop.locator("[data-move]")).to_have_count(0)
    expect(gold_button(laptop)).to_have_count(0)

    name = laptop.locator(".action-say b").inner_text().strip("\u2068\u2069")
    laptop.get_by_role("combobox").select_option(str(NAMES.index(name)))
    expect(laptop.locator(".citadels-hand")).to_have_accessible_name("Your hand")
    expect(laptop.locator(".citadels-turn h2")).to_have_text(f"{name}’s turn")
    expect(laptop.locator('[data-state="playing"] .state')).to_have_text(f"{name} plays")


def test_the_results_name_the_tie_break(server, laptop):
    def values(view):
        return [row["parts"]["districts"] for row in view["standings"]]

    for seed in itertools.count():
        game = tablee.new("citadels", players=2, options={"city_size": 6}, seed=seed)
        game.playout(seed=seed)
        view = game.view(None)
        if len(set(game.scores)) == 1 and len(set(values(view))) == 2:
            break
    open_seat(laptop, server.seed(game.record()))

    most, least = sorted(values(view), reverse=True)
    winner = NAMES[values(view).index(most)]
    expect(laptop.locator(".ranking-note")).to_contain_text(
        f"{winner} wins on the value of districts, {most} against {least}"
    )
