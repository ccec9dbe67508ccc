"""Guests and members: their devices, their challenges and the games that count."""

import re
import zipfile

from playwright.sync_api import expect

from tests.browser.app.support import (
    aztec_table,
    button,
    carcassonne_table,
    finished_game,
    open_menu,
    sheet,
)
from tests.browser.support import (
    assert_accessible,
    await_turn,
    become,
    call,
    remember,
    visit,
)
from tests.server.support import running_server

PASSWORD = "four quiet monks"


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def readable(page):
    """All that a script of the page can find."""
    return page.evaluate("JSON.stringify([localStorage, sessionStorage, document.cookie])")


def test_what_release_0_1_0_stored_is_handed_to_the_server_and_only_then_dropped(tmp_path, laptop):
    with running_server(tmp_path, password="clé 42") as club:
        shared, waiting = aztec_table(club), carcassonne_table(club)
        held = [(shared, 1), (shared, 0), (waiting, 1)]
        seats = [{"table": table.id, "token": table.tokens[seat]} for table, seat in held]
        gone = {"table": "nowhere", "token": "nothing"}
        looks = {seat["token"]: {"events": 0, "at": 0} for seat in seats}
        remember(laptop, club.url, name="Zoé", password="clé 42", seats=[gone, *seats], looks=looks)
        refusal = {"error": "server_failed", "message": "Not now."}
        laptop.route("**/me/seats", lambda route: route.fulfill(status=429, json=refusal), times=1)
        laptop.goto(club.url)
        expect(laptop.locator(".toast")).to_have_text("Not now.")
        assert all(seat["token"] in readable(laptop) for seat in seats)

        laptop.reload()

        expect(laptop.locator(".table-card")).to_contain_text(["Your turn", "Zoé is playing"])
        expect(laptop).to_have_title("● Your turn (1) · Tablée")
        expect(button(laptop, "Enter the password to see them")).to_have_count(0)
        secrets = ["clé", *(seat["token"] for seat in seats)]
        secrets += [cookie["value"] for cookie in laptop.context.cookies()]
        assert [secret for secret in secrets if secret in readable(laptop)] == []
        laptop.locator(".table-card").first.click()
        expect(laptop.get_by_role("heading", name="Pass the device to Zoé")).to_be_visible()
        laptop.close()


def test_a_guest_types_a_code_on_a_phone_and_later_signs_that_phone_out(server, laptop, phone):
    table = aztec_table(server)
    become(laptop, server.url, "Zoé", [(table, 0)])
    visit(laptop, server.url, "account")
    button(laptop, "Use another device").click()
    expect(laptop.get_by_role("img", name="The link as a QR code")).to_be_visible()
    code = laptop.get_by_role("textbox", name="Code", exact=True).input_value()

    visit(phone, server.url)
    link(phone, "Se connecter").tap()
    phone.get_by_role("radio", name="Code").tap()
    phone.get_by_role("textbox", name="Votre code").fill(code.lower())
    button(phone, "Se connecter").tap()
    phone.locator(".table-card-yours").tap()
    assert await_turn(phone)

    laptop.keyboard.press("Escape")
    expect(laptop.locator(".devices .seat-row")).to_have_count(2)
    assert_accessible(laptop)
    button(laptop, "Disconnect").click()
    button(sheet(laptop), "Disconnect").click()
    expect(phone.locator(".toast")).to_contain_text("plus cette place")
    expect(phone.locator(".frame:not([data-prompt])")).to_be_visible()

    button(laptop, "Sign out").click()
    expect(sheet(laptop)).to_contain_text("you lose your seats")
    button(laptop, "Sign out anyway").click()
    expect(link(laptop, "Sign in")).to_be_visible()
    expect(laptop.locator(".table-card-yours")).to_have_count(0)


