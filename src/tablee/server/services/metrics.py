"""Prometheus metrics. Their labels hold no id, name or address."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import accumulate

from prometheus_client import CollectorRegistry, Gauge, Metric, ProcessCollector
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector

from tablee.server.table.model import Change

_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0)
_BUCKETS = [*map(str, _SECONDS), "+Inf"]


class _Times:
    def __init__(self) -> None:
        self.counts = [0] * len(_BUCKETS)
        self.total = 0.0


class Metrics(Collector):
    """Keeps plain numbers, since the library's own would take locks at every move."""

    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._requests = defaultdict[tuple[str, int], _Times](_Times)
        self._changes = self._steps = 0
        registry.register(self)

    def collect(self) -> Iterator[Metric]:
        requests = HistogramMetricFamily(
            "tablee_request_seconds", "Time taken to answer.", labels=("route", "status")
        )
        for (route, status), times in self._requests.copy().items():
            buckets = list(zip(_BUCKETS, accumulate(times.counts), strict=True))
            requests.add_metric((route, str(status)), buckets, times.total)
        yield requests
        yield CounterMetricFamily("tablee_changes", "Changes stored.", self._changes)
        yield CounterMetricFamily("tablee_steps", "Moves and draws stored.", self._steps)

    def gauge(self, name: str, meaning: str, read: Callable[[], float]) -> None:
        Gauge(f"tablee_{name}", meaning, registry=self.registry).set_function(read)

    def answered(self, route: str, status: int, seconds: float) -> None:
        times = self._requests[route, status]
        times.counts[bisect_left(_SECONDS, seconds)] += 1
        times.total += seconds

    def stored(self, change: Change) -> None:
        self._changes += 1
        if change.entry is not None:
            self._steps += len(change.entry.steps)
