"""Web Push, the installed site and other services, each against a stand-in."""

import json
import re
from email import message_from_string, policy

import pytest
from aiosmtpd.controller import Controller
from playwright.sync_api import expect

from tests.browser.app.support import aztec_table, button, open_menu, sheet
from tests.browser.support import assert_accessible, become, open_seat, visit
from tests.server.local import LocalServer
from tests.server.postgres import free_port
from tests.server.push_service import running_service
from tests.server.support import until

SUBSCRIPTION = {"endpoint": "http://127.0.0.1/push", "keys": {"p256dh": "key", "auth": "secret"}}


def test_an_iphone_can_read_why_it_has_no_alerts(server, phone):
    phone.add_init_script("delete window.PushManager")
    open_seat(phone, aztec_table(server), 0)

    menu = open_menu(phone).locator(".sheet-body")

    expect(menu).to_contain_text("Sur iPhone, ajoutez")
    assert menu.evaluate("menu => menu.scrollWidth - menu.clientWidth") == 0


def test_alerts_subscribe_the_device_and_show_what_the_server_pushes(server, new_page):
    table = aztec_table(server)
    page = new_page(service_workers="allow", permissions=["notifications"])
    page.add_init_script(
        f"""PushManager.prototype.subscribe = async ({{ applicationServerKey }}) => {{
            window.serverKey = applicationServerKey;
            return {{ toJSON: () => ({json.dumps(SUBSCRIPTION)}) }};
        }}"""
    )
    page.route("**/push", lambda route: route.fulfill(json={}))
    open_seat(page, table, 0)

    with page.expect_request("**/push") as sent:
        open_menu(page).get_by_role("checkbox", name="Alert me").click()

    assert sent.value.post_data_json == {**SUBSCRIPTION, "language": "en"}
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


