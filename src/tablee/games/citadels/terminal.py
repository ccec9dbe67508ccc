"""Citadels as text. A colour has its symbol, so that colour itself is never needed."""

from collections.abc import Sequence

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from tablee.core.data import Data
from tablee.core.drawing import headed_table, short_name
from tablee.core.words import Words
from tablee.games.citadels.rules.components import COLOURS, PURPLE, Building, building_named
from tablee.games.citadels.rules.moves import MOVE_BY_TEXT

_SYMBOLS = ("♦", "†", "●", "▲", "★")
_STYLES = ("yellow", "bright_blue", "green", "bright_red", "bright_magenta")
_STATUS_STYLES = {"face_up": "dim", "silent": "dim", "playing": "bold"}
_LONGEST_NAME = 16


def draw(view: Data, names: Sequence[str], words: Words) -> RenderableType:
    heading = words.say(
        "terminal-heading", round=view["round"], deck=view["deck"], last=view["last_round"]
    )
    parts: list[RenderableType] = [Text(heading, "bold")]
    if not view["over"]:
        parts.append(_cast(view, names, words))
    parts += [_cities(view, names, words), _legend(words)]
    if not view["over"]:
        parts += _secrets(view, words)
    if view["seat"] in view["to_act"]:
        parts.append(Text(words.say("terminal-prompt", step=view["step"]), "bold"))
    return Group(*parts)


def describe(view: Data, move: str, names: Sequence[str], words: Words) -> str:
    action = MOVE_BY_TEXT[move]
    return words.say(
        f"move-{action.verb.word}",
        step=view["step"],
        what=move.rpartition(" ")[2],
        character=action.character.key,
        district=action.district.key,
        cost=action.building.value,
        whom=names[action.seat] if action.seat >= 0 else "",
    )


def _card(building: Building, words: Words) -> Text:
    district = building.district
    label = f"{_SYMBOLS[district.colour]} {words.say(f'district-{district.key}')} {district.cost}"
    return Text(label + ("+1" if building.decorated else ""), _STYLES[district.colour])


def _cards(keys: list[str], words: Words) -> Columns:
    return Columns([_card(building_named(key), words) for key in keys], padding=(0, 2))


def _legend(words: Words) -> Text:
    return Text("  ").join(
        Text(f"{symbol} {words.say(f'colour-{colour}')}", f"dim {style}")
        for symbol, colour, style in zip(_SYMBOLS, COLOURS, _STYLES, strict=True)
    )


def _cast(view: Data, names: Sequence[str], words: Words) -> Table:
    table = Table.grid(padding=(0, 2))
    for character in view["cast"]:
        key, status, holder = character["id"], character["status"], character["holder"]
        notes = [fate for fate in ("killed", "robbed", "bewitched") if view[fate] == key]
        if status in _STATUS_STYLES:
            notes.append(status)
        table.add_row(
            f" {character['rank']}",
            words.say(f"character-{key}"),
            "" if holder is None else short_name(names[holder], _LONGEST_NAME),
            ", ".join(words.say(f"terminal-{note}") for note in notes),
            style=_STATUS_STYLES.get(status),
        )
    return table


def _cities(view: Data, names: Sequence[str], words: Words) -> Table:
    table = headed_table()
    table.add_column("")
    table.add_column(words.say("terminal-player"), no_wrap=True)
    for column in ("gold", "cards", "score", "city"):
        table.add_column(words.say(f"terminal-{column}"), justify="right", no_wrap=True)
    table.add_column("")
    for index, seat in enumerate(view["seats"]):
        name = short_name(names[index], _LONGEST_NAME)
        if index == view["crown"]:
            name.append(f"\n♛ {words.say('terminal-crown')}", "yellow")
        if seat["protected"]:
            name.append(f"\n{words.say('terminal-protected')}", "bright_blue")
        table.add_row(
            str(index),
            name,
            *(str(figure) for figure in (seat["gold"], seat["cards"], view["scores"][index])),
            f"{len(seat['city'])}/{view['city_size']}",
            _city(seat, words),
            style="bold" if index == view["seat"] else None,
        )
    return table


def _city(seat: Data, words: Words) -> Group:
    parts: list[RenderableType] = [_cards(seat["city"], words)]
    if seat["museum"]:
        parts.append(Text(words.say("terminal-museum", count=seat["museum"])))
    if seat["seen"]:
        parts += [Text(words.say("terminal-seen"), "italic"), _cards(seat["seen"], words)]
    return Group(*parts)


def _secrets(view: Data, words: Words) -> list[RenderableType]:
    cards = Table.grid(Column(no_wrap=True), Column(), padding=(0, 1))
    for place in ("hand", "drawn", "shown"):
        if view[place]:
            cards.add_row(Text(words.say(f"terminal-{place}"), "bold"), _cards(view[place], words))
    parts: list[RenderableType] = [cards]
    held = dict.fromkeys(view["hand"] + view["drawn"])
    purples = [key for key in held if building_named(key).district.colour == PURPLE]
    characters = view["packet"]
    if view["turn"] and view["turn"]["seat"] == view["seat"]:
        characters = [view["turn"]["character"]]
    texts = Table.grid(padding=(0, 2))
    for key in [f"district-{key}" for key in purples] + [f"character-{key}" for key in characters]:
        texts.add_row(f" {words.say(key)}", Text(words.say(f"{key}.text"), "dim"))
    parts.append(texts)
    for pick in view["picks"][-1:]:
        passed = [
            words.say(f"character-{key}") for key in pick["packet"] if key != pick["character"]
        ]
        parts.append(Text(words.say("terminal-passed_on", characters=passed)))
    return parts
