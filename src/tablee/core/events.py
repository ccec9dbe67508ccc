"""Log events, each of which names its audience."""

from typing import Final

from tablee.core.data import Data, copy_data


class Event:
    """What everyone reads (`public`, or nothing), and what the seats in `knowers` read instead."""

    def __init__(self, public: Data | None, private: Data | None, knowers: tuple[int, ...]) -> None:
        self.public: Final = public
        self.private: Final = private
        self.knowers: Final = knowers

    def seen_by(self, viewer: int) -> Data | None:
        seen = self.private if viewer in self.knowers else self.public
        return None if seen is None else copy_data(seen)

    def __reduce__(self) -> tuple[object, ...]:
        return (Event, (self.public, self.private, self.knowers))


def log_of(events: list[Event], viewer: int) -> list[Data]:
    log: list[Data] = []
    for event in events:
        seen = event.seen_by(viewer)
        if seen is not None:
            log.append(seen)
    return log
