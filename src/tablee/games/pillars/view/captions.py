"""Cards, spaces and moves in a few words, with their figures, for the terminal."""

from collections.abc import Sequence
from typing import Final

from tablee.core.data import Data
from tablee.core.words import Words
from tablee.games.pillars.rules import names
from tablee.games.pillars.rules.components import (
    CASTLE_WORKERS,
    MARKET_PRICES,
    PRIORY_POINTS,
    Craftsman,
    figures_of,
)
from tablee.games.pillars.rules.market import trade_total


class Captions:
    def __init__(self, view: Data, words: Words) -> None:
        self.view: Final = view
        self.words: Final = words
        self.figures: Final = figures_of(view["rules"])

    def title(self, craftsman: str) -> str:
        return self.words.say(f"trade-{names.TRADES[self._craftsman(craftsman).trade]}")

    def card(self, key: str) -> str:
        """A resource card or a craftsman."""
        if key in names.RESOURCE_CARDS:
            site = self.words.say(f"site-{key[:-1]}")
            return self.words.say("text-card", name=site, text=self.harvest(key))
        capacity = self._craftsman(key).capacity
        work = self._work(key, 1) + (f", ×{capacity}" if capacity > 1 else "")
        return self.words.say("text-card", name=self.title(key), text=work)

    def harvest(self, key: str) -> str:
        card = self.figures.resource_cards[names.RESOURCE_CARDS.index(key)]
        return self._cubes(card.resource, card.cubes)

    def cost(self, key: str) -> str:
        if key in names.RESOURCE_CARDS:
            card = self.figures.resource_cards[names.RESOURCE_CARDS.index(key)]
            return self.words.say("text-workers", count=card.workers)
        return self._gold(self._craftsman(key).price)

    def advantage(self, key: str) -> str:
        amount = self.figures.advantages[names.ADVANTAGES.index(key)]
        return self._named(f"advantage-{key}", amount)

    def event(self, key: str) -> str:
        return self._named(f"happening-{key}", self.figures.events[names.EVENTS.index(key)])

    def stock(self) -> str:
        return ", ".join(
            f"{self._cubes(resource, count)} ({self._gold(MARKET_PRICES[resource])})"
            for resource, count in enumerate(self.view["stock"].values())
        )

    def reward(self, space: str) -> str:
        if space.startswith("adv"):
            advantage = self.view["kingsbridge"][int(space[-1]) - 1]
            return self.advantage(advantage) if advantage else ""
        if space.startswith("shiring"):
            craftsman = self.view["shiring"][int(space[-1]) - 1]
            return self.card(craftsman) if craftsman else ""
        first, second = PRIORY_POINTS
        return self.words.say(
            f"space-{space}.text", first=first, second=second, castle_workers=CASTLE_WORKERS
        )

    def move(self, move: str, players: Sequence[str]) -> str:
        verb, *rest = move.split(" ")
        key = f"text-move.{verb}"
        if verb == "take":
            return self.words.say(key, card=self.card(rest[0]), cost=self.cost(rest[0]))
        if verb == "fire":
            return self.words.say(key, card=self.card(rest[0]))
        if verb == "place":
            price = 0 if len(rest) > 1 else self.view["price"]
            return self.words.say(key, space=rest[0], price=price, remigius=len(rest) > 1)
        if verb == "play":
            return self.advantage(rest[0])
        if verb == "use":
            return self.words.say(
                "text-card", name=self.title(rest[0]), text=self._work(rest[0], int(rest[1]))
            )
        if verb in ("accept", "reject"):
            drawn = self.view["drawn"]
            return self.words.say(key, who=players[drawn], you=drawn == self.view["seat"])
        if rest:
            resource = names.index_of(names.RESOURCES, rest[0])
            count = int(rest[1]) if rest[1:] else 1
            gold = trade_total(resource, count)
            return self.words.say(key, cubes=self._cubes(resource, count), gold=gold)
        return self.words.say(key)

    def _craftsman(self, key: str) -> Craftsman:
        return self.figures.craftsmen[names.CRAFTSMEN.index(key)]

    def _named(self, message: str, amount: int) -> str:
        text = self.words.say(f"{message}.text", amount=amount)
        return self.words.say("text-card", name=self.words.say(message), text=text)

    def _cubes(self, resource: int, count: int) -> str:
        return self.words.say(f"cubes-{names.RESOURCES[resource]}", count=count)

    def _gold(self, count: int) -> str:
        return self.words.say("text-gold", count=count)

    def _work(self, key: str, times: int) -> str:
        craftsman = self._craftsman(key)
        cost = craftsman.cost
        inputs = [self._cubes(cube, cost.cubes[cube] * times) for cube in craftsman.materials]
        if cost.gold:
            inputs.append(self._gold(cost.gold * times))
        if craftsman.trade == names.TOOLMAKER:
            inputs.append(self.words.say("text-metal_shown"))
        points = self.words.say("text-points", count=craftsman.points * times)
        earned = self._gold(craftsman.gold * times) if craftsman.gold else points
        return f"{' + '.join(inputs)} → {earned}" if inputs else earned
