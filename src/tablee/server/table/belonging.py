"""Whose a seat is, when people arrive with old tokens, sign in, or go for good."""

from dataclasses import replace

from tablee.server.table import alerts, devices, presence
from tablee.server.table.draft import Draft
from tablee.server.table.model import Claim, Sheet


def adopt(draft: Draft, person: str, tokens: list[str]) -> None:
    """The first seat becomes the person's own, unless they have one. They can play the others."""
    sheet = _tidying(draft)
    for player in filter(None, (sheet.find(Claim(token)) for token in tokens)):
        if not sheet.refereed and person not in player.people:
            devices.give(sheet, player, person)
            alerts.renew(draft, person)


def hand_over(draft: Draft, guest: str, heir: str) -> None:
    """A guest's seats go to the person as whom they have signed in."""
    sheet = _tidying(draft)
    sheet.challenged = tuple(other for other in sheet.challenged if other.id != guest)
    for player in sheet.players:
        if guest not in player.people:
            continue
        player.keepers = tuple(keeper for keeper in player.keepers if keeper not in (guest, heir))
        if player.person == guest:
            owns_one = any(other.person == heir for other in sheet.players)
            player.person = None if owns_one else heir
        devices.give(sheet, player, heir, as_own=False)
    alerts.renew(draft, heir)


def withdraw(draft: Draft, person: str) -> None:
    """Gives up the person's seats in a waiting room or a game under way."""
    sheet = _tidying(draft)
    sheet.challenged = tuple(other for other in sheet.challenged if other.id != person)
    for player in sheet.held_by(person):
        if player.person != person and len(player.people) > 1:
            player.keepers = tuple(keeper for keeper in player.keepers if keeper != person)
        elif sheet.status != "over":
            presence.vacate(draft, player)


def shut_out(draft: Draft, person: str) -> None:
    """Their finished games stay theirs, but no token of those seats works any more."""
    withdraw(draft, person)
    for player in draft.sheet.players:
        if player.person == person and player.token_digest is not None:
            devices.revoke_tokens(player)
            devices.issue_token(player)


def forget(draft: Draft, person: str, nameless: str) -> dict[int, str]:
    """Takes the person's name off the table, and returns the new one by player."""
    sheet, renamed = _tidying(draft), {}
    for seat, player in enumerate(sheet.players):
        if player.person == person or player.people == (person,):
            devices.revoke_tokens(player)
        player.keepers = tuple(keeper for keeper in player.keepers if keeper != person)
        if player.person == person:
            player.forgotten, player.member = True, False
            player.name = renamed[player.id] = f"{nameless} {seat + 1}"
    sheet.chat = tuple(
        replace(said, name=renamed.get(said.player, said.name)) for said in sheet.chat
    )
    return renamed


def is_deserted(sheet: Sheet) -> bool:
    """Whether an ended table is nobody's any more."""
    someone = any(one.token_digest or (one.person and not one.forgotten) for one in sheet.players)
    return sheet.status == "over" and not sheet.refereed and not someone


def _tidying(draft: Draft) -> Sheet:
    """An ended table keeps the date of its last change."""
    draft.quiet = draft.sheet.status == "over"
    return draft.sheet