@pytest.fixture
def service(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with running_service() as service:
        yield service


@pytest.fixture
def pushing(tmp_path, service):
    server = LocalServer(tmp_path, push_services=service.origin, alert_seconds=5).start()
    yield server
    server.stop()


def subscribed_to(service, path):
    """A script that makes a page or a worker hold a subscription at our own service."""
    subscription = json.dumps({"endpoint": service.origin + path, "keys": service.keys})
    return f"""{{
        const held = {{ ...{subscription}, toJSON: () => ({subscription}), unsubscribe() {{}} }};
        PushManager.prototype.subscribe = PushManager.prototype.getSubscription = async () => held;
    }}"""


def device_with_alerts(new_page, table, service, path):
    page = new_page(service_workers="allow", permissions=["notifications"])
    page.add_init_script(subscribed_to(service, path))
    open_seat(page, table, 0)
    with page.expect_response("**/push"):
        open_menu(page).get_by_role("checkbox", name="Alert me").click()
    until(lambda: page.evaluate("localStorage.getItem('tablee:/:alerts')") == "true")
    for seat in range(3):  # A wait that begins once the seat is a person's.
        table.play(seat)
    return page


def worker_of(page):
    return until(lambda: page.title() and page.context.service_workers)[0]


def fire(worker, name, details="{}"):
    worker.evaluate(
        f"""() => new Promise((waitUntil) =>
            dispatchEvent(Object.assign(new Event("{name}"), {{ waitUntil }}, {details})))"""
    )


def test_turning_alerts_off_on_one_device_leaves_the_others(pushing, service, new_page):
    table = aztec_table(pushing)
    laptop = device_with_alerts(new_page, table, service, "/laptop")
    assert service.subscribe(table, 0, "/phone").is_success

    with laptop.expect_response("**/push"):
        laptop.get_by_role("checkbox", name="Alert me").click()
    pushing.wait(5)

    assert service.paths == ["/phone"]


@pytest.mark.parametrize("announced", [True, False])
def test_a_subscription_that_the_browser_replaces_is_renewed(pushing, service, new_page, announced):
    table = aztec_table(pushing)
    page = device_with_alerts(new_page, table, service, "/old")

    with page.context.expect_event("response", lambda reply: reply.url.endswith("/push")) as told:
        if announced:
            worker = worker_of(page)
            page.goto("about:blank")
            worker.evaluate(f"() => {subscribed_to(service, '/new')}")
            fire(worker, "pushsubscriptionchange")
        else:
            page.add_init_script(subscribed_to(service, "/new"))
            page.reload()
    assert told.value.ok
    pushing.wait(5)

    assert service.paths == ["/new"]


def test_a_tap_on_an_alert_goes_by_where_each_tab_is_now(server, new_page):
    table = aztec_table(server)
    wandered = new_page(service_workers="allow")
    open_seat(wandered, table, 0)
    worker = worker_of(wandered)
    wandered.reload()
    wandered.evaluate("location.hash = '#/credits'")
    arrived = wandered.context.new_page()
    arrived.goto(f"{server.url}?arrived")
    expect(arrived.locator("#app *").first).to_be_attached()
    arrived.evaluate(f"location.hash = '#/t/{table.id}'")
    # Only a real tap may move the focus. A busy machine must not pass for a frozen tab.
    worker.evaluate(
        """() => {
            WindowClient.prototype.focus = function () { self.focused = this.url };
            self.setTimeout = () => {};
        }"""
    )
    tap = f"{{ notification: {{ close() {{}}, data: {{ table: '{table.id}' }} }} }}"

    wandered.bring_to_front()
    fire(worker, "notificationclick", tap)
    assert "?arrived" in worker.evaluate("self.focused")
    assert wandered.url.endswith("#/credits")

    arrived.close()
    tabs = "clients.matchAll({ includeUncontrolled: true }).then((all) => all.length)"
    until(lambda: worker.evaluate(tabs) == 1)
    fire(worker, "notificationclick", tap)
    expect(wandered).to_have_url(f"{server.url}#/t/{table.id}")


class Mailbox(list):
    async def handle_DATA(self, _server, _session, envelope):
        self.append(envelope.content.decode())
        return "250 OK"


def test_services_are_added_tested_and_shown_as_failing(tmp_path, service, request, laptop):
    smtp = Controller(mailbox := Mailbox(), "127.0.0.1", free_port(), server_hostname="localhost")
    smtp.start()
    request.addfinalizer(smtp.stop)
    mail = {"mail_server": f"smtp://127.0.0.1:{smtp.port}", "mail_from": "club@example.org"}
    server = LocalServer(tmp_path, push_services=service.origin, **mail).start()
    request.addfinalizer(server.stop)
    become(laptop, server.url, "Zoé")
    visit(laptop, server.url, "account")

    def add(name, address):
        button(laptop, "Add a service").click()
        sheet(laptop).get_by_role("radio", name=name).click()
        sheet(laptop).get_by_role("textbox").fill(address)
        button(laptop, "Add").click()

    add("ntfy", f"{service.origin}/topic")
    service.status = 500
    button(laptop, "Send a test").click()
    expect(laptop.locator(".channel .refusal")).to_contain_text("not getting through")
    service.status = 200
    button(laptop, "Send a test").click()
    expect(laptop.locator(".toast")).to_have_text("ntfy: test sent.")
    expect(laptop.locator(".channel .refusal")).to_have_count(0)
    button(laptop, "Remove: ntfy").click()
    expect(laptop.locator(".channel")).to_have_count(0)

    add("E-mail", "zoe@example.org")
    field = laptop.get_by_role("textbox", name="Confirmation code")
    expect(field).to_be_visible()
    assert_accessible(laptop)
    body = message_from_string(mailbox[0], policy=policy.default).get_content()
    field.fill(re.search(r"\w{4}-\w{4}", body)[0])
    button(laptop, "Confirm").click()
    button(laptop, "Send a test").click()
    expect(laptop.locator(".toast")).to_have_text("E-mail: test sent.")
    assert len(mailbox) == 2
    laptop.close()
