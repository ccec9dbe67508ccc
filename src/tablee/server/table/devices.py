"""The devices that hold a seat."""

from tablee.server.errors import Refused
from tablee.server.table import chat
from tablee.server.table.draft import Draft
from tablee.server.table.model import Link, Player
from tablee.server.table.secrets import digest, new_secret

LINK_DAYS = 7
_LATER_TOKENS = 9


def issue_token(player: Player) -> str:
    """One more token for the seat. Its first and its latest ones keep working."""
    token = new_secret()
    if player.token_digest is None:
        player.token_digest = digest(token)
    else:
        player.later_digests = (*player.later_digests, digest(token))[-_LATER_TOKENS:]
    return token


def revoke_tokens(player: Player) -> None:
    player.token_digest, player.later_digests, player.link = None, (), None
    player.subscriptions = ()


def make_link(draft: Draft, player: Player) -> str:
    """For the server's owner alone: the code that gives this seat, and so its secrets, once."""
    if player.token_digest is None:
        raise Refused("not_a_person")
    code = new_secret()
    player.link = Link(digest(code), draft.moment.wall + LINK_DAYS * 24 * 3600)
    if draft.sheet.started:
        draft.announce("link_made", player)
    else:
        chat.post_notice(draft, player, "link_made")
    return code


def use_link(draft: Draft, code: str) -> tuple[int, str]:
    for player in draft.sheet.players:
        link = player.link
        if link is not None and link.digest == digest(code) and draft.moment.wall < link.expires_at:
            player.link = None
            return player.id, issue_token(player)
    raise Refused("bad_link", days=LINK_DAYS)


def share(draft: Draft, token: str | None, others: list[str]) -> None:
    """Notes which seats pass the caller's device round."""
    sheet = draft.sheet
    together = {sheet.seated(held).id for held in (token, *others)}
    elsewhere = {player.device for player in sheet.players if player.id not in together}
    number = min(set(range(sheet.size)) - elsewhere) if len(together) > 1 else None
    for player_id in together:
        sheet.player(player_id).device = number
