import pytest

from tests.server.scenes import refusal
from tests.server.support import ok

MARKUP = "</script><b>Zoé"


def test_seats_chat_spectators_read_and_markup_stays_as_typed(server):
    table = server.open_table(name=MARKUP)

    ok(table.post("/chat", 0, text=f"{MARKUP} '; DROP TABLE tables; {{ $x }}", phrase="hello"), 201)

    (said,) = table.get()["chat"]
    assert (said["name"], said["phrase"]) == (MARKUP, "hello")
    assert said["text"] == f"{MARKUP} '; DROP TABLE tables; {{ $x }}"
    assert refusal(table.post("/chat", None, text="Hello")) == (401, "token_needed")


def test_join_and_start_work_in_the_chat(server):
    table = server.open_table()

    assert refusal(table.post("/chat", text="/join", name="Max")) == (403, "bad_invite")
    joined = ok(table.post("/chat", text="/join", invite=table.invite, name="Max"), 201)
    table.tokens.append(joined["token"])
    assert refusal(table.post("/chat", 1, text="/start")) == (403, "host_only")
    ok(table.post("/chat", 0, text=" /Start "), 201)

    assert (table.get(1)["seat"], table.get()["chat"]) == (1, [])


@pytest.mark.parametrize("text", ["", "  \n", "x" * 501, "a\x00b", "\x1b[2J"])
def test_a_blank_overlong_or_unprintable_message_is_refused(server, text):
    assert refusal(server.open_table().post("/chat", 0, text=text)) == (422, "bad_message")


def test_start_in_the_chat_gives_up_the_empty_seats_as_the_button_does(server):
    table = server.open_table(players=5)
    assert refusal(table.post("/chat", 0, text="/start")) == (409, "seats_empty")
    table.join("Max")

    ok(table.post("/chat", 0, text="/start"), 201)

    assert (table.get()["status"], table.get()["players"]) == ("playing", 2)


def test_the_chat_keeps_every_message_and_pages_back(start_server, database):
    server = start_server(chats_per_minute=100, database=database)
    table = server.open_table()
    for number in range(90):
        ok(table.post("/chat", 0, text=str(number)), 201)
    server.restart()

    pages = [table.get()["chat"]]
    while pages[0]:
        pages.insert(0, table.get(None, f"/chat?before={pages[0][0]['id']}")["messages"])

    assert [len(page) for page in pages] == [0, 10, 40, 40]
    assert [said["text"] for page in pages for said in page] == [str(n) for n in range(90)]
    assert table.get(None, f"/chat?before={10**30}")["messages"] == pages[-1]
    assert [said["id"] for said in table.get(None, "/chat?before=61")["messages"]] == [
        *range(21, 61)
    ]
