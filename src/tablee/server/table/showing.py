"""A table as one reader may see it. Every field is chosen here; nothing is passed on whole."""

import logging
from functools import lru_cache
from typing import cast

import orjson

from tablee.core.data import Data
from tablee.core.events import log_of
from tablee.core.seats import SPECTATOR
from tablee.core.state import State
from tablee.server.table.model import Claim, Message, Person, Player, Result, Sheet, Table
from tablee.server.table.moves import undo_point
from tablee.server.table.results import result_of
from tablee.server.table.secrets import label
from tablee.server.table.timing import absent_at
from tablee.server.wire.replies import (
    Heading,
    MessageOut,
    PersonOut,
    PlayerOut,
    ResultOut,
    SummaryOut,
    TableOut,
)

logger = logging.getLogger(__name__)


def show(table: Table, claim: Claim, downtime: float) -> bytes:
    """As JSON. `downtime` turns play time into the time on the wall."""
    sheet = table.sheet
    reader = sheet.find(claim)
    viewer = sheet.viewer(reader)
    shown: TableOut = {
        **_heading(sheet, claim, reader, result_of(table), downtime),
        "options": sheet.options,
        "fault": table.fault,
        "listed": sheet.listed,
        "shuffle": sheet.shuffle,
        "view": None,
        "prompt": None,
        "deadline": None if reader is None else _on_the_wall(reader.running_deadline, downtime),
        "can_undo": False,
        "can_hint": False,
        "standing": {"offered": [], "chosen": []},
        "alerts": reader is not None and bool(reader.subscriptions),
        "latest": log_of(sheet.latest, viewer),
        "chat": [show_message(message) for message in sheet.chat],
        # Its id would let a spectator read the next table's chat.
        "rematch": sheet.rematch.id if sheet.rematch and reader else None,
    }
    if table.state is not None:
        try:
            if reader is not None and sheet.status == "playing" and not reader.left:
                _add_choices(shown, sheet, table.state, reader)
            shown["view"] = _view(table.state, viewer)
        except Exception:
            logger.exception("The engine cannot show table %s", label(sheet.id))
            shown["fault"], shown["prompt"] = "engine", None
    return orjson.dumps(shown)


def show_message(said: Message) -> MessageOut:
    return {
        "id": said.id,
        "player": said.player,
        "name": said.name,
        "text": said.text,
        "phrase": said.phrase,
    }


def show_person(person: Person) -> PersonOut:
    return {"id": person.id, "name": person.name, "member": person.member}


def summarise(sheet: Sheet, claim: Claim, downtime: float) -> SummaryOut:
    return {
        **_heading(sheet, claim, sheet.find(claim), result_of(Table(sheet)), downtime),
        "your_turn": any(held.prompt is not None and not held.left for held in sheet.held(claim)),
        "removed": sheet.was_removed(claim),
        "winners": list(sheet.winners),
        "changed_at": sheet.changed_at,
    }


def may_have_hints(sheet: Sheet, player: Player) -> bool:
    alone = not any(other.is_person for other in sheet.players if other is not player)
    return alone and not sheet.refereed


def _view(state: State, viewer: int) -> Data:
    if not state.has_no_secrets():
        return state.view(viewer)
    seat = orjson.dumps(None if viewer == SPECTATOR else viewer)
    return cast("Data", orjson.Fragment(b'{"seat":%b,%b' % (seat, _common_view(state)[1:])))


@lru_cache(maxsize=32)
def _common_view(state: State) -> bytes:
    """Encoded once for all readers, without their `seat`. A stored state never changes."""
    return orjson.dumps(
        {name: part for name, part in state.view(SPECTATOR).items() if name != "seat"}
    )


def _add_choices(shown: TableOut, sheet: Sheet, state: State, reader: Player) -> None:
    if reader.prompt is not None:
        seat = sheet.seat_of(reader)
        shown["prompt"] = {
            "id": reader.prompt.id,
            "moves": [move.text for move in state.moves(seat)],
            "cautions": state.cautions(seat),
        }
        shown["can_hint"] = may_have_hints(sheet, reader)
    shown["can_undo"] = undo_point(sheet, reader) is not None
    offered = state.standing_answers()
    chosen = [text for text, number in offered.items() if reader.standing.get(text) == number]
    shown["standing"] = {"offered": list(offered), "chosen": chosen}


def _heading(
    sheet: Sheet, claim: Claim, reader: Player | None, result: Result | None, downtime: float
) -> Heading:
    invited = reader is not None or sheet.challenges(claim)
    viewer, clock = sheet.viewer(reader), sheet.clock
    return {
        "id": sheet.id,
        "game": sheet.game,
        "status": sheet.status,
        "closed": sheet.closed,
        "version": sheet.version,
        "players": sheet.size,
        "seats": [_player(sheet, place, downtime) for place in range(len(sheet.players))],
        "you": None if reader is None else reader.id,
        "yours": [player.id for player in sheet.held(claim)],
        "seat": None if viewer == SPECTATOR else viewer,
        "rated": sheet.rated,
        "undo": sheet.undo_allowed,
        "tournament": sheet.tournament,
        "challenged": [{"person": other.id, "name": other.name} for other in sheet.challenged],
        "move_seconds": sheet.move_seconds,
        "clock": {"seconds": clock.seconds, "increment": clock.increment} if clock else None,
        "result": _result(sheet, result) if result else None,
        "log_length": sheet.log_length(viewer),
        "invite": sheet.invite if invited and sheet.status == "open" else None,
    }


def _result(sheet: Sheet, result: Result) -> ResultOut:
    winners, places = list(sheet.winners), list(result.places)
    return {"winners": winners, "places": places, "reason": result.reason, "date": result.date}


def _player(sheet: Sheet, place: int, downtime: float) -> PlayerOut:
    player = sheet.players[place]
    return {
        "id": player.id,
        "name": player.name,
        "person": None if player.forgotten else player.person,
        "member": player.member,
        "colour": player.colour,
        "host": player.id == sheet.host,
        "seat": place if sheet.started else None,
        "bot": player.bot,
        "left": player.left,
        "stand_in": player.stand_in,
        "to_act": player.prompt is not None,
        "deadline": _on_the_wall(player.running_deadline, downtime),
        "bank": round(player.bank.seconds, 3) if player.bank else None,
        "forfeit": sheet.forfeit_of(player),
        "absent_at": _on_the_wall(absent_at(sheet, player), downtime),
        "device": player.device,
    }


def _on_the_wall(time: float | None, downtime: float) -> float | None:
    return None if time is None else round(time + downtime, 3)
