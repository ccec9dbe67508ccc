"""Web Push and the installed site, with a stand-in for the browser's subscription."""

import json

from playwright.sync_api import expect

from tests.browser.app.support import aztec_table, open_menu
from tests.browser.support import open_seat
from tests.server.support import until

SUBSCRIPTION = {"endpoint": "http://127.0.0.1/push", "keys": {"p256dh": "key", "auth": "secret"}}


def test_an_iphone_can_read_why_it_has_no_alerts(server, phone):
    phone.add_init_script("delete window.PushManager")
    open_seat(phone, aztec_table(server), 0)

    menu = open_menu(phone).locator(".sheet-body")

    expect(menu).to_contain_text("Sur iPhone, ajoutez")
    assert menu.evaluate("menu => menu.scrollWidth - menu.clientWidth") == 0


def test_alerts_subscribe_each_seat_and_show_what_the_server_pushes(server, new_page):
    table = aztec_table(server)
    page = new_page(service_workers="allow", permissions=["notifications"])
    page.add_init_script(
        f"""PushManager.prototype.subscribe = async ({{ applicationServerKey }}) => {{
            window.serverKey = applicationServerKey;
            return {{ toJSON: () => ({json.dumps(SUBSCRIPTION)}) }};
        }}"""
    )
    page.route("**/push", lambda route: route.fulfill(json=table.get(0)))
    open_seat(page, table, 0)

    with page.expect_request("**/push") as sent:
        open_menu(page).get_by_role("checkbox", name="Alert me").click()

    assert sent.value.post_data_json == {**SUBSCRIPTION, "language": "en"}
    assert sent.value.headers["authorization"] == f"Bearer {table.tokens[0]}"
    assert page.evaluate("serverKey") == server.http.get("api/server").json()["push_key"]
    expect(page.get_by_role("checkbox", name="Alert me")).to_be_checked()

    devtools = page.context.new_cdp_session(page)
    workers = []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda update: workers.extend(update["registrations"]),
    )
    devtools.send("ServiceWorker.enable")
    until(lambda: page.title() and workers)
    alert = {"title": "Your turn", "body": "At the table: Max", "table": table.id}
    push = {
        "origin": server.url,
        "registrationId": workers[0]["registrationId"],
        "data": json.dumps(alert),
    }
    shown = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
        .map(({ title, body, data }) => ({ title, body, table: data.table }))"""

    def alerts_after_a_push():
        # A busy Chromium sometimes loses one. Pushes for one table replace each other.
        devtools.send("ServiceWorker.deliverPushMessage", push)
        return page.evaluate(shown)

    assert until(alerts_after_a_push) == [alert]

    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in json.loads(manifest["data"])["icons"]:
        assert server.http.get(icon["src"]).headers["content-type"] == icon["type"]
