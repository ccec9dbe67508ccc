"""What a public server needs of the internet, on loopback: a tunnel, a DNS and an authority."""

import json
import os
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

import httpx
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.server.postgres import free_port
from tests.server.support import PATIENCE, Site, until

DOMAIN = "games.tablee.test"


def write_certificate(folder):
    """A self-signed one for 127.0.0.1, as `certificate.pem` and `key.pem`."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=loopback")
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(now - timedelta(days=1))
        .not_valid_after(now + timedelta(days=1))
        .add_extension(
            x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), False
        )
        .sign(key, hashes.SHA256())
    )
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    (folder / "certificate.pem").write_bytes(certificate.public_bytes(pem))
    (folder / "key.pem").write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    )
    return folder / "certificate.pem"


def resolve_only(monkeypatch, *names):
    """In this process, these names lead to loopback, and no other is asked of a DNS."""
    real = socket.getaddrinfo

    def look_up(host, *more, **options):
        if host not in (*names, "127.0.0.1"):
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        return real("127.0.0.1", *more, **options)

    monkeypatch.setattr(socket, "getaddrinfo", look_up)


def caller(url, source="127.0.0.1", headers=None, **route):
    """Somebody who calls `url` from the loopback address `source`."""
    site = Site(None)
    site.url = url
    transport = httpx.HTTPTransport(local_address=source, **route)
    site.http = httpx.Client(base_url=url, transport=transport, headers=headers, timeout=PATIENCE)
    return site


class Cloudflare:
    """Puts the stand-in first on the PATH."""

    def __init__(self, folder, monkeypatch):
        self.folder = folder
        folder.mkdir()
        write_certificate(folder)
        source = Path(__file__).with_name("cloudflared.py").read_text(encoding="utf-8")
        (folder / "cloudflared").write_text(f"#!{sys.executable} -IS\n{source}", encoding="utf-8")
        (folder / "cloudflared").chmod(0o700)
        monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)

    @property
    def edge(self):
        return json.loads((self.folder / "edge.json").read_text())

    @property
    def proxy(self):
        return f"http://127.0.0.1:{self.edge['port']}"


def _program(name):
    found = shutil.which(name)
    assert found, "These tests need Caddy and Pebble. On Debian: sudo apt install caddy pebble"
    return found


@contextmanager
def pebble(folder, https_port):
    """An authority that checks every name at 127.0.0.1:`https_port`.

    Gives its directory's address, the file that trusts that address, and the file of its root.
    """
    folder.mkdir()
    own = write_certificate(folder)
    acme, manage, dns, dns_manage = (f"127.0.0.1:{free_port()}" for _ in range(4))
    config = {
        "listenAddress": acme,
        "managementListenAddress": manage,
        "certificate": str(own),
        "privateKey": str(folder / "key.pem"),
        "httpPort": free_port(),
        "tlsPort": https_port,
    }
    (folder / "pebble.json").write_text(json.dumps({"pebble": config}))
    names = ["-dns01", dns, "-management", dns_manage, "-defaultIPv6", ""]
    names += ["-http01", "", "-https01", "", "-tlsalpn01", ""]
    env = {**os.environ, "PEBBLE_VA_NOSLEEP": "1", "PEBBLE_WFE_NONCEREJECT": "0"}
    with ExitStack() as stack:
        log = stack.enter_context((folder / "log").open("wb"))
        for command in (
            [_program("pebble-challtestsrv"), *names],
            [_program("pebble"), "-config", folder / "pebble.json", "-dnsserver", dns],
        ):
            process = subprocess.Popen(command, env=env, stdout=log, stderr=log)
            stack.enter_context(process)
            stack.callback(process.kill)

        def root():
            assert process.poll() is None, (folder / "log").read_text()
            trust = ssl.create_default_context(cafile=own)
            try:
                httpx.get(f"https://{acme}/dir", verify=trust, trust_env=False)
                return httpx.get(f"https://{manage}/roots/0", verify=trust, trust_env=False).text
            except httpx.TransportError:
                return None

        (folder / "root.pem").write_text(until(root, "Pebble to start"))
        yield f"https://{acme}/dir", own, folder / "root.pem"
