"""JCloisterZone's saved games, of versions 4 and 5."""

import re
from typing import Any

from tablee.core.data import Data
from tablee.core.errors import BadRecord, quote
from tablee.games.carcassonne.imports.turns import ForeignGame, Turn
from tablee.games.carcassonne.rules.components import LETTERS, TILES
from tablee.games.carcassonne.rules.geometry import HALF_SIDES, SIDES

PROGRAM = "JCloisterZone"

# By set, each tile's name and then ours. Both lie the same way at rotation 0.
_NAMES = {
    "BA": "LR A  L B  Cccc+ C  RCr D  C E  CFc+ F  CFc.1 G  CFC.2 H  CC.2 I  CRr J  RrC K  CRRR L "
    "Cc+ M  Cc.1 N  CcRr+ O  CcRr P  Ccc+ Q  Ccc R  CccR+ S  CccR T  RFr U  Rr V  RRR W  RRRR X "
    "CG EG  CFCG HG  CCG IG  Cc+G MG  CcG NG  CccG RG  RFrG UG  RrG VG",
    "IC": "Cccc.c IC1  LRFR IC2  CCCC IC3  CCC IC4  CRCR IC5  CCc+ IC6  C! IC7  CFR IC8  CcR IC9 "
    "CRcR+ IC10  RCc.i IC11  RrC.i IC12  CcRr+.i IC13  RRR.i IC14  RFr.i IC15  Rr.i IC16 "
    "RrRr IC17  CCCCG IC3G  RFr.iG IC15G",
    "TB": "Cc.g TB1  Cc.w TB2  CCc.c TB3  CCc.w TB4  Ccc.g TB5  CcCC.c TB6  CcRR!.c TB7 "
    "CcRR.w TB8  CcRC.c TB9  CcRC.g TB10  CcR.c TB11  CcR!.w TB12  CccR.w TB13  CcCc.w TB14 "
    "CFc.w TB15  CR TB16  CRc.g TB17  CRc.w TB18  CRcR.w TB19  LRRR TB20  RCc.g TB21 "
    "RCc!.g TB22  RRC TB23  RRrr TB24  CcRR.wG TB8G  CcR.cG TB11G",
    "RI.1": "CICI RV2  CIRI RV3  LIRI RV4  RIrI RV5  IFI RV6  CcII RV7  RrII RV8  II RV9 "
    "I.e RV10  IIG RV9G",
}
_TILES = {
    f"{box}/{name}": letter
    for box, names in _NAMES.items()
    for name, letter in re.findall(r"(\S+) (\S+)", names)
}
_HALF_SIDES = dict(zip(["NL", "NR", "EL", "ER", "SL", "SR", "WL", "WR"], HALF_SIDES, strict=True))
_SETS = {"inns-and-cathedrals": "inns", "traders-and-builders": "traders", "river/1": "river"}
_FIGURES = {"small": "", "big": "big ", "builder": "builder ", "pig": "pig ", "abbot": "abbot "}
# How many of each a seat has with us. A rule that is on counts as one.
_ELEMENTS = {"small-follower": 7} | dict.fromkeys(
    "farmers big-follower inn cathedral builder pig pig-herd traders abbot garden river".split(),  # noqa: SIM905
    1,
)
# Without these, the same tiles would score otherwise.
_NEEDED = {"inns": ("inn", "cathedral"), "traders": ("traders",), "abbot": ("garden",)}
_CAPABILITIES = {"standard-game": "small-follower", "trade-goods": "traders"}


def read(document: dict[str, Any]) -> ForeignGame:
    setup = document["setup"]
    options = _options(setup if "sets" in setup else _as_version_5(setup))
    if "players" in document:
        names = [str(player["name"]) for player in document["players"]]
    else:
        slots = sorted(document["slots"], key=lambda slot: slot["serial"])
        names = [str(slot["nickname"]) for slot in slots]
    game = ForeignGame(names, options, lists_discards=False)
    for step in document["replay"]:
        _take(game.turns, step["type"], step["payload"])
    # Its author's test files say what the game would score if it ended at a given turn.
    if document.get("gameAnnotations", {}).get("endTurn") == len(game.turns):
        for said in document.get("test", {}).get("assertions", ()):
            if (found := re.fullmatch(r"(.+) has (\d{1,4}) points?", said)) and found[1] in names:
                game.scores_if_ended[names.index(found[1])] = int(found[2])
    return game


