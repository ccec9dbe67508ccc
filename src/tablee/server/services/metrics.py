"""Prometheus metrics. Their labels hold no id, name or address."""

from collections.abc import Callable

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from tablee.server.table.model import Change

_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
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
        self._changes = Counter("tablee_changes", "Changes stored.", registry=registry)
        self._steps = Counter("tablee_steps", "Moves and draws stored.", registry=registry)

    def gauge(self, name: str, meaning: str, read: Callable[[], float]) -> None:
        Gauge(f"tablee_{name}", meaning, registry=self.registry).set_function(read)

    def answered(self, route: str, status: int, seconds: float) -> None:
        self._requests.labels(route, status).observe(seconds)

    def stored(self, change: Change) -> None:
        self._changes.inc()
        if change.entry is not None:
            self._steps.inc(len(change.entry.steps))
