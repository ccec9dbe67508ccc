"""What the screen needs besides the facts, so that it restates no rule."""

from typing import Any

from tablee.core.parts import Parts
from tablee.core.seats import NOBODY, SPECTATOR
from tablee.games.aztec.rules.components import (
    COLOUR_LETTERS,
    COLOURS,
    DISCARD,
    DUO_POINTS,
    OVER,
    ROUNDS,
    TAKE,
    TRIO_POINTS,
    VOTE,
    Face,
)
from tablee.games.aztec.rules.events import Colour
from tablee.games.aztec.rules.player import Player
from tablee.games.aztec.rules.position import Position
from tablee.games.aztec.rules.scoring import (
    count_duos,
    count_trios,
    most_among_rivals,
    score,
    set_points,
)
from tablee.games.aztec.rules.settling import (
    BLUFFED,
    CAUGHT,
    OUTCOME_NAMES,
    RIGHTLY_ACCUSED,
    VERDICT_NAMES,
    WRONGLY_ACCUSED,
    WRONGLY_BELIEVED,
    Aftermath,
    Play,
    accuser_earns_artefact,
    artefacts_earned,
    gives,
    outcome_of,
    settled_stones,
    voter_receives,
)
from tablee.games.aztec.view.facts import sees_artefacts
from tablee.games.aztec.view.types import Advice, Effect, Reveal, ScoreSheet, Stake, Strike, Take


def advice_for(position: Position, viewer: int, parts: Parts) -> Advice:
    seats = range(position.players)
    playing = viewer != SPECTATOR
    unseen = position.unseen_cards(viewer)
    return {
        "rounds": ROUNDS,
        "chosen": [seat for seat in seats if _has_chosen(position, seat)],
        "lies": [player.lies for player in position.seats],
        "leaders": {
            COLOUR_LETTERS[colour]: _leaders(position, colour) for colour in range(COLOURS)
        },
        "unseen": {face.text: unseen[face.index] for face in position.variant.faces},
        "takes": _takes(position, viewer, parts) if playing and position.step == TAKE else {},
        "stakes": _stakes(position, viewer) if playing and position.step == VOTE else {},
        "reveals": _reveals(position, viewer, parts),
        "sheets": [_sheet(position, viewer, seat) for seat in seats],
        "tie_broken": _tie_broken(position),
    }


def _has_chosen(position: Position, seat: int) -> bool:
    asked = position.step != DISCARD or position.seats[seat].asked_to_discard
    return position.simultaneous() and asked and not position.is_waiting(seat)


def _leaders(position: Position, colour: int) -> list[int]:
    held = [player.jewels.count(colour) for player in position.seats]
    return [seat for seat, count in enumerate(held) if count == max(held) and count > 0]


def _takes(position: Position, seat: int, parts: Parts) -> Any:
    claims = position.variant.claims(position.seats[seat].card)
    key = ("takes", seat, position.round)
    return parts.find(key) or parts.keep(
        key, {claim.text: _take(position, seat, claim) for claim in claims}
    )


def _take(position: Position, seat: int, claim: Face) -> Take:
    """The reserve if the claim is kept, and the curses that it would lead as rivals stand now."""
    player = position.seats[seat]
    variant = position.variant
    jewels = player.jewels.plus(claim)
    before = set_points(player.jewels, player.duo, variant)
    return {
        "lie": claim is not player.card,
        "trios": count_trios(jewels),
        "duos": count_duos(jewels, player.duo, variant),
        "gain": set_points(jewels, player.duo, variant) - before,
        "leads": [
            COLOUR_LETTERS[colour]
            for colour in range(COLOURS)
            if jewels.count(colour) > most_among_rivals(position.seats, seat, colour)
        ],
    }


def _stakes(position: Position, voter: int) -> dict[str, Stake]:
    """By vote, how it alone would change the voter's stones if its target is honest, or a liar."""
    given = -min(position.seats[voter].stones, 1)
    stakes: dict[str, Stake] = {}
    for target, rival in enumerate(position.seats):
        if target != voter:
            wronged = int(voter_receives(WRONGLY_ACCUSED, rival.stones, position.variant))
            fooled = int(voter_receives(WRONGLY_BELIEVED, rival.stones, position.variant))
            stakes[f"accuse {target}"] = {"honest": wronged, "liar": given}
            stakes[f"believe {target}"] = {"honest": given, "liar": fooled}
    return stakes


