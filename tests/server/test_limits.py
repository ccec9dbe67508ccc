from urllib.parse import quote

from starlette.requests import HTTPConnection

from tablee.server.services.limits import address_of
from tests.server.scenes import first_tile, refusal
from tests.server.support import Seats, close_code, ok, pushed, until

TABLE = {"game": "carcassonne", "players": 2, "name": "Zoé"}


def make_table(server, headers=None, **more):
    return server.http.post("api/tables", json=TABLE | more, headers=headers)


def test_tables_are_counted_by_the_hour_and_refused_requests_do_not_count(start_server):
    server = start_server(tables_per_hour=2)
    for _ in range(3):
        assert make_table(server, players=9).status_code == 422
    ok(make_table(server), 201)
    ok(make_table(server), 201)

    refused = make_table(server)
    server.time += 3600

    assert refusal(refused) == (429, "too_many_tables")
    assert refused.headers["Retry-After"] == "3600"
    ok(make_table(server), 201)


def test_a_forwarded_address_counts_only_from_the_named_proxy(start_server):
    def second_table(server):
        ok(make_table(server, {"X-Forwarded-For": "127.0.0.2"}), 201)
        return make_table(server, {"X-Forwarded-For": "127.0.0.3"}).status_code

    assert second_table(start_server(tables_per_hour=1)) == 429
    assert second_table(start_server(tables_per_hour=1, proxy="127.0.0.9")) == 429
    assert second_table(start_server(tables_per_hour=1, proxy="127.0.0.1")) == 201


def test_a_households_ipv6_addresses_count_as_one():
    def address(host):
        return address_of(HTTPConnection({"type": "http", "client": (host, 1)}))

    assert address("2001:db8::1") == address("2001:db8::2") != address("2001:db8:0:1::1")
    assert address("::ffff:127.0.0.1") == address("127.0.0.1")


def test_chat_hints_and_reviews_each_have_their_limit(start_server):
    server = start_server(chats_per_minute=1, hints_per_minute=1, reviews_per_hour=1)
    table, alone = server.seed(first_tile()), server.seed(first_tile(), bots={1: "easy"})
    ok(table.post("/chat", 0, text="One"), 201)
    ok(alone.post("/hint", 0))

    assert refusal(table.post("/chat", 0, text="Two")) == (429, "too_many_messages")
    assert refusal(alone.post("/hint", 0)) == (429, "too_many_hints")
    ok(table.post("/chat", 1, text="Mine"), 201)

    ok(table.post("/close", 0))
    ok(alone.post("/close", 0))
    ok(table.post("/review"), 202)
    assert refusal(alone.post("/review")) == (429, "too_many_reviews")


def test_sockets_are_limited_until_one_closes(start_server):
    server = start_server(sockets_per_address=1)
    table = server.open_table()

    with table.socket() as first:
        pushed(first)
        with table.socket() as second:
            assert close_code(second) == 4429
    until(lambda: server.node.limits.open_sockets == 0)

    with table.socket() as third:
        assert pushed(third)["id"] == table.id


def test_a_password_guards_making_and_listing_but_not_joining(start_server):
    server = start_server(password="sésame", guesses_per_minute=2)
    right, wrong = {"Tablee-Password": quote("sésame")}, {"Tablee-Password": "barley"}

    assert refusal(make_table(server)) == (401, "password_needed")
    assert refusal(server.http.get("api/tables")) == (401, "password_needed")
    assert refusal(server.http.post("api/records", content=first_tile())) == (
        401,
        "password_needed",
    )
    made = ok(make_table(server, right), 201)
    Seats(server, made["id"], made["invite"], []).join("Max")

    guesses = [refusal(make_table(server, wrong))[1] for _ in range(3)]
    assert guesses == ["bad_password", "bad_password", "too_many_guesses"]
    assert ok(server.http.get("api/server"))["password"] is True
