"""What the screen shows beyond the facts: follower spots, score origins, and the aids."""

from functools import cache
from typing import Final, Literal

from mypy_extensions import i64

from tablee.core.parts import FRESH, Parts
from tablee.games.carcassonne.rules.additions.abbot import recall_bar
from tablee.games.carcassonne.rules.additions.river import inflow, river_fault
from tablee.games.carcassonne.rules.additions.traders import (
    GOODS_POINTS,
    goods_won,
    tokens_of,
)
from tablee.games.carcassonne.rules.components import (
    ABBOT,
    FIGURES,
    GOODS,
    LETTERS,
    PLAIN,
)
from tablee.games.carcassonne.rules.events import Feature
from tablee.games.carcassonne.rules.faces import (
    FEATURES,
    FIELD,
    face_of,
    fitting_turns,
)
from tablee.games.carcassonne.rules.following import figure_bar, may_stand
from tablee.games.carcassonne.rules.geometry import SIDES, x_of, y_of
from tablee.games.carcassonne.rules.moves import FOLLOWS, RECALL
from tablee.games.carcassonne.rules.narration import laid_segment
from tablee.games.carcassonne.rules.position import FOLLOWER, PLACE, Position
from tablee.games.carcassonne.rules.scoring import (
    field_points,
    majority,
    points_of,
)
from tablee.games.carcassonne.rules.shapes import fitting_shapes
from tablee.games.carcassonne.rules.turns import final_scores
from tablee.games.carcassonne.view.completion import Completion
from tablee.games.carcassonne.view.regions import held_region, unclaimed_region
from tablee.games.carcassonne.view.types import (
    Advice,
    Aids,
    Choice,
    Recall,
    Source,
    Spot,
    Squares,
)

_SOURCES: Final[list[Source]] = [*FEATURES, "goods"]


def advice_for(position: Position, viewer: int, parts: Parts) -> Advice:
    placing = position.step == PLACE and position.sees_hand(viewer, position.seat)
    hand = position.hands[position.seat] if placing else []
    following = position.step == FOLLOWER
    board = position.board
    completion = Completion(board, position.tiles_to_lay())
    return {
        "squares": _open_squares(position, hand),
        "clashes": {LETTERS[tile]: _clashes(position, tile) for tile in hand},
        "edges": _edges(position) if following else [],
        "spots": _spots(position, completion, parts) if following else [],
        "recall": _recall(position) if following and recall_bar(position) is None else None,
        "goods_won": goods_won(position) if following and position.variant.traders else [],
        "earns_extra_turn": position.extra_turn_due,
        "goods_leaders": {
            name: majority(tokens_of(position, kind))
            for kind, name in enumerate(GOODS if position.variant.traders else [])
        },
        "earned": [
            {name: position.earned_from(seat, source) for source, name in enumerate(_SOURCES)}
            for seat in range(position.players)
        ],
        "aids": _aids(position, viewer, completion, parts)
        if position.setup.options["aids"]
        else None,
    }


def _open_squares(position: Position, hand: list[int]) -> Squares:
    if hand and position.river_flows():
        return [[x_of(position.mouth), y_of(position.mouth)]]
    frontier = position.board.frontier
    return [
        [x_of(frontier.square(slot)), y_of(frontier.square(slot))]
        for slot in range(frontier.size)
        if any(fitting_turns(tile, frontier.gap(slot)) != 0 for tile in hand)
    ]


def _dead_squares(position: Position, shapes_left: i64) -> Squares:
    frontier = position.board.frontier
    return [
        [x_of(frontier.square(slot)), y_of(frontier.square(slot))]
        for slot in range(frontier.size)
        if fitting_shapes(frontier.gap(slot)) & shapes_left == 0
    ]


def _edges(position: Position) -> list[Feature | Literal["river"]]:
    face = position.board.face(position.board.last())
    return ["river" if side in face.river else FEATURES[face.edges[side]] for side in range(4)]


def _clashes(position: Position, tile: i64) -> list[str]:
    """By frontier square, the side that clashes at each quarter turn."""
    frontier = position.board.frontier
    if not position.river_flows():
        return [_clashing_sides(tile, frontier.gap(slot)) for slot in range(frontier.size)]
    letters = {None: "-", "river_broken": SIDES[inflow(position)], "river_u_turn": "U"}
    clashes = ["RRRR"] * frontier.size
    faults = [letters[river_fault(position, face_of(tile, turns))] for turns in range(4)]
    clashes[frontier.slot_of(position.mouth)] = "".join(faults)
    return clashes


@cache
def _clashing_sides(tile: int, gap: int) -> str:
    sides = [face_of(tile, turns).clash(gap) for turns in range(4)]
    return "".join(["-" if side < 0 else SIDES[side] for side in sides])


def _spots(position: Position, completion: Completion, parts: Parts) -> list[Spot]:
    """Every segment of the tile just laid, with what it is worth and why it may be refused."""
    board = position.board
    spots: list[Spot] = []
    for place, segment in enumerate(board.face(board.last()).segments):
        node = board.first_nodes[board.last()] + place
        plain = _choice(position, PLAIN, place)
        spot: Spot = {
            **laid_segment(board, node),
            "move": plain["move"],
            "refusal": plain["refusal"],
            "region": held_region(position, board.regions.find(node), completion, parts),
            "figures": [
                _choice(position, figure, place)
                for figure in position.variant.figures
                if may_stand(figure, segment.feature)
            ],
        }
        spots.append(spot)
    return spots


def _choice(position: Position, figure: int, place: int) -> Choice:
    board = position.board
    node = board.first_nodes[board.last()] + place
    bar, feature = figure_bar(position, figure, node), FEATURES[board.segment(node).feature]
    return {
        "figure": FIGURES[figure],
        "move": FOLLOWS[figure][board.face_numbers[board.last()]][place].text,
        "refusal": None if bar is None else {"reason": bar, "feature": feature},
    }


def _recall(position: Position) -> Recall:
    node = position.followers.node_of(position.seat, ABBOT)
    segment = laid_segment(position.board, node)
    return {**segment, "move": RECALL.text, "points": points_of(position, node)}


def aids_for(position: Position, viewer: int) -> Aids:
    """Even at a table that plays without them."""
    return _aids(position, viewer, Completion(position.board, position.tiles_to_lay()), FRESH)


def _aids(position: Position, viewer: int, completion: Completion, parts: Parts) -> Aids:
    board, regions = position.board, position.board.regions
    unseen = position.unseen_tiles(viewer)
    aids: Aids = {
        "projected": final_scores(position),
        "unseen": {LETTERS[tile]: unseen[tile] for tile in position.variant.kinds},
        "dead": _dead_squares(position, completion.shapes_left),
        "fields": [],
        "claimed": [],
        "unclaimed": [],
        "goods_points": GOODS_POINTS,
        "pig_points": field_points(1, pig=True),
    }
    for root in range(regions.size()):
        if regions.find(root) != root:
            continue
        if board.segment(root).feature == FIELD:
            if position.farmers:
                aids["fields"].append(held_region(position, root, completion, parts))
        elif regions.occupied(root):
            aids["claimed"].append(held_region(position, root, completion, parts))
        else:
            aids["unclaimed"].append(unclaimed_region(position, root, parts))
    return aids
