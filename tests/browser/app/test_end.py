"""The end of a game, its replay and its review."""

import pytest
from playwright.sync_api import expect

from tablee.games import NAMES
from tests.browser.app.support import button, finished_game, open_menu
from tests.browser.support import assert_accessible, open_seat
from tests.games.support import table_near
from tests.server.support import NAMES as PEOPLE
from tests.server.support import Seats, ok


def numbers(locator):
    return [int(text.replace("−", "-")) for text in locator.all_text_contents()]


def settled_at(page, count):
    expect(page.locator(".replay-count[data-settled=true]")).to_have_text(count)


@pytest.mark.parametrize("name", NAMES)
def test_each_game_ends_on_scores_that_add_up_and_can_be_replayed(name, server, phone):
    game = finished_game(name, table_near(name, 3))
    table = server.seed(game.record())
    open_seat(phone, table, 0)

    rows = phone.locator(".results .ranking > li")
    expect(rows).to_have_count(game.players)
    totals = numbers(rows.locator(".ranking-score"))
    assert totals == sorted(game.scores, reverse=True)
    assert [sum(numbers(row.locator(".breakdown > li > b"))) for row in rows.all()] == totals
    expect(rows.locator("details[open] .seat-name")).to_have_text("Vous")
    assert_accessible(phone)

    phone.locator(".results").get_by_role("link", name="Revoir").tap()
    turns = [frame["turn"] for frame in table.get(None, "/replay")["frames"]]
    stops = list(dict.fromkeys(turns)) if name == "carcassonne" else turns
    settled_at(phone, f"1/{turns[-2]}")
    grip, say = (phone.locator(part).bounding_box() for part in (".grip", ".action-say"))
    assert say["y"] >= grip["y"] + grip["height"]
    phone.get_by_role("combobox").select_option("all")
    middle = len(stops) // 2
    phone.get_by_role("slider").fill(str(middle))
    settled_at(phone, f"{stops[middle]}/{turns[-2]}")
    phone.get_by_role("slider").fill(str(len(stops) - 1))
    settled_at(phone, "Fin")
    for seat in game.winners:
        expect(phone.locator(".notice-verdict")).to_contain_text(PEOPLE[seat])
    button(phone, "Analyse et journal").tap()
    assert numbers(phone.locator(".chart-legend b")) == game.scores


def test_a_rematch_seats_both_players_at_one_new_table(server, laptop, phone):
    table = server.seed(finished_game("aztec", 3).record(), bots={2: "easy"})
    open_seat(laptop, table, 0)
    open_seat(phone, table, 1)

    button(laptop.locator(".results"), "Rematch").click()
    button(phone.locator(".results"), "Rejoindre la revanche").tap()

    for name in ("Zoé", "Max", "bot"):
        expect(laptop.locator(".seats")).to_contain_text(name)
    expect(phone).to_have_url(laptop.url)


def test_someone_late_for_a_rematch_is_told_and_can_watch_it(server, laptop):
    former = server.seed(finished_game("carcassonne", 3).record())
    made = [ok(former.post("/rematch", who), 201) for who in (0, 1)]
    table = Seats(server, made[0]["id"], None, [made[0]["token"]])
    ok(table.post("/chat", 0, text="/start"), 201)
    open_seat(laptop, former, 2)

    button(laptop.locator(".results"), "Join the rematch").click()
    button(laptop.get_by_role("dialog", name="Too late for this one"), "Watch it").click()

    expect(laptop.locator(".player")).to_have_count(2)
    assert laptop.url.endswith(table.id)


def test_a_game_with_time_banks_ends_when_one_of_two_resigns(server, laptop, phone):
    table = server.open_table()
    table.join("Max")
    open_seat(laptop, table, 0)
    laptop.get_by_role("radio", name="Time bank").click()
    laptop.get_by_role("radio", name="15 min").click()
    expect(laptop.get_by_role("radio", name="15 min")).to_be_checked()
    button(laptop, "Start").click()
    open_seat(phone, table, 1)
    expect(phone.get_by_role("timer")).to_contain_text(["14:", "15:00"])

    button(open_menu(phone), "Abandonner").tap()
    button(phone.get_by_role("dialog", name="Abandonner cette partie"), "Abandonner").tap()

    expect(laptop.get_by_role("dialog", name="You win!")).to_contain_text("Max resigned.")
    expect(phone.locator(".results")).to_contain_text("Vous avez abandonné.")
    expect(phone.locator(".cc-confirm")).to_have_count(0)
    expect(phone.get_by_label("Joué par un robot")).to_have_count(0)
