"""Finding out why a friend cannot connect: first on this machine, then along the friend's way."""

from collections.abc import Iterator
from contextlib import suppress

from tablee.server.errors import CannotRun
from tablee.server.process import caddy, network
from tablee.server.process.doctor import machine
from tablee.server.process.doctor.findings import Fault, Finding
from tablee.server.process.doctor.way import Way
from tablee.server.settings import Settings


def examine(settings: Settings, address: str | None, *, compiled: bool) -> Iterator[Finding]:
    """Raises CannotRun if it is given no proper address."""
    own = network.web_address(network.LOOPBACK, settings.port)
    named = caddy.address_of(settings) if settings.domain else settings.base_url
    way = Way(address or named or _last_served(settings) or own)
    yield machine.engines(compiled)
    yield from _until_a_fault(machine.storage(settings))
    yield from machine.helpers(settings)
    failed = False
    for finding in _until_a_fault(way.follow()):
        failed |= finding.verdict == "FAULT"
        yield finding
    if failed and not way.is_local:
        *_, last = _until_a_fault(Way(own).follow())
        if last.verdict == "FAULT":
            text = f"Tablée does not answer at {own} either. Start it, or give its --port."
        else:
            text = f"Tablée answers at {own}, so the fault is on the way to it."
        yield Finding("note", "Server", text)


def _last_served(settings: Settings) -> str | None:
    """A port that was asked for wins over that of another day."""
    address = machine.last_served(settings)
    with suppress(CannotRun):
        if address and (way := Way(address)).scheme == "http":
            asked = settings.port not in (Settings.port, way.port)
            return None if asked else address
    return address


def _until_a_fault(findings: Iterator[Finding]) -> Iterator[Finding]:
    try:
        yield from findings
    except Fault as fault:
        yield fault.finding
