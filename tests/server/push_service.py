import json
import os
import threading
from base64 import urlsafe_b64encode
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


class PushService(HTTPServer):
    """A stand-in for a browser's push service, with the browser's keys."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Inbox)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.status = 201
        self.reply = b""
        self.received = []
        # By path, the replies to give before `status`: a status and a Retry-After each.
        self.troubles = {}
        self.paths = []
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.keys = {"p256dh": encoded(point), "auth": encoded(self._auth)}

    def subscribe(self, table, who, path="/inbox", **more):
        body = {"endpoint": self.origin + path, "keys": self.keys, **more}
        return table.send("PUT", "/push", who, body)

    def decrypt(self, body):
        return json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth))


class Inbox(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.received.append((self.headers, body))
        self.server.paths.append(self.path)
        troubles = self.server.troubles.get(self.path)
        status, retry_after = troubles.pop(0) if troubles else (self.server.status, None)
        if status is None:
            return
        self.send_response(status)
        if retry_after is not None:
            self.send_header("Retry-After", retry_after)
        self.send_header("Location", "/elsewhere")
        self.end_headers()
        self.wfile.write(self.server.reply)

    def log_message(self, *_):
        pass


def encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


@contextmanager
def running_service():
    with PushService() as service:
        threading.Thread(target=service.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield service
        finally:
            service.shutdown()
