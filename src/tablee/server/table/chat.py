"""A table's chat."""

from tablee.core.words import words_for
from tablee.server.errors import WORDS
from tablee.server.table.draft import Draft
from tablee.server.table.model import Message, Player

# So many lines make a page, and the latest page stands in the sheet.
PAGE = 40


def post(draft: Draft, player: Player, text: str, phrase: str | None) -> None:
    earlier = draft.sheet.chat
    number = earlier[-1].id + 1 if earlier else 1
    message = Message(number, player.id, player.name, text, phrase)
    lines = (*earlier, message)
    draft.older_chat += lines[:-PAGE]
    draft.sheet.chat = lines[-PAGE:]


def post_notice(draft: Draft, player: Player, phrase: str) -> None:
    """Says something about a player where there is no log yet."""
    post(draft, player, words_for("en", WORDS).say(f"phrase-{phrase}"), phrase)
