"""Positions and gestures for the tests of the page around the games.

Most use Aztec, whose first decision is a single tap on the gold button.
"""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress
from functools import cache

import tablee
from tests.browser.support import gold_button, moving


def aztec_table(server, **more):
    return server.seed(tablee.new("aztec", players=3, seed=1).record(), **more)


def carcassonne_table(server, *moves, **more):
    """Two players. The first has drawn E, a city edge, which closes the start tile's city."""
    game = tablee.new("carcassonne", players=2, chance="manual")
    for move in ("draw E", *moves):
        game.play(game.to_act[0], move)
    return server.seed(game.record(), **more)


@cache
def finished_game(name, players):
    game = tablee.new(name, players=players, seed=3)
    game.playout(seed=3)
    return game


def take_card(page):
    with moving(page):
        gold_button(page).click()


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def sheet(page):
    return page.locator("dialog[open]").last


def open_menu(page, section=None):
    button(page, "Menu").click()
    if section:
        sheet(page).locator("summary", has_text=section).click()
    return sheet(page)


def wake(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def mute_socket(page):
    """The page's sockets open, and then never carry anything."""
    page.route_web_socket("**/live", lambda socket: None)


@contextmanager
def proxy_at(prefix, server):
    """A reverse proxy on loopback that serves `server` under `prefix`, and nothing elsewhere."""
    upstream_port = server.http.base_url.port

    def relay(source, sink, rewrite=lambda data: data):
        with suppress(OSError):
            while data := rewrite(source.recv(65536)):
                sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)

    def strip_prefix(data):
        method, _, rest = data.partition(b" ")
        if method not in (b"GET", b"POST", b"PUT", b"PATCH", b"DELETE"):
            return data
        if not rest.startswith(prefix.encode()):
            return b""
        return method + b" /" + rest.removeprefix(prefix.encode())

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", upstream_port)) as upstream:
                threading.Thread(target=relay, args=(upstream, self.request), daemon=True).start()
                relay(self.request, upstream, strip_prefix)

    class Proxy(socketserver.ThreadingTCPServer):
        daemon_threads = True
        request_queue_size = 64

    with Proxy(("127.0.0.1", 0), Handler) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_address[1]}{prefix}"
        finally:
            proxy.shutdown()
