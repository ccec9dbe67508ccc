"""Board Game Arena's logs, of the base game."""

from typing import Any

from tablee.core.errors import BadRecord, quote
from tablee.games.carcassonne.imports.turns import ForeignGame, Turn
from tablee.games.carcassonne.rules.components import BASE
from tablee.games.carcassonne.rules.geometry import HALF_SIDES, SIDES

PROGRAM = "Board Game Arena"

# The tiles by type, from 1. Ids run through their copies in the same order.
_TYPES = dict(enumerate("TSNMPOGFIHEKJLDUVWXBACRQ", 1))
_COPIES = {tile.letter: tile.copies for tile in BASE}
_IDS = dict(enumerate("".join(letter * _COPIES[letter] for letter in _TYPES.values()), 1))
# Each tile's zones, from 1, named at our rotation 0.
_ZONES = {
    "A": "monastery, road S, field NNW",
    "B": "monastery, field NNW",
    "C": "city N",
    "D": "road E, city N, field ENE, field ESE",
    "EMN": "city N, field ENE",
    "FG": "city E, field NNW, field SSE",
    "H": "city N, city S, field ENE",
    "I": "city N, city W, field ENE",
    "JOP": "road E, city N, field ENE, field ESE",
    "K": "road S, city N, field ENE, field SSW",
    "L": "road W, road E, road S, city N, field ENE, field SSW, field ESE",
    "QR": "city N, field SSE",
    "ST": "road S, city N, field SSW, field SSE",
    "U": "road E, unused, field SSE, field NNW",
    "V": "road S, field NNW, field SSW",
    "W": "road W, road E, road S, field NNW, field SSW, field ESE",
    "X": "road W, road E, road S, road N, field NNW, field NNE, field ESE, field SSW",
}
_FIGURES = {"big": "Inns and Cathedrals", "builder": "Traders and Builders"}
_FIGURES["pig"] = _FIGURES["builder"]
_CHOOSING_A_FOLLOWER = 3


def read(document: dict[str, Any]) -> ForeignGame:
    packets = document["data"]["data"]
    events = [(event["type"], event["args"]) for packet in packets for event in packet["data"]]
    _refuse_expansions(events)
    names = _players(events)
    seats = list(names)
    game, scores, turns = ForeignGame(list(names.values()), {}), [0] * len(seats), 0
    for kind, facts in events:
        last = game.turns[-1] if game.turns else Turn("", None)
        if kind in ("playTile", "cantPlay"):
            last.figure = last.figure or "none"
        if kind == "playTile":
            letter = _TYPES[int(facts["type"])]
            turns = (int(facts["ori"]) - 1 + (letter == "U")) % 4
            placement = f"{int(facts['x'])},{int(facts['y'])} {90 * turns}"
            seat = seats.index(str(facts["player_id"]))
            game.turns.append(Turn(letter, placement, seat=seat, scores=scores.copy()))
        elif kind == "cantPlay":
            game.turns.append(Turn(_IDS[int(facts["tile_id"])], None))
        elif kind == "playPartisan":
            last.figure = _zone(last.tile, int(facts["pos"]), turns)
        elif kind == "winPoints":
            scores[seats.index(str(facts["player_id"]))] = int(facts["score"])
        elif kind == "gameStateChange" and int(facts.get("id", 0)) != _CHOOSING_A_FOLLOWER:
            last.figure = last.figure or "none"
            _note_ending(game, seats, _results(facts))
    return game


def _refuse_expansions(events: list[tuple[str, Any]]) -> None:
    if not any(kind == "playTile" for kind, _ in events):
        raise BadRecord("no_tile_laid")
    for kind, facts in events:
        if kind == "playPartisan" and (figure := facts.get("ptype", "normal")) != "normal":
            raise BadRecord("base_game_only", expansion=_FIGURES.get(figure, quote(figure)))
    for kind, facts in events:
        unknown = kind == "playTile" and int(facts["type"]) not in _TYPES
        if unknown or (kind == "deck_size" and int(facts["deck_size"]) > len(_IDS)):
            raise BadRecord("base_game_only", expansion="unknown")


def _players(events: list[tuple[str, Any]]) -> dict[str, str]:
    """Names by id, in order of play. Whoever has not played yet is known from the clocks."""
    names = {
        str(facts["player_id"]): str(facts.get("player_name", ""))
        for kind, facts in events
        if kind == "playTile"
    }
    for kind, facts in events:
        if kind == "gameStateChange":
            for player in facts.get("reflexion", {}).get("total", ()):
                names.setdefault(str(player), "")
            for result in _results(facts):
                names[str(result["player"])] = str(result.get("name", ""))
    return names


def _results(state: dict[str, Any]) -> list[dict[str, Any]]:
    facts = state.get("args")
    return facts.get("result", []) if isinstance(facts, dict) else []


def _note_ending(game: ForeignGame, seats: list[str], results: list[dict[str, Any]]) -> None:
    by_seat = sorted(results, key=lambda result: seats.index(str(result["player"])))
    for seat, result in enumerate(by_seat):
        if int(result.get("concede") or 0):
            game.resigned = seat
    if by_seat and game.resigned is None:
        game.final_scores = [int(result["score"]) for result in by_seat]


def _zone(letter: str, number: int, turns: int) -> str:
    zones = next(zones for letters, zones in _ZONES.items() if letter in letters)
    feature, _, side = dict(enumerate(zones.split(", "), 1))[number].partition(" ")
    if not side:
        return feature
    ring = SIDES if side in SIDES else HALF_SIDES
    return f"{feature} {ring[(ring.index(side) + turns * len(ring) // 4) % len(ring)]}"
