"""The log. A pending choice logs nothing, so the order in which seats choose leaves no trace."""

from tablee.core.seats import NOBODY
from tablee.games.aztec.rules.components import COLOUR_LETTERS, DEAL, DUO
from tablee.games.aztec.rules.events import Event
from tablee.games.aztec.rules.position import Position
from tablee.games.aztec.rules.scoring import score
from tablee.games.aztec.rules.settling import (
    OUTCOME_NAMES,
    RIGHTLY_ACCUSED,
    VERDICT_NAMES,
    Aftermath,
    Play,
    gives,
    outcome_of,
    voter_receives,
)


def tell_draw(position: Position, seat: int) -> None:
    player = position.seats[seat]
    if position.step == DUO:
        position.tell({"type": "duo", "seat": seat, "duo": player.duo.text})
    elif position.step == DEAL:
        # A type of its own, so that whoever reads `dealt` always finds a card in it.
        dealt: Event = {"type": "dealt", "seat": seat, "card": player.card.text}
        position.confide((seat,), dealt, {"type": "dealt_face_down", "seat": seat})
    else:
        earned: Event = {"type": "artefact", "seat": seat, "points": player.artefacts[-1]}
        position.confide((seat,), earned, {"type": "artefact", "seat": seat, "points": None})


def tell_claims(position: Position) -> None:
    for seat, player in enumerate(position.seats):
        position.tell({"type": "claimed", "seat": seat, "claim": player.claim.text})


def tell_reveal(position: Position, plays: list[Play]) -> None:
    """Card by card, each followed by the votes on it."""
    for seat, play in enumerate(plays):
        position.tell(
            {
                "type": "revealed",
                "seat": seat,
                "card": play.card.text,
                "claim": play.claim.text,
                "verdict": VERDICT_NAMES[play.verdict()],
            }
        )
        for voter in range(position.players):
            if plays[voter].vote.target == seat:
                _tell_vote(position, plays, voter)


def _tell_vote(position: Position, plays: list[Play], voter: int) -> None:
    target = plays[voter].vote.target
    outcome = outcome_of(plays, voter)
    if outcome == RIGHTLY_ACCUSED:
        stone = gives(plays[voter].held, position.variant)
    else:
        stone = voter_receives(outcome, plays[target].held, position.variant)
    position.tell({"type": OUTCOME_NAMES[outcome], "seat": voter, "target": target, "stone": stone})


def tell_aftermath(position: Position, aftermath: Aftermath) -> None:
    for seat, player in enumerate(position.seats):
        if player.asked_to_discard:
            position.tell({"type": "discarded" if player.discards else "kept", "seat": seat})
    for colour, victim in enumerate(aftermath.victims):
        letter, stones = COLOUR_LETTERS[colour], aftermath.curses[colour]
        if victim == NOBODY:
            position.tell({"type": "curse_tied", "colour": letter, "stones": stones})
        else:
            position.tell({"type": "cursed", "seat": victim, "colour": letter, "stones": stones})


def tell_scores(position: Position) -> None:
    for seat, player in enumerate(position.seats):
        position.tell(
            {
                "type": "scored",
                "seat": seat,
                "score": score(player, position.variant),
                "artefacts": sum(player.artefacts),
            }
        )
