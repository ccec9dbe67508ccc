"""Carcassonne as text: each tile is five characters by three."""

from collections.abc import Iterable, Sequence

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from tablee.core.data import Data
from tablee.core.words import Words
from tablee.games.carcassonne.rules.components import LETTERS
from tablee.games.carcassonne.rules.faces import (
    CITY,
    FEATURES,
    FIELD,
    GARDEN,
    MONASTERY,
    Face,
    Segment,
    face_of,
)
from tablee.games.carcassonne.rules.options import ADDITIONS

Cell = tuple[int, int]  # Row, then column.
Drawing = dict[Cell, tuple[str, str]]  # A character and its style.

WIDTH, HEIGHT = 5, 3
MARGIN = 4
# A wider board is drawn in several strips, to fit 80 columns.
SQUARES_ACROSS = 15

CENTRE = (1, 2)
SIDE_MIDDLES = [(0, 2), (1, 4), (2, 2), (1, 0)]
SIDE_CELLS = [
    [(0, 1), (0, 2), (0, 3)],
    [(1, 3), (1, 4)],
    [(2, 1), (2, 2), (2, 3)],
    [(1, 0), (1, 1)],
]
# Each corner follows its side, clockwise.
CORNERS = [(0, 4), (2, 4), (2, 0), (0, 0)]
CROSSINGS = {
    (0, 1): "└",
    (1, 2): "┌",
    (2, 3): "┐",
    (0, 3): "┘",
    (0, 2): "│",
    (1, 3): "─",
}

WALL = ("▒", "#8a4a26 on #d9a866")
# For a city that would seem to be part of a larger one on the same tile.
OTHER_WALL = ("░", WALL[1])
PENNANT = ("◆", "#1d3a8a on #d9a866")
OPEN_SQUARE: Drawing = {
    (row, column): (mark, "#f2b93b")
    for row, marks in enumerate(["╭   ╮", "  ?  ", "╰   ╯"])
    for column, mark in enumerate(marks)
}
# Two greens in a chequer tell the tiles apart.
MEADOWS = ["on #4d7a32", "on #426b2a"]
SEAT_COLOURS = ["#d9534a", "#4a90d9", "#4fae6b", "#e8e4da", "#a672d4", "#e8833a"]
MARKS = {"inn": "⌂", "cathedral": "†", "wine": "w", "grain": "g", "cloth": "c"}
# What stands beside a seat's digit.
FIGURE_MARKS = {"big": "+", "builder": "b", "pig": "p", "abbot": "a"}


def draw(view: Data, names: Sequence[str], words: Words) -> RenderableType:
    legends = ["legend", *(f"legend-{name}" for name in ADDITIONS if view["options"][name])]
    if view["options"]["inns"] or view["options"]["traders"]:
        legends.insert(1, "legend-other-city")
    parts: list[RenderableType] = [*_strips(view)]
    parts += [*(Text(words.say(f"terminal-{legend}"), "dim") for legend in legends), ""]
    parts += [_players(view, names, words), Text(words.say("tiles-left", count=view["bag"]))]
    if view["river_left"]:
        parts.append(Text(words.say("terminal-river-left", count=view["river_left"])))
    if view["extra_turn"]:
        parts.append(Text(words.say("terminal-extra-turn", name=names[view["current"]]), "bold"))
    parts += [_rotations(letter, words) for hand in view["hands"] for letter in hand if letter]
    return Group(*parts)


def describe(view: Data, move: str, names: Sequence[str], words: Words) -> str:
    action, *details = move.split()
    if action == "place":
        square, rotation, *named = details
        tile = named[0] if named else view["hands"][view["current"]][0]
        return words.say("move-place", tile=tile, square=square, rotation=int(rotation))
    if view["recall"] and move == view["recall"]["move"]:
        return words.say("move-recall", **view["recall"])
    for spot in view["spots"]:
        figure = next((each["figure"] for each in spot["figures"] if each["move"] == move), None)
        if figure or spot["move"] == move:
            key = "move-figure" if figure else "move-follower"
            said = words.say(key, figure=figure, feature=spot["feature"], side=details[-1])
            return f"{said} ({_gain(spot['region'], figure, words)})"
    return words.say("move-no-follower")


