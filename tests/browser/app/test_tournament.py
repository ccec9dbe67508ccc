"""A club's evening: the organiser on a laptop, one entrant on a phone, and four more by the API."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.app.support import button, open_menu, sheet, wake
from tests.browser.support import assert_accessible, become, gold_button, visit
from tests.server.people import guest
from tests.server.support import Seats, ok, until

NAME = "</b>Zoé"
ARRIVAL = "Each player has 5 min for their first turn"


def choose(page, field, value):
    """By keyboard, since the answer to the choice before may still move the fields."""
    page.get_by_role("group", name=field).get_by_label(value, exact=True).press("Space")


def test_a_tournament_of_five(server, laptop, phone):
    become(laptop, server.url, "The club", password="correct horse battery")
    visit(laptop, server.url)
    laptop.get_by_role("link", name="Organise a tournament").click()
    laptop.get_by_label("Tournament name").fill("Tuesday night")
    button(laptop, "World championship rules").click()
    assert_accessible(laptop)
    laptop.get_by_role("radio", name="Live").click()
    expect(laptop.locator("form")).to_contain_text(ARRIVAL)
    button(laptop, "Open the entries").click()
    expect(laptop.locator(".tournament-facts")).to_contain_text(ARRIVAL)

    route = urlsplit(laptop.get_by_label("Invite link").input_value()).fragment[1:]
    address, invite = route.split("?invite=")
    path = f"api/{address}"
    visit(phone, server.url, route)
    phone.get_by_label("Votre nom").fill(NAME)
    button(phone, "M’inscrire").click()
    expect(phone.locator(".entrants")).to_have_text(NAME)
    others = {one.id: one for one in (guest(server, f"Player {n}") for n in range(4))}
    for person in others.values():
        ok(person.post(f"{address}/entrants", invite=invite), 201)

    button(laptop, "Start round 1").click()
    expect(laptop.get_by_role("alert")).to_contain_text("Choose 4 at most")
    choose(laptop, "Rounds", "2")
    choose(laptop, "Then a knockout", "Top 2")
    until(lambda: ok(server.http.get(path))["top"] == 2)

    for number, label in enumerate(("Start round 1", "Next round", "Next round"), 1):
        wake(laptop)
        button(laptop, label).click()
        games = until(lambda number=number: ok(server.http.get(path))["rounds"][number - 1 :])[0]
        if number == 1:
            expect(laptop.locator(".standings tbody td:first-child")).to_have_text(["–"] * 5)
        for game in (game for game in games if game["table"]):
            rival = next(others[person] for person in game["people"] if person in others)
            table = Seats(server, game["table"], None, [rival.token])
            if all(person in others for person in game["people"]):
                ok(table.post("/resign", 0))
                continue
            # The phone is taken to its table untouched, even from the end of its last game.
            if number > 1:
                wake(phone)
            expect(phone).to_have_url(f"{server.url}#/t/{table.id}")
            expect(phone.locator(".frame")).to_be_visible()
            expect(phone.locator("dialog[open]")).to_have_count(0)
            if number < 3:
                ok(table.post("/resign", 0))
                expect(
                    phone.locator(".end-bar").get_by_role("link", name="Le tournoi")
                ).to_be_attached()
                continue
            laptop.get_by_role("button", name="Set the result of").first.click()
            sheet(laptop).get_by_role("spinbutton", name=NAME).fill("88")
            sheet(laptop).get_by_role("spinbutton", name="Player").fill("71")
            button(laptop, "Save the result").click()

    for page in (phone, laptop):
        expect(page.locator('.podium [data-place="1"] bdi')).to_have_text(NAME)
        expect(page.locator(".standings tbody tr").first.locator("td b")).to_have_text("3")
    assert_accessible(phone)
    expect(gold_button(laptop)).to_have_count(0)
    button(phone, "Parties").click()
    expect(phone.locator(".bracket")).to_contain_text("saisi par l’organisation")
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Classement (CSV)").click()
    assert f"1;'{NAME};3;" in download.value.path().read_text(encoding="utf-8-sig")
    button(open_menu(laptop), "Show on a projector").click()
    expect(laptop.locator(".projector .podium")).to_contain_text(NAME)
