"""Alerts through ntfy, Discord, Slack, Telegram and mail. Apprise speaks their protocols."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from urllib.parse import unquote, urlsplit

from tablee.server.errors import CannotRun, Refused
from tablee.server.people.channels import NTFY, Channel, parts_of
from tablee.server.settings import Settings
from tablee.server.wire.terms import Service

logger = logging.getLogger(__name__)

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_MAIL_PORTS = {"smtp": 587, "smtps": 465}


class Relay:
    def __init__(self, settings: Settings) -> None:
        """Raises CannotRun."""
        self.origins = settings.listed_services
        self._mail = _mail_server(settings)
        self.services: list[Service] = ["ntfy", "discord", "slack", "telegram"]
        if self._mail:
            self.services.append("mail")
        # Its own, so that a stalled service holds back neither pushes nor anything else.
        self._threads = ThreadPoolExecutor(4, "relay")

    async def send(self, channel: Channel, title: str, body: str) -> bool:
        loop = asyncio.get_running_loop()
        sent = await loop.run_in_executor(self._threads, self._send, channel, title, body)
        if not sent:
            logger.warning("An alert could not be sent by %s", channel.service)
        return sent

    def stop(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _send(self, channel: Channel, title: str, body: str) -> bool:
        # It is slow to load, and many servers never use it.
        from apprise import AppriseAsset, NotifyFormat
        from apprise.exception import AppriseException

        logging.getLogger("apprise").disabled = True  # Its lines hold addresses, which are secrets.
        asset = AppriseAsset(app_id="Tablée", http_redirects=False)
        try:
            if channel.service not in self.services:
                return False
            plugin = self._plugin(channel, asset=asset, include_image=False)
        except (Refused, AppriseException):
            return False
        return bool(plugin.notify(body=body, title=title, body_format=NotifyFormat.TEXT))

    def _plugin(self, channel: Channel, **common: Any) -> Any:
        """Built from checked parts and never from a URL, in which a player could set options."""
        from apprise.plugins import discord, email, ntfy, slack, telegram

        match channel.service, parts_of(channel.service, channel.address, self.origins):
            case "ntfy", (origin, topic) if origin == NTFY:
                return ntfy.NotifyNtfy([topic], mode="cloud", **common)
            case "ntfy", (origin, topic):
                url = urlsplit(origin)
                where = {"host": url.hostname, "port": url.port, "secure": url.scheme == "https"}
                return ntfy.NotifyNtfy([topic], mode="private", **where, **common)
            case "discord", (webhook, token):
                return discord.NotifyDiscord(webhook, token, avatar=False, **common)
            case "slack", (team, bot, token):
                return slack.NotifySlack(None, team, bot, token, format="text", **common)
            case "telegram", (token, chat):
                return telegram.NotifyTelegram(token, [chat], detect_owner=False, **common)
            case _, recipients:
                return email.NotifyEmail(targets=recipients, format="text", **self._mail, **common)


def _mail_server(settings: Settings) -> dict[str, Any]:
    if not settings.mail_server:
        return {}
    try:
        url = urlsplit(settings.mail_server)
        port = url.port or _MAIL_PORTS.get(url.scheme)
        if url.scheme not in _MAIL_PORTS or not url.hostname:
            raise ValueError
    except ValueError:
        raise CannotRun("--mail-server looks like smtp://user:password@host:587.") from None
    user = url.username and unquote(url.username)
    try:
        (sender,) = parts_of("mail", settings.mail_from or user or "", ())
    except Refused:
        raise CannotRun(
            "--mail-server needs --mail-from: the address that mail comes from."
        ) from None
    # A password crosses no network in the clear.
    mode = (
        "ssl" if url.scheme == "smtps" else "insecure" if url.hostname in _LOOPBACK else "starttls"
    )
    return {
        "host": url.hostname,
        "smtp_host": url.hostname,
        "port": port,
        "secure": mode != "insecure",
        "secure_mode": mode,
        "user": user,
        "password": url.password and unquote(url.password),
        "from_addr": sender,
    }
