"""Seats things at random, each in a slot that it may have."""

from typing import Final

from tablee.core.rng import Rng

FREE: Final = -1


class Matching:
    """Each slot has a label, and a wish is the set of labels that would do, as bits."""

    def __init__(self, labels: list[int], rng: Rng) -> None:
        self._labels: Final = labels
        self._wishes: Final[list[int]] = []
        self.order: Final = list(range(len(labels)))
        rng.shuffle(self.order)
        # For each slot, which of the wishes granted so far has it.
        self.tenants: Final = [FREE] * len(labels)

    def grant(self, wish: int) -> bool:
        """Finds one more wish a slot, moving earlier ones if it must. False if there is no way."""
        self._wishes.append(wish)
        tenant = len(self._wishes) - 1
        if self._take_free(tenant) or self._evict(tenant, [False] * len(self._labels)):
            return True
        self._wishes.pop()
        return False

    def _take_free(self, tenant: int) -> bool:
        wish = self._wishes[tenant]
        for slot in self.order:
            if self._labels[slot] & wish and self.tenants[slot] == FREE:
                self.tenants[slot] = tenant
                return True
        return False

    def _evict(self, tenant: int, tried: list[bool]) -> bool:
        wish = self._wishes[tenant]
        for slot in self.order:
            if self._labels[slot] & wish and not tried[slot]:
                tried[slot] = True
                evicted = self.tenants[slot]
                if self._take_free(evicted) or self._evict(evicted, tried):
                    self.tenants[slot] = tenant
                    return True
        return False
