"""People, through the HTTP API."""

from tests.server.support import Seats, ok

PASSWORD = "correct horse"


class Someone:
    def __init__(self, server, signed_in):
        self.server = server
        self.id, self.token = signed_in["id"], signed_in["token"]
        server.http.cookies.clear()  # Or the server's spectators would be this person.

    def send(self, method, path, body=None, **headers):
        headers = {"Authorization": f"Bearer {self.token}", **headers}
        reply = self.server.http.request(method, f"api/{path}", json=body, headers=headers)
        self.server.http.cookies.clear()
        return reply

    def get(self, path):
        return ok(self.send("GET", path))

    def post(self, path, **body):
        return self.send("POST", path, body or None)

    def tables(self):
        return [table["id"] for table in self.get("me")["tables"]]

    def open_table(self, game="carcassonne", players=2, **more):
        """Its `tokens` are those of people, in the order in which they sat."""
        made = ok(self.post("tables", game=game, players=players, shuffle=False, **more), 201)
        return Seats(self.server, made["id"], made["invite"], [self.token])

    def join(self, table):
        ok(self.post(f"tables/{table.id}/seats", invite=table.invite), 201)
        table.tokens.append(self.token)


def guest(server, name="Zoé"):
    return Someone(server, ok(server.http.post("api/people", json={"name": name}), 201))


def member(server, name="Zoé"):
    person = guest(server, name)
    ok(person.send("PUT", "me/password", {"password": PASSWORD}))
    return person


def sign_in(server, name="Zoé", password=PASSWORD):
    reply = server.http.post("api/sign-in", json={"name": name, "password": password})
    server.http.cookies.clear()
    return reply


def game_between(host, *others, **more):
    table = host.open_table(players=1 + len(others), **more)
    for other in others:
        other.join(table)
    ok(table.post("/start", 0))
    return table


def beat(winner, loser, **more):
    table = game_between(winner, loser, **more)
    ok(table.post("/resign", 1))
    return table
