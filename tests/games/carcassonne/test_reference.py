"""Positions and whole games whose moves and scores were computed by JCloisterZone 5.12."""

import gzip
import json
from pathlib import Path

import pytest

import tablee
from tests.games.carcassonne.reference import replay

HERE = Path(__file__).parent
POSITIONS = [json.loads(line) for line in (HERE / "positions.jsonl").read_text().splitlines()]
# One game for each combination of options.
ADDED = [*map(json.loads, gzip.decompress((HERE / "additions.jsonl.gz").read_bytes()).splitlines())]
RECORDS = sorted((HERE / "records").glob("*.txt"))


@pytest.mark.parametrize("position", POSITIONS, ids=lambda position: position["name"])
def test_a_tricky_position(position):
    game = replay(position)

    assert game.view(0)["aids"]["projected"] == position["final"]


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_whole_game_agrees_at_every_turn(path):
    reference = annotations(path.read_text())

    assert replay(reference).scores == reference["final"]
    assert tablee.load(path.read_bytes()).scores == reference["final"]


@pytest.mark.parametrize("reference", ADDED, ids=lambda game: "-".join(game["options"]))
def test_a_whole_game_with_additions_agrees_at_every_turn(reference):
    game = replay(reference)

    assert game.scores == tablee.load(game.record().lower()).scores == reference["final"]


def annotations(record):
    """A record and the figures in its comments, in the shape of a position."""
    turns = []
    for line in record.splitlines():
        move, _, comment = line.partition("  # ")
        match move.split():
            case ["players", count]:
                players = int(count)
            case ["chance", "draw", tile]:
                turns.append({"seat": None, "tile": tile, "discarded": True})
            case [seat, "place", square, rotation]:
                x, y = square.split(",")
                turns[-1].update(seat=int(seat), x=x, y=y, rot=rotation, discarded=False)
                turns[-1]["placements"] = int(comment.split()[0])
            case [_, "follower", *spot]:
                spots, scores = comment.removeprefix("of ").split("; scores ")
                turns[-1].update(follower=" ".join(spot), options=spots.split(", ")[1:])
                turns[-1]["scores"] = [int(score) for score in scores.split()]
            case ["#", "final", *scores]:
                final = [int(score) for score in scores]
    return {"players": players, "turns": turns, "final": final}
