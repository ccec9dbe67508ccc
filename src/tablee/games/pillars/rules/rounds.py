"""The course of a round: each move goes to the phase that it belongs to."""

from typing import Final, cast

from tablee.core.move import Move
from tablee.games.pillars.rules import board, builders, building, deal, draft, market, moves, steps
from tablee.games.pillars.rules.moves import Action
from tablee.games.pillars.rules.narration import career, report
from tablee.games.pillars.rules.position import Position

_FIXED_CHOICES: Final = {
    steps.REVIEW: [moves.ACCEPT, moves.REJECT],
    steps.THOMAS: [moves.PLAY_THOMAS, moves.KEEP],
    steps.EXEMPTION: [moves.PLAY_EXEMPTION, moves.KEEP],
}


def legal_moves(position: Position, seat: int) -> list[Move]:
    step, player = position.step, position.seats[seat]
    if step == steps.DRAFT:
        return draft.draft_moves(position, player)
    if step == steps.PLACE:
        return builders.paid_moves(position, seat)
    if step == steps.PLACE_FREE:
        return builders.placements(position, moves.PLACE)
    if step == steps.BUILD:
        return building.building_moves(position, player)
    if step == steps.MARKET:
        return market.market_moves(position, player)
    if step == steps.BISHOP:
        return board.bishop_moves(position)
    if step in _FIXED_CHOICES:
        return _FIXED_CHOICES[step]
    return [moves.FIRE[craftsman.index] for craftsman in player.craftsmen]


def lots(position: Position) -> list[Move]:
    """The equally likely outcomes of the draw that is due, some of them repeated."""
    step = position.step
    if step == steps.DRAW:
        return builders.bag(position)
    if step == steps.TAX:
        return moves.TAX_FACES
    if step == steps.DEAL_ADVANTAGE:
        return deal.unseen_advantages(position)
    if step == steps.DEAL_CRAFTSMEN:
        return moves.OFFER[position.round]
    if step == steps.DEAL_RESOURCES:
        return moves.OMIT
    return [moves.EVENT[event] for event in deal.unseen_events(position)]


def apply(position: Position, seat: int, move: Move) -> None:
    action = cast("Action", move)
    if seat < 0:
        _apply_draw(position, action)
    elif action.verb == moves.OTHER:
        _apply_answer(position, seat, action)
    else:
        _apply_choice(position, seat, action)


def _apply_draw(position: Position, action: Action) -> None:
    step = position.step
    if step == steps.DRAW:
        builders.draw_builder(position, action.what)
    elif step == steps.EVENT:
        board.show_event(position, action.what)
    elif step == steps.TAX:
        board.roll_tax(position, action.what)
    elif step == steps.DEAL_ADVANTAGE:
        deal.deal_advantage(position, action.what)
    elif step == steps.DEAL_CRAFTSMEN:
        deal.deal_craftsmen(position, action.what, action.count)
    elif step == steps.DEAL_RESOURCES:
        deal.deal_resources(position, action.what, action.count)
    else:
        deal.foresee(position, action.what)


def _apply_choice(position: Position, seat: int, action: Action) -> None:
    verb = action.verb
    if verb == moves.PLACES or verb == moves.PLACES_BY_REMIGIUS:
        builders.place(position, seat, action.what, verb == moves.PLACES_BY_REMIGIUS)
    elif verb == moves.USES:
        building.use(position, seat, action.what, action.count)
    elif verb == moves.TAKES_RESOURCES:
        draft.take_resources(position, seat, action.what)
    elif verb == moves.TAKES_CRAFTSMAN:
        draft.take_craftsman(position, seat, action.what)
    elif verb == moves.BUYS:
        market.buy(position, seat, action.what, action.count)
    elif verb == moves.SELLS:
        market.sell(position, seat, action.what, action.count)
    else:
        building.drop(position, seat, action.what)


def _apply_answer(position: Position, seat: int, action: Action) -> None:
    step = position.step
    if step == steps.DRAFT:
        draft.pass_draft(position, seat)
    elif action is moves.ACCEPT:
        builders.accept(position)
    elif action is moves.REJECT:
        builders.reject(position)
    elif step == steps.PLACE:
        builders.park(position, seat)
    elif step == steps.BUILD:
        building.finish_work(position, seat)
    elif step == steps.MARKET:
        market.leave(position, seat)
    elif action is moves.PROTECT:
        board.protect(position, seat)
    elif step == steps.BISHOP:
        board.take_cube(position, seat, action.what)
    elif step == steps.THOMAS:
        board.answer_thomas(position, seat, action is not moves.KEEP)
    elif step == steps.EXEMPTION:
        board.answer_exemption(position, seat, action is not moves.KEEP)
    else:
        _fire(position, seat, action.what)


def _fire(position: Position, seat: int, index: int) -> None:
    player, step = position.seats[seat], position.step
    player.fire(player.slot_of(index))
    if position.narrating:
        fired = career("craftsman_fired", seat, position.figures.craftsmen[index])
        if step != steps.FIRE_AFTER_PURCHASE:
            fired["place"] = "shiring" if step == steps.FIRE_AT_SHIRING else "event"
        report(position, fired)
    if step == steps.FIRE_AFTER_PURCHASE:
        draft.next_drafter(position, seat)
    elif step == steps.FIRE_AT_SHIRING:
        board.hire_at_shiring(position)
    else:
        board.collapse_from(position, position.turn_order().index(seat) + 1)
