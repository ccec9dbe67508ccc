"""Which `Host` and `Origin` a server answers. Every request goes to our own server, on loopback."""

import socket

import pytest
from websockets.exceptions import InvalidStatus

from tablee.server.errors import CannotRun
from tablee.server.http.sites import Sites
from tablee.server.settings import Settings
from tests.server.scenes import first_tile, refusal
from tests.server.support import ok, pushed

TABLE = {"game": "carcassonne", "players": 2, "name": "Zoé"}
# What the manual's nginx adds.
NGINX = {"Host": "example.org", "X-Forwarded-For": "127.0.0.2"}


def listing(server, host, **headers):
    return server.http.get("api/tables", headers={"Host": host, **headers})


def making(server, origin, **headers):
    return server.http.post("api/tables", json=TABLE, headers={"Origin": origin, **headers})


def test_a_server_answers_to_its_own_names_and_to_numbers(start_server, monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "Salon")
    monkeypatch.setattr(socket, "getfqdn", lambda: "salon.example.net")
    server = start_server()
    ours = "localhost:8000 LOCALHOST. a.localhost 192.168.1.20:8000 [::1]:8000 salon:8000"
    ours += " Salon.local:8000 salon.home salon.lan salon.example.net"
    others = "other.example salon.other.example localhost.other.example 127.0.0.1.other.example"
    others += " other.example:8000 localhost@other.example notlocalhost ["

    assert {listing(server, host).status_code for host in ours.split()} == {200}
    assert {refusal(listing(server, host)) for host in others.split()} == {(421, "unknown_host")}
    assert server.http.get("", headers={"Host": "other.example"}).status_code == 421


def test_a_refusal_names_the_settings_that_allow_a_name_and_they_do(start_server):
    names = {"base_url": "https://jeux.example/a/", "allow_host": "tablée.example, *.club.example"}
    server = start_server(**names)

    message = listing(server, "other.example:8000").json()["message"]

    assert all(word in message for word in ("other.example", "--allow-host", "--base-url"))
    for host in ("jeux.example", "xn--table-esa.example:8000", "a.club.example"):
        ok(listing(server, host))
    assert listing(server, "notclub.example").status_code == 421


@pytest.mark.parametrize(
    "wrong", [{"allow_host": "a b"}, {"allow_host": "*"}, {"base_url": "example.org"}]
)
def test_a_setting_that_is_no_name_is_refused(wrong):
    with pytest.raises(CannotRun, match=next(iter(wrong)).replace("_", "-")):
        Sites(Settings(**wrong))


def test_another_sites_page_changes_nothing(start_server):
    server = start_server()
    own = server.url.rstrip("/")

    for origin in ("https://other.example", "null", "http://127.0.0.1:1", "http://127.0.0.1", ""):
        headers = {"Origin": origin, "Content-Type": "text/plain"}
        upload = server.http.post("api/records", content=first_tile(), headers=headers)
        assert refusal(upload) == refusal(making(server, origin)) == (403, "foreign_origin")

    assert server.node.store.engine.connect().exec_driver_sql("SELECT * FROM tables").all() == []
    ok(making(server, own), 201)
    ok(making(server, "null", **{"Sec-Fetch-Site": "same-origin"}), 201)


def test_another_sites_page_opens_no_socket(server, caplog):
    table = server.open_table()

    with pytest.raises(InvalidStatus) as refused, table.socket(origin="https://other.example"):
        pass

    assert refused.value.response.status_code == 403
    with table.socket(origin=server.url.rstrip("/")) as own:
        assert pushed(own)["id"] == table.id
    assert caplog.text == ""


def test_a_socket_under_an_unknown_name_is_refused(server):
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13"}
    upgrade |= {"Sec-WebSocket-Key": "A" * 22 + "==", "Host": "other.example"}

    reply = server.http.get(f"api/tables/{server.open_table().id}/live", headers=upgrade)

    assert refusal(reply) == (421, "unknown_host")


def test_the_named_proxy_vouches_for_its_name_and_nobody_else_does(start_server):
    server, without = start_server(proxy="127.0.0.1"), start_server(proxy="127.0.0.9")
    direct = {**NGINX, "Host": f"example.org:{server.http.base_url.port}"}

    ok(making(server, "https://example.org", **NGINX), 201)
    ok(making(server, "https://example.org:8443", **NGINX), 201)
    assert making(server, "https://other.example", **NGINX).status_code == 403
    assert making(without, "https://example.org", **NGINX).status_code == 421
    assert listing(server, "example.org").status_code == 421
    assert server.http.get("api/tables", headers=direct).status_code == 421


def test_the_base_url_is_an_origin_even_if_a_proxy_rewrites_the_host(start_server):
    server = start_server(base_url="https://example.org:443/games")

    ok(making(server, "https://example.org"), 201)
    assert making(server, "http://example.org").status_code == 403
