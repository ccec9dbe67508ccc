"""`--tunnel`, against a stand-in, and what it shares with `--domain`."""

import os
import re
import signal
import socket
import ssl
import stat

import httpx
import psutil
import pytest

from tablee.server.process import serving
from tablee.server.process.password import kept_password
from tests.server.commands import failure, tablee
from tests.server.internet import Cloudflare, caller
from tests.server.support import ok, running_server, until

pytestmark = pytest.mark.usefixtures("leave_the_tests_logging_alone")

WISH = {"game": "aztec", "players": 3, "name": "Zoé"}


@pytest.fixture
def cloudflare(tmp_path, monkeypatch):
    return Cloudflare(tmp_path / "programs", monkeypatch)


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def announced(server, times=1):
    """The address and the password in the owner's link, once it has been printed so many times."""

    def links():
        return re.findall(r"(https://\S+/)#/enter\?password=(\S+)\n", server.output)[times - 1 :]

    return until(links, "the owner's link")[0]


def through(cloudflare, address, **headers):
    return caller(address, headers=headers, proxy=cloudflare.proxy, verify=False)


def guess_from(cloudflare, address, source, claim):
    """httpx cannot choose the source of a call to a proxy."""
    host = address.split("/")[2]
    edge = ("127.0.0.1", cloudflare.edge["port"])
    with socket.create_connection(edge, source_address=(source, 0)) as line:
        line.sendall(f"CONNECT {host}:443 HTTP/1.1\r\n\r\n".encode())
        line.recv(100)
        with ssl._create_unverified_context().wrap_socket(line) as safe:
            head = f"Host: {host}\r\nTablee-Password: wrong\r\nX-Forwarded-For: {claim}\r\n"
            safe.sendall(f"GET /api/tables HTTP/1.1\r\n{head}\r\n".encode())
            return int(safe.recv(100).split()[1])


def test_an_evening_through_a_tunnel(tmp_path, cloudflare, monkeypatch):
    monkeypatch.setenv("TUNNEL_LOGLEVEL", "debug")
    with running_server(tmp_path, tunnel=True) as server:
        address, password = announced(server)
        origin = {"Origin": address.rstrip("/")}
        friend = through(cloudflare, address, **origin)
        owner = through(cloudflare, address, **origin, **{"Tablee-Password": password})
        described = ok(friend.http.get("api/server"))
        assert (described["base_url"], described["temporary"]) == (address, True)
        assert described["password"]
        assert friend.http.post("api/tables", json=WISH).status_code == 401
        table = owner.open_table()
        table.through(friend).join("Max")
        assert not {"TUNNEL_LOGLEVEL", "TABLEE_DATA"} & set(cloudflare.edge["env"])

        os.kill(cloudflare.edge["pid"], signal.SIGKILL)
        moved, same_password = announced(server, 2)
        assert (moved != address, same_password) == (True, password)
        friend = through(cloudflare, moved, Origin=moved.rstrip("/"))
        assert ok(friend.http.get("api/server"))["base_url"] == moved
        ok(table.through(friend).post("/start", 0))
        link = tablee("tables", "link", table.id, "Max", "--data", server.settings.folder)
        assert link.stdout.startswith(moved)

        keeper = psutil.Process(cloudflare.edge["pid"]).parent()
        keeper.kill()
        until(lambda: not keeper.is_running())
        assert server.stop() == 0
        until(lambda: is_gone(cloudflare.edge["pid"]), "the helper to go")

    assert f"Others join at {address}" in server.output
    assert "█" in server.output
    assert "changes at each start" in server.output
    assert table.id not in server.output
    assert kept_password(server.settings.folder) == password


def test_only_the_helper_is_believed_and_it_goes_with_a_killed_server(tmp_path, cloudflare):
    with running_server(tmp_path, tunnel=True, guesses_per_minute=2) as server:
        address, _ = announced(server)
        claims = [f"203.0.113.{number}" for number in range(3)]

        def guess_here(claim):
            said = {"Tablee-Password": "wrong", "X-Forwarded-For": claim, "CF-Connecting-IP": claim}
            return server.http.get("api/tables", headers=said).status_code

        assert list(map(guess_here, claims)) == [403, 403, 429]
        for source in ("127.0.0.2", "127.0.0.3"):
            replies = [guess_from(cloudflare, address, source, claim) for claim in claims]
            assert replies == [403, 403, 429]

    until(lambda: is_gone(cloudflare.edge["pid"]), "the helper to go")


@pytest.mark.parametrize("chosen", [{"open": True}, {"password": "our own"}])
def test_the_owner_may_choose_the_password_or_none(tmp_path, cloudflare, chosen):
    with running_server(tmp_path, tunnel=True, **chosen) as server:
        until(lambda: "Games are kept in" in server.output)
        given = {"Tablee-Password": chosen.get("password", "")}

        assert ok(server.http.get("api/server"))["password"] == ("password" in chosen)
        ok(httpx.post(f"{server.url}api/tables", json=WISH, headers=given, trust_env=False), 201)

    assert "our own" not in server.output
    assert not (server.settings.folder / "password").exists()


def test_a_made_password_is_five_words_for_the_owners_eyes(tmp_path):
    first = kept_password(tmp_path)
    assert re.fullmatch(r"[a-z]+(-[a-z]+){4}", first)
    assert stat.S_IMODE((tmp_path / "password").stat().st_mode) == 0o600

    (tmp_path / "password").write_text("\n")

    assert kept_password(tmp_path) not in ("", first)


def test_a_tunnel_that_cannot_open_says_why(tmp_path, cloudflare):
    (cloudflare.folder / "offline").touch()

    line = failure(tablee("serve", "--tunnel", "--port", 0, "--data", tmp_path))

    assert line.startswith("cloudflared stopped with status 1: failed to request quick Tunnel")


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--tunnel"], "cloudflared is needed, and is not on the PATH"),
        (["--domain", "games.example.org"], "install caddy"),
        (["--domain", "games.example.org/club"], "--domain takes a name"),
        (["--domain", "192.168.1.20"], "--domain takes a name"),
        (["--domain", "games.example.org", "--tunnel"], "either --tunnel or --domain"),
        (["--tunnel", "--open", "--password", "secret"], "either --open or --password"),
    ],
)
def test_what_cannot_be_served_gives_one_clear_line(tmp_path, flags, said):
    serve = ("serve", "--port", 0, "--data", tmp_path, *flags)

    assert said in failure(tablee(*serve, env={"PATH": str(tmp_path)}))
    assert list(tmp_path.iterdir()) == []


def test_a_public_server_has_tighter_limits_unless_they_are_set(monkeypatch):
    served = []
    monkeypatch.setattr(serving, "serve", lambda settings, _: served.append(settings))

    tablee("serve", "--lan")
    tablee("serve", "--tunnel")
    tablee("serve", "--domain", "example.org", "--tables-per-hour", 2000)
    tablee("serve", "--tunnel", env={"TABLEE_GUESSES_PER_MINUTE": "30"})

    limits = [(each.tables_per_hour, each.guesses_per_minute) for each in served]
    assert limits == [(2000, 30), (120, 10), (2000, 10), (120, 30)]
