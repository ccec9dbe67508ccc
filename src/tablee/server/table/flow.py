"""What follows every move: draws, the table's own answers, then new prompts or the end."""

from tablee.core.data import Data
from tablee.core.move import Move
from tablee.core.rng import seeded
from tablee.core.seats import CHANCE, NOBODY, SPECTATOR
from tablee.server.table import results
from tablee.server.table.draft import Draft
from tablee.server.table.forced import reason_for
from tablee.server.table.model import Player, Prompt
from tablee.server.table.secrets import new_secret

# However short a tournament's turns, a player has this long to come for their first.
ARRIVAL_SECONDS = 5 * 60


def play(draft: Draft, seat: int, move: Move, forced: Data | None = None) -> None:
    """Plays one step, and spends the prompt that it answers."""
    disclosures = draft.state.disclosures
    draft.apply(seat, move, forced)
    if seat != CHANCE:
        withdraw_prompt(draft, draft.sheet.players[seat])
    if seat == CHANCE or draft.state.disclosures != disclosures:
        draft.sheet.undo = ()


def carry_on(draft: Draft) -> None:
    while _draw(draft) or any(answer_for(draft, seat) for seat in draft.state.to_act()):
        pass
    state, sheet = draft.state, draft.sheet
    if state.actor() == NOBODY:
        sheet.scores = tuple(state.scores())
        results.settle(sheet, "played", state.places(), draft.moment.wall)
        end(draft)
        return
    if sheet.tournament is not None:
        sheet.scores = tuple(state.shown_scores(SPECTATOR))
    if state.simultaneous():
        sheet.undo = ()
    to_act = state.to_act()
    for seat, player in enumerate(sheet.players):
        if seat not in to_act:
            withdraw_prompt(draft, player)
        elif player.prompt is None:
            _ask(draft, player)


def answer_for(draft: Draft, seat: int) -> bool:
    """Plays the forced move or the standing answer of a seat that is to act, if it has one."""
    state, sheet = draft.state, draft.sheet
    if (move := state.forced(seat)) is not None:
        play(draft, seat, move, reason_for(state, seat) if sheet.players[seat].is_person else None)
    elif (move := _standing_answer(draft, seat)) is not None:
        # A standing answer is that seat's own choice, which nobody else may take back.
        sheet.undo = tuple(point for point in sheet.undo if point.seat == seat)
        play(draft, seat, move)
    return move is not None


def end(draft: Draft) -> None:
    draft.sheet.status = "over"
    draft.sheet.undo = draft.sheet.challenged = ()
    for player in draft.sheet.players:
        player.prompt = None
        player.subscriptions = ()


def withdraw_prompt(draft: Draft, player: Player) -> None:
    if player.prompt is not None:
        player.prompt = None
        player.paused_at = draft.moment.now


def restart_clock(draft: Draft, player: Player) -> None:
    seconds = draft.sheet.move_seconds
    if seconds is not None and draft.sheet.expects(player):
        seconds = max(seconds, ARRIVAL_SECONDS)
    player.deadline = None if seconds is None else draft.moment.now + seconds
    player.paused_at = None if player.prompt else draft.moment.now
    player.late = False


def alert_time(draft: Draft, player: Player) -> float | None:
    if not player.subscriptions and not player.holders:
        return None
    limits = [draft.sheet.move_seconds, player.bank.seconds if player.bank else None]
    waits = [draft.moment.alert_seconds, *(limit / 2 for limit in limits if limit is not None)]
    return draft.moment.now + min(waits)


def _draw(draft: Draft) -> bool:
    if draft.state.actor() != CHANCE:
        return False
    play(draft, CHANCE, draft.state.draw(seeded(None)))
    return True


def _standing_answer(draft: Draft, seat: int) -> Move | None:
    chosen = draft.sheet.players[seat].standing
    if not chosen:
        return None
    holding = chosen.items() & draft.state.standing_answers().items()
    wanted = {text for text, _ in holding}
    return next((move for move in draft.state.moves(seat) if move.text in wanted), None)


def _ask(draft: Draft, player: Player) -> None:
    now = draft.moment.now
    opens_turn = player.turn != draft.state.turn
    if opens_turn:
        player.turn = draft.state.turn
        restart_clock(draft, player)
    elif player.deadline is not None and player.paused_at is not None:
        # Time that another seat took in the middle of this turn is given back.
        player.deadline += now - player.paused_at
    player.paused_at = None
    player.prompt = Prompt(new_secret(), now, opens_turn, alert_time(draft, player))
