"""A bad line, a sleeping phone and a server that dies."""

import json

import pytest
from playwright.sync_api import expect

from tablee.server.store.database import url_of
from tablee.server.store.schema import entries, site
from tablee.server.store.upkeep import opened
from tests.browser.app.support import aztec_table, button, mute_socket, sheet, take_card, wake
from tests.browser.support import await_turn, gold_button, moving, open_seat, visit
from tests.server.support import running_server, until


@pytest.fixture
def tolerated(tolerated):
    return [*tolerated, "net::ERR_", "WebSocket connection", "status of 503"]


def test_a_move_lands_once_after_a_deaf_socket_a_lost_request_a_503_and_a_lost_reply(
    server, laptop
):
    table = aztec_table(server)
    pushed, unheard, sent = [], [], []

    def deaf_to_moves(socket):
        far = socket.connect_to_server()
        socket.on_message(lambda text: unheard.append(text) if "moves" in text else far.send(text))
        far.on_message(lambda push: (socket.send(push), pushed.append(push)))

    laptop.route_web_socket("**/live", deaf_to_moves)
    open_seat(laptop, table, 0)
    until(lambda: laptop.title() and pushed)

    def unreliable(route):
        sent.append(route.request.post_data_json)
        if len(sent) == 2:
            return route.fulfill(status=503, body="<h1>Bad gateway</h1>")
        if len(sent) == 3:
            route.fetch()
        return route.abort() if len(sent) < 4 else route.continue_()

    laptop.route("**/moves", unreliable)
    take_card(laptop)

    assert sent == [sent[0]] * 4
    assert [json.loads(text) for text in unheard] == sent[:1]
    assert table.get()["view"]["to_act"] == [1, 2]
    expect(laptop.locator(".notice-offline, .toast")).to_have_count(0)


def test_a_slow_move_shows_as_pending_and_cannot_be_sent_twice(server, laptop):
    table = aztec_table(server)
    mute_socket(laptop)
    open_seat(laptop, table, 0)
    held = []
    laptop.route("**/moves", lambda route: held.append(route))

    with moving(laptop):
        with laptop.expect_request("**/moves"):
            gold_button(laptop).click()
        expect(gold_button(laptop)).to_have_attribute("aria-busy", "true")
        gold_button(laptop).click(force=True)
        laptop.keyboard.press("Enter")
        held[0].continue_()

    assert len(held) == 1


def test_a_refused_move_shows_its_reason_in_the_players_language(server, phone):
    table = aztec_table(server)
    mute_socket(phone)
    open_seat(phone, table, 0)
    illegal = {"prompt": table.prompt(0)["id"], "move": "accuse 0"}
    reason = server.http.post(
        f"api/tables/{table.id}/moves",
        json=illegal,
        headers={"Authorization": f"Bearer {table.tokens[0]}", "Accept-Language": "fr"},
    ).json()["message"]
    phone.route("**/moves", lambda route: route.continue_(post_data=illegal), times=1)

    gold_button(phone).tap()

    expect(phone.locator(".toast")).to_have_text(reason)
    take_card(phone)


def test_a_phone_that_wakes_catches_up(server, phone):
    table = aztec_table(server)
    mute_socket(phone)
    open_seat(phone, table)
    expect(phone).to_have_title("On attend Zoé, Max et Inès · Aztec · Tablée")
    # With its timers gone, only waking can make the page ask again.
    phone.evaluate("() => { for (let id = setInterval(() => {}); id; id--) clearInterval(id) }")

    table.play(0)
    table.play(1)
    wake(phone)

    expect(phone).to_have_title("Inès joue · Aztec · Tablée")


def test_without_a_socket_the_page_polls_and_fetches_the_log_that_it_missed(server, laptop):
    table = aztec_table(server)
    mute_socket(laptop)
    open_seat(laptop, table)

    for seat in (0, 1, 2) * 2:
        table.play(seat)

    expect(laptop.locator(".log > li")).to_have_count(len(table.log()))


