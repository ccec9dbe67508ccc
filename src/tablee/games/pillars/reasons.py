"""What a turn does, for a review to say why it is good or bad."""

from collections.abc import Iterator
from typing import cast

from tablee.core.traits import Deed, Trait, trait
from tablee.games.pillars.view.types import Choice, Outlook, View

# In points, roughly.
_GOLD = 0.25
_DRAWBACKS = ("no_mixer", "last_round", "harmless_event", "gold_capped", "insolvent", "levy_unpaid")


def traits(deed: Deed) -> Iterator[Trait]:
    """From the seat's own forecasts, since what follows a turn may show a face-down event."""
    view = cast(View, deed.states[0].view(deed.seat))
    last = cast(View, deed.states[-2].view(deed.seat))
    choice = last["choices"].get(deed.moves[-1])
    if choice and view["outlook"]:
        yield from _forecast(view["outlook"], choice)
    if choice and deed.moves[-1].startswith("place market"):
        yield trait(_GOLD * choice["gold_after_tax"], "shops", gold=choice["gold_after_tax"])
    built = 0
    for event in deed.events:
        if event.get("seat") != deed.seat:
            continue
        if event["type"] == "craftsman_worked":
            built += event.get("points", 0)
        elif event["type"] == "craftsman_bought":
            yield trait(1, "hires", trade=event["trade"])
        elif event["type"] == "builder_placed" and event["gold"] > 0:
            yield trait(-_GOLD * event["gold"], "pays_builder", gold=event["gold"])
    if built > 0:
        yield trait(built, "builds", points=built)


def _forecast(before: Outlook, after: Choice) -> Iterator[Trait]:
    points = after["plan_points"]
    if gain := points - before["plan_points"]:
        yield trait(gain, "can_build" if gain > 0 else "builds_less", points=points)
    if (sure := after["points"] - before["points"]) > 0:
        yield trait(sure, "scores", points=sure)
    if before["tax"] > 0 and after["tax"] == 0:
        yield trait(_GOLD * before["tax"], "no_tax")
    if (wool := after["wool"] - before["wool"]) > 0:
        yield trait(_GOLD * wool, "wool", gold=after["wool"])
    if (saved := after["gold_after_tax"]) > 0:
        yield trait(_GOLD * saved / 2, "keeps_gold", gold=saved)
    for warning in after["warnings"]:
        if (kind := str(warning["reason"])) in _DRAWBACKS:
            facts = {name: fact for name, fact in warning.items() if name != "reason"}
            yield trait(-2, kind, **facts)
