"""The steps of a friend's browser: the name, the port, the certificate, the page, the socket."""

import json
import socket
import ssl
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from ipaddress import ip_address
from urllib.parse import quote as escape
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import connect

from tablee.core.errors import quote
from tablee.server.errors import STATUS, CannotRun
from tablee.server.process.doctor.findings import Fault, Finding
from tablee.server.table.secrets import new_secret

_PATIENCE_SECONDS = 8
_LONGEST_REPLY = 65_536
_PORTS = {"http": 80, "https": 443}
_TUNNELS = ".trycloudflare.com"
_NEW_TUNNEL = "A tunnel's address lasts for one run: send the one that the server printed last."


class Way:
    def __init__(self, address: str) -> None:
        """Takes an invite too. Raises CannotRun."""
        try:
            parts = urlsplit(address if "://" in address else f"https://{address}")
            self.scheme, self.name = parts.scheme, (parts.hostname or "").encode("idna").decode()
            self.port = parts.port or _PORTS[self.scheme]
        except (ValueError, KeyError):
            self.name = ""
        if not self.name or " " in self.name or not self.name.isprintable():
            raise CannotRun("An address looks like https://games.example.org.")
        self._host = f"[{self.name}]" if ":" in self.name else self.name
        if self.port != _PORTS[self.scheme]:
            self._host += f":{self.port}"
        self._path = escape(parts.path.rstrip("/"), safe="/%") + "/"
        self._origin = f"{self.scheme}://{self._host}"
        self.is_local = False

    def follow(self) -> Iterator[Finding]:
        """Raises Fault at the first step that fails."""
        yield self._look_up()
        self._call().close()
        yield Finding("ok", "Port", f"{self.port} takes calls from this machine.")
        if self.scheme == "https":
            yield self._certificate()
        yield self._page()
        yield self._socket()

    def _look_up(self) -> Finding:
        try:
            found = socket.getaddrinfo(self.name, self.port, type=socket.SOCK_STREAM)
        except OSError:
            cure = "Give it an A or AAAA record with this network's public address."
            cure = _NEW_TUNNEL if self.name.endswith(_TUNNELS) else cure
            raise Fault("Name", f"{self.name} is not found in the DNS. {cure}") from None
        addresses = sorted({ip_address(each[4][0]) for each in found}, key=str)
        listed = ", ".join(map(str, addresses))
        self.is_local = self.name in (listed, "localhost") and addresses[0].is_loopback
        leads = self.name if self.name == listed else f"{self.name}, at {listed},"
        if all(address.is_loopback for address in addresses):
            cure = "For friends, serve with --lan, --tunnel or --domain."
            cure = cure if self.is_local else "Check that friends' DNS says otherwise."
            return Finding("note", "Name", f"{leads} is this computer alone. {cure}")
        if not any(address.is_global for address in addresses):
            cure = "Friends must be on it, and not on a guests' Wi-Fi; or else use --tunnel."
            return Finding("note", "Name", f"{leads} is on a private network. {cure}")
        return Finding("ok", "Name", f"{leads} is on the internet.")

    def _call(self) -> socket.socket:
        try:
            return socket.create_connection((self.name, self.port), _PATIENCE_SECONDS)
        except ConnectionRefusedError:
            text = f"nothing listens on port {self.port} of {self.name}. Is the server running?"
        except OSError as error:
            text = (
                f"port {self.port} of {self.name} cannot be reached ({_cause(error)}). Let it "
                "through the firewall, and have the router forward it to this machine."
            )
        raise Fault("Port", text)

    def _connect(self) -> socket.socket:
        line = self._call()
        if self.scheme == "http":
            return line
        try:
            return ssl.create_default_context().wrap_socket(line, server_hostname=self.name)
        except ssl.SSLCertVerificationError as error:
            text = f"it is not trusted for {self.name}: {error.verify_message.rstrip('.')}."
        except OSError as error:
            text = (
                f"none is offered for {self.name} ({_cause(error)}). To get one, the name must "
                "lead here and port 80 or 443 be open to the internet. See the server's log."
            )
        raise Fault("Certificate", text)

    def _certificate(self) -> Finding:
        with self._connect() as line:
            assert isinstance(line, ssl.SSLSocket)
            end = ssl.cert_time_to_seconds(str((line.getpeercert() or {})["notAfter"]))
        until = time.strftime("%Y-%m-%d", time.localtime(end))
        return Finding("ok", "Certificate", f"trusted, and good until {until}.")

    def _page(self) -> Finding:
        address = self._origin + self._path
        try:
            with closing(HTTPConnection(self.name, self.port)) as web:
                web.sock = self._connect()
                web.request("GET", f"{self._path}healthz", headers={"Host": self._host})
                reply = web.getresponse()
                status, body = reply.status, reply.read(_LONGEST_REPLY)
        except (OSError, HTTPException):
            raise Fault("Server", f"another program than Tablée has port {self.port}.") from None
        with suppress(ValueError, KeyError, TypeError):
            said = json.loads(body)
            if status == 200 and said["ready"]:
                return Finding("ok", "Server", f"Tablée answers at {address}.")
            if status == STATUS["unknown_host"]:
                raise Fault("Name", f"Tablée refuses it. Serve with --allow-host {self.name}.")
            if status == STATUS["store_unavailable"] and said["error"]:
                raise Fault("Server", "Tablée answers, but its database fails. See its log.")
        if status >= 500:
            cure = _NEW_TUNNEL if self.name.endswith(_TUNNELS) else "Is the server running?"
            raise Fault("Server", f"the proxy at {address} cannot reach Tablée ({status}). {cure}")
        raise Fault("Server", f"another program than Tablée answers at {address} ({status}).")

    def _socket(self) -> Finding:
        """Asks for a table that does not exist, and hears so through the socket."""
        address = f"ws{self._origin.removeprefix('http')}{self._path}api/tables/{new_secret()}/live"
        try:
            with connect(
                address,
                sock=self._call(),
                additional_headers={"Origin": self._origin},
                open_timeout=_PATIENCE_SECONDS,
            ) as live:
                with suppress(ConnectionClosed):
                    live.send('{"token": null}')
                live.recv(_PATIENCE_SECONDS)
            cause = "an unexpected reply"
        except ConnectionClosed as closed:
            code = closed.rcvd and closed.rcvd.code - 4000
            if code == STATUS["no_such_table"]:
                return Finding("ok", "Sockets", "they open, so moves show at once.")
            if code == STATUS["too_many_sockets"]:
                cure = "Raise --sockets-per-address or --max-sockets."
                raise Fault("Sockets", f"too many are open. {cure}") from None
            cause = _cause(closed)
        except (OSError, WebSocketException) as error:
            cause = _cause(error)
        raise Fault(
            "Sockets",
            f"they do not open ({cause}), so moves show late. A proxy must pass on the headers "
            f"Upgrade, Connection and Host; or serve with --base-url {self._origin}{self._path}.",
        )


def _cause(error: Exception) -> str:
    cause = getattr(error, "reason", None) if isinstance(error, ssl.SSLError) else None
    text = cause or getattr(error, "strerror", None) or str(error) or "no reply"
    return quote(text.removeprefix("server rejected WebSocket connection: "))
