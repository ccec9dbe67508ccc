"""A table's chat."""

from tablee.core.words import words_for
from tablee.server.errors import WORDS
from tablee.server.table.draft import Draft
from tablee.server.table.model import Message, Player

KEPT_MESSAGES = 40


def post(draft: Draft, player: Player, text: str, phrase: str | None) -> None:
    earlier = draft.sheet.chat
    number = earlier[-1].id + 1 if earlier else 1
    message = Message(number, player.id, player.name, text, phrase)
    draft.sheet.chat = (*earlier, message)[-KEPT_MESSAGES:]


def post_notice(draft: Draft, player: Player, phrase: str) -> None:
    """Says something about a player where there is no log yet."""
    post(draft, player, words_for("en", WORDS).say(f"phrase-{phrase}"), phrase)
