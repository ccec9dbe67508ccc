"""What a check says."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAULT"]
    subject: str
    text: str


class Fault(Exception):
    """Something wrong, after which the checks that depend on it would say nothing."""

    def __init__(self, subject: str, text: str) -> None:
        self.finding = Finding("FAULT", subject, text)