def _gain(region: Data, figure: str | None, words: Words) -> str:
    if figure == "builder":
        return words.say("terminal-builder-gain")
    points = region["with_pig" if figure == "pig" else "points"]
    return words.say("worth", points=points, complete=region["complete"])


def _face(letter: str, rotation: int) -> Face:
    return face_of(LETTERS.index(letter), rotation // 90)


def _tile(face: Face, meadow: str) -> Drawing:
    drawing = {
        (row, column): ("·", f"#86b45c {meadow}")
        for row in range(HEIGHT)
        for column in range(WIDTH)
    }
    road_style = f"bold #f5ead2 {meadow}"
    drawing |= _river(face, meadow)
    sprawling = any(each.feature == CITY and len(each.sides) > 1 for each in face.segments)
    # Segments come cities first, so a road is drawn over a city's centre.
    for segment in face.segments:
        if segment.feature == CITY:
            drawing |= _city(segment, OTHER_WALL if sprawling and segment.index > 0 else WALL)
        elif segment.feature == MONASTERY:
            drawing |= {
                (1, 1 + at): (mark, "bold #f5ead2 on #a04e33") for at, mark in enumerate("[+]")
            }
        elif segment.feature == GARDEN:
            drawing[_garden_cell(drawing)] = ("✿", f"bold #f3c6de {meadow}")
        elif segment.feature != FIELD:
            for side in segment.sides:
                cells = SIDE_CELLS[side] if side % 2 else [SIDE_MIDDLES[side]]
                drawing |= dict.fromkeys(cells, ("─" if side % 2 else "│", road_style))
            if len(segment.sides) == 2:
                drawing[CENTRE] = (CROSSINGS[segment.sides[0], segment.sides[1]], road_style)
            elif drawing[CENTRE][0] in "·≈":
                drawing[CENTRE] = ("o", road_style)
            if segment.mark:
                drawing[CORNERS[segment.sides[0]]] = (MARKS[segment.mark], road_style)
    return drawing


def _river(face: Face, meadow: str) -> Drawing:
    cells = [
        c for side in face.river for c in (SIDE_CELLS[side] if side % 2 else [SIDE_MIDDLES[side]])
    ]
    return dict.fromkeys([*cells, CENTRE] if cells else [], ("≈", f"bold #9fd4ff {meadow}"))


def _garden_cell(drawing: Drawing) -> Cell:
    cells = [CENTRE, (2, 3), (2, 1), (0, 3), (1, 1)]
    return next((cell for cell in cells if drawing[cell][0] in "·✿"), CENTRE)


def _city(city: Segment, wall: tuple[str, str]) -> Drawing:
    cells = [CORNERS[side] for side in city.sides if (side + 1) % 4 in city.sides]
    if len(city.sides) > 1 and wall == WALL:
        cells.append(CENTRE)
    cells += [cell for side in city.sides for cell in SIDE_CELLS[side]]
    drawing = dict.fromkeys(cells, wall)
    if city.pennants:
        drawing[cells[0]] = PENNANT
    if mark := city.mark or city.goods:
        drawing[cells[0]] = (MARKS[mark], f"bold {PENNANT[1]}")
    return drawing


def _standing_cell(face: Face, follower: Data) -> Cell:
    wanted = (FEATURES.index(follower["feature"]), follower["index"])
    segment = next(each for each in face.segments if (each.feature, each.index) == wanted)
    if not segment.sides:
        return CENTRE
    if segment.feature == FIELD:
        return CORNERS[(segment.sides[0] - 1) // 2]
    return SIDE_MIDDLES[segment.sides[0]]


def _seat_style(seat: int) -> str:
    return f"bold #000000 on {SEAT_COLOURS[seat]}"


def _squares(view: Data) -> dict[tuple[int, int], Drawing]:
    faces = {
        (laid["x"], laid["y"]): _face(laid["tile"], laid["rotation"]) for laid in view["tiles"]
    }
    squares = {(x, y): _tile(face, MEADOWS[(x + y) % 2]) for (x, y), face in faces.items()}
    for follower in view["followers"]:
        square, seat = (follower["x"], follower["y"]), follower["seat"]
        row, column = _standing_cell(faces[square], follower)
        squares[square][row, column] = (str(seat + 1), _seat_style(seat))
        if mark := FIGURE_MARKS.get(follower["figure"]):
            squares[square][row, column + (1 if column < WIDTH - 1 else -1)] = (
                mark,
                _seat_style(seat),
            )
    return squares | {(x, y): OPEN_SQUARE for x, y in view["squares"]}


def _line(drawings: Iterable[Drawing], row: int) -> Text:
    cells = (each.get((row, column), (" ", "")) for each in drawings for column in range(WIDTH))
    return Text.assemble(*cells)


def _strips(view: Data) -> list[Text]:
    squares = _squares(view)
    west, east = min(x for x, _ in squares), max(x for x, _ in squares)
    lines: list[Text] = []
    for first in range(west, east + 1, SQUARES_ACROSS):
        xs = range(first, min(first + SQUARES_ACROSS, east + 1))
        ys = [y for x, y in squares if x in xs]
        ruler = Text("y\\x".ljust(MARGIN) + "".join(f"{x:^{WIDTH}}" for x in xs), "dim")
        lines.append(ruler)
        for y in range(min(ys), max(ys) + 1):
            drawings = [squares.get((x, y), {}) for x in xs]
            for row in range(HEIGHT):
                label = f"{y if row == 1 else '':>{MARGIN - 1}} "
                lines.append(Text.assemble((label, "dim"), _line(drawings, row)))
        lines.append(ruler)
    return lines


def _players(view: Data, names: Sequence[str], words: Words) -> Table:
    projected = None if view["over"] or not view["aids"] else view["aids"]["projected"]
    goods = ["goods"] if view["goods"] else []
    table = Table("", "", box=None, pad_edge=False, header_style="dim")
    for heading in ["score", *(["projected"] if projected else []), "supply", *goods, "last-tile"]:
        table.add_column(words.say(f"terminal-{heading}"), justify="right")
    for seat, name in enumerate(names):
        last = view["last_tiles"][seat]
        figures = view["figures"][seat] if view["figures"] else []
        table.add_row(
            Text.assemble(
                "> " if seat in view["to_act"] else "  ", (f" {seat + 1} ", _seat_style(seat))
            ),
            Text(name),
            Text(str(view["scores"][seat]), "bold"),
            *([str(projected[seat])] if projected else []),
            " ".join([str(view["supply"][seat]), *(FIGURE_MARKS[figure] for figure in figures)]),
            *(
                " ".join(f"{n}{MARKS[name]}" for name, n in view["goods"][seat].items())
                for _ in goods
            ),
            "" if last is None else "{x},{y}".format_map(view["tiles"][last]),
        )
    return table


def _rotations(letter: str, words: Words) -> Columns:
    """A held tile in each of its rotations."""
    looks: list[Text] = [Text(f"\n\n{words.say('terminal-tile', tile=letter)}")]
    for rotation in (0, 90, 180, 270):
        drawing = _tile(_face(letter, rotation), MEADOWS[0])
        rows = [_line([drawing], row) for row in range(HEIGHT)]
        looks.append(Text("\n").join([Text(f"{rotation}°".center(WIDTH), "dim"), *rows]))
    return Columns(looks, padding=(0, 3))
