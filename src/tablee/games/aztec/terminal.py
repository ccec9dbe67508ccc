"""Aztec as text. A jewel is its letter, so that colour is never needed."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from tablee.core.data import Data
from tablee.core.drawing import headed_table, ranking, short_name
from tablee.core.words import Words

_STYLES = {"B": "bold bright_blue", "R": "bold bright_red", "Y": "bold yellow"}
_VERDICT_STYLES = {"honest": "green", "bluffed": "bold", "caught": "red"}
_LONGEST_NAME = 18


def draw(view: Data, names: Sequence[str], words: Words) -> RenderableType:
    parts: list[RenderableType] = []
    if view["reveals"] and view["step"] != "vote":
        parts.append(_last_reveal(view, names, words))
    if view["over"]:
        return Group(*parts, _final_scores(view, names, words))
    heading = words.say(
        "text-heading", round=view["round"], rounds=view["rounds"], step=view["step"]
    )
    parts += [Text(heading, "bold"), *_curses(view, names, words), _seats(view, names, words)]
    if view["seat"] is not None:
        parts += _secrets(view["seats"][view["seat"]], words)
    return Group(*parts)


def describe(view: Data, move: str, names: Sequence[str], words: Words) -> str:
    verb, _, rest = move.partition(" ")
    if verb == "take":
        take = view["takes"][rest]
        return words.say(
            "text-take", lie=take["lie"], gain=take["gain"], leads=take["leads"] or None
        )
    if verb in ("accuse", "believe"):
        rival = int(rest)
        return words.say(f"text-{verb}", who=names[rival], claim=view["seats"][rival]["claim"])
    return words.say(f"text-{verb}")


def _face(face: str | None) -> Text:
    return Text.assemble(*((letter, _STYLES[letter]) for letter in face)) if face else Text("·")


def _table(words: Words, columns: str, title: str | None = None) -> Table:
    table = headed_table(title)
    for column in columns.split():
        if column in _STYLES:
            table.add_column(_face(column), justify="right")
        else:
            table.add_column(words.say(f"text-column.{column}"))
    return table


def _curses(view: Data, names: Sequence[str], words: Words) -> list[Text]:
    lines = []
    for colour, stones in view["curses"].items():
        leaders = view["leaders"][colour]
        leader = names[leaders[0]] if len(leaders) == 1 else ""
        line = words.say("text-curse", colour=colour, stones=stones, led=bool(leader), who=leader)
        lines.append(Text.assemble(" ", _face(colour), " ", line))
    return lines


def _seats(view: Data, names: Sequence[str], words: Words) -> Table:
    table = _table(words, "seat player duo B R Y stones artefacts score lies claim")
    for index, seat in enumerate(view["seats"]):
        counts = [*seat["jewels"].values(), seat["stones"], seat["artefacts"]]
        table.add_row(
            str(index),
            short_name(names[index], _LONGEST_NAME),
            _face(seat["duo"]),
            *map(str, [*counts, view["scores"][index], view["lies"][index]]),
            _face(seat["claim"]),
            style="bold" if index == view["seat"] else None,
        )
    return table


def _secrets(own: Data, words: Words) -> list[Text]:
    lines = []
    if own["artefact_points"]:
        lines.append(Text(words.say("text-your_artefacts", points=own["artefact_points"])))
    if own["card"]:
        card = words.say("text-your_card", card=own["card"])
        lines.append(Text.assemble((card, "bold"), "  ", _face(own["card"])))
    return lines


def _last_reveal(view: Data, names: Sequence[str], words: Words) -> Table:
    title = words.say("text-reveal", round=len(view["past"]))
    table = _table(words, "player card claim verdict vote stones", title)
    played = view["past"][-1]
    for index, seat in enumerate(view["reveals"][-1]["seats"]):
        target = short_name(names[seat["target"]], _LONGEST_NAME).plain
        table.add_row(
            short_name(names[index], _LONGEST_NAME),
            _face(played["cards"][index]),
            _face(played["claims"][index]),
            Text(words.say(f"verdict-{seat['verdict']}"), _VERDICT_STYLES[seat["verdict"]]),
            Text(words.say("text-vote", accuses=seat["accuses"], who=target)),
            f"{seat['settled'] - seat['held']:+}",
        )
    return table


def _final_scores(view: Data, names: Sequence[str], words: Words) -> Table:
    table = _table(words, "player trios duos artefacts stones score", words.say("text-final"))
    for index in ranking(view):
        sheet = view["sheets"][index]
        parts = [sheet[f"{part}_points"] for part in ("trio", "duo", "artefact", "stone")]
        table.add_row(
            short_name(names[index], _LONGEST_NAME),
            *(f"{points:+}" for points in parts),
            str(view["scores"][index]),
            style="bold" if index in view["winners"] else None,
        )
    if view["tie_broken"]:
        table.caption = words.say("text-tie_broken")
    return table
