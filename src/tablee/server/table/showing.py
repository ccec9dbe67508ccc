"""A table as one reader may see it. Every field is chosen here; nothing is passed on whole."""

import logging
from collections.abc import Mapping
from functools import lru_cache

import orjson

from tablee.core.events import log_of
from tablee.core.seats import SPECTATOR
from tablee.core.setup import Setup
from tablee.core.state import State
from tablee.games import rules_of
from tablee.server.table.model import Claim, Message, Person, Player, Result, Sheet, Table
from tablee.server.table.moves import undo_point
from tablee.server.table.results import result_of
from tablee.server.table.secrets import label
from tablee.server.table.timing import absent_at
from tablee.server.wire.replies import (
    CommonOut,
    Heading,
    MessageOut,
    OwnOut,
    PersonOut,
    PlayerOut,
    ReadersPlace,
    ResultOut,
    SummaryOut,
)

logger = logging.getLogger(__name__)

# A table's JSON, once joined. The large pieces are shared between readers, and between tables.
Pieces = tuple[bytes, ...]


def show(table: Table, claim: Claim, downtime: float) -> Pieces:
    """Refuses a token that holds no seat. `downtime` turns play time into the time on the wall."""
    held = table.sheet.held(claim)
    if not held:
        table.sheet.holder(claim)
    return _showing(table, downtime).to(claim, held)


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
    held = sheet.held(claim)
    reader = claim.choose(held)
    return {
        **_heading(sheet, result_of(Table(sheet)), downtime),
        **_place(sheet, claim, held, reader, sheet.viewer(reader)),
        "your_turn": any(player.prompt is not None and not player.left for player in held),
        "removed": sheet.was_removed(claim),
        "winners": list(sheet.winners),
        "changed_at": sheet.changed_at,
    }


def may_have_hints(sheet: Sheet, player: Player) -> bool:
    alone = not any(other.is_person for other in sheet.players if other is not player)
    return alone and not sheet.refereed


class _Showing:
    """One stored table for all its readers. What they share is encoded once."""

    def __init__(self, table: Table, downtime: float) -> None:
        self._table = table
        self._downtime = downtime
        self._views: dict[int, bytes] = {}
        self._fixed = b""
        sheet = table.sheet
        common: CommonOut = {
            **_heading(sheet, result_of(table), downtime),
            "options": sheet.options,
            "listed": sheet.listed,
            "shuffle": sheet.shuffle,
            "chat": list(map(show_message, sheet.chat)),
        }
        self._common = _members(common)

    def to(self, claim: Claim, held: list[Player]) -> Pieces:
        sheet, state = self._table.sheet, self._table.state
        reader = claim.choose(held)
        viewer = sheet.viewer(reader)
        own: OwnOut = {
            "fault": self._table.fault,
            "prompt": None,
            "deadline": _on_the_wall(reader.running_deadline if reader else None, self._downtime),
            "can_undo": False,
            "can_hint": False,
            "has_moved": reader is not None and reader.has_moved,
            "standing": {"offered": [], "chosen": []},
            "alerts": reader is not None and bool(reader.subscriptions),
            "latest": log_of(sheet.latest, viewer),
            # Its id would let a spectator read the next table's chat.
            "rematch": sheet.rematch.id if sheet.rematch and reader else None,
            **_place(sheet, claim, held, reader, viewer),
        }
        view: Pieces = (b"null",)
        if state is not None:
            try:
                if reader is not None and sheet.status == "playing" and not reader.left:
                    _add_choices(own, sheet, state, reader, viewer)
                view = self._view(state, viewer)
            except Exception:
                logger.exception("The engine cannot show table %s", label(sheet.id))
                own["fault"], own["prompt"] = "engine", None
        return (b"{", self._common, b",", _members(own), b',"view":', *view, b"}")

    def _view(self, state: State, viewer: int) -> Pieces:
        whose = SPECTATOR if state.has_no_secrets() else viewer
        if whose not in self._views:
            view = state.changing_view(whose, self._table.parts)
            del view["seat"]
            self._views[whose] = _members(view)
        if not self._fixed:
            sheet = self._table.sheet
            self._fixed = _fixed_view(
                sheet.game, sheet.rules, sheet.size, orjson.dumps(sheet.options)
            )
        seat = b'{"seat":null,' if viewer == SPECTATOR else b'{"seat":%d,' % viewer
        return seat, self._views[whose], b",", self._fixed, b"}"


# Enough for all the changes of one flush, whose readers do not come table by table.
_showing = lru_cache(maxsize=256)(_Showing)


@lru_cache(maxsize=128)
def _fixed_view(game: str, version: int, players: int, options: bytes) -> bytes:
    rules = rules_of(game)
    setup = Setup(game, version, players, orjson.loads(options), rules.additions)
    return _members(rules.start(setup).fixed_view())


def _members(content: Mapping[str, object]) -> bytes:
    """An object's JSON, without its braces."""
    return orjson.dumps(content)[1:-1]


def _add_choices(shown: OwnOut, sheet: Sheet, state: State, reader: Player, seat: int) -> None:
    if reader.prompt is not None:
        shown["prompt"] = {
            "id": reader.prompt.id,
            "moves": [move.text for move in state.moves(seat)],
            "cautions": state.cautions(seat),
        }
        shown["can_hint"] = may_have_hints(sheet, reader)
    shown["can_undo"] = undo_point(sheet, reader) is not None
    if offered := state.standing_answers():
        chosen = [text for text, number in offered.items() if reader.standing.get(text) == number]
        shown["standing"] = {"offered": list(offered), "chosen": chosen}


def _heading(sheet: Sheet, result: Result | None, downtime: float) -> Heading:
    clock = sheet.clock
    return {
        "id": sheet.id,
        "game": sheet.game,
        "status": sheet.status,
        "closed": sheet.closed,
        "version": sheet.version,
        "players": sheet.size,
        "seats": [_player(sheet, place, downtime) for place in range(len(sheet.players))],
        "rated": sheet.rated,
        "undo": sheet.undo_allowed,
        "tournament": sheet.tournament,
        "challenged": [{"person": other.id, "name": other.name} for other in sheet.challenged],
        "move_seconds": sheet.move_seconds,
        "clock": {"seconds": clock.seconds, "increment": clock.increment} if clock else None,
        "result": _result(sheet, result) if result else None,
    }


def _place(
    sheet: Sheet, claim: Claim, held: list[Player], reader: Player | None, viewer: int
) -> ReadersPlace:
    invited = reader is not None or sheet.challenges(claim)
    return {
        "you": None if reader is None else reader.id,
        "yours": [player.id for player in held],
        "seat": None if viewer == SPECTATOR else viewer,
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
