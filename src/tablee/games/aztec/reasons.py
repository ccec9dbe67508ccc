"""What a turn does, for a review to say why it is good or bad."""

from collections.abc import Iterator
from typing import cast

from tablee.core.traits import Deed, Trait, trait
from tablee.games.aztec.view.types import View


def traits(deed: Deed) -> Iterator[Trait]:
    """From the view before the turn, since what follows a last vote is a secret until then."""
    view = cast(View, deed.states[0].view(deed.seat))
    verb, _, what = deed.moves[0].partition(" ")
    if view["step"] == "take":
        yield from _take(view, what)
    elif view["step"] == "vote":
        yield from _vote(view, verb == "accuse", int(what))


def _take(view: View, face: str) -> Iterator[Trait]:
    take = view["takes"][face]
    yield trait(-0.6, "lies") if take["lie"] else trait(0.6, "truthful")
    if take["gain"] > 0:
        yield trait(take["gain"] / 2, "sets", points=take["gain"])
    else:
        yield trait(-0.7, "no_set")
    cursed = [colour for colour in take["leads"] if view["curses"][colour] > 0]
    for colour in cursed:
        stones = view["curses"][colour]
        yield trait(-stones / 2, "leads_curse", colour=colour, stones=stones)
    if not take["leads"]:
        yield trait(1.0, "leads_none")


def _vote(view: View, accuses: bool, target: int) -> Iterator[Trait]:
    copies = view["unseen"].get(view["seats"][target]["claim"] or "", 0)
    unseen, lies = sum(view["unseen"].values()), view["lies"][target]
    sign, verb = (1, "accuses") if accuses else (-1, "believes")
    facts = {"target": target, "verb": verb, "copies": copies, "unseen": unseen}
    if copies == 0:
        yield trait(3 * sign, "sure_lie", **facts)
    else:
        usual = unseen / sum(count > 0 for count in view["unseen"].values())
        rarity = max(-2.0, 2 * (1 - copies / usual))
        yield trait(sign * rarity, "rare_claim" if rarity > 0 else "common_claim", **facts)
    if lies > 1 and 2 * lies >= len(view["past"]):
        yield trait(1.2 * sign, "known_liar", lies=lies, **facts)
    elif lies == 0 and view["past"]:
        yield trait(-0.6 * sign, "never_lied", **facts)