def test_an_open_page_carries_on_after_the_server_is_killed(tmp_path, laptop):
    with running_server(tmp_path) as server:
        table = aztec_table(server)
        open_seat(laptop, table, 0)
        await_turn(laptop)
        expect(gold_button(laptop)).to_be_enabled()

        server.kill()
        expect(laptop.locator(".notice-offline")).to_contain_text("cannot be reached")
        with moving(laptop):
            gold_button(laptop).click()
            expect(laptop.locator(".notice-offline")).to_contain_text("Your move will be sent")
            server.start()

        expect(laptop.locator(".notice-offline")).to_have_count(0)
        table.play(1)
        expect(laptop).to_have_title("Inès is playing · Aztec · Tablée")


def test_a_damaged_table_says_so_and_can_be_closed(server, laptop):
    table = aztec_table(server)
    with opened(url_of(server.settings)) as engine, engine.begin() as connection:
        connection.execute(entries.update().where(entries.c.table_id == table.id), {"steps": "?"})

    open_seat(laptop, table, 0)

    expect(laptop.get_by_role("alert")).to_contain_text("record is damaged")
    button(laptop, "Close the table").click()
    button(sheet(laptop), "Close the table").click()
    expect(button(laptop, "Close the table")).to_have_count(0)
    assert table.get()["closed"]


def lose_the_first_reply(page, pattern):
    def lose(route):
        route.fetch()
        route.abort()

    page.route(pattern, lose, times=1)


@pytest.mark.parametrize("detour", ["reload", "home"])
def test_a_move_confirmed_during_a_cut_outlives_its_page(server, laptop, detour):
    table = aztec_table(server)
    mute_socket(laptop)
    open_seat(laptop, table, 0)
    laptop.route("**/moves", lambda route: route.abort())
    gold_button(laptop).click()
    expect(laptop.locator(".notice-offline")).to_contain_text("Your move will be sent")

    if detour == "home":
        laptop.get_by_role("link", name="Tablée: home").click()
        expect(laptop.get_by_role("heading", name="Open a table")).to_be_visible()
    else:
        laptop.reload()
    expect(laptop.locator(".notice-offline")).to_contain_text("Your move will be sent")
    laptop.unroute("**/moves")

    expect(laptop.locator(".notice-offline")).to_have_count(0)
    assert table.get()["view"]["to_act"] == [1, 2]


def test_a_join_and_a_message_whose_replies_are_lost_land_once(server, laptop):
    table = server.open_table()
    visit(laptop, server.url, f"t/{table.id}?invite={table.invite}")
    lose_the_first_reply(laptop, "**/seats")
    lose_the_first_reply(laptop, "**/chat")

    button(laptop, "Take a seat").click()
    expect(laptop.locator(".action-say")).to_contain_text("You are seated")
    laptop.get_by_role("textbox", name="Your message").fill("Bonsoir")
    button(laptop, "Send").click()

    expect(laptop.get_by_role("textbox", name="Your message")).to_have_value("")
    assert [said["text"] for said in table.get()["chat"]] == ["Bonsoir"]


def test_a_setting_that_the_server_never_got_goes_back(server, laptop):
    table = server.open_table()
    open_seat(laptop, table, 0)
    settings = [
        laptop.get_by_role("checkbox", name="List on the home page"),
        laptop.get_by_role("radio", name="Live"),
        laptop.get_by_role("radio", name="4", exact=True),
    ]
    expect(settings[0]).to_be_visible()
    laptop.route(f"**/{table.id}", lambda route: route.abort())

    for setting in settings:
        setting.click()
        expect(setting).not_to_be_checked()
    expect(laptop.locator(".toast")).to_contain_text("cannot be reached")


def test_an_open_pages_clock_gets_back_the_time_that_the_server_was_down(tmp_path, laptop):
    with running_server(tmp_path) as server:
        table = aztec_table(server, move_seconds=600)
        open_seat(laptop, table, 0)
        clock = laptop.get_by_role("timer").first
        expect(clock).to_contain_text("9:")

        server.kill()
        with opened(url_of(server.settings)) as engine, engine.begin() as connection:
            connection.execute(site.update().values(alive_at=site.c.alive_at - 3600))
        server.start()

        expect(clock).to_contain_text("1 h")
