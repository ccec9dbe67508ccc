"""Why a move is refused. Each check raises the first rule that stands in the way."""

from typing import Final, NoReturn

from tablee.core.errors import IllegalMove, quote, unknown_move
from tablee.games.pillars.rules import builders, draft, market, moves, names, steps
from tablee.games.pillars.rules.building import surplus
from tablee.games.pillars.rules.components import MOST_STORED, Craftsman, lacks_metal, lacks_mixer
from tablee.games.pillars.rules.player import STORING, Player
from tablee.games.pillars.rules.position import Position

# The steps in which each first word can make sense, by their names in a view.
_STEPS_OF: Final = {
    "take": ["draft"],
    "pass": ["draft"],
    "fire": ["fire"],
    "accept": ["review"],
    "reject": ["review", "place", "place_free"],
    "place": ["place", "place_free"],
    "park": ["place", "place_free"],
    "protect": ["bishop"],
    "cube": ["bishop"],
    "play": ["thomas", "exemption"],
    "keep": ["thomas", "exemption"],
    "buy": ["market"],
    "sell": ["market"],
    "leave": ["market"],
    "use": ["build"],
    "done": ["build"],
    "drop": ["build"],
}
_LONGEST_NUMBER: Final = 6


def explain(position: Position, seat: int, text: str) -> NoReturn:
    """Raises the refusal of a move that is not listed, for a seat that is to act."""
    words = text.split(" ")
    if words[0] not in _STEPS_OF:
        raise unknown_move(text)
    if steps.NAMES[position.step] not in _STEPS_OF[words[0]]:
        raise _wrong_step(position, seat)
    if position.step == steps.BUILD:
        _check_building(position, seat, words)
    elif position.step == steps.MARKET:
        _check_trade(position, seat, words)
    elif steps.phase_of(position.step) == 2:
        _check_builder(position, seat, words)
    else:
        _check_card(position, seat, words)
    if text in moves.DECISIONS:
        raise _wrong_step(position, seat)
    raise unknown_move(text)


def _check_take(position: Position, seat: int, key: str) -> None:
    player = position.seats[seat]
    for index in position.resource_offer:
        card = position.figures.resource_cards[index]
        if card.key == key:
            if not draft.can_staff(player, card):
                raise IllegalMove("not_enough_workers", needed=card.workers, held=player.workers)
            return
    for index in position.craftsman_offer:
        craftsman = position.figures.craftsmen[index]
        if craftsman.key == key:
            if not draft.can_afford(player, craftsman):
                figures = {"price": craftsman.price, "gold": player.gold}
                raise IllegalMove("cannot_afford_craftsman", **_naming(craftsman), **figures)
            return
    raise IllegalMove("card_not_available", card=quote(key))


def _check_place(position: Position, seat: int, space: int, remigius: bool) -> None:
    player = position.seats[seat]
    if position.room(space) <= 0:
        raise IllegalMove("space_taken", space=names.SPACES[space])
    if remigius and not player.owns(names.REMIGIUS):
        raise IllegalMove("not_owned", card="remigius")
    if not remigius and not builders.can_pay(position, seat):
        raise IllegalMove("cannot_afford_placement", price=position.price, gold=player.gold)


def _check_buy(position: Position, seat: int, resource: int, count: int) -> None:
    player, key = position.seats[seat], names.RESOURCES[resource]
    if resource == names.METAL:
        raise IllegalMove("metal_not_for_sale")
    if market.lacks_woodworker(player, resource):
        raise IllegalMove("needs_woodworker")
    if count > position.stock[resource]:
        raise IllegalMove("market_short", resource=key, count=position.stock[resource])
    price = market.trade_total(resource, count)
    if price > player.gold:
        raise IllegalMove("cannot_afford_goods", price=price, gold=player.gold)


def _check_sell(position: Position, seat: int, resource: int, count: int) -> None:
    player, key = position.seats[seat], names.RESOURCES[resource]
    if player.has_bought(resource):
        raise IllegalMove("bought_this_round", resource=key)
    if market.lacks_stonecutter(player, resource):
        raise IllegalMove("needs_stonecutter")
    _check_held(key, count, player.cubes[resource])


