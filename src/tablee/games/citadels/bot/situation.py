"""What anyone can see of a seat's situation. Every network starts with these features."""

from typing import Final

from tablee.core.network import Inputs
from tablee.games.citadels.rules import components as cards
from tablee.games.citadels.rules.position import Position
from tablee.games.citadels.rules.scoring import printed_colours, score

SITUATION: Final = (
    "gold_to_2 gold_to_5 gold_to_12 hand_to_2 hand_to_6 missing one_short two_short three_short "
    "colours lead ahead wait rival_missing rival_one_short rival_two_short richest_rival "
    "rival_gold largest_rival_hand last_round two_players two_characters players no_assassin "
    "no_thief no_warlord"
)
_WIDEST_LEAD: Final = 15


def put_situation(inputs: Inputs, position: Position, seat: int, scores: list[int]) -> None:
    player, players = position.seats[seat], position.players
    missing = position.city_size - len(player.city)
    rival_missing, best, richest, gold, hand = position.city_size, 0, 0, 0, 0
    for other, rival in enumerate(position.seats):
        if other != seat:
            rival_missing = min(rival_missing, position.city_size - len(rival.city))
            best = max(best, scores[other])
            richest = max(richest, rival.gold)
            gold += min(rival.gold, 12)
            hand = max(hand, len(rival.hand))
    lead = max(-_WIDEST_LEAD, min(scores[seat] - best, _WIDEST_LEAD))
    colours, known = 0, printed_colours(player)
    while known > 0:
        colours += known & 1
        known >>= 1
    inputs.put_count(player.gold, 2)
    inputs.put_count(player.gold, 5)
    inputs.put_count(player.gold, 12)
    inputs.put_count(len(player.hand), 2)
    inputs.put_count(len(player.hand), 6)
    inputs.put_count(missing, 8)
    inputs.put_flag(missing <= 1)
    inputs.put_flag(missing <= 2)
    inputs.put_flag(missing <= 3)
    inputs.put(float(colours))
    inputs.put(float(lead))
    inputs.put(float(max(lead, 0)))
    inputs.put(float((seat - position.crown) % players) / float(players))
    inputs.put_count(rival_missing, 8)
    inputs.put_flag(rival_missing <= 1)
    inputs.put_flag(rival_missing <= 2)
    inputs.put_count(richest, 10)
    inputs.put(float(gold) / float(players - 1))
    inputs.put_count(hand, 8)
    inputs.put_flag(min(missing, rival_missing) <= 0)
    inputs.put_flag(players == 2)
    inputs.put_flag(players <= 3)
    inputs.put(float(players - 4))
    inputs.put_flag(position.character_at(cards.ASSASSIN.rank) is not cards.ASSASSIN)
    inputs.put_flag(position.character_at(cards.THIEF.rank) is not cards.THIEF)
    inputs.put_flag(position.character_at(cards.WARLORD.rank) is not cards.WARLORD)


def scores_of(position: Position) -> list[int]:
    return [score(position, player) for player in position.seats]