def _reveals(position: Position, viewer: int, parts: Parts) -> list[Any]:
    reveals = []
    for index in range(len(position.reveals)):
        key = ("reveal", viewer, index, index < len(position.aftermaths))
        reveals.append(parts.find(key) or parts.keep(key, _reveal(position, viewer, index)))
    return reveals


def _reveal(position: Position, viewer: int, index: int) -> Reveal:
    plays = position.reveals[index]
    seats = range(position.players)
    aftermath = position.aftermaths[index] if index < len(position.aftermaths) else None
    return {
        "seats": [
            {
                "verdict": VERDICT_NAMES[plays[seat].verdict()],
                "kept": plays[seat].kept().text,
                "target": plays[seat].vote.target,
                "accuses": plays[seat].vote.accuses,
                "outcome": OUTCOME_NAMES[outcome_of(plays, seat)],
                "held": plays[seat].held,
                "settled": settled_stones(plays, seat, position.variant),
                "effects": _effects(position, plays, seat),
            }
            for seat in seats
        ],
        "scores_before": [_score_before(position, viewer, index, seat) for seat in seats],
        "discarded": None if aftermath is None else aftermath.discarded.copy(),
        "strikes": None if aftermath is None else _strikes(aftermath),
    }


def _score_before(position: Position, viewer: int, index: int, seat: int) -> int:
    """As the viewer saw it just before that reveal."""
    now, then = position.seats[seat], Player()
    earned = 0
    for plays in position.reveals[:index]:
        then.jewels = then.jewels.plus(plays[seat].kept())
        earned += artefacts_earned(plays, seat)
    then.duo = now.duo
    then.stones = position.reveals[index][seat].held
    then.artefacts = now.artefacts[:earned] if seat == viewer else []
    return score(then, position.variant)


def _effects(position: Position, plays: list[Play], seat: int) -> list[Effect]:
    """The stones and artefacts that one card sets moving. A giver of None is the supply."""
    play = plays[seat]
    effects: list[Effect] = []
    if play.verdict() == BLUFFED:
        effects.append(Effect(piece="artefact", reason="bluffed", giver=None, receiver=seat))
    if play.verdict() == CAUGHT:
        effects.append(Effect(piece="stone", reason="caught", giver=None, receiver=seat))
    for voter in range(position.players):
        if plays[voter].vote.target != seat:
            continue
        outcome = outcome_of(plays, voter)
        reason = OUTCOME_NAMES[outcome]
        if outcome == WRONGLY_BELIEVED:
            effects.append(Effect(piece="stone", reason=reason, giver=None, receiver=voter))
        elif outcome == WRONGLY_ACCUSED and gives(play.held, position.variant):
            effects.append(Effect(piece="stone", reason=reason, giver=seat, receiver=voter))
        elif outcome == RIGHTLY_ACCUSED and gives(plays[voter].held, position.variant):
            effects.append(Effect(piece="stone", reason=reason, giver=voter, receiver=seat))
        if accuser_earns_artefact(plays, voter):
            effects.append(Effect(piece="artefact", reason=reason, giver=None, receiver=voter))
    return effects


def _strikes(aftermath: Aftermath) -> dict[Colour, Strike]:
    return {
        COLOUR_LETTERS[colour]: {
            "victim": None if victim == NOBODY else victim,
            "stones": aftermath.curses[colour],
        }
        for colour, victim in enumerate(aftermath.victims)
    }


def _sheet(position: Position, viewer: int, seat: int) -> ScoreSheet:
    """A seat's score, line by line."""
    player = position.seats[seat]
    trios = count_trios(player.jewels)
    duos = count_duos(player.jewels, player.duo, position.variant)
    sees_points = sees_artefacts(position, viewer, seat)
    return {
        "trios": trios,
        "trio_points": TRIO_POINTS * trios,
        "duos": duos,
        "duo_points": DUO_POINTS * duos,
        "artefact_points": sum(player.artefacts) if sees_points else None,
        "stone_points": -position.variant.stone_cost * player.stones,
    }


def _tie_broken(position: Position) -> bool:
    if position.step != OVER:
        return False
    scores = position.scores()
    return len(position.winners()) < scores.count(max(scores))
