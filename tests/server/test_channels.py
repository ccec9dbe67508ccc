"""Alerts that belong to a person, against stand-ins for each service and a real SMTP server."""

import email
import email.policy
import json
import re
import socket

import pytest
from aiosmtpd.controller import Controller
from apprise.plugins import discord, ntfy, slack, telegram

from tablee.server.errors import CannotRun
from tablee.server.services.relay import Relay
from tablee.server.settings import Settings
from tests.server.people import PASSWORD, Someone, beat, game_between, guest, member, sign_in
from tests.server.push_service import running_service
from tests.server.scenes import refusal
from tests.server.support import Seats, ok, until

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:apprise")

WAIT = 10
ADDRESSES = {
    "ntfy": "my-topic",
    "discord": "https://discord.com/api/webhooks/123456/sEcReT-token",
    "slack": "https://hooks.slack.com/services/T0001/B0001/sEcReTtoken",
    "telegram": "123456:sEcReT-token/987654",
}
SLY = "@everyone <!here> *b* [a](http://x.org)"


@pytest.fixture
def service(monkeypatch):
    """Every service's own host is replaced by this one."""
    monkeypatch.setenv("no_proxy", "*")
    with running_service() as service:
        service.status = 200
        monkeypatch.setattr(ntfy.NotifyNtfy, "cloud_notify_url", f"{service.origin}/ntfy")
        monkeypatch.setattr(discord.NotifyDiscord, "notify_url", f"{service.origin}/discord")
        monkeypatch.setattr(slack.NotifySlack, "webhook_url", f"{service.origin}/slack")
        monkeypatch.setattr(telegram.NotifyTelegram, "notify_url", f"{service.origin}/telegram")
        yield service


@pytest.fixture
def server(start_server, service):
    address = "https://club.example/play"
    server = start_server(push_services=service.origin, alert_seconds=WAIT)
    server.sql(f"UPDATE site SET address = '{address}'")
    return server


def add(person, service, address=None):
    made = person.post("me/channels", service=service, address=address or ADDRESSES[service])
    return ok(made, 201)["channels"][-1]


def state(person):
    return person.get("me/channels")["channels"][0]["state"]


@pytest.mark.parametrize("name", ADDRESSES)
def test_a_wait_is_told_once_with_a_link_and_names_that_stay_text(server, service, name):
    service.reply = b"ok" if name == "slack" else b"{}"
    zoe = guest(server)
    channel = add(zoe, name)
    table = game_between(zoe, guest(server, SLY))

    server.wait(WAIT)
    server.wait(100)

    ((_, body),) = service.received
    sent = json.dumps(json.loads(body), ensure_ascii=False)
    assert service.paths[0].startswith(f"/{name}")
    assert f"https://club.example/play/#/t/{table.id}" in sent
    assert "Your turn" in sent
    assert "everyone" in sent
    for unsafe in ("@everyone", "<!here", "*b*", "](", "x.org", table.invite, zoe.token):
        assert unsafe not in sent
    assert "sEcReT" not in str(channel)


def test_a_new_channel_tells_of_a_wait_that_is_already_open_and_the_others_do_not(server, service):
    zoe = guest(server)
    table = game_between(zoe, guest(server, "Max"))
    server.wait(WAIT)
    version = table.get()["version"]

    for name in ("ntfy", "discord", "ntfy"):
        add(zoe, name)
        server.wait(WAIT)

    assert [path.split("/")[1] for path in service.paths] == ["ntfy", "discord"]
    assert table.get()["version"] == version


@pytest.mark.parametrize("way", ["adopted", "brought"])
def test_a_seat_that_changes_hands_while_it_is_awaited_is_told(server, service, way):
    zoe, passing = member(server), guest(server, "Z")
    add(zoe, "ntfy")
    made = ok(passing.post("tables", game="carcassonne", players=2, shuffle=False), 201)
    table = Seats(server, made["id"], made["invite"], [made["token"]])
    table.join("Max")
    ok(table.post("/start", 0))
    server.wait(WAIT)

    if way == "adopted":
        ok(zoe.post("me/seats", tables=[{"id": table.id, "token": made["token"]}]))
    else:
        ok(passing.post("sign-in", name="Zoé", password=PASSWORD, bring=True))
    server.wait(WAIT)

    assert len(service.received) == 1


def test_a_failing_service_is_retried_then_shown_as_failing_until_it_works(server, service):
    zoe = guest(server)
    channel = add(zoe, "ntfy", f"{service.origin}/topic")
    game_between(zoe, guest(server, "Max"))
    service.status = 500

    for seconds in (WAIT, 5, 10):
        server.wait(seconds)
    assert (len(service.received), state(zoe)) == (3, "ready")
    server.wait(20)
    assert state(zoe) == "failing"

    service.status = 200
    ok(zoe.post(f"me/channels/{channel['id']}/test"))
    assert state(zoe) == "ready"


