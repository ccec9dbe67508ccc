"""Log events, each of which names its audience. Tables store them, so the fields are a format."""

from collections.abc import Iterable
from typing import NamedTuple

from tablee.core.data import Data


class Event(NamedTuple):
    """What everyone reads (`public`, or nothing), and what the seats in `knowers` read instead."""

    public: Data | None
    private: Data | None = None
    knowers: tuple[int, ...] = ()
    # The seat whose only move a table played here, and the reason, which that seat alone reads.
    forced: tuple[int, Data] | None = None

    def seen_by(self, viewer: int) -> Data | None:
        seen = self.private if viewer in self.knowers else self.public
        if seen is None or self.forced is None or self.forced[0] != viewer:
            return seen
        return seen | {"forced": self.forced[1]}


def log_of(events: Iterable[Event], viewer: int) -> list[Data]:
    return [seen for event in events if (seen := event.seen_by(viewer)) is not None]
