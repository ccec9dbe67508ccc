"""Phase III, from the event to the castle: each function runs on to the next decision or draw."""

from tablee.core.move import Move
from tablee.core.seats import NOBODY
from tablee.games.pillars.rules import moves, names, payouts, steps
from tablee.games.pillars.rules.components import CASTLE_WORKERS, ROUNDS, ROYAL_METAL
from tablee.games.pillars.rules.events import Payment, Place
from tablee.games.pillars.rules.market import open_market
from tablee.games.pillars.rules.narration import announce, career, harvest, report
from tablee.games.pillars.rules.position import Position, Town


def start_board(position: Position) -> None:
    if position.event == names.NONE:
        position.await_draw(steps.EVENT)
    else:
        position.disclosures += 1  # Only Ellen's holder knew it.
        show_event(position, position.event)


def show_event(position: Position, event: int) -> None:
    position.event = event
    position.event_shown = True
    position.town = Town(position)
    if position.narrating:
        key, bad = names.EVENTS[event], names.is_bad(event)
        announce(position, {"type": "event_shown", "event": key, "bad": bad})
    occupant = position.occupant(names.BISHOP)
    if occupant == NOBODY:
        offer_thomas(position)
    else:
        position.ask(steps.BISHOP, occupant)


def bishop_moves(position: Position) -> list[Move]:
    listed = [moves.PROTECT] if names.is_bad(position.event) else []
    listed.extend(moves.CUBE)  # The market is still full.
    return listed


def protect(position: Position, seat: int) -> None:
    position.seats[seat].protected = True
    if position.narrating:
        report(position, {"type": "protected", "seat": seat, "by": "bishop"})
    offer_thomas(position)


def take_cube(position: Position, seat: int, resource: int) -> None:
    position.stock[resource] -= 1
    position.seats[seat].cubes[resource] += 1
    if position.narrating:
        report(
            position, {"type": "cube_taken", "seat": seat, "resource": names.RESOURCES[resource]}
        )
    offer_thomas(position)


def offer_thomas(position: Position) -> None:
    holder = position.holder(names.THOMAS)
    if names.is_bad(position.event) and holder != NOBODY and not position.seats[holder].protected:
        position.ask(steps.THOMAS, holder)
    else:
        apply_event(position)


def answer_thomas(position: Position, seat: int, played: bool) -> None:
    if played:
        position.seats[seat].spend_advantage(names.THOMAS)
        position.seats[seat].protected = True
        if position.narrating:
            report(position, {"type": "protected", "seat": seat, "by": "thomas"})
    apply_event(position)


def apply_event(position: Position) -> None:
    event = position.event
    if event == names.COLLAPSE:
        collapse_from(position, 0)
        return
    # These three wait for production or building.
    if event != names.VOLUNTEERS and event != names.WINTER and event != names.HAMMER:
        for seat in position.turn_order():
            if not position.seats[seat].protected:
                _hit(position, seat, event)
    pay_places(position)


def _hit(position: Position, seat: int, event: int) -> None:
    player, amount = position.seats[seat], position.figures.events[event]
    gold, points = player.gold, player.points
    if event == names.WOOL or event == names.GIFT:
        amount = payouts.event_gold(position.figures, player, event)
        player.gain_gold(amount)
    elif event == names.ORE:
        player.cubes[names.METAL] += amount
    elif event == names.WILLIAM:
        player.charge(amount)
    elif event == names.CONFLICT:
        amount = player.points_at_risk(amount)
        player.score(-amount, names.FROM_EVENTS)
    elif position.round < ROUNDS:
        player.walled = True
    else:
        return  # No round is left for the wall to shorten.
    if position.narrating and amount > 0:
        key = names.EVENTS[event]
        report(position, {"type": "event_applied", "seat": seat, "event": key, "count": amount})
        if event == names.WILLIAM:
            _tell_insolvency(position, seat, amount - gold, points - player.points, "event")


def _tell_insolvency(position: Position, seat: int, gold: int, points: int, place: Place) -> None:
    if gold > 0:
        debt: Payment = {"type": "insolvent", "seat": seat, "gold": gold, "points": points}
        announce(position, {**debt, "place": place})


