import json
import re
from contextlib import closing
from http.client import HTTPConnection
from importlib.resources import files
from urllib.parse import urlsplit

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings

from tablee.core.words import words_for
from tablee.server.errors import STATUS
from tablee.server.http.app import openapi_document
from tablee.server.http.language import pick_language
from tablee.server.wire.bodies import Body, SetupIn
from tests.server.scenes import finished, first_tile, refusal
from tests.server.support import ok

GOOD = {"game": "carcassonne", "players": 2, "name": "Zoé"}
AS_JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    ("fault", "code", "named"),
    [
        ({"game": "chess"}, "bad_setup", "chess"),
        ({"players": 9}, "bad_setup", "9"),
        ({"players": 10**40}, "bad_setup", "2 to 6"),
        ({"players": "2"}, "bad_request", '“players” cannot be "2"'),
        ({"players": True}, "bad_request", "players"),
        ({"options": {"rivers": True}}, "bad_setup", "rivers"),
        ({"options": {"hand": 7}}, "bad_setup", "hand"),
        ({"game": "aztec", "players": 3, "options": {"deck": {"BRY": 9}}}, "bad_setup", "deck"),
        ({"name": ""}, "bad_name", "40"),
        ({"name": "x" * 41}, "bad_name", "40"),
        ({"name": " \u200b\u3164"}, "bad_name", "blank"),
        ({"name": "two\nlines"}, "bad_name", "one line"),
        ({"name": "nul\x00"}, "bad_name", "40"),
        ({"move_seconds": 4}, "bad_clock", "move_seconds"),
        ({"colour": "mauve"}, "bad_request", "colour"),
        ({"seed": 1}, "unknown_field", "seed"),
    ],
)
def test_a_bad_table_is_refused_by_name(server, fault, code, named):
    reply = server.http.post("api/tables", json=GOOD | fault)

    assert refusal(reply) == (422, code)
    assert named in reply.json()["message"]


@pytest.mark.parametrize("name", ["x" * 40, "🎲", "李", "مريم", "0"])
def test_any_real_name_is_kept(server, name):
    assert server.open_table(name=name).get()["seats"][0]["name"] == name


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b'{"game": ', "bad_json"),
        (b'{"name": "\\ud800"}', "bad_json"),
        (b'{"move_seconds": NaN}', "bad_json"),
        (b"\xff\xfe", "bad_json"),
        (b"[]", "not_an_object"),
        (b"", "not_an_object"),
        (b"{}", "missing_field"),
        (b"[" * 17 + b"]" * 17, "too_deep"),
        (b"[" * 100_000, "too_deep"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_body_is_refused(server, body, code):
    assert refusal(server.http.post("api/tables", content=body, headers=AS_JSON)) == (422, code)


def test_a_body_over_two_megabytes_is_refused_whether_or_not_it_says_so(server):
    body = b" " * 2_000_001

    for content in (body, iter([body[:1000], body[1000:]])):
        reply = server.http.post("api/tables", content=content, headers=AS_JSON)
        assert refusal(reply) == (413, "body_too_large")


@pytest.mark.parametrize(
    ("chunks", "length"),
    [(10, {"Content-Length": "10000000"}), (10, {}), (0, {"Content-Length": "10000000"})],
    ids=["declared", "chunked", "never sent"],
)
def test_a_client_that_asks_to_close_still_reads_its_413(server, chunks, length):
    """As urllib does, which sends its whole body before it reads anything."""
    headers = {**AS_JSON, **length, "Connection": "close"}

    with closing(HTTPConnection(urlsplit(server.url).netloc)) as line:
        line.request("POST", "/api/tables", [b" " * 1_000_000] * chunks, headers)
        reply = line.getresponse()

        assert (reply.status, json.load(reply)["error"]) == (413, "body_too_large")


def test_a_wrong_address_or_method_gets_an_error_like_any_other(server):
    table = server.open_table()

    assert refusal(server.http.get("api/nothing")) == (404, "not_found")
    assert refusal(server.http.get("api/tables/%00")) == (404, "no_such_table")
    assert refusal(server.http.get(f"api/tables/{'a' * 24}")) == (404, "no_such_table")
    assert refusal(table.send("GET", "/moves")) == (405, "wrong_method")
    assert refusal(table.send("GET", "/log?after=-1")) == (422, "bad_request")


@pytest.mark.parametrize(
    ("wishes", "language"),
    [
        ("", "en"),
        ("fr-CA", "fr"),
        ("de, fr;q=0.8, en;q=0.5", "fr"),
        ("fr;q=0, *", "en"),
        (";,", "en"),
    ],
)
def test_the_language_is_the_most_wished_for_of_ours(wishes, language):
    assert pick_language(wishes) == language


def test_a_refusal_is_in_the_callers_language(server):
    reply = server.http.get("api/nothing", headers={"Accept-Language": "fr"})

    assert reply.json()["message"] == "Il n’y a rien à cette adresse."


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_refusal_has_its_words(language):
    source = files("tablee").joinpath("locales", language, "server.ftl").read_text("utf-8")
    facts = dict.fromkeys(re.findall(r"\$(\w+)", source), 2)

    assert all(words_for(language, "server").say(f"refusal-{code}", **facts) for code in STATUS)


OPERATIONS = [
    found.ok() for found in schemathesis.openapi.from_dict(openapi_document()).get_all_operations()
]


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.label)
def test_generated_requests_find_no_server_error(server, operation):
    """As the host of a room, of a game under way and of a finished one."""
    tables = [
        server.open_table(),
        server.seed(first_tile()),
        server.seed(finished("aztec").record()),
    ]
    modes = [operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]

    @settings(
        max_examples=12,
        derandomize=True,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(modes[0] | modes[1])
    def send(case):
        for table in tables if "table_id" in case.path_parameters else tables[:1]:
            if "table_id" in case.path_parameters:
                case.path_parameters["table_id"] = table.id
            headers = {"Authorization": f"Bearer {table.tokens[0]}"}
            reply = case.call(
                base_url=server.url, headers=headers, proxies={"http": ""}, timeout=120
            )
            assert reply.status_code < 500, case.as_curl_command()

    send()
    assert ok(server.http.get("healthz"))


def test_every_text_and_list_of_a_body_has_a_limit():
    """Names, messages and passwords have refusals of their own; games bound their options."""

    def unbounded(schema):
        if "anyOf" in schema:
            return any(map(unbounded, schema["anyOf"]))
        if schema.get("type") == "array":
            return "maxItems" not in schema or unbounded(schema["items"])
        return schema.get("type") == "string" and not {"maxLength", "pattern", "enum"} & {*schema}

    found = {
        name
        for body in Body.__subclasses__() + SetupIn.__subclasses__()
        for name, schema in body.model_json_schema()["properties"].items()
        if unbounded(schema)
    }

    assert found == {"name", "text", "password", "current"}
