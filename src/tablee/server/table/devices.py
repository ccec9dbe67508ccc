"""The devices that hold a seat."""

from tablee.server.errors import Refused
from tablee.server.table import alerts, chat, rated
from tablee.server.table.draft import Draft
from tablee.server.table.model import Claim, Link, Player, Sheet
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


def use_link(draft: Draft, claim: Claim, code: str) -> tuple[int, str]:
    for player in draft.sheet.players:
        link = player.link
        if link is not None and link.digest == digest(code) and draft.moment.wall < link.expires_at:
            player.link = None
            if claim.person is not None:
                _rescue(draft.sheet, player, claim.person.id)
                alerts.renew(draft, claim.person.id)
            return player.id, issue_token(player)
    raise Refused("bad_link", days=LINK_DAYS)


def give(sheet: Sheet, player: Player, person: str, *, as_own: bool = True) -> None:
    """A person has one seat of their own at most, and can only play the others."""
    if person in player.people:
        return
    if as_own and not player.people and all(other.person != person for other in sheet.players):
        player.person = person
    else:
        player.keepers = (*player.keepers, person)[-_LATER_TOKENS:]
    if len(held := sheet.held_by(person)) > 1:
        put_together(sheet, held)


def share(draft: Draft, claim: Claim, others: list[str]) -> None:
    """Notes which seats pass the caller's device round."""
    sheet = draft.sheet
    rated.forbid(sheet)
    sheet.seated(claim)
    put_together(sheet, [*sheet.held(claim), *(sheet.seated(Claim(held)) for held in others)])


def put_together(sheet: Sheet, players: list[Player]) -> None:
    together = {player.id for player in players}
    elsewhere = {player.device for player in sheet.players if player.id not in together}
    number = min(set(range(sheet.size)) - elsewhere) if len(together) > 1 else None
    for player in players:
        player.device = number


def _rescue(sheet: Sheet, player: Player, person: str) -> None:
    """A guest who lost their cookie comes back as someone new, and the game follows them."""
    give(sheet, player, person)
    owns_one = any(other.person == person for other in sheet.players)
    if not (owns_one or player.member or sheet.refereed):
        others = tuple(holder for holder in player.people if holder != person)
        player.person, player.keepers = person, others