def test_a_redirect_is_not_followed(server, service):
    zoe = guest(server)
    channel = add(zoe, "ntfy")
    service.status = 307

    ok(zoe.post(f"me/channels/{channel['id']}/test"))

    assert (len(service.received), state(zoe)) == (1, "failing")


def test_an_address_that_a_player_makes_up_is_refused(server):
    zoe, other = guest(server), guest(server, "Max")
    for service, address, code in [
        ("ntfy", "https://host.invalid/topic", "unlisted_service"),
        ("ntfy", "https://ntfy.sh@host.invalid/topic", "bad_address"),
        ("ntfy", "topic?attach=file", "bad_address"),
        ("discord", "https://discord.com.invalid/api/webhooks/1/a", "bad_address"),
        ("slack", "https://hooks.slack.com/services/a/b/../c", "bad_address"),
        ("telegram", "1:a/@name?template=x", "bad_address"),
        ("mail", "zoe@example.org", "unlisted_service"),
        ("push", "https://host.invalid/", "unlisted_service"),
    ]:
        assert refusal(zoe.post("me/channels", service=service, address=address)) == (422, code)
    theirs = add(other, "ntfy")["id"]

    assert refusal(zoe.post(f"me/channels/{theirs}/test")) == (404, "no_such_channel")


def test_a_device_is_pushed_for_every_table_until_it_is_signed_out(server, service):
    laptop, rival = member(server), guest(server, "Max")
    phone = Someone(server, ok(sign_in(server)))
    subscription = {"endpoint": f"{service.origin}/phone", "keys": service.keys}
    ok(phone.send("PUT", "me/push", subscription))
    tables = [game_between(laptop, rival).id for _ in range(2)]

    server.wait(WAIT)
    assert sorted(service.decrypt(body)["table"] for _, body in service.received) == sorted(tables)

    ok(phone.post("sign-out"))
    game_between(laptop, rival)
    server.wait(WAIT)
    assert len(service.received) == 2


def test_a_challenge_is_told_once(server, service):
    zoe, rival = guest(server), guest(server, "Max")
    beat(zoe, rival)
    add(rival, "ntfy")
    table = zoe.open_table()

    for _ in range(2):
        ok(table.post("/challenges", 0, person=rival.id))
        server.run(server.node.alerts.jobs.finish())

    ((_, body),) = service.received
    assert "Zoé invites you to a game." in json.loads(body)["message"]


class Mailbox(list):
    async def handle_DATA(self, _server, _session, envelope):
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        self.append((envelope.rcpt_tos, message))
        return "250 OK"


def test_mail_waits_for_its_address_to_be_confirmed(start_server, request):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    smtp = Controller(mailbox := Mailbox(), "127.0.0.1", port, server_hostname="localhost")
    smtp.start()
    request.addfinalizer(smtp.stop)
    server = start_server(
        mail_server=f"smtp://127.0.0.1:{port}", mail_from="club@example.org", alert_seconds=WAIT
    )
    zoe, rival = guest(server), guest(server, "<b>Max</b>")
    two = zoe.post("me/channels", service="mail", address="zoe@example.org,max@example.org")
    assert refusal(two) == (422, "bad_address")
    path = f"me/channels/{add(zoe, 'mail', ' zoe@example.org ')['id']}"
    game_between(zoe, rival)
    server.wait(WAIT)

    ((_, first),) = mailbox
    assert refusal(zoe.post(f"{path}/test")) == (409, "unconfirmed")
    assert refusal(zoe.post(f"{path}/confirm", code="AAAA-AAAA")) == (422, "bad_confirmation")
    ok(zoe.post(f"{path}/confirm", code=re.search(r"\w{4}-\w{4}", first.get_content())[0].lower()))
    game_between(zoe, rival)
    server.wait(WAIT)

    recipients, alert = until(lambda: mailbox[1:])[0]
    assert (recipients, alert["Subject"]) == (["zoe@example.org"], "Your turn")
    assert "club@example.org" in alert["From"]
    assert alert.get_content_type() == "text/plain"
    assert "Zoé, <b>Max</b>" in alert.get_content()


@pytest.mark.parametrize(
    ("address", "flag"),
    [("mail.example.org", "--mail-server"), ("smtp://mail.example.org", "--mail-from")],
)
def test_a_mail_server_that_cannot_work_is_refused_at_the_start(address, flag):
    with pytest.raises(CannotRun, match=flag):
        Relay(Settings(mail_server=address))
