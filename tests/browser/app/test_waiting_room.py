from playwright.sync_api import expect

from tests.browser.app.support import button, open_menu, proxy_at, sheet, take_card
from tests.browser.support import (
    PLAIN_HOST,
    assert_accessible,
    gold_button,
    open_seat,
    visit,
)
from tests.server.support import Seats, running_server, until

MARKUP = "</script><b>Zoé"


def table_on(page, server):
    return Seats(server, page.url.rpartition("/")[2], None, [])


def test_two_taps_open_a_table_that_a_friend_joins_over_plain_http(server, laptop, phone):
    base = server.url.replace("127.0.0.1", PLAIN_HOST)
    visit(laptop, base)
    assert laptop.evaluate("isSecureContext") is False
    button(laptop.locator("[data-game=aztec]"), "With friends").click()
    button(laptop, "Open the table").click()
    button(laptop, "Copy the link").first.click()
    expect(laptop.get_by_role("alert")).to_have_text("Link copied.")
    expect(laptop.get_by_role("img", name="The link as a QR code")).to_be_visible()
    table = table_on(laptop, server)

    # As a chat app's preview does, the friend opens the link and taps nothing.
    phone.goto(laptop.get_by_role("textbox", name="Invite link").input_value())
    phone.get_by_role("textbox", name="Votre nom").fill("Max")
    assert_accessible(phone)
    assert len(table.get()["seats"]) == 1
    button(phone, "Prendre place").tap()
    expect(laptop.locator(".seats")).to_contain_text("Max")
    expect(phone).to_have_url(f"{base}#/t/{table.id}")

    button(laptop, "Add a bot").click()
    button(laptop, "Start with 3").click()
    take_card(phone)

    assert [player["name"] for player in table.get()["seats"]].count("Max") == 1
    expect(open_menu(laptop)).to_contain_text("Browsers allow alerts only over HTTPS")


def test_everything_works_under_a_sub_path(server, laptop):
    table = server.open_table("aztec", 3)
    table.join("Max")
    with proxy_at("/games/", server) as base:
        with laptop.expect_websocket() as opened:
            laptop.goto(f"{base}#/t/{table.id}?invite={table.invite}")
        assert opened.value.url.startswith(base.replace("http", "ws"))
        button(laptop, "Take a seat").click()
        link = laptop.get_by_role("textbox", name="Invite link")
        expect(link).to_have_value(f"{base}#/t/{table.id}?invite={table.invite}")
        table.post("/start", 0)
        take_card(laptop)
        assert table.get()["view"]["to_act"] == [0, 1]
        laptop.close()


def test_the_host_arranges_the_table(server, laptop):
    table = server.open_table("aztec", 3)
    table.join("Max")
    open_seat(laptop, table, 0)
    expect(gold_button(laptop)).to_be_disabled()

    button(laptop, "Change: Zoé").click()
    expect(sheet(laptop).get_by_role("radio", name="Blue square")).to_have_count(0)
    sheet(laptop).get_by_role("radio", name="Purple star").click()
    sheet(laptop).get_by_role("textbox").fill("Zélie")
    assert_accessible(laptop)
    button(laptop, "Done").click()

    button(laptop, "Add a bot").click()
    button(laptop, "Change: Red bot").click()
    sheet(laptop).get_by_role("radio", name="Easy").click()
    button(laptop, "Done").click()
    button(laptop, "Move up: Red bot").click()
    expect(laptop.locator(".seats li")).to_contain_text(["Zélie", "Red botEasy", "Max"])

    laptop.get_by_role("radio", name="Over days").click()
    laptop.get_by_role("radio", name="3 days").click()
    laptop.get_by_role("radio", name="−2 points").click()
    button(laptop, "Change: Max").click()
    button(laptop, "Remove").click()
    expect(laptop.locator(".seats li")).to_contain_text(["Zélie", "Red bot", "Free seat"])
    assert_accessible(laptop)

    until(lambda: table.get()["options"]["stone_cost"] == 2)
    until(lambda: table.get()["move_seconds"] == 3 * 24 * 3600)
    assert table.get()["seats"][0]["colour"] == "purple"


