"""A tournament through the HTTP API, and the people who play in it."""

from copy import copy

from tests.server.people import guest
from tests.server.support import Seats, ok


def through(person, server):
    elsewhere = copy(person)
    elsewhere.server = server
    return elsewhere


class Club:
    def __init__(self, organiser, entrants=0, **wish):
        self.server, self.organiser = organiser.server, organiser
        wish = {"name": "Club night", "game": "carcassonne", "system": "swiss", **wish}
        made = ok(organiser.send("POST", "tournaments", wish), 201)
        self.id, self.invite = made["id"], made["invite"]
        self.path = f"tournaments/{self.id}"
        self.people = {}
        for number in range(entrants):
            ok(self.enter(guest(self.server, f"Player {number}")), 201)

    def enter(self, person):
        self.people[person.id] = person
        return person.send("POST", f"{self.path}/entrants", {"invite": self.invite})

    def get(self):
        return ok(self.fetch())

    def fetch(self, path=""):
        """As a spectator."""
        return self.server.http.get(f"api/{self.path}{path}")

    def organise(self, method, path, body=None, **headers):
        return self.organiser.send(method, self.path + path, body, **headers)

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
