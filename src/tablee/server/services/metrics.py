"""Prometheus metrics. Their labels hold no id, name or address."""

from collections.abc import Callable, Iterator
from functools import cache

from prometheus_client import CollectorRegistry, Gauge, Histogram, ProcessCollector
from prometheus_client.core import CounterMetricFamily
from prometheus_client.registry import Collector

from tablee.server.table.model import Change

_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics(Collector):
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._requests = Histogram(
            "tablee_request_seconds",
            "Time taken to answer.",
            ("route", "status"),
            buckets=_SECONDS,
            registry=registry,
        )
        self._answers = cache(self._requests.labels)
        # Plain numbers, since a Counter takes a lock at every move.
        self._changes = self._steps = 0
        registry.register(self)

    def collect(self) -> Iterator[CounterMetricFamily]:
        yield CounterMetricFamily("tablee_changes", "Changes stored.", self._changes)
        yield CounterMetricFamily("tablee_steps", "Moves and draws stored.", self._steps)

    def gauge(self, name: str, meaning: str, read: Callable[[], float]) -> None:
        Gauge(f"tablee_{name}", meaning, registry=self.registry).set_function(read)

    def answered(self, route: str, status: int, seconds: float) -> None:
        self._answers(route, status).observe(seconds)

    def stored(self, change: Change) -> None:
        self._changes += 1
        if change.entry is not None:
            self._steps += len(change.entry.steps)
