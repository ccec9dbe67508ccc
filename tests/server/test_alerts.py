import json
import os
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, HTTPServer

import http_ece
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tablee.server.errors import Refused
from tablee.server.push import Pusher
from tablee.server.settings import Settings
from tablee.server.table.model import Subscription
from tests.server.scenes import PLACE, finish_turn, first_tile, refusal, undo
from tests.server.support import ok, pushed

WAIT = 10


class PushService(HTTPServer):
    """A stand-in for a browser's push service, with the browser's keys."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Inbox)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.status = 201
        self.received = []
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.keys = {"p256dh": encoded(point), "auth": encoded(self._auth)}

    def subscribe(self, table, who, **more):
        body = {"endpoint": f"{self.origin}/inbox", "keys": self.keys, **more}
        return table.send("PUT", "/push", who, body)

    def decrypt(self, body):
        return json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth))


class Inbox(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.received.append((self.headers, body))
        self.send_response(self.server.status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()

    def log_message(self, *_):
        pass


def encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


@pytest.fixture
def service(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with PushService() as service:
        threading.Thread(target=service.serve_forever, args=(0.01,), daemon=True).start()
        yield service
        service.shutdown()


@pytest.fixture
def server(start_server, service):
    return start_server(push_services=service.origin, alert_seconds=WAIT)


def test_an_unanswered_turn_is_pushed_once_even_with_a_tab_open(server, service):
    table = server.seed(first_tile())
    assert ok(service.subscribe(table, 1, language="fr-FR"))["alerts"]
    finish_turn(table, 0)

    with table.socket(1) as idle:
        before = pushed(idle)
        server.wait(WAIT - 1)
        assert service.received == []
        server.wait(1)
        server.wait(90)

    ((headers, body),) = service.received
    assert service.decrypt(body)["title"] == "À vous de jouer"
    assert service.decrypt(body)["table"] == table.id
    assert int(headers["TTL"]) > 0
    token, key = headers["Authorization"].removeprefix("vapid t=").split(",k=")
    assert json.loads(urlsafe_b64decode(token.split(".")[1] + "=="))["aud"] == service.origin
    assert key == ok(server.http.get("api/server"))["push_key"]
    assert table.get(1) == before


def test_a_turn_that_is_answered_or_undone_is_not_pushed(server, service):
    answered, undone = server.seed(first_tile()), server.start_table("pillars")
    ok(service.subscribe(answered, 0))
    ok(service.subscribe(undone, 1))
    finish_turn(answered, 0)
    undone.play(0)
    ok(undo(undone, 0))

    server.wait(2 * WAIT)

    assert service.received == []


def test_the_key_and_a_due_alert_survive_a_restart(server, service):
    table = server.seed(first_tile())
    key = ok(server.http.get("api/server"))["push_key"]
    ok(service.subscribe(table, 0))

    server.restart()
    server.wait(WAIT)

    assert len(service.received) == 1
    assert ok(server.http.get("api/server"))["push_key"] == key


def test_a_redirect_is_not_followed_and_a_dead_subscription_is_dropped(server, service):
    table = server.seed(first_tile())
    ok(service.subscribe(table, 0))

    service.status = 307
    server.wait(WAIT)
    assert (len(service.received), table.get(0)["alerts"]) == (1, True)

    service.status = 410
    table.play(0, PLACE)
    server.wait(WAIT)
    assert (len(service.received), table.get(0)["alerts"]) == (2, False)


def test_a_service_that_the_owner_did_not_list_and_bad_keys_are_refused(start_server, service):
    table = start_server().seed(first_tile())
    listed = start_server(push_services=service.origin).seed(first_tile())
    bad_keys = {"p256dh": "AAAA", "auth": "é"}

    assert refusal(service.subscribe(table, 0)) == (422, "bad_push_service")
    assert refusal(service.subscribe(listed, 0, keys=bad_keys)) == (422, "bad_push_keys")


@pytest.mark.parametrize(
    ("endpoint", "known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c_d", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com.invalid/a", False),
        ("https://fcm.googleapis.com@host.invalid/a", False),
        ("https://host.invalid\\.push.apple.com/a", False),
    ],
)
def test_which_endpoints_belong_to_the_browsers(service, endpoint, known):
    """A check of the text alone: nothing is stored, and nothing is sent."""
    try:
        Pusher(None, Settings()).check(Subscription(endpoint, **service.keys, language="en"))
    except Refused:
        assert not known
    else:
        assert known
