"""A tournament through the HTTP API, and the people who play in it."""

from itertools import count

from tests.server.support import Seats, ok

_numbers = count(1)


class Someone:
    def __init__(self, server, name, member=False, headers=None):
        self.server = server
        self.name = f"{name} {next(_numbers)}" if member else name
        made = ok(server.http.post("api/people", json={"name": self.name}), 201)
        server.http.cookies.clear()
        self.id, self.token = made["id"], made["token"]
        self.headers = {"Authorization": f"Bearer {self.token}", **(headers or {})}
        self.password = "correct horse battery" if member else None
        if member:
            ok(self.send("PUT", "api/me/password", {"password": self.password}))

    def send(self, method, path, body=None, through=None, **headers):
        http = (through or self.server).http
        response = http.request(method, path, json=body, headers=self.headers | headers)
        http.cookies.clear()
        return response


class Club:
    def __init__(self, organiser, entrants=0, **wish):
        self.server, self.organiser = organiser.server, organiser
        wish = {"name": "Club night", "game": "carcassonne", "system": "swiss", **wish}
        made = ok(organiser.send("POST", "api/tournaments", wish), 201)
        self.id, self.invite = made["id"], made["invite"]
        self.path = f"api/tournaments/{self.id}"
        self.people = {}
        for number in range(entrants):
            ok(self.enter(Someone(self.server, f"Player {number}")), 201)

    def enter(self, person):
        self.people[person.id] = person
        return person.send("POST", f"{self.path}/entrants", {"invite": self.invite})

    def get(self):
        return ok(self.server.http.get(self.path))

    def organise(self, method, path, body=None, **more):
        return self.organiser.send(method, self.path + path, body, **more)

    def next_round(self):
        """Returns its games, without the byes."""
        ok(self.organise("POST", "/rounds"), 201)
        return self.games()

    def games(self):
        return [game for game in self.get()["rounds"][-1] if game["table"]]

    def table(self, game):
        tokens = [self.people[person].token for person in game["people"]]
        return Seats(self.server, game["table"], None, tokens)

    def resign(self, game, seat=1):
        ok(self.table(game).post("/resign", seat))

    def set_result(self, game, round_number=1, **result):
        return self.organise("PUT", f"/rounds/{round_number}/games/{game['number']}/result", result)

    def standings(self, field="points"):
        return {rank["person"]: rank[field] for rank in self.get()["standings"]}


def refusal(response):
    return response.status_code, response.json()["error"]
