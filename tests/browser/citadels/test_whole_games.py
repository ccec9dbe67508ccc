"""Whole games against bots, by clicking."""

from playwright.sync_api import expect

import tablee
from tests.browser.citadels.clicks import click_moves
from tests.browser.support import assert_accessible, await_turn, open_seat
from tests.games.citadels.scenes import DARK_CAST, STARRED

# What a hasty builder does first. The steps that need a second one are tested elsewhere.
PREFERENCES = ("build", "kill", "rob", "look", "destroy", "sail gold", "end", "pass")


def hasty_move(view, moves):
    if "take gold" in moves:
        return "take cards" if not view["hand"] and "take cards" in moves else "take gold"
    liked = (move for verb in PREFERENCES for move in moves if move.startswith(verb))
    return next(liked, moves[0])


def play_to_the_end(server, page, players, options, *, steps_before=0):
    game = tablee.new("citadels", players=players, options={**options, "city_size": 6}, seed=1)
    earlier = tablee.bot("easy", seed=1)
    for _ in range(steps_before):
        game.play(game.to_act[0], earlier.choose(game, game.to_act[0]))
    table = server.seed(game.record(), bots=dict.fromkeys(range(1, players), "easy"))
    open_seat(page, table, 0)
    while await_turn(page):
        seen = table.get(0)
        move = hasty_move(seen["view"], seen["prompt"]["moves"])
        click_moves(page, move, cautioned=move in seen["prompt"]["cautions"])
    return table.get(0)["view"]


def assert_results_add_up(page, view):
    results = page.locator("dialog.results")
    expect(results).to_be_visible()
    totals = [int(text) for text in results.locator(".ranking-score").all_text_contents()]
    assert totals == sorted(view["scores"], reverse=True)
    for row, total in zip(results.locator(".breakdown").all(), totals, strict=True):
        assert sum(map(int, row.locator("li > b").all_text_contents())) == total
    assert_accessible(page)


def test_a_base_game_on_a_phone(seeded_server, phone):
    view = play_to_the_end(seeded_server, phone, 2, {})

    assert_results_add_up(phone, view)
    expect(phone.locator("dialog.results")).to_contain_text("Cité achevée")


def test_the_second_half_of_a_game_of_the_expansion_on_a_laptop(seeded_server, laptop):
    options = {**DARK_CAST, "add_districts": STARRED}
    view = play_to_the_end(seeded_server, laptop, 4, options, steps_before=60)

    assert_results_add_up(laptop, view)
    expect(laptop.locator("dialog.results")).to_contain_text("Complete city")
