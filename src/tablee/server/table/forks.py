"""A table against bots, from a position of a game that is over."""

from tablee.bots.review.turns import Steps
from tablee.server.table import devices, flow, lobby
from tablee.server.table.draft import Draft
from tablee.server.table.model import Claim, Sheet
from tablee.server.wire.analysis import ForkIn, ForkOut


def lay_out(draft: Draft, former: Sheet, claim: Claim, wish: ForkIn, past: Steps) -> ForkOut:
    draft.sheet.forked = True
    token = ""
    for seat, was in enumerate(former.players):
        if seat == wish.seat:
            player = lobby.seat_caller(draft, claim, wish.name or was.name, was.colour)
            token = devices.issue_token(player)
        else:
            lobby.seat_bot(draft, wish.bot, was.colour)
    lobby.begin(draft, past)
    flow.carry_on(draft)
    return {"id": draft.sheet.id, "token": token}
