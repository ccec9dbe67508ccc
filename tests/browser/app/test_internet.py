"""Friends far away: real Caddy with Pebble as its authority, and a stand-in for the tunnel."""

import os
import re
import signal
import ssl

import httpx
import psutil
from playwright.sync_api import expect

from tests.browser.app.support import button, sheet, take_card
from tests.browser.support import LAPTOP, PHONE, assert_accessible
from tests.server.commands import tablee
from tests.server.internet import DOMAIN, Cloudflare, caller, pebble, resolve_only
from tests.server.postgres import free_port
from tests.server.support import running_server, until


def has_certificate(site):
    try:
        return site.http.get("healthz").is_success
    except httpx.ConnectError:
        return False


def test_a_club_plays_over_https_and_wss(tmp_path, monkeypatch, new_page):
    resolve_only(monkeypatch, DOMAIN)
    port = free_port()
    address = f"https://{DOMAIN}:{port}/"
    club = {"domain": DOMAIN, "https_port": port, "host": "127.0.0.1", "guesses_per_minute": 1}
    with pebble(tmp_path / "pebble", port) as (directory, its_own, root):
        monkeypatch.setenv("SSL_CERT_FILE", str(its_own))
        monkeypatch.setenv("HOME", str(tmp_path / "home"))
        with running_server(tmp_path, acme_url=directory, **club) as server:
            password = until(lambda: re.search(r"\?password=(\S+)\n", server.output))[1]
            trust = ssl.create_default_context(cafile=root)
            owner = caller(address, headers={"Tablee-Password": password}, verify=trust)
            until(lambda: has_certificate(owner), "a certificate")
            table = owner.open_table("aztec", 3)
            table.join("Max")

            # Chromium cannot be given a root, so the chain is checked above and by the doctor.
            phone = new_page(PHONE, ignore_https_errors=True)
            pushes = []
            phone.on(
                "websocket", lambda live: live.on("framereceived", lambda text: pushes.append(text))
            )
            phone.goto(f"{address}#/t/{table.id}?invite={table.invite}")
            button(phone, "Prendre place").tap()
            link = phone.get_by_role("textbox", name="Lien d’invitation")
            expect(link).to_have_value(f"{address}#/t/{table.id}?invite={table.invite}")
            table.post("/start", 0)
            take_card(phone)
            assert table.get()["view"]["to_act"] == [0, 1]
            assert any(isinstance(push, bytes) for push in pushes)
            phone.close()

            def guess(source, claim):
                said = {
                    "Tablee-Password": "no",
                    "X-Forwarded-For": claim,
                    "CF-Connecting-IP": claim,
                }
                return (
                    caller(address, source, said, verify=trust).http.get("api/tables").status_code
                )

            assert guess("127.0.0.2", "203.0.113.1") == 403
            assert guess("127.0.0.2", "203.0.113.2") == 429
            assert guess("127.0.0.3", "203.0.113.1") == 403

            monkeypatch.setenv("SSL_CERT_FILE", str(root))
            doctor = tablee("doctor", "--data", server.settings.folder)
            assert doctor.exit_code == 0, doctor.output
            assert "ok    Certificate" in doctor.output
            assert "ok    Sockets" in doctor.output

            family = psutil.Process(server.process.pid).children(recursive=True)
            (caddy,) = (child for child in family if child.name() == "caddy")
            listening = {each.laddr for each in caddy.net_connections() if not each.raddr}
            assert listening == {("127.0.0.1", port)}
            assert server.stop() == 0
            assert not caddy.is_running()

    assert table.id not in server.output
    assert not (tmp_path / "home").exists()


def test_a_guest_comes_back_through_another_evenings_tunnel(tmp_path, monkeypatch, new_page):
    cloudflare = Cloudflare(tmp_path / "programs", monkeypatch)

    def far_away(device):
        return new_page(device, proxy={"server": cloudflare.proxy}, ignore_https_errors=True)

    def owners_link(evening):
        return until(lambda: re.findall(r"https://\S+#/enter\S+", server.output)[evening:])[0]

    with running_server(tmp_path, tunnel=True) as server:
        laptop, phone = far_away(LAPTOP), far_away(PHONE)
        laptop.goto(owners_link(0)[:-1])
        expect(laptop.get_by_role("alert")).to_contain_text("does not hold the server’s password")
        laptop.goto(owners_link(0))
        expect(laptop).to_have_url(owners_link(0).partition("enter?")[0])
        button(laptop.locator("[data-game=aztec]"), "With friends").click()
        button(laptop, "Open the table").click()
        phone.goto(laptop.get_by_role("textbox", name="Invite link").input_value())
        phone.get_by_role("textbox", name="Votre nom").fill("Max")
        button(phone, "Prendre place").tap()
        expect(phone.locator(".notice-address")).to_contain_text("Cette adresse va changer")
        assert_accessible(phone)
        button(phone, "Mon code").tap()
        button(sheet(phone), "Créer mon code").tap()
        button(laptop, "Add a bot").click()
        button(laptop, "Start with 3").click()
        expect(phone.locator(".frame")).to_be_attached()
        code = sheet(phone).get_by_role("textbox", name="Code personnel").input_value()
        phone.reload()
        expect(phone.locator(".frame")).to_be_visible()
        expect(phone.locator(".notice-address")).to_have_count(0)
        laptop.close()
        phone.close()

        os.kill(cloudflare.edge["pid"], signal.SIGKILL)
        address = owners_link(1).partition("#")[0]
        phone = far_away(PHONE)
        phone.goto(address)
        phone.locator(".notice-address").get_by_role("link", name="Se connecter").tap()
        phone.get_by_role("radio", name="Code").tap()
        phone.get_by_role("textbox", name="Votre code").fill(code)
        button(phone, "Se connecter").tap()
        phone.locator("a[href^='#/t/']").first.tap()
        take_card(phone)
        expect(phone.locator(".notice-address")).to_have_count(0)
        phone.close()
