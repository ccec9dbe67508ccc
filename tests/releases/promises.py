"""What a release promises to every later one, in a form that can be kept and compared."""

import hashlib
import inspect
import re
from collections import defaultdict
from pathlib import Path

import typer

import tablee
from tablee.cli import app
from tablee.games import NAMES
from tablee.server.errors import STATUS
from tablee.server.http.app import openapi_document
from tests.games.support import positions, table_near

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/names.txt"))

_FIELD = re.compile("[a-z_]+")
_DEEPEST = 3
_POSITIONS_APART = 9


def seeded_game(game, players, options, rules):
    """A digest of the record that random play gives. It pins the rules, and no bot."""
    opening = tablee.new(game, players, options, chance="manual").record()
    played = tablee.load(re.sub(r"(?m)^rules \d+$", f"rules {rules}", opening), seed=1)
    played.playout(seed=2)
    return hashlib.sha256(played.record().encode()).hexdigest()[:16]


def public_names():
    """Every name that a user's program may rely on, by where it is found."""
    found = defaultdict(set)
    for note in (_note_library, _note_commands, _note_http, _note_games):
        note(found)
    return {place: names for place, names in found.items() if names}


def _note_library(found):
    members = [name for name in dir(tablee.Game) if not name.startswith("_")]
    for place, owner, names in (
        ("tablee", tablee, tablee.__all__),
        ("tablee.envs", tablee.envs, tablee.envs.__all__),
        ("tablee.Game", tablee.Game, members),
    ):
        found[place].update(names)
        for name in names:
            if inspect.isroutine(call := getattr(owner, name)):
                found[f"{place}.{name}"].update(_parameters(call))


def _parameters(call):
    """Each with its position, and also with `=` if it may be left out."""
    given = [each for each in inspect.signature(call).parameters.values() if each.name != "self"]
    for position, parameter in enumerate(given):
        yield f"{position}:{parameter.name}"
        if parameter.default is not parameter.empty:
            yield f"{parameter.name}="


def _note_commands(found, command=None, place="$ tablee"):
    command = command or typer.main.get_command(app)
    found[place].update(flag for parameter in command.params for flag in parameter.opts)
    for name, subcommand in getattr(command, "commands", {}).items():
        _note_commands(found, subcommand, f"{place} {name}")


def _note_http(found):
    document = openapi_document()
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            found[path].add(method.upper())
            found[path].update(each["name"] for each in operation.get("parameters", ()))
    for name, schema in document["components"]["schemas"].items():
        found[f"http {name}"].update(schema.get("properties", ()))
    for code, status in STATUS.items():
        found[f"http {status}"].add(code)


def _note_games(found):
    for name in NAMES:
        for step, game in enumerate(positions(name, table_near(name, 3), None, seed=1)):
            if game.over or step % _POSITIONS_APART == 0:
                _note_fields(found, f"{name} view", game.view(0 if game.over else game.to_act[0]))
        for event in game.log(0):
            _note_fields(found, f"{name} event {event['type']}", event)


def _note_fields(found, place, data):
    if isinstance(data, list):
        for item in data:
            _note_fields(found, place, item)
    elif isinstance(data, dict) and place.count(".") < _DEEPEST:
        for field in filter(_FIELD.fullmatch, data):
            found[place].add(field)
            _note_fields(found, f"{place}.{field}", data[field])
