"""All that is public can be looked up in the manual, which names nothing that is gone."""

import re
from dataclasses import fields

import pytest
from typer.main import get_command

import tablee
from tablee.cli import app
from tablee.server.errors import STATUS
from tablee.server.http.app import openapi_document
from tablee.server.settings import Settings
from tests.manual.support import PAGES, ROOT, docs, text_of

HTTP = ("http-api", "http-requests", "http-table", "http-people", "http-tournaments")
PAGE_OF_FLAGS = {
    "serve": "settings",
    "arena": "arena",
    "play": "command-line",
    "replay": "command-line",
    "review": "command-line",
    "bench": "command-line",
}


def quoted_words(text):
    """The words that stand in inline code."""
    spans = re.findall(r"`([^`\n]+)`", text)
    return {word for span in spans for word in re.findall(r"[\w-]+", span)}


def commands(group, path=()):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, (*path, name))
        else:
            yield " ".join((*path, name)), command


COMMANDS = dict(commands(get_command(app)))


def flags_of(command):
    return {flag for option in command.params for flag in option.opts if flag.startswith("-")}


def test_every_public_name_is_listed():
    members = [name for name in dir(tablee.Game) if not name.startswith("_")]
    names = [*tablee.__all__, *(f"envs.{name}" for name in tablee.envs.__all__), *members]

    assert [name for name in names if f"`{name}" not in docs("library")] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_is_listed_with_its_flags(name):
    page = docs(PAGE_OF_FLAGS.get(name, "hosting"))

    assert f"`tablee {name}" in docs("command-line", "hosting")
    assert flags_of(COMMANDS[name]) <= quoted_words(page)


def test_every_flag_on_the_commands_pages_exists():
    pages = docs("hosting", *PAGE_OF_FLAGS.values())
    named = {word for word in quoted_words(pages) if word.startswith("--")}

    assert named - {"--help", "--version"} <= set().union(*map(flags_of, COMMANDS.values()))


def test_the_settings_defaults_are_the_servers():
    stated = dict(re.findall(r"^\| `--([\w-]+)` \| `?([^`| ]*)", docs("settings"), re.MULTILINE))

    for setting in fields(Settings):
        default = stated[setting.name.replace("_", "-")]
        if type(setting.default) in (int, float):
            assert float(default.replace(",", "")) == setting.default, setting.name
        elif isinstance(setting.default, str):
            assert default == setting.default


def test_the_requests_are_the_servers_routes():
    page = docs("http-requests", "http-people", "http-tournaments").replace(
        "…", "/api/tables/{table_id}"
    )

    assert set(re.findall(r"`(GET|POST|PUT|PATCH|DELETE) (/[^`?]*)", page)) == {
        (method.upper(), path)
        for path, methods in openapi_document()["paths"].items()
        for method in methods
    }


def test_every_field_of_a_body_or_reply_is_named():
    schemas = openapi_document()["components"]["schemas"].values()
    names = {name for schema in schemas for name in schema.get("properties", ())}

    assert names <= quoted_words(docs(*HTTP))


def test_every_error_stands_under_its_status():
    rows = re.findall(r"^\| (\d{3})\b(.*)", docs("http-api", "http-tournaments"), re.MULTILINE)
    stated = {code: int(status) for status, row in rows for code in quoted_words(row)}
    stated["too_many_sockets"] = 429  # It closes a socket, and so is listed with the close codes.

    assert STATUS.items() <= stated.items()


@pytest.mark.parametrize(
    ("page", "section", "language"),
    [("docs/playing.md", "## Starting a game", "en"), ("README.fr.md", "## Jouer", "fr")],
)
def test_buttons_are_named_as_the_page_names_them(page, section, language):
    labels = re.findall(r"\*\*(.+?)\*\*", text_of(ROOT / page).split(section)[1])
    messages = "".join(map(text_of, (ROOT / "src/tablee/locales" / language).glob("app*.ftl")))

    assert labels
    assert [label for label in labels if f"= {label}\n" not in messages] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_file_that_a_page_names_exists(page):
    starts = ("", "src/tablee", "web/src", f"src/tablee/games/{page.stem}")
    named = re.findall(r"`(?:python3? )?(\w+/[\w/.]+)[` ]", text_of(page))
    missing = [path for path in named if not any((ROOT / s / path).exists() for s in starts)]

    assert [path for path in missing if "pips" not in path] == []  # The reader adds that game.
