"""`tablee serve`."""

import io
from typing import TYPE_CHECKING
from urllib.parse import quote

from tablee.cli.hosting import with_settings
from tablee.cli.output import console, fail, language_of
from tablee.server.errors import WORDS, PortTaken
from tablee.server.settings import Settings

if TYPE_CHECKING:
    from tablee.core.words import Words
    from tablee.server.process.serving import Addresses


@with_settings()
def serve(settings: Settings) -> None:
    """Serve the tables, to this machine alone unless told otherwise.

    Each flag is also an environment variable: --bot-pace is TABLEE_BOT_PACE.

    Example: tablee serve --lan
    """
    from tablee.core.words import words_for
    from tablee.server.process import serving

    words = words_for(language_of(None), WORDS)
    try:
        serving.serve(settings, lambda addresses: _announce(settings, addresses, words))
    except PortTaken:
        fail(words.say("serving-port_taken", port=str(settings.port), other=str(settings.port + 1)))


def _announce(settings: Settings, addresses: "Addresses", words: "Words") -> None:
    out = console()
    out.print(words.say("serving-at", address=addresses.here), style="bold", soft_wrap=True)
    if addresses.shared is not None:
        out.print(words.say("serving-shared", address=addresses.shared), soft_wrap=True)
        if settings.lan or settings.public:
            out.print(_qr_code(addresses.shared), style="bright_white on black", soft_wrap=True)
    elif settings.lan:
        out.print(words.say("serving-no_network"), soft_wrap=True)
    elif settings.host is None:
        out.print(words.say("serving-alone"), soft_wrap=True)
    if settings.tunnel:
        out.print(words.say("serving-temporary"), soft_wrap=True)
    if addresses.password is not None:
        link = f"{addresses.shared}#/enter?password={quote(addresses.password, safe='')}"
        out.print(words.say("serving-password", password=addresses.password), soft_wrap=True)
        out.print(words.say("serving-owner_link", address=link), style="bold", soft_wrap=True)
    elif settings.public and settings.open:
        out.print(words.say("serving-open"), soft_wrap=True)
    out.print(words.say("serving-stored", database=addresses.database), soft_wrap=True)


def _qr_code(address: str) -> str:
    import segno

    drawing = io.StringIO()
    segno.make_qr(address).terminal(drawing, border=2, compact=True)
    return drawing.getvalue().rstrip("\n")