def _check_use(position: Position, seat: int, slot: int, times: int) -> None:
    player, hammer = position.seats[seat], position.hammer_out()
    craftsman = player.craftsmen[slot]
    if lacks_mixer(craftsman, player.craftsmen):
        raise IllegalMove("needs_mixer")
    left = player.uses_left(slot, hammer)
    if hammer and times == left + 1 and not craftsman.takes_hammer:
        raise IllegalMove("hammer_not_allowed", **_naming(craftsman))
    if times > left:
        capacity = player.uses[slot] + left
        raise IllegalMove("over_capacity", capacity=capacity, left=left, **_naming(craftsman))
    for resource in craftsman.materials:
        needed = craftsman.cost.cubes[resource] * times
        _check_held(names.RESOURCES[resource], needed, player.cubes[resource])
    _check_held("gold", craftsman.cost.gold * times, player.gold)
    if lacks_metal(craftsman, player.cubes[names.METAL]):
        _check_held("metal", 1, 0)


def _check_storage(position: Position, cubes: int) -> None:
    if surplus(position, cubes) > 0:
        raise IllegalMove("storage_over_limit", held=cubes, most=MOST_STORED)


def _check_card(position: Position, seat: int, words: list[str]) -> None:
    if words == ["protect"]:
        raise IllegalMove("nothing_to_protect")
    if words == ["cube", "metal"]:
        raise IllegalMove("metal_not_for_sale")
    if len(words) == 2 and words[0] == "take":
        _check_take(position, seat, words[1])
    elif len(words) == 2 and words[0] == "fire":
        _slot(position.seats[seat], words[1])


def _check_builder(position: Position, seat: int, words: list[str]) -> None:
    if words == ["reject"] and seat == position.first and position.rejected:
        raise IllegalMove("reject_used")
    if words == ["park"]:
        raise IllegalMove("cannot_park_free")
    if words[0] == "place" and len(words) > 1 and words[1] in names.SPACES:
        _check_place(
            position, seat, names.index_of(names.SPACES, words[1]), words[2:] == ["remigius"]
        )


def _check_trade(position: Position, seat: int, words: list[str]) -> None:
    if words[0] != "leave" and len(words) == 3 and words[1] in names.RESOURCES:
        check = _check_buy if words[0] == "buy" else _check_sell
        check(position, seat, names.index_of(names.RESOURCES, words[1]), _quantity(words[2]))


def _check_building(position: Position, seat: int, words: list[str]) -> None:
    player = position.seats[seat]
    if words == ["done"]:
        _check_storage(position, player.cube_count())
    if (words[0] == "drop") != (player.building == STORING):
        raise _wrong_step(position, seat)
    if words[0] == "drop" and len(words) == 2 and words[1] in names.RESOURCES:
        _check_held(words[1], 1, player.cubes[names.index_of(names.RESOURCES, words[1])])
    elif words[0] == "use" and len(words) == 3:
        _check_use(position, seat, _slot(player, words[1]), _quantity(words[2]))


def _naming(craftsman: Craftsman) -> dict[str, str]:
    return {"craftsman": craftsman.key, "trade": names.TRADES[craftsman.trade]}


def _check_held(resource: str, needed: int, held: int) -> None:
    if needed > held:
        raise IllegalMove("not_enough_resources", resource=resource, needed=needed, held=held)


def _slot(player: Player, key: str) -> int:
    for slot, craftsman in enumerate(player.craftsmen):
        if craftsman.key == key:
            return slot
    raise IllegalMove("not_owned", card=quote(key))


def _quantity(word: str) -> int:
    if not (word.isascii() and word.isdigit()) or word[0] == "0" or len(word) > _LONGEST_NUMBER:
        raise IllegalMove("bad_quantity", quantity=quote(word))
    return int(word)


def _wrong_step(position: Position, seat: int) -> IllegalMove:
    storing = position.seats[seat].building == STORING
    return IllegalMove("wrong_step", step="store" if storing else steps.NAMES[position.step])
