"""Another site on the same host, to whose requests the browser does add the visitor's cookie."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.browser.app.support import aztec_table
from tests.browser.support import await_turn, call, open_seat

TRIES = """async ({ api, table, move }) => {
    const posts = {
        [`${table}/moves`]: move,
        [`${table}/resign`]: null,
        "sign-out": null,
        "me/codes": {},
        people: { name: "Someone else" },
    };
    const read = [];
    const send = (path, options) =>
        fetch(api + path, { credentials: "include", ...options })
            .then((reply) => reply.text())
            .then((text) => text && read.push(text), () => {});
    const json = { "Content-Type": "application/json" };
    for (const [path, content] of Object.entries(posts)) {
        const post = { method: "POST", body: content && JSON.stringify(content) };
        await send(path, { ...post, mode: "no-cors" });
        await send(path, { ...post, mode: "no-cors", referrerPolicy: "no-referrer" });
        await send(path, { ...post, headers: json });
    }
    await send("me", { method: "DELETE", headers: json, body: "{}" });
    await send("me");
    await send(table);
    await new Promise((done) => {
        const socket = new WebSocket(`${api.replace("http", "ws")}${table}/live`);
        socket.onopen = () => socket.send(JSON.stringify({ token: null }));
        socket.onmessage = ({ data }) => done(read.push(data));
        socket.onclose = done;
    });
    return read;
}"""


@pytest.fixture
def tolerated(tolerated):
    return [*tolerated, "CORS policy", "net::ERR_", "WebSocket connection"]


@contextmanager
def site_showing(html):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(html.encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as site:
        threading.Thread(target=site.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{site.server_port}/"
        finally:
            site.shutdown()


def test_another_site_can_neither_act_nor_see_as_the_visitor(server, laptop):
    table = aztec_table(server)
    open_seat(laptop, table, 0)
    assert await_turn(laptop)
    visitor, before = call(laptop, server.url, "GET", "server")["me"], table.get(0)
    move = {"prompt": before["prompt"]["id"], "move": before["prompt"]["moves"][0]}
    api = f"{server.url}api/"
    form = f'<form method="post" action="{api}tables/{table.id}/resign"><button>Go</button></form>'

    with site_showing(form) as elsewhere:
        laptop.goto(elsewhere)
        read = laptop.evaluate(TRIES, {"api": api, "table": f"tables/{table.id}", "move": move})
        with laptop.expect_response("**/resign") as posted:
            laptop.get_by_role("button").click()

    assert read == []
    assert "cookie" in posted.value.request.all_headers()
    assert posted.value.status == 403
    assert table.get(0) == before
    assert call(laptop, server.url, "GET", "server")["me"] == visitor
