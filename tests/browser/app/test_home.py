import gzip
import re

from playwright.sync_api import expect

from tablee.games import NAMES
from tests.browser.app.support import button, open_menu, sheet
from tests.browser.support import assert_accessible, await_turn, visit
from tests.server.support import running_server


def test_the_first_page_is_light_and_loads_no_game(server, laptop):
    responses = []
    laptop.on("response", lambda response: responses.append(response))
    laptop.goto(server.url)
    expect(laptop.locator(".box")).to_have_count(len(NAMES))
    laptop.wait_for_load_state("networkidle")

    assert all(response.url.startswith(server.url) for response in responses)
    weighed = [response for response in responses if not response.url.endswith(".woff2")]
    assert sum(len(gzip.compress(response.body())) for response in weighed) < 200_000
    assert not any(f"/{game}-" in response.url for response in responses for game in NAMES)
    assert_accessible(laptop)


def test_one_tap_plays_against_bots_and_a_reload_keeps_the_seat(server, phone):
    visit(phone, server.url)
    button(phone.locator("[data-game=aztec]"), "Contre des robots").tap()
    assert await_turn(phone)
    prompt = phone.locator(".frame").get_attribute("data-prompt")

    phone.reload()

    expect(phone.locator(".frame")).to_have_attribute("data-prompt", prompt)
    expect(phone).to_have_title("● À vous de jouer · Aztec · Tablée")


def test_the_language_follows_the_browser_until_another_is_chosen(server, phone):
    visit(phone, server.url, "credits")
    expect(phone.locator("html")).to_have_attribute("lang", "fr")
    expect(phone.get_by_role("link", name="CC BY 3.0")).to_be_visible()
    licences = phone.get_by_role("link", name="Les licences").get_attribute("href")
    assert "Permission is hereby granted" in server.http.get(licences).text

    open_menu(phone).get_by_role("radio", name="English").tap()
    expect(phone).to_have_title("Credits · Tablée")
    assert_accessible(phone)
    phone.reload()

    expect(phone).to_have_title("Credits · Tablée")
    expect(phone.locator("html")).to_have_attribute("lang", "en")


def test_a_wrong_address_says_what_is_wrong(server, laptop):
    visit(laptop, server.url, "t/nowhere")
    expect(laptop.get_by_role("alert")).to_contain_text("There is no such table")
    laptop.goto(f"{server.url}#/rules/constructor")
    expect(laptop.get_by_role("main")).to_contain_text("no game called “constructor”")
    laptop.goto(f"{server.url}#/people/nobody")
    expect(laptop.get_by_role("alert")).to_contain_text("no such")
    assert_accessible(laptop)


def test_a_club_member_gives_the_password_once_and_joins_a_listed_table(tmp_path, new_page):
    with running_server(tmp_path, password="clé 42") as club:
        host, member = new_page(), new_page()
        visit(host, club.url, name="Zoé")
        button(host.locator("[data-game=aztec]"), "With friends").click()
        button(host, "Open the table").click()
        asked = host.get_by_role("dialog", name="The server’s password")
        asked.get_by_role("textbox").fill("cle")
        host.keyboard.press("Enter")
        expect(asked).to_contain_text("not this server’s password")
        asked.get_by_role("textbox").fill("clé 42")
        host.keyboard.press("Enter")
        listed = host.get_by_role("checkbox", name="List on the home page")
        expect(listed).not_to_be_checked()
        with host.expect_response(lambda response: response.request.method == "PATCH"):
            listed.click()

        visit(member, club.url, name="Max")
        button(member, "Enter the password to see them").click()
        sheet(member).get_by_role("textbox").fill("clé 42")
        member.keyboard.press("Enter")
        member.get_by_role("link", name=re.compile("Zoé’s table")).click()
        button(member, "Take a seat").click()

        expect(host.locator(".seats")).to_contain_text("Max")
        assert "clé" not in host.evaluate("JSON.stringify(localStorage) + document.cookie")
        host.close()
        member.close()


def test_a_listed_game_says_whose_table_it_is(server, laptop):
    table = server.start_table(name="Odile", listed=True)

    visit(laptop, server.url)

    expect(laptop.locator(f'.table-card[href$="{table.id}"]')).to_contain_text("Odile’s table")
