import json
import re
import time
from base64 import urlsafe_b64decode
from email.utils import formatdate
from types import SimpleNamespace

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.hashes import SHA256

from tablee.server.errors import CannotRun, Refused
from tablee.server.services import vapid
from tablee.server.services.push import Pusher
from tablee.server.settings import Settings
from tablee.server.table.model import Subscription
from tests.server.push_service import running_service
from tests.server.scenes import PLACE, finish_turn, first_tile, refusal, undo
from tests.server.support import ok, pushed

WAIT = 10


@pytest.fixture
def service(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with running_service() as service:
        yield service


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


def claims_in(authorization):
    """Checks the signature as a push service does (RFC 8292, section 3)."""
    token, key = authorization.removeprefix("vapid t=").split(",k=")
    signed, _, signature = token.rpartition(".")
    header, claims = (json.loads(urlsafe_b64decode(part + "==")) for part in signed.split("."))
    numbers = urlsafe_b64decode(signature + "==")
    ec.EllipticCurvePublicKey.from_encoded_point(
        ec.SECP256R1(), urlsafe_b64decode(key + "==")
    ).verify(
        encode_dss_signature(int.from_bytes(numbers[:32]), int.from_bytes(numbers[32:])),
        signed.encode(),
        ec.ECDSA(SHA256()),
    )
    assert header["alg"] == "ES256"
    return claims


def test_pushes_are_urgent_share_a_token_and_last_as_long_as_the_clock(start_server, service):
    contact = "https://example.org/club/contact"
    server = start_server(push_services=service.origin, alert_seconds=WAIT, push_contact=contact)
    timed, untimed = server.seed(first_tile(), move_seconds=60), server.seed(first_tile())
    ok(service.subscribe(timed, 0))
    server.wait(WAIT)
    ok(service.subscribe(untimed, 0))
    server.wait(WAIT)

    (first, _), (second, _) = service.received
    assert (first["Urgency"], first["Content-Encoding"]) == ("high", "aes128gcm")
    assert (first["TTL"], second["TTL"]) == (str(60 - WAIT), str(24 * 3600))
    assert re.fullmatch("[A-Za-z0-9_-]{1,32}", first["Topic"])
    assert first["Topic"] != second["Topic"]
    assert timed.id not in str(first)
    assert first["Authorization"] == second["Authorization"]
    claims = claims_in(first["Authorization"])
    assert claims["sub"] == contact
    assert time.time() < claims["exp"] <= time.time() + 24 * 3600


def test_a_token_is_for_one_service_and_is_renewed_before_it_expires(monkeypatch):
    clock = SimpleNamespace(time=lambda: now)
    monkeypatch.setattr(vapid, "time", clock)
    identity, tokens = vapid.Identity("mailto:me@example.org"), set()

    for hour in range(48):
        now = 1_700_000_000 + hour * 3600
        for origin in ("https://a.example", "https://b.example"):
            tokens.add(token := identity.authorization(origin))
            assert claims_in(token)["aud"] == origin
            assert claims_in(token)["exp"] >= now + 3600

    assert len(tokens) == 2 * 5


@pytest.mark.parametrize("contact", ["me@example.org", "http://example.org", "mailto: <a@b.c>", ""])
def test_a_contact_that_services_would_refuse_is_refused_at_the_start(contact):
    with pytest.raises(CannotRun, match="--push-contact"):
        Pusher(None, Settings(push_contact=contact))


@pytest.mark.parametrize("status", [429, 500, 503, None])
def test_a_busy_service_is_tried_again_for_that_device_alone(server, service, status):
    table = server.seed(first_tile())
    service.troubles["/phone"] = [(status, None)] * 2
    ok(service.subscribe(table, 0, "/phone"))
    ok(service.subscribe(table, 0, "/laptop"))

    server.wait(WAIT)
    server.restart()
    for seconds in (5, 10, 100):
        server.wait(seconds)

    assert sorted(service.paths) == ["/laptop", "/phone", "/phone", "/phone"]


@pytest.mark.parametrize("as_date", [False, True])
def test_no_table_pushes_before_retry_after(server, service, as_date):
    first, second = server.seed(first_tile()), server.seed(first_tile())
    date = formatdate(server.time + WAIT + 40, usegmt=True)
    service.troubles["/inbox"] = [(429, date if as_date else "40")]
    ok(service.subscribe(first, 0))
    server.wait(WAIT)
    ok(service.subscribe(second, 0))

    server.wait(WAIT)
    server.wait(40 - WAIT - 1)
    assert len(service.received) == 1
    server.wait(1)

    tables = [service.decrypt(body)["table"] for _, body in service.received[1:]]
    assert sorted(tables) == sorted([first.id, second.id])


def test_retries_end_with_the_prompt(server, service):
    table = server.seed(first_tile())
    service.status = 503
    ok(service.subscribe(table, 0))
    server.wait(WAIT)

    finish_turn(table, 0)
    server.wait(60)

    assert len(service.received) == 1


def test_a_device_is_turned_off_or_renewed_without_the_others(server, service):
    table = server.seed(first_tile())
    for path in ("/phone", "/laptop", "/tablet"):
        ok(service.subscribe(table, 0, path))

    ok(service.subscribe(table, 0, "/new-tablet", replaces=f"{service.origin}/tablet"))
    assert ok(table.send("DELETE", "/push", 0, {"endpoint": f"{service.origin}/laptop"}))["alerts"]
    server.wait(WAIT)

    assert sorted(service.paths) == ["/new-tablet", "/phone"]
    assert not ok(table.send("DELETE", "/push", 0))["alerts"]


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
