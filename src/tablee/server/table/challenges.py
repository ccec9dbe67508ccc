"""Asking someone to a table without a link: it appears on their home page."""

from tablee.server.errors import Refused
from tablee.server.table.draft import Draft
from tablee.server.table.model import Claim, Person

_MOST_CHALLENGED = 20


def challenge(draft: Draft, claim: Claim, person: Person) -> bool:
    """False if they had been asked already."""
    sheet = draft.sheet
    sheet.seated(claim)
    if sheet.status != "open":
        raise Refused("already_started" if sheet.status == "playing" else "already_over")
    if sheet.held_by(person.id):
        raise Refused("already_seated")
    if sheet.rated and not person.member:
        raise Refused("members_only")
    if any(other.id == person.id for other in sheet.challenged):
        return False
    sheet.challenged = (*sheet.challenged, person)[-_MOST_CHALLENGED:]
    return True


def call_off(draft: Draft, claim: Claim, person: str) -> None:
    """The person may decline, and anyone seated may withdraw it."""
    sheet = draft.sheet
    if claim.person is None or claim.person.id != person:
        sheet.seated(claim)
    sheet.challenged = tuple(other for other in sheet.challenged if other.id != person)
