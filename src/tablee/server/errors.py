"""What the server refuses, and with which HTTP status. `server.ftl` has the words."""

from typing import Any

from tablee.core.errors import Refusal

WORDS = "server"

_CODES = {
    401: "token_needed bad_token password_needed sign_in_needed signed_out bad_sign_in bad_code",
    403: (
        "bad_invite bad_link removed bad_password host_only not_over no_hints foreign_origin "
        "not_seated members_only guests_only game_counts wrong_password banned never_played"
    ),
    404: (
        "no_such_table no_such_player no_such_person no_such_channel no_such_frame not_found "
        "no_client"
    ),
    405: "wrong_method",
    408: "body_too_slow",
    409: (
        "table_full seats_empty seats_taken already_started already_over not_playing not_started "
        "stale_prompt stale_version cannot_undo no_prompt colour_taken not_a_bot not_a_person "
        "no_stand_in not_offered damaged_table already_seated rated_alone name_taken "
        "rated_rematch channels_full unconfirmed"
    ),
    413: "body_too_large record_too_large",
    421: "unknown_host",
    422: (
        "bad_request missing_field unknown_field bad_json too_deep bad_name bad_message bad_order "
        "not_an_object bad_clock bad_viewer bad_push_service bad_push_keys weak_password "
        "steps_apart bad_address unlisted_service bad_confirmation"
    ),
    429: (
        "too_many_tables too_many_messages too_many_reviews too_many_hints too_many_guesses "
        "too_many_tries too_many_people too_many_sockets reviews_busy too_many_tests"
    ),
    500: "server_failed damaged_store",
    503: "store_unavailable bots_unavailable alert_failed",
}
_TOURNAMENT_CODES = {
    403: (
        "organiser_only bad_tournament_invite removed_from_tournament rated_tournament "
        "own_rated_game"
    ),
    404: "no_such_tournament no_such_entrant no_such_game",
    409: (
        "entries_closed tournament_full tournament_begun tournament_over damaged_tournament "
        "too_few_entrants too_many_rounds top_too_large rounds_played knockout_begun "
        "round_unfinished no_round_left game_decided bracket_moved_on"
    ),
    422: "swiss_only league_is_round_robin round_robin_is_for_two top_too_small bad_result",
}
_ANALYSIS_CODES = {
    403: "still_playing",
    409: "no_decision",
    422: "bad_step",
    429: "too_many_analyses too_many_variations analysis_busy",
}
STATUS = {
    code: status
    for status, codes in (*_CODES.items(), *_TOURNAMENT_CODES.items(), *_ANALYSIS_CODES.items())
    for code in codes.split()
}


class Refused(Refusal):
    """A request that the server turns down. Nothing has changed."""

    def __init__(self, code: str, /, **facts: Any) -> None:
        super().__init__(code, **facts)
        self.game = WORDS
        self.status = STATUS[code]


class StoreUnavailable(Refused):
    """The database is away or cannot be written."""

    def __init__(self) -> None:
        super().__init__("store_unavailable")


class CannotRun(Exception):
    """Why a command cannot do its work, in one line for whoever typed it."""


class PortTaken(CannotRun):
    """The one failure that a family is likely to meet, so `tablee serve` words it for them."""
