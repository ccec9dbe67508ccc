"""What a turn does, for a review to say why it is good or bad."""

from collections.abc import Iterator
from typing import cast

from tablee.core.data import Data
from tablee.core.traits import Deed, Trait, trait
from tablee.games.carcassonne.rules.position import Position
from tablee.games.carcassonne.view.advice import aids_for
from tablee.games.carcassonne.view.types import HeldRegion

# What a follower in hand is worth, roughly, while there is time to use it.
_FOLLOWER = 4.0
_LATE = 10


def traits(deed: Deed) -> Iterator[Trait]:
    before, after = cast(Position, deed.states[0]), cast(Position, deed.states[-1])
    yield from _awards(deed)
    if not any(event["type"] == "final_scoring" for event in deed.events):
        follower = _FOLLOWER * min(1.0, after.bag.size / _LATE)
        yield from _supply(before, after, deed.seat, follower)
        yield from _holdings(deed, _held(before, deed.seat), _held(after, deed.seat), follower)


def _awards(deed: Deed) -> Iterator[Trait]:
    for event in deed.events:
        if event["type"] == "final_scoring":
            if margin := _lead(deed.states[-1].scores(), deed.seat):
                yield trait(margin, "ends_ahead" if margin > 0 else "ends_behind", by=abs(margin))
            return
        if event["type"] == "scored" and event["seat"] == deed.seat:
            yield trait(event["points"] + 1, "scores", **_named(event))
        elif event["type"] == "scored" and not event["shared"]:
            yield trait(-event["points"] / 2, "pays_rival", target=event["seat"], **_named(event))
        elif event["type"] == "goods":
            yield trait(2 * len(event["goods"]), "goods", count=len(event["goods"]))
        elif event["type"] == "extra_turn":
            yield trait(_FOLLOWER, "extra_turn")


def _supply(before: Position, after: Position, seat: int, follower: float) -> Iterator[Trait]:
    if after.followers.supply[seat] > 0:
        if after.followers.supply[seat] == 1:
            yield trait(follower / 2, "keeps_last")
    elif before.followers.supply[seat] > 0:
        yield trait(-follower, "spends_last")


def _holdings(
    deed: Deed, before: list[HeldRegion], after: list[HeldRegion], follower: float
) -> Iterator[Trait]:
    seat = deed.seat
    for region in after:
        parts = [old for old in before if _is_part(old, region)]
        led = [old for old in parts if seat in old["leaders"]]
        gain = region["points"] - sum(old["points"] for old in led)
        rivals = [leader for leader in region["leaders"] if leader != seat]
        doomed = region["completable"] is False and any(old["completable"] for old in parts)
        named = _named(region)
        if seat not in region["leaders"]:
            if led:
                yield trait(-region["points"] - 1, "loses", **named)
            elif doomed and rivals:
                yield trait(follower + 1, "traps_rival", target=rivals[0], **named)
            elif rivals and (gift := region["points"] - sum(old["points"] for old in parts)) > 0:
                yield trait(-gift, "feeds_rival", target=rivals[0], **named)
        elif region["completable"] is False and (doomed or not parts) and not rivals:
            yield trait(-follower, "strands", **named)
        elif not parts:
            yield trait(
                max(1, (region["once_complete"] or region)["points"] / 2), "claims", **named
            )
        elif any(old["leaders"] and seat not in old["leaders"] for old in parts):
            yield trait(gain + 1, "joins" if rivals else "takes_over", **named)
        elif gain > 0 and not rivals:
            yield trait(gain, "grows", **named)


def _held(position: Position, seat: int) -> list[HeldRegion]:
    aids = aids_for(position, seat)
    return [region for region in aids["claimed"] + aids["fields"] if region["leaders"]]


def _is_part(old: HeldRegion, region: HeldRegion) -> bool:
    return old["feature"] == region["feature"] and old["segments"][0] in region["segments"]


def _named(region: HeldRegion | Data) -> Data:
    return {"feature": region["feature"], "points": region["points"]}


def _lead(scores: list[int], seat: int) -> int:
    return scores[seat] - max(score for rival, score in enumerate(scores) if rival != seat)
