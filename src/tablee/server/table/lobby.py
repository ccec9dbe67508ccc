"""The waiting room: making a table, sitting down, changing the set-up, starting."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from tablee.core.data import Data
from tablee.core.errors import BadSetup, quote
from tablee.core.move import Move
from tablee.core.rng import seeded
from tablee.core.setup import Setup
from tablee.games import rules_of
from tablee.server.errors import Refused
from tablee.server.table import banks, devices, flow, presence, rated
from tablee.server.table.captions import Caption
from tablee.server.table.draft import Draft
from tablee.server.table.model import Claim, Clock, Player, Removed, Sheet, Table
from tablee.server.table.secrets import matches, new_secret
from tablee.server.table.text import checked_name, distinct_name
from tablee.server.wire.bodies import ClockIn, SeatPatch, TableIn, TablePatch
from tablee.server.wire.terms import COLOURS, Colour

_REMOVALS_KEPT = 20


def empty_table(setup: Setup, chosen_options: Data | None = None) -> Table:
    sheet = Sheet(
        id=new_secret(),
        invite=new_secret(),
        game=setup.game,
        rules=setup.version,
        size=setup.players,
        chosen_options=setup.options if chosen_options is None else chosen_options,
        options=setup.options,
    )
    return Table(sheet)


def open_room(draft: Draft, claim: Claim, wish: TableIn) -> str:
    """Seats the host at an empty table, and returns their token."""
    sheet = draft.sheet
    sheet.move_seconds = wish.move_seconds
    sheet.clock = _clock(wish.clock)
    sheet.listed = bool(wish.listed)
    sheet.shuffle = wish.shuffle is not False
    sheet.rated = bool(wish.rated)
    sheet.undo_allowed = not sheet.rated if wish.undo is None else wish.undo
    host = seat_caller(draft, claim, wish.name, wish.colour)
    rated.hold_to_terms(sheet)
    return devices.issue_token(host)


def join(
    draft: Draft, claim: Claim, invite: str | None, name: str | None, colour: Colour | None
) -> tuple[int, str]:
    if invite is None or not matches(invite, draft.sheet.invite):
        raise Refused("bad_invite")
    player = seat_caller(draft, claim, name, colour)
    rated.hold_to_terms(draft.sheet)
    return player.id, devices.issue_token(player)


def add_bot(draft: Draft, claim: Claim, level: str, colour: Colour | None) -> int:
    draft.sheet.hosting(claim)
    player = seat_bot(draft, level, colour)
    rated.hold_to_terms(draft.sheet)
    return player.id


def seat_caller(draft: Draft, claim: Claim, name: str | None, colour: Colour | None) -> Player:
    """A person who has a seat already names someone with whom they share their device."""
    sheet, person = draft.sheet, claim.person
    if person is None:
        return seat_person(draft, name, colour)
    held = sheet.held_by(person.id)
    if held and sheet.refereed:
        raise Refused("already_seated")
    if not any(player.person == person.id for player in held):
        player = seat_person(draft, person.name, colour)
        player.person, player.member = person.id, person.member
        sheet.challenged = tuple(other for other in sheet.challenged if other.id != person.id)
    elif name is None:
        raise Refused("already_seated")
    else:
        player = seat_person(draft, name, colour)
        player.keepers = (person.id,)
    devices.put_together(sheet, [*held, player])
    return player


def seat_person(draft: Draft, name: str | None, colour: Colour | None = None) -> Player:
    player = _seat(draft, _free_name(draft.sheet, name), colour)
    if draft.sheet.host is None:
        draft.sheet.host = player.id
    return player


def seat_bot(draft: Draft, level: str, colour: Colour | None = None) -> Player:
    _check_offered(draft, level)
    taken = {player.name for player in draft.sheet.players}
    name = next(name for number in count(1) if (name := f"Robot {number}") not in taken)
    player = _seat(draft, name, colour)
    player.bot = level
    return player


def _check_offered(draft: Draft, level: str) -> None:
    if level not in draft.moment.levels:
        raise BadSetup("unknown_level", level=quote(level), allowed=draft.moment.levels)


def change_seat(draft: Draft, claim: Claim, player_id: int, wish: SeatPatch) -> None:
    sheet = draft.sheet
    caller, player = sheet.seated(claim), sheet.player(player_id)
    if player is not caller:
        sheet.hosting(claim)
    if (player.is_person or player.left) and (player is not caller or wish.bot is not None):
        raise Refused("not_a_bot")
    if sheet.status == "over":
        raise Refused("already_over")
    if wish.name is not None and wish.name != player.name:
        rated.forbid(sheet)
        player.name, player.member = _free_name(sheet, wish.name, player), False
    if wish.bot is not None:
        _check_offered(draft, wish.bot)
        player.bot = wish.bot
    if wish.colour is not None:
        _recolour(sheet, player, wish.colour)


def remove(draft: Draft, claim: Claim, player_id: int) -> None:
    sheet = draft.sheet
    host, player = sheet.hosting(claim), sheet.player(player_id)
    _check_open(sheet)
    if player is host:
        presence.leave(draft, claim)
        return
    rated.forbid(sheet)
    sheet.players.remove(player)
    if player.is_person:
        sheet.invite = new_secret()
        gone = Removed(player.digests, player.formerly, player.name, player.people)
        sheet.removed = (*sheet.removed, gone)[-_REMOVALS_KEPT:]


def change_setup(draft: Draft, claim: Claim, wish: TablePatch) -> None:
    sheet = draft.sheet
    host = sheet.hosting(claim)
    if wish.listed is not None:
        sheet.listed = wish.listed
    if wish.model_fields_set <= {"listed"}:
        return
    _check_open(sheet)
    if len(sheet.players) > 1 and wish.model_fields_set - {"listed", "players"}:
        rated.forbid(sheet)
    chosen = sheet.chosen_options if wish.options is None else wish.options
    setup = rules_of(sheet.game).setup(sheet.size if wish.players is None else wish.players, chosen)
    if setup.players < len(sheet.players):
        raise Refused("seats_taken", seated=len(sheet.players))
    sheet.size, sheet.options = setup.players, setup.options
    sheet.chosen_options = {name: setup.options[name] for name in chosen}
    if "move_seconds" in wish.model_fields_set:
        sheet.move_seconds = wish.move_seconds
    if "clock" in wish.model_fields_set:
        sheet.clock = _clock(wish.clock)
    if wish.order is not None:
        if sorted(wish.order) != sorted(player.id for player in sheet.players):
            raise Refused("bad_order")
        sheet.players = [sheet.player(player_id) for player_id in wish.order]
        sheet.shuffle = False
    if wish.shuffle is not None:
        sheet.shuffle = wish.shuffle
    if wish.rated is not None and wish.rated != sheet.rated:
        if len(sheet.players) > 1:
            raise Refused("rated_alone")
        if claim.person and claim.person.member and host.person == claim.person.id:
            host.name, host.member = claim.person.name, True  # They may have sat as a guest.
        sheet.rated, sheet.undo_allowed = wish.rated, not wish.rated
    if wish.undo is not None:
        sheet.undo_allowed = wish.undo
    rated.hold_to_terms(sheet)
    rated.hold_rematch(sheet, draft.table.sheet)


def start(draft: Draft, claim: Claim) -> None:
    sheet = draft.sheet
    sheet.hosting(claim)
    _check_open(sheet)
    if len(sheet.players) < sheet.size:
        raise Refused("seats_empty", empty=sheet.size - len(sheet.players))
    if sheet.shuffle:
        seeded(None).shuffle(sheet.players)
    sheet.rules = rules_of(sheet.game).version
    begin(draft)
    flow.carry_on(draft)


def start_as_seated(draft: Draft, claim: Claim) -> None:
    """Gives up the empty seats, if the game can do without them, and starts."""
    seated = len(draft.sheet.players)
    if seated in rules_of(draft.sheet.game).players:
        change_setup(draft, claim, TablePatch(players=seated))
    start(draft, claim)


def begin(draft: Draft, past: Sequence[tuple[int, Move]] = ()) -> None:
    """Sets the game up for the players in their present order, and plays the steps of `past`."""
    sheet = draft.sheet
    sheet.status, sheet.started, sheet.challenged = "playing", True, ()
    banks.open_banks(sheet)
    sheet.log_lengths = (0,) * len(sheet.viewers)
    draft.take_over(rules_of(sheet.game).start(sheet.setup), 0)
    for seat, move in past:
        draft.apply(seat, move)


def lay_out_record(
    draft: Draft, captions: list[Caption], played_on: str | None, steps: Sequence[tuple[int, Move]]
) -> None:
    """Makes an empty table the ended table of a record."""
    sheet = draft.sheet
    sheet.uploaded = True
    for caption in captions:
        player = _seat(draft, caption.name, caption.colour)
        player.bot, player.left_at = caption.bot, caption.left_at
        player.left, player.out_of_time = caption.forfeit is not None, caption.forfeit == "time"
    begin(draft, steps)
    if draft.state.to_act():
        presence.end_by_forfeit(draft)
    else:
        flow.carry_on(draft)
    if sheet.result is None:
        presence.close(draft)
    else:
        sheet.result = replace(sheet.result, date=played_on)


def _clock(wish: ClockIn | None) -> Clock | None:
    return None if wish is None else Clock(wish.seconds, wish.increment)


def _seat(draft: Draft, name: str, colour: Colour | None) -> Player:
    sheet = draft.sheet
    if len(sheet.players) >= sheet.size:
        raise Refused("table_full")
    _check_open(sheet)
    free = [free for free in COLOURS if all(player.colour != free for player in sheet.players)]
    player = Player(sheet.next_player, name, colour if colour in free else free[0])
    sheet.next_player += 1
    sheet.players.append(player)
    return player


def _free_name(sheet: Sheet, typed: str | None, renamed: Player | None = None) -> str:
    taken = [player.name for player in sheet.players if player is not renamed]
    return distinct_name(checked_name(typed), taken)


def _recolour(sheet: Sheet, player: Player, colour: Colour) -> None:
    for other in sheet.players:
        if other.colour == colour and other is not player:
            if other.is_person:
                raise Refused("colour_taken")
            other.colour = player.colour
    player.colour = colour


def _check_open(sheet: Sheet) -> None:
    if sheet.status != "open":
        raise Refused("already_started" if sheet.status == "playing" else "already_over")
