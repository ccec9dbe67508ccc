"""A seat's moves: played, taken back, or left standing."""

from collections.abc import Sequence

from tablee.core.errors import quote
from tablee.core.state import State
from tablee.server.errors import Refused
from tablee.server.table import banks, flow, presence
from tablee.server.table.draft import Draft
from tablee.server.table.model import NO_TURN, Claim, Player, Sheet, Step, UndoPoint


def answer(draft: Draft, claim: Claim, prompt: str, *texts: str) -> list[Step]:
    """Plays a person's steps, as one gesture. Returns them, with those that followed unasked."""
    sheet = draft.sheet
    player = sheet.seated(claim)
    if player.prompt is None or player.prompt.id != prompt or player.left:
        raise Refused("stale_prompt")
    if banks.is_spent(player.bank, draft.moment.now):
        raise Refused("stale_prompt")
    seat = sheet.seat_of(player)
    move, disclosures = draft.state.check(seat, texts[0]), draft.state.disclosures
    presence.come_back(draft, player)
    player.late_turns, player.has_moved = 0, True
    earlier = [point for point in sheet.undo if point.seat == seat]
    point = UndoPoint(seat, sheet.steps, sheet.log_lengths, player.turn, player.deadline)
    sheet.undo = (*earlier, point) if sheet.undo_allowed and not draft.state.simultaneous() else ()
    draft.note_answer(prompt, as_one(texts))
    flow.play(draft, seat, move)
    for text in texts[1:]:
        _go_on(draft, seat, text, disclosures)
    flow.carry_on(draft)
    return draft.steps


def _go_on(draft: Draft, seat: int, text: str, disclosures: int) -> None:
    """A refusal stores nothing, so it comes before any draw, reveal or move of another seat."""
    while seat in draft.state.to_act() and draft.state.disclosures == disclosures:
        if not flow.answer_for(draft, seat):
            flow.play(draft, seat, draft.state.check(seat, text))
            return
        if draft.steps[-1] == (seat, text):
            return
    raise Refused("steps_apart", move=quote(text))


def as_one(texts: Sequence[str]) -> str:
    return "\n".join(texts)


def answer_as_bot(draft: Draft, seat: int, prompt: str, text: str) -> None:
    """Does nothing if the prompt was answered, or its player came back, while the bot thought."""
    player = draft.sheet.players[seat]
    if player.prompt is None or player.prompt.id != prompt or player.played_by is None:
        return
    draft.sheet.undo = ()
    flow.play(draft, seat, draft.state.check(seat, text))
    flow.carry_on(draft)


def undo_point(sheet: Sheet, player: Player) -> UndoPoint | None:
    return sheet.undo[-1] if sheet.undo and sheet.undo[-1].seat == sheet.seat_of(player) else None


def check_undo(sheet: Sheet, claim: Claim, version: int) -> UndoPoint:
    point = undo_point(sheet, sheet.seated(claim))
    if version != sheet.version:
        raise Refused("stale_version")
    if point is None:
        raise Refused("cannot_undo")
    return point


def undo(draft: Draft, claim: Claim, version: int, before: State) -> None:
    """`before` is the position at the undo point that `check_undo` gives for this version."""
    sheet = draft.sheet
    point = check_undo(sheet, claim, version)
    sheet.undo = sheet.undo[:-1]
    banks.move_the_bill(sheet, sheet.players[point.seat], draft.moment.now)
    draft.take_over(before.copy(), point.steps)
    for viewer, since in zip(sheet.viewers, point.log_lengths, strict=True):
        draft.confide(viewer, {"type": "undo", "seat": point.seat, "since": since})
    for other in sheet.players:
        flow.withdraw_prompt(draft, other)
        if other.turn > before.turn:
            other.turn = NO_TURN
    player = sheet.players[point.seat]
    presence.come_back(draft, player)
    player.turn, player.deadline, player.paused_at = point.turn, point.deadline, None
    flow.carry_on(draft)


def set_standing(draft: Draft, claim: Claim, texts: list[str]) -> None:
    player = draft.sheet.seated(claim)
    offered = {} if player.left else draft.state.standing_answers()
    for text in texts:
        if text not in offered:
            raise Refused("not_offered", move=quote(text))
    player.standing = {text: offered[text] for text in texts}
    flow.carry_on(draft)
