"""Seats that are lost, taken away, missed or taken to another device."""

from playwright.sync_api import expect
from typer.testing import CliRunner

import tablee
from tablee.cli import app
from tests.browser.app.support import (
    aztec_table,
    button,
    carcassonne_table,
    finished_game,
    open_menu,
    sheet,
)
from tests.browser.support import (
    SHORT_PHONE,
    assert_accessible,
    await_turn,
    become,
    call,
    look_at,
    open_seat,
    visit,
)
from tests.server.scenes import FOLLOWER, PLACE
from tests.server.support import ok

RECAP = "Since your last look"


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
    away = new_page()
    become(away, server.url, "Inès", [(table, 2)])
    ok(table.send("DELETE", "/seats/2", 0))
    visit(away, server.url, **look_at(table, 0, 60))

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


def test_a_new_device_shows_what_came_after_its_seats_last_move(server, laptop, phone):
    table = carcassonne_table(server)
    table.play(0, PLACE)
    table.play(0, FOLLOWER)
    table.play(1)
    visit(laptop, server.url)

    button(laptop, "Open a link").click()
    sheet(laptop).get_by_role("textbox").fill(f"Here: {server.url}")
    button(laptop, "Open").click()
    expect(sheet(laptop).get_by_role("alert")).to_contain_text("not a link to a table")
    become(phone, server.url, "Zoé", [(table, 0)])
    code = call(phone, server.url, "POST", "me/codes", lasting=False)["code"]
    sheet(laptop).get_by_role("textbox").fill(f"Here: {server.url}#/sign-in?code={code}. Bye!")
    button(laptop, "Open").click()
    button(laptop, "Sign in on this device").click()
    laptop.locator(".table-card").first.click()

    recap = laptop.get_by_role("dialog", name=RECAP)
    expect(recap).to_contain_text("Max places")
    expect(recap).not_to_contain_text("You place")
    expect(laptop.locator(".side li:has(.log-new)")).to_contain_text("Max places")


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
    expect(laptop.locator(".log-new")).to_have_count(0)


def test_there_is_no_recap_of_moves_that_the_log_does_not_show(server, laptop):
    table = server.seed(tablee.new("citadels", 4, seed=1).record())
    (picker,) = table.get()["view"]["to_act"]
    seat = (picker + 1) % 4
    seen = len(table.log(seat))
    table.play(picker)

    open_seat(laptop, table, seat, **look_at(table, seen, 3600))

    await_turn(laptop)
    assert len(table.log(seat)) > seen
    expect(laptop.get_by_text(RECAP)).to_have_count(0)


def test_a_shared_device_goes_to_the_seat_whose_clock_runs(server, phone):
    table = aztec_table(server, move_seconds=600)

    open_seat(phone, table, 1, 2)

    assert [bool(player["deadline"]) for player in table.get()["seats"]] == [True, True, False]
    expect(button(phone, "Je suis Max")).to_be_visible()


def test_a_shared_device_plays_again_together_until_one_of_them_leaves(server, laptop):
    open_seat(laptop, server.seed(finished_game("aztec", 3).record()), 0, 1)
    button(laptop.locator(".results"), "Rematch").click()
    expect(laptop.locator(".seats").get_by_text("On this device")).to_have_count(2)

    button(laptop, "Change: Zoé").click()
    button(laptop, "Leave the table").click()

    expect(laptop.locator(".seats li").first).to_have_text("MaxHost · You")
    expect(laptop.locator(".toast, dialog")).to_have_count(0)