def collapse_from(position: Position, rank: int) -> None:
    """Asks the next unprotected player for a craftsman, from this rank in turn order."""
    for seat in position.turn_order()[rank:]:
        if not position.seats[seat].protected:
            position.ask(steps.FIRE_AFTER_COLLAPSE, seat)
            return
    pay_places(position)


def pay_places(position: Position) -> None:
    order = position.turn_order()
    for seat in order:
        _pay_wool(position, seat)
    _give_advantage(position, 0)
    _give_advantage(position, 1)
    for arrival, seat in enumerate(position.spaces[names.PRIORY]):
        points = payouts.priory_points(position.figures, position.seats[seat], arrival)
        position.seats[seat].score(points, names.FROM_PRIORY)
        if position.narrating:
            report(position, {"type": "priory_scored", "seat": seat, "points": points})
    for seat in order:
        _produce(position, seat)
    position.await_draw(steps.TAX)


def _pay_wool(position: Position, seat: int) -> None:
    gold = payouts.wool_pay(position.seats[seat])
    position.seats[seat].gain_gold(gold)
    if position.narrating and gold > 0:
        report(position, {"type": "wool_paid", "seat": seat, "gold": gold})


def _give_advantage(position: Position, slot: int) -> None:
    seat, advantage = position.occupant(names.ADV1 + slot), position.kingsbridge[slot]
    position.kingsbridge[slot] = names.NONE
    if seat != NOBODY:
        payouts.take_advantage(position.figures, position.seats[seat], advantage)
        if position.narrating:
            key = names.ADVANTAGES[advantage]
            report(position, {"type": "advantage_taken", "seat": seat, "advantage": key})


def _produce(position: Position, seat: int) -> None:
    player, figures = position.seats[seat], position.figures
    event = payouts.felt_event(player, position.event)
    for card in payouts.producers(figures, player):
        count = payouts.card_yield(figures, card, event)
        player.cubes[card.resource] += count
        if position.narrating:
            report(position, harvest("produced", seat, card, count))


def roll_tax(position: Position, roll: int) -> None:
    position.tax = roll
    if position.narrating:
        announce(position, {"type": "tax_rolled", "tax": roll})
    holder = position.holder(names.EXEMPTION)
    if holder != NOBODY and not payouts.at_court(position, holder):
        position.ask(steps.EXEMPTION, holder)
    else:
        _collect_tax(position, NOBODY)


def answer_exemption(position: Position, seat: int, played: bool) -> None:
    if played:
        position.seats[seat].spend_advantage(names.EXEMPTION)
    _collect_tax(position, seat if played else NOBODY)


def _collect_tax(position: Position, exempt: int) -> None:
    for seat in position.turn_order():
        player = position.seats[seat]
        gold, points = player.gold, player.points
        due = 0 if seat == exempt else payouts.tax_due(position, seat, position.tax)
        player.charge(due)
        if position.narrating and seat == exempt:
            report(position, {"type": "tax_waived", "seat": seat, "by": "exemption"})
        elif position.narrating and due == 0:
            report(position, {"type": "tax_waived", "seat": seat, "by": "court"})
        elif position.narrating:
            report(position, {"type": "tax_paid", "seat": seat, "gold": due})
            _tell_insolvency(position, seat, due - gold, points - player.points, "court")
    favourite = position.occupant(names.KING)
    if favourite != NOBODY:
        position.seats[favourite].cubes[names.METAL] += ROYAL_METAL
        if position.narrating:
            report(position, {"type": "metal_granted", "seat": favourite})
    hire_at_shiring(position)


def hire_at_shiring(position: Position) -> None:
    """Hands out the craftsmen who still wait there, stopping whenever one is one too many."""
    for slot in range(len(position.shiring)):
        seat, index = position.occupant(names.SHIRING1 + slot), position.shiring[slot]
        position.shiring[slot] = names.NONE
        if seat == NOBODY or index == names.NONE:
            continue
        craftsman = position.figures.craftsmen[index]
        position.seats[seat].hire(craftsman)
        if position.narrating:
            report(position, career("craftsman_hired", seat, craftsman))
        if position.over_limit(seat):
            position.ask(steps.FIRE_AT_SHIRING, seat)
            return
    lodger = position.occupant(names.CASTLE)
    if position.narrating and lodger != NOBODY and position.round < ROUNDS:
        report(position, {"type": "workers_lent", "seat": lodger, "workers": CASTLE_WORKERS})
    open_market(position)
