"""Every setting, once. `tablee serve` makes a flag and an environment variable of each."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, TypeVar

from platformdirs import user_data_path

T = TypeVar("T")

DATABASE_FILE = "tablee.sqlite3"
# The defaults with --tunnel or --domain. A whole club may still share one address.
PUBLIC_LIMITS = {
    "tables_per_hour": 120,
    "reviews_per_hour": 20,
    "analyses_per_minute": 40,
    "variations_per_minute": 600,
    "hints_per_minute": 60,
    "guesses_per_minute": 10,
    "people_per_hour": 200,
    "sockets_per_address": 200,
}


def _setting(default: T, group: str, meaning: str, **bounds: float) -> T:
    return field(default=default, metadata={"rich_help_panel": group, "help": meaning, **bounds})


def _limit(default: int, meaning: str) -> int:
    return _setting(default, "Limits", meaning, min=1)


@dataclass(frozen=True)
class Settings:
    lan: bool = _setting(False, "Address", "Open the table to the home network.")
    tunnel: bool = _setting(False, "Address", "Open it to the internet tonight, by cloudflared.")
    domain: str | None = _setting(None, "Address", "Serve HTTPS under this name, by Caddy.")
    https_port: int = _setting(443, "Address", "The port of --domain.", min=1, max=65535)
    acme_url: str | None = _setting(None, "Address", "Another authority for its certificate.")
    host: str | None = _setting(None, "Address", "Address to listen on; loopback by default.")
    port: int = _setting(8000, "Address", "Port to listen on; 0 picks one.", min=0, max=65535)
    base_url: str | None = _setting(None, "Address", "Public address, which invites carry.")
    allow_host: str | None = _setting(
        None, "Address", "Further names that the server answers to, by commas."
    )
    proxy: str | None = _setting(
        None, "Address", "Addresses of the proxies whose forwarded headers are trusted, by commas."
    )
    password: str | None = _setting(
        None, "Address", "Needed to make a table, open a record or see the listed tables."
    )
    open: bool = _setting(False, "Address", "Make no password for --tunnel or --domain.")

    data: Path | None = _setting(None, "Storage", "Folder of the SQLite database.")
    database: str | None = _setting(None, "Storage", "A postgresql:// URL, instead of SQLite.")
    cached_tables: int = _setting(2000, "Storage", "Most tables kept in memory.", min=1)
    room_days: float = _setting(
        7.0, "Storage", "Days before an idle waiting room or opened record expires.", min=0
    )

    bot_pace: float = _setting(0.8, "Bots", "Seconds that a bot takes over a move.", min=0, max=60)
    bot_workers: int = _setting(2, "Bots", "Most processes in which bots think.", min=1, max=256)
    bot: list[str] | None = _setting(
        None, "Bots", "NAME=module:Class offers your own bot beside the levels. Repeatable."
    )
    bot_seconds: float = _setting(
        5.0, "Bots", "Longest wait for a bot of your own, before easy moves.", min=0.01, max=600
    )
    review_seconds: float = _setting(40.0, "Bots", "Work given to a game's review.", min=0.1)

    alert_seconds: float = _setting(30.0, "Alerts", "Wait before a turn is pushed.", min=0)
    push_services: str | None = _setting(
        None, "Alerts", "Origins of further push services and ntfy servers, by commas."
    )
    push_contact: str = _setting(
        "mailto:owner@example.org", "Alerts", "Where push services can reach you."
    )
    mail_server: str | None = _setting(
        None, "Alerts", "smtp://user:password@host:port, to offer alerts by mail."
    )
    mail_from: str | None = _setting(None, "Alerts", "The address that mail comes from.")

    max_body_bytes: int = _limit(2_000_000, "Largest request body.")
    max_nesting: int = _limit(16, "Deepest JSON nesting.")
    max_socket_bytes: int = _limit(4096, "Largest message from a socket.")
    max_chat_length: int = _limit(500, "Most characters in a chat message.")
    chats_per_minute: int = _limit(20, "Chat messages from one seat.")
    tables_per_hour: int = _limit(2000, "Tables made from one address.")
    reviews_per_hour: int = _limit(60, "Reviews started from one address.")
    reviews_at_once: int = _limit(4, "Reviews running on this node.")
    analyses_per_minute: int = _limit(120, "Positions analysed for one address.")
    variations_per_minute: int = _limit(1200, "Moves tried in finished games from one address.")
    hints_per_minute: int = _limit(120, "Hints for one address.")
    guesses_per_minute: int = _limit(30, "Wrong passwords from one address.")
    guesses_per_name: int = _limit(10, "Wrong passwords for one member in ten minutes.")
    people_per_hour: int = _limit(2000, "Guests, renamings, passwords and codes from one address.")
    tests_per_hour: int = _limit(30, "Test and confirmation alerts asked from one address.")
    max_sockets: int = _limit(10_000, "Open sockets on this node.")
    sockets_per_address: int = _limit(4000, "Open sockets from one address.")
    socket_timeout: float = _setting(
        20.0, "Limits", "Seconds before a silent or stalled client is dropped.", min=0.1
    )

    log_format: Literal["plain", "json"] = _setting("plain", "Watching", "Form of the log.")
    log_level: Literal["debug", "info", "warning", "error"] = _setting(
        "info", "Watching", "Least level logged; debug lists every request."
    )
    metrics_port: int | None = _setting(
        None, "Watching", "Serve Prometheus metrics on this port.", min=1, max=65535
    )
    metrics_host: str = _setting("127.0.0.1", "Watching", "Address of the metrics.")

    @property
    def public(self) -> bool:
        return self.tunnel or bool(self.domain)

    @property
    def listed_services(self) -> set[str]:
        listed = (self.push_services or "").split(",")
        return {origin.strip().rstrip("/").lower() for origin in listed}

    @property
    def own_bots(self) -> list[tuple[str, str]]:
        """Each `--bot`, as its name and its class."""
        pairs = [given.partition("=") for given in self.bot or []]
        return [(name.strip(), entrant.strip()) for name, _, entrant in pairs]

    @property
    def folder(self) -> Path:
        return self.data or user_data_path("tablee", appauthor=False)