def test_a_member_signs_in_where_a_guest_played_then_takes_their_games_and_goes(
    server, laptop, phone
):
    finished = server.seed(finished_game("aztec", 3).record())
    become(phone, server.url, "Zoé", [(finished, 0)])
    visit(phone, server.url, "account")
    link(phone, "Devenir membre").tap()
    phone.locator("form [autocomplete=username]").fill("Ondine")
    phone.locator("form [autocomplete=new-password]").fill("three quiet monks")
    phone.keyboard.press("Enter")
    button(phone, "Changer de nom").tap()
    sheet(phone).get_by_role("textbox").fill("Océane")
    button(phone, "Enregistrer").tap()
    expect(phone.locator(".account-name")).to_have_text("OcéaneMembre")
    button(phone, "Changer de mot de passe").tap()
    sheet(phone).locator("[autocomplete=current-password]").fill("three quiet monks")
    sheet(phone).locator("[autocomplete=new-password]").fill(PASSWORD)
    button(phone, "Enregistrer").tap()
    expect(phone.locator(".toast")).to_contain_text("a été changé")

    become(laptop, server.url, "Max", [(aztec_table(server), 1)])
    visit(laptop, server.url, "sign-in")
    expect(laptop.get_by_role("checkbox", name="Bring Max’s games along")).to_be_checked()
    laptop.locator("form [autocomplete=username]").fill("OCÉANE")
    password = laptop.locator("form [autocomplete=current-password]")
    password.fill("three quiet monks")
    password.press("Enter")
    expect(laptop.locator(".refusal")).to_be_visible()
    assert_accessible(laptop)
    password.fill(PASSWORD)
    password.press("Enter")
    expect(laptop.locator(".table-card-yours")).to_have_count(1)
    laptop.get_by_text("Finished games").click()
    laptop.locator(".more .table-card").click()
    expect(laptop).to_have_title("Replay · Aztec · Tablée")

    with phone.expect_download() as download:
        link(phone, "Télécharger mes parties").tap()
    assert len(zipfile.ZipFile(download.value.path()).namelist()) == 1
    button(phone, "Supprimer mon compte").tap()
    sheet(phone).locator("[autocomplete=current-password]").fill(PASSWORD)
    button(phone, "Supprimer définitivement").tap()
    expect(link(phone, "Se connecter")).to_be_visible()
    assert call(laptop, server.url, "GET", "server")["me"] is None


def test_a_sign_in_link_takes_neither_a_guests_place_nor_their_games_unasked(server, laptop):
    become(laptop, server.url, "Stranger")
    code = call(laptop, server.url, "POST", "me/codes", lasting=False)["code"]
    guest = become(laptop, server.url, "Max", [(aztec_table(server), 1)])

    visit(laptop, server.url, f"sign-in?code={code}")
    expect(laptop.get_by_role("checkbox", name="Bring Max’s games along")).not_to_be_checked()
    button(laptop, "Sign in on this device").click()
    button(laptop.get_by_role("dialog", name="Leave Max’s games behind?"), "Cancel").click()

    assert call(laptop, server.url, "GET", "me")["id"] == guest


def test_a_rated_game_moves_the_ladder_and_leads_to_a_challenge(server, laptop, phone):
    become(laptop, server.url, "Rosalie", password=PASSWORD)
    visit(laptop, server.url)
    button(laptop.locator("[data-game=carcassonne]"), "With friends").click()
    laptop.get_by_role("checkbox", name="Rated game").click()
    button(laptop, "Open the table").click()
    phone.goto(laptop.get_by_role("textbox", name="Invite link").input_value())
    expect(button(laptop, "Add a bot")).to_have_count(0)

    expect(phone.locator(".terms")).to_contain_text("Partie classée · Sans annulation")
    link(phone, "Devenir membre").tap()
    phone.locator("form [autocomplete=username]").fill("Basile")
    phone.locator("form [autocomplete=new-password]").fill(PASSWORD)
    phone.keyboard.press("Enter")
    button(phone, "Prendre place (Basile)").tap()
    expect(laptop.locator(".seats").get_by_role("img", name="Member")).to_have_count(2)
    expect(button(laptop, "Change: Basile")).to_have_count(0)
    button(laptop, "Start with 2").click()

    expect(laptop.locator(".frame")).to_be_visible()
    expect(button(laptop, "Undo")).to_have_count(0)
    menu = open_menu(laptop, "Players")
    expect(menu.get_by_role("button", name=re.compile("Close the table|a bot"))).to_have_count(0)
    button(menu, "Resign").click()
    button(laptop.get_by_role("dialog", name="Resign this game?"), "Resign").click()
    changes = phone.locator(".rating-changes .seat-row")
    expect(changes).to_have_text([re.compile(r"Basile.*\?\+\d"), re.compile(r"Rosalie.*\?−\d")])

    link(laptop, "See the ladder").click()
    rungs = laptop.locator(".ladder tbody tr")
    expect(rungs).to_have_text([re.compile(r"Basile.*\?$"), re.compile(r"Rosalie.*\?$")])
    link(laptop, "Basile").click()
    against = laptop.locator(".game-results tr", has_text="Rosalie").get_by_role("cell")
    expect(against).to_have_text(["Rosalie", "1", "0", "0"])
    assert_accessible(laptop)
    button(laptop, "Challenge").click()
    button(laptop, "Aztec").click()
    button(laptop, "Challenge Basile").click()
    expect(laptop.locator(".challenges")).to_contain_text("no answer yet")

    phone.goto(server.url)
    expect(phone.locator(".table-card-challenge")).to_contain_text("Rosalie vous défie")
    assert_accessible(phone)
    button(phone, "Refuser").tap()
    button(laptop, "Challenge").click()
    expect(button(laptop, "Withdraw")).to_be_visible()
    phone.reload()
    button(phone, "Accepter").tap()
    expect(laptop.locator(".seats")).to_contain_text("Basile")
