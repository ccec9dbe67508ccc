"""`tablee doctor` names the step at which a friend's browser would fail."""

import ssl
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tablee.server.settings import DATABASE_FILE
from tests.server.commands import failure, tablee
from tests.server.internet import DOMAIN, resolve_only, write_certificate
from tests.server.postgres import free_port


@pytest.fixture(autouse=True)
def no_dns(monkeypatch):
    resolve_only(monkeypatch, DOMAIN)
    monkeypatch.setattr("socket.getfqdn", lambda *_: "localhost")


def fault(folder, *arguments, **options):
    result = tablee("doctor", "--data", folder, "--port", free_port(), *arguments, **options)
    assert result.exit_code == 1, result.output
    return next(line for line in result.output.splitlines() if line.startswith("FAULT"))


@contextmanager
def other_server(status, body, certificate=None):
    class Always(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_GET(self):
            self.send_response(status)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)
            self.close_connection = True

    with HTTPServer(("127.0.0.1", 0), Always) as server:
        if certificate:
            tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            tls.load_cert_chain(certificate, certificate.with_name("key.pem"))
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"http{'s' if certificate else ''}://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def test_a_sound_server_passes_and_loopback_is_pointed_out(server):
    invite = f"{server.url}#/t/table?invite=secret"

    result = tablee("doctor", invite, "--data", server.settings.folder)

    assert result.exit_code == 0, result.output
    for said in ("Engines", "ok    Data folder", "this computer alone", "ok    Sockets"):
        assert said in result.output
    assert "secret" not in result.output


def test_the_port_and_the_name(server, tmp_path):
    port = server.http.base_url.port

    assert "Port: nothing listens" in fault(tmp_path)
    assert "Name: typo.test is not found" in fault(tmp_path, "typo.test")
    assert "lasts for one run" in fault(tmp_path, "https://last-night.trycloudflare.com")
    assert f"--allow-host {DOMAIN}" in fault(tmp_path, f"http://{DOMAIN}:{port}")
    assert "An address looks like" in failure(tablee("doctor", "ftp://x:y", "--data", tmp_path))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("status", "body", "said"),
    [
        (200, b"<h1>It works!</h1>", "another program"),
        (502, b"Bad Gateway", "cannot reach Tablée"),
        (200, b'{"ready": true}', "Sockets: they do not open (HTTP 200)"),
    ],
)
def test_what_stands_in_the_way(tmp_path, status, body, said):
    with other_server(status, body) as address:
        assert said in fault(tmp_path, address)


def test_the_certificate(server, tmp_path):
    with other_server(200, b"", write_certificate(tmp_path)) as address:
        assert "Certificate: it is not trusted" in fault(tmp_path, address)
    assert "Certificate: none is offered" in fault(tmp_path, server.url.replace("http", "https"))


def test_the_data_folder_and_the_helper(tmp_path):
    assert "Helper: The program cloudflared" in fault(tmp_path, "--tunnel", env={"PATH": ""})
    (tmp_path / DATABASE_FILE).write_text("These are not the tables that you are looking for.")

    assert "is damaged" in fault(tmp_path)
    assert "Data folder" in fault(tmp_path / DATABASE_FILE / "data")