def test_a_refused_set_up_is_explained_and_cannot_be_started(server, laptop):
    table = server.open_table("citadels", 5, options={"rank9": "queen"})
    table.join("Max")
    open_seat(laptop, table, 0)
    seats = laptop.get_by_role("group", name="Number of players")

    seats.get_by_role("radio", name="4").click()
    expect(laptop.locator(".refusal")).to_contain_text("Queen")
    with laptop.expect_response(lambda response: response.status == 422):
        gold_button(laptop).click()
    assert (table.get()["status"], table.get()["players"]) == ("open", 5)

    seats.get_by_role("radio", name="6").click()
    expect(laptop.locator(".refusal")).to_have_count(0)
    assert table.get()["players"] == 6


def test_join_and_start_can_be_typed_in_the_chat(server, laptop):
    table = server.open_table("carcassonne", 2)
    visit(laptop, server.url, f"t/{table.id}?invite={table.invite}", name="Max")
    laptop.get_by_placeholder("Type /join to sit").fill("/join")
    laptop.keyboard.press("Enter")
    expect(laptop.locator(".dock")).to_contain_text("You are seated")

    open_seat(laptop, table, 0)
    laptop.get_by_role("textbox", name="Your message").fill("/start")
    laptop.keyboard.press("Enter")

    expect(laptop.locator(".frame[data-prompt]")).to_be_visible()


def test_markup_in_a_name_shows_as_typed(server, laptop):
    table = server.open_table("carcassonne", 2, name=MARKUP)
    table.join("Max")
    table.post("/chat", 0, text="<img src=x> { $who } <b>bold</b>")
    open_seat(laptop, table, 1)
    expect(laptop.locator(".seats")).to_contain_text(MARKUP)
    expect(laptop.locator(".dock")).to_contain_text(f"{MARKUP} will start the game")
    expect(laptop.locator(".chat-line")).to_have_text(
        f"{MARKUP} <img src=x> {{ $who }} <b>bold</b>"
    )

    table.post("/start", 0)
    table.play(0)

    expect(laptop).to_have_title(f"{MARKUP} is playing · Carcassonne · Tablée")
    expect(laptop.locator(".log")).to_contain_text(MARKUP)
    expect(laptop.locator(".players")).to_contain_text(MARKUP)


def test_each_seat_colour_has_its_own_shape_and_name(server, laptop):
    open_seat(laptop, server.open_table("aztec", 3), 0)
    button(laptop, "Change: Zoé").click()
    emblems = sheet(laptop).get_by_role("group", name="Colour").get_by_role("img")
    expect(emblems).to_have_count(8)

    assert len({emblem.get_attribute("aria-label") for emblem in emblems.all()}) == 8
    assert len({emblem.locator("path").get_attribute("d") for emblem in emblems.all()}) == 8


def test_a_start_that_is_refused_leaves_no_trace(server, laptop):
    table = server.open_table("citadels", 5, options={"rank9": "queen"})
    table.join("Max")
    table.join("Inès")
    open_seat(laptop, table, 0)

    gold_button(laptop).click()
    expect(laptop.locator(".toast")).to_contain_text("Queen")
    table.join("Tom")
    table.join("Léa")

    expect(laptop.locator(".action-say")).to_have_text("Everyone is seated.")
    expect(laptop.locator(".refusal")).to_have_count(0)


def test_the_keyboard_keeps_its_place_as_bots_fill_the_table(server, laptop):
    open_seat(laptop, server.open_table("aztec", 3), 0)
    expect(laptop.locator(".action-say")).to_contain_text("at least 3 players")

    button(laptop, "Add a bot").press("Enter")
    expect(laptop.locator(".seat-free")).to_have_count(1)
    expect(button(laptop, "Add a bot")).to_be_focused()
    button(laptop, "Add a bot").click()

    expect(gold_button(laptop)).to_be_focused()


def test_closing_the_seat_editor_keeps_the_name_that_was_typed(server, laptop):
    open_seat(laptop, server.open_table(), 0)
    button(laptop, "Change: Zoé").click()
    sheet(laptop).get_by_role("textbox").fill("Zélie")

    laptop.keyboard.press("Escape")

    expect(laptop.locator(".seats")).to_contain_text("Zélie")


def test_the_chat_pages_back_to_its_first_message(tmp_path, laptop):
    with running_server(tmp_path, chats_per_minute=100) as server:
        table = server.open_table()
        for number in range(45):
            table.post("/chat", 0, text=f"Line {number}")
        open_seat(laptop, table, 0)

        button(laptop, "Show earlier messages").click()

        expect(laptop.locator(".chat-line")).to_have_text([f"Zoé Line {n}" for n in range(45)])
        expect(button(laptop, "Show earlier messages")).to_have_count(0)
        laptop.close()
