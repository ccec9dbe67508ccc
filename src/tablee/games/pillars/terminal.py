"""Les Piliers as text: the round, the cards on offer or the board, then the players."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from tablee.core.data import Data
from tablee.core.drawing import headed_table, ranking, short_name
from tablee.core.words import Words
from tablee.games.pillars.rules import names as ids
from tablee.games.pillars.rules.components import ROUNDS
from tablee.games.pillars.view.captions import Captions

_LONGEST_NAME = 14
_SEAT_STYLES = ("red", "blue", "green", "yellow")


def draw(view: Data, names: Sequence[str], words: Words) -> RenderableType:
    seats = [short_name(name, _LONGEST_NAME, _SEAT_STYLES[seat]) for seat, name in enumerate(names)]
    if view["over"]:
        return _final_scores(view, seats, words)
    captions = Captions(view, words)
    cathedral = "▲" * view["round"] + "△" * (ROUNDS - view["round"])
    heading = words.say("text-heading", round=view["round"], rounds=ROUNDS, phase=view["phase"])
    return Group(
        Text(f"{cathedral}  {heading}", "bold"),
        *_news(view, seats, captions),
        _offer(view, captions) if view["phase"] == 1 else _board(view, seats, captions),
        _holdings(view, seats, words),
        _teams(view, seats, captions),
    )


def describe(view: Data, move: str, names: Sequence[str], words: Words) -> str:
    return Captions(view, words).move(move, names)


def _listed(parts: Sequence[Text]) -> Text:
    return Text(", ").join(parts)


def _table(words: Words, columns: Sequence[str], figures_from: int = 99) -> Table:
    table = headed_table(" ", edge=False)
    for rank, key in enumerate(columns):
        table.add_column(words.say(key), justify="right" if rank >= figures_from else "left")
    return table


def _news(view: Data, seats: list[Text], captions: Captions) -> Iterator[Text]:
    say = captions.words.say
    if view["event"]:
        yield Text(say("text-event", shown=view["event_shown"], card=captions.event(view["event"])))
    if view["phase"] == 2:
        bag = [
            seats[seat] + f" ×{one['bag']}" for seat, one in enumerate(view["seats"]) if one["bag"]
        ]
        parked = [seats[builder["seat"]] + f" ({builder['price']})" for builder in view["parked"]]
        yield Text(say("text-price", price=view["price"]))
        for key, builders in (("text-bag", bag), ("text-parked", parked)):
            if builders:
                yield Text.assemble(say(key), " ", _listed(builders))
    if view["step"] == "exemption":
        yield Text(say("event-tax_rolled", tax=view["tax"]))
    if view["step"] == "market":
        yield Text(say("text-stock", cubes=captions.stock()))


def _offer(view: Data, captions: Captions) -> Table:
    say = captions.words.say
    table = _table(captions.words, ["text-column.card", "text-column.cost"])
    for card in view["offer"]:
        table.add_row(captions.card(card), captions.cost(card))
    for card in filter(None, view["shiring"]):
        table.add_row(captions.card(card), say("place-shiring"), style="dim")
    for card in filter(None, view["kingsbridge"]):
        table.add_row(captions.advantage(card), say("place-kingsbridge"), style="dim")
    return table


def _board(view: Data, seats: list[Text], captions: Captions) -> Table:
    columns = ["text-column.space", "text-column.builders", "text-column.reward"]
    table = _table(captions.words, columns)
    for (space, builders), size in zip(
        view["spaces"].items(), captions.figures.spaces, strict=True
    ):
        if builders or view["phase"] == 2:
            free = "○" * (size - len(builders)) if view["phase"] == 2 else ""
            standing = [seats[seat] for seat in builders] + [Text(free, "dim")] * bool(free)
            name = captions.words.say(f"space-{space}")
            table.add_row(name, _listed(standing), captions.reward(space))
    return table


def _holdings(view: Data, seats: list[Text], words: Words) -> Table:
    figures = ["text-column.points", "text-column.gold", "text-column.workers"]
    figures += [f"resource-{resource}" for resource in ids.RESOURCES]
    table = _table(words, ["text-column.player", *figures], figures_from=1)
    for seat, one in enumerate(view["seats"]):
        name = seats[seat] + (f" {words.say('text-first')}" if seat == view["first"] else "")
        counts = [one["points"], one["gold"], one["workers"], *one["cubes"].values()]
        table.add_row(name, *map(str, counts), style="bold" if seat == view["seat"] else None)
    return table


def _teams(view: Data, seats: list[Text], captions: Captions) -> Table:
    """The viewer's cards in full, and the rivals' by name."""
    say = captions.words.say
    table = Table(box=None, show_header=False, padding=(0, 2, 0, 0), title=" ")
    for seat, one in enumerate(view["seats"]):
        if seat == view["seat"]:
            lines = [captions.card(card) for card in one["craftsmen"]]
            lines += [captions.advantage(card) for card in one["advantages"]]
        else:
            titles = [captions.title(card) for card in one["craftsmen"]]
            lines = [", ".join(titles + [say(f"advantage-{card}") for card in one["advantages"]])]
        if one["resource_cards"] and view["phase"] < 3:
            cubes = ", ".join(captions.harvest(card) for card in one["resource_cards"])
            lines.append(say("text-coming", cubes=cubes))
        table.add_row(seats[seat], "\n".join(lines))
    return table


def _final_scores(view: Data, seats: list[Text], words: Words) -> RenderableType:
    holdings = [view["seats"][seat] for seat in ranking(view)]
    table = _table(words, ["text-column.points"])
    for seat in ranking(view):
        table.add_column(Text(f"{view['places'][seat]}. ") + seats[seat], justify="right")
    for origin in ids.ORIGINS:
        points = [str(one["points_from"][origin]) for one in holdings]
        table.add_row(words.say(f"origin-{origin}"), *points)
    table.add_row(words.say("text-total"), *(str(one["points"]) for one in holdings), style="bold")
    table.add_row(words.say("text-column.gold"), *(str(one["gold"]) for one in holdings))
    return Group(Text(words.say("event-round_ended", seat=None), "bold"), table)
