"""What a turn does, for a review to say why it is good or bad."""

from collections.abc import Iterator
from typing import cast

from tablee.core.traits import Deed, Trait, trait
from tablee.games.citadels.rules.components import DISTRICT_BY_KEY
from tablee.games.citadels.view.types import View

_TARGETING = ("kill", "rob", "bewitch")


def traits(deed: Deed) -> Iterator[Trait]:
    """A turn's last events may tell of the next character, which the seat could not know."""
    for move, state in zip(deed.moves, deed.states, strict=False):
        yield from _step(move, cast(View, state.view(deed.seat)), deed.seat)
    for event in deed.events:
        if event["type"] in ("called", "silent", "round_began"):
            break
        if event.get("seat") != deed.seat:
            continue
        if event["type"] == "completed":
            yield trait(8, "completes")
        elif event["type"] == "destroyed" and event["target"] != deed.seat:
            facts = {name: event[name] for name in ("district", "target", "price")}
            yield trait(DISTRICT_BY_KEY[event["district"]].cost, "destroys", **facts)
        elif event["type"] == "gained" and event["source"] == "income" and event["gold"] > 0:
            yield trait(event["gold"], "income", gold=event["gold"])
        elif event["type"] == "swapped":
            gain = event["took"] - event["gave"]
            yield trait(gain, "swaps", gave=event["gave"], took=event["took"])


def _step(move: str, view: View, seat: int) -> Iterator[Trait]:
    verb, _, what = move.partition(" ")
    purse, city = view["seats"][seat]["gold"], view["seats"][seat]["city"]
    if verb == "build" and (points := view["quotes"][move].get("points", 0)) > 0:
        yield trait(points, "builds", district=what.split()[0], points=points)
    elif verb == "pick":
        yield from _pick(what, view, seat)
    elif verb in _TARGETING and _is_out(view, what):
        yield trait(-3, "names_nobody", character=what)
    elif verb == "keep" and what in city:
        yield trait(-2, "keeps_twin", district=what)
    elif verb == "end":
        yield from _leftovers(view, purse)


def _pick(character: str, view: View, seat: int) -> Iterator[Trait]:
    own = view["seats"][seat]
    rivals = {rival: each for rival, each in enumerate(view["seats"]) if rival != seat}
    if (income := view["incomes"].get(character, 0)) > 0:
        yield trait(income, "earns", character=character, gold=income)
    if character == "assassin":
        yield trait(1, "strikes_first")
    elif character == "thief":
        target = max(rivals, key=lambda rival: rivals[rival]["gold"])
        gold = rivals[target]["gold"]
        yield trait(
            gold / 2 - 1, "eyes_purse" if gold > 2 else "poor_rivals", target=target, gold=gold
        )
    elif character == "magician":
        target = max(rivals, key=lambda rival: rivals[rival]["cards"])
        if (cards := rivals[target]["cards"]) > own["cards"]:
            yield trait(
                cards - own["cards"], "eyes_hand", target=target, cards=cards, held=own["cards"]
            )
    elif character == "architect" and own["gold"] > 2:
        yield trait(own["gold"] / 3, "funds_architect", gold=own["gold"])
    elif character == "king" and view["crown"] != seat:
        yield trait(0.8, "seeks_crown")
    elif character == "warlord":
        target = max(rivals, key=lambda rival: len(rivals[rival]["city"]))
        if 0 < (missing := view["city_size"] - len(rivals[target]["city"])) < 3:
            yield trait(2, "threatens", target=target, missing=missing)


def _is_out(view: View, character: str) -> bool:
    face_up = [role["id"] for role in view["cast"] if role["status"] == "face_up"]
    return character in face_up or character in view["unheld"]


def _leftovers(view: View, purse: int) -> Iterator[Trait]:
    offered = {move: quote for move, quote in view["quotes"].items() if "refusal" not in quote}
    if (gold := offered.get("income", {}).get("gold", 0)) > 0:
        yield trait(-gold - 1, "forgoes_income", gold=gold)
    for move, quote in offered.items():
        if move.startswith("build "):
            yield trait(-quote.get("points", 0) / 2, "leaves_unbuilt", district=move.split()[1])
    if purse > 1 and not view["last_round"]:
        yield trait(purse / 3, "saves", gold=purse)
