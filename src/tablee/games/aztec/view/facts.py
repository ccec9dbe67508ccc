"""What a viewer sees and remembers. `docs/engines/aztec.md` lists the keys."""

from tablee.games.aztec.rules.components import (
    BLUE,
    DISCARD,
    OVER,
    RED,
    STEP_NAMES,
    TAKE,
    VOTE,
    YELLOW,
)
from tablee.games.aztec.rules.position import Position
from tablee.games.aztec.rules.settling import Play
from tablee.games.aztec.view.types import Facts, PastRound, Seat


def sees_artefacts(position: Position, viewer: int, owner: int) -> bool:
    return viewer == owner or position.step == OVER


def facts_for(position: Position, viewer: int) -> Facts:
    curses = position.curses
    return {
        "round": position.round,
        "step": STEP_NAMES[position.step],
        "curses": {"B": curses[BLUE], "R": curses[RED], "Y": curses[YELLOW]},
        "seats": [_seat(position, viewer, seat) for seat in range(position.players)],
        "past": [_past_round(plays) for plays in position.reveals],
    }


def _seat(position: Position, viewer: int, seat: int) -> Seat:
    player = position.seats[seat]
    jewels = player.jewels
    own = seat == viewer
    step = position.step
    sees_points = sees_artefacts(position, viewer, seat)
    answered = step == DISCARD and player.asked_to_discard and not position.is_waiting(seat)
    return {
        "duo": player.duo.text or None,
        "jewels": {"B": jewels.blue, "R": jewels.red, "Y": jewels.yellow},
        "stones": player.stones,
        "artefacts": len(player.artefacts),
        "artefact_points": player.artefacts.copy() if sees_points else None,
        "card": _shown(player.card.text, own or step > VOTE),
        "claim": _shown(player.claim.text, own or step > TAKE),
        "vote": _shown(player.vote.text, own or step > VOTE),
        "discards": player.discards if own and answered else None,
    }


def _shown(text: str, visible: bool) -> str | None:
    return text if visible and text else None


def _past_round(plays: list[Play]) -> PastRound:
    return {
        "cards": [play.card.text for play in plays],
        "claims": [play.claim.text for play in plays],
        "votes": [play.vote.text for play in plays],
    }
