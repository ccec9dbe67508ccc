"""Why a notation is not among a seat's legal moves."""

from tablee.core.errors import IllegalMove, quote, unknown_move
from tablee.games.aztec.rules.components import DISCARD, FACE_NAMED, STEP_NAMES, TAKE, VOTE
from tablee.games.aztec.rules.position import Position

_STEP_OF_VERB = {"take": TAKE, "accuse": VOTE, "believe": VOTE, "discard": DISCARD, "keep": DISCARD}


def refusal_of(position: Position, seat: int, text: str) -> IllegalMove:
    verb, _, rest = text.partition(" ")
    step = _STEP_OF_VERB.get(verb)
    if step is not None and step != position.step:
        return IllegalMove("wrong_step", step=STEP_NAMES[position.step])
    if step == TAKE:
        return _refused_claim(position, seat, rest)
    if step == VOTE and rest == str(seat):
        return IllegalMove("own_card")
    if step == VOTE:
        return IllegalMove("no_such_rival", rival=quote(rest))
    return unknown_move(text)


def _refused_claim(position: Position, seat: int, text: str) -> IllegalMove:
    claim = FACE_NAMED.get(text)
    if claim is None:
        return IllegalMove("not_a_face", face=quote(text))
    if position.variant.deck[claim.index] == 0:
        return IllegalMove("not_in_deck", face=text)
    return IllegalMove("same_count", count=position.seats[seat].card.size)
