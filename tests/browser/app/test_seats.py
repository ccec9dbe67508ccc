"""Seats that are lost, taken away, missed or moved."""

import time

from playwright.sync_api import expect
from typer.testing import CliRunner

import tablee
from tablee.cli import app
from tests.browser.app.support import aztec_table, button, carcassonne_table, open_menu, sheet
from tests.browser.support import SHORT_PHONE, assert_accessible, await_turn, open_seat, visit
from tests.server.scenes import FOLLOWER, PLACE
from tests.server.support import ok

RECAP = "Since your last look"


def long_ago(events):
    return {"events": events, "at": (time.time() - 3600) * 1000}


def test_the_page_says_what_to_ask_for_a_lost_seat_and_the_link_gives_it_once(server, new_page):
    table = aztec_table(server)
    phone, other = new_page(SHORT_PHONE), new_page()
    visit(phone, server.url, f"t/{table.id}?invite={table.invite}")
    expect(phone.locator(".notice-late")).to_contain_text("La partie a déjà commencé")

    button(phone, "J’avais une place").tap()
    assert_accessible(phone)
    command = sheet(phone).locator(".seat-row", has_text="Max").locator("code").inner_text()
    printed = CliRunner().invoke(app, [*command.split()[1:], "--data", str(server.settings.data)])
    link = server.url + printed.stdout[printed.stdout.index("#") :].strip()
    other.goto(link)
    phone.goto(link)
    button(phone, "Reprendre ma place").tap()

    expect(phone.locator('.aztec-own[data-seat="1"]')).to_be_attached()
    button(other, "Take my seat back").click()
    expect(other.locator(".toast")).to_contain_text("This link has been used")


def test_a_removed_player_is_told_at_the_table_or_at_home(server, laptop, phone, new_page):
    table = server.open_table(players=3)
    table.join("Max")
    table.join("Inès")
    open_seat(laptop, table, 0)
    open_seat(phone, table, 1)

    button(laptop, "Change: Max").click()
    button(laptop, "Remove").click()
    expect(laptop.locator(".toast")).to_contain_text("The invite has changed")
    ok(table.send("DELETE", "/seats/2", 0))
    away = new_page()
    visit(away, server.url, seats=[{"table": table.id, "token": table.tokens[2]}])

    expect(sheet(phone)).to_contain_text("L’hôte vous a retiré votre place")
    expect(sheet(away)).to_contain_text("The host has removed you from their table of Carcassonne")


def test_a_player_is_offered_a_stand_in_for_the_host_after_a_long_wait(server, laptop):
    laptop.clock.install()
    open_seat(laptop, carcassonne_table(server), 1)
    expect(button(open_menu(laptop, "Players"), "Hand to a bot")).to_be_disabled()
    laptop.keyboard.press("Escape")

    laptop.clock.fast_forward("10:01")

    expect(laptop.locator(".notice-absence")).to_contain_text("waiting for Zoé")
    expect(button(open_menu(laptop, "Players"), "Hand to a bot")).to_be_enabled()


def test_a_device_that_has_just_got_a_seat_shows_what_came_after_its_last_move(server, laptop):
    table = carcassonne_table(server, PLACE, FOLLOWER)
    table.play(1)
    visit(laptop, server.url)

    button(laptop, "Open a link").click()
    sheet(laptop).get_by_role("textbox").fill(f"Here: {server.url}")
    button(laptop, "Open").click()
    expect(sheet(laptop).get_by_role("alert")).to_contain_text("not a link to a table")
    link = f"{server.url}#/seats?{table.id}={table.tokens[0]}"
    sheet(laptop).get_by_role("textbox").fill(f"Here: {link}. See you!")
    button(laptop, "Open").click()
    button(laptop, "Take this seat").click()

    recap = laptop.get_by_role("dialog", name=RECAP)
    expect(recap).to_contain_text("Max places")
    expect(recap).not_to_contain_text("You place")


def test_a_game_that_began_while_a_player_was_away_is_told(server, laptop):
    table = server.open_table()
    table.join("Max")
    laptop.clock.install()
    open_seat(laptop, table, 1)
    laptop.get_by_role("link", name="Tablée: home").click()
    expect(laptop.get_by_role("heading", name="Your tables")).to_be_visible()

    ok(table.post("/start", 0))
    table.play(0)
    laptop.clock.fast_forward("30:00")
    laptop.locator(".table-card").first.click()

    expect(laptop.get_by_role("dialog", name=RECAP)).to_contain_text("Zoé places")


def test_there_is_no_recap_of_moves_that_the_log_does_not_show(server, laptop):
    table = server.seed(tablee.new("citadels", 4, seed=1).record())
    (picker,) = table.get()["view"]["to_act"]
    seat = (picker + 1) % 4
    look = long_ago(len(table.log(seat)))
    table.play(picker)

    open_seat(laptop, table, seat, looks={table.tokens[seat]: look})

    await_turn(laptop)
    assert len(table.log(seat)) > look["events"]
    expect(laptop.get_by_role("dialog", name=RECAP)).to_have_count(0)


def test_a_seat_held_twice_by_one_browser_is_one_seat(server, laptop):
    former = server.seed(tablee.new("aztec", 3, seed=1).record())
    ok(former.post("/close", 0))
    made = [ok(former.post("/rematch", 0), 201) for _ in range(2)]
    held = [{"table": each["id"], "token": each["token"]} for each in made]

    visit(laptop, server.url, f"t/{made[0]['id']}", seats=held)

    expect(laptop.locator(".seats li").first).to_contain_text("Host · You")


def test_a_shared_device_goes_to_the_seat_whose_clock_runs(server, phone):
    table = aztec_table(server, move_seconds=600)

    with phone.expect_response("**/device"):
        open_seat(phone, table, 1, 2)

    assert [bool(player["deadline"]) for player in table.get()["seats"]] == [True, True, False]
    expect(button(phone, "Je suis Max")).to_be_visible()