def _as_version_5(setup: dict[str, Any]) -> dict[str, Any]:
    rules = setup.get("rules", {})
    sets = {name.lower().replace("_", "-"): count for name, count in setup["expansions"].items()}
    if "river" in sets:
        sets["river/1"] = sets.pop("river")
    words = (re.sub("(?<=.)([A-Z])", r"-\1", name).lower() for name in setup["capabilities"])
    named = [_CAPABILITIES.get(word, word) for word in words]
    elements = {name: _ELEMENTS.get(name, 1) for name in named}
    return {
        "sets": sets,
        "elements": elements | {"farmers": rules.get("FARMERS", True)},
        "rules": {"tiny-city-scoring": 2 if rules.get("TINY_CITY_2_POINTS") else 4},
    }


def _options(setup: dict[str, Any]) -> Data:
    sets = {name.partition(":")[0]: int(n) for name, n in setup["sets"].items() if int(n)}
    elements = {name: int(count) for name, count in setup["elements"].items() if int(count)}
    for name in [*(sets.keys() - {"basic", *_SETS}), *(elements.keys() - _ELEMENTS.keys())]:
        title = re.sub("[-/]", " ", quote(name)).title().replace(" And ", " and ")
        raise BadRecord("expansion_lacking", expansion=title)
    options: Data = {option: name in sets for name, option in _SETS.items()}
    options["abbot"] = "abbot" in elements or "garden" in elements
    options["farmers"] = "farmers" in elements
    options["two_tile_city"] = int(setup.get("rules", {}).get("tiny-city-scoring", 4))
    start = [{"tile": "RI/s" if options["river"] else "BA/RCr", "x": 0, "y": 0, "rotation": 0}]
    unlike_ours = [
        *(f"{name} × {count}" for name, count in ({"basic": 0} | sets).items() if count != 1),
        *(f"{name} × {count}" for name, count in elements.items() if count != _ELEMENTS[name]),
        *(f"{n} × 0" for on in _NEEDED if options[on] for n in _NEEDED[on] if n not in elements),
        *(["start"] if setup.get("start", start) != start else []),
    ]
    if unlike_ours:
        raise BadRecord("setup_lacking", setting=quote(unlike_ours[0]))
    return options


def _take(turns: list[Turn], kind: str, facts: dict[str, Any]) -> None:
    if kind == "PLACE_TILE":
        if turns:
            turns[-1].figure = turns[-1].figure or "none"
        name = re.sub(r"^(BA|IC|TB|R1)\.", r"\1/", facts["tileId"]).replace("R1/", "RI.1/")
        if name not in _TILES:
            raise BadRecord("setup_lacking", setting=quote(name))
        x, y = map(int, facts["position"])
        turns.append(Turn(_TILES[name], f"{x},{y} {int(facts['rotation'].removeprefix('R'))}"))
    elif kind == "DEPLOY_MEEPLE":
        seat, figure, _ = facts["meepleId"].split(".")
        turns[-1].seat = int(seat)
        turns[-1].figure = _FIGURES[figure] + _spot(turns[-1], facts["pointer"])
    elif kind == "RETURN_MEEPLE":
        turns[-1].figure = "recall"
    elif kind in ("PASS", "COMMIT"):
        turns[-1].figure = turns[-1].figure or "none"
    elif kind != "GAME_OVER":
        raise BadRecord("setup_lacking", setting=quote(kind))


def _spot(turn: Turn, pointer: dict[str, Any]) -> str:
    """A location lists the sides or half-sides that a segment reaches, once its tile is turned."""
    tile, location = TILES[LETTERS.index(turn.tile)], pointer["location"]
    if location[:2] in _HALF_SIDES:
        return f"field {_HALF_SIDES[location[:2]]}"
    if pointer.get("feature") == "Field" or location.startswith("INNER"):
        return "field inner"
    if not re.fullmatch("_?[NESW]+", location):
        return "garden" if tile.garden_of else "monastery"
    # `_N` is every side but the north.
    side = next(side for side in SIDES if (side in location) != location.startswith("_"))
    turns = int(str(turn.placement).split()[1]) // 90
    unturned = SIDES[(SIDES.index(side) - turns) % 4]
    return f"{'city' if any(unturned in city for city in tile.cities) else 'road'} {side}"
