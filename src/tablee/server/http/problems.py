"""Turns whatever goes wrong into `{error, message}`, in the caller's language."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic_core import to_json
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException

from tablee.core.errors import BadRecord, BadSetup, IllegalMove, Refusal, quote, quote_value
from tablee.server.errors import Refused
from tablee.server.http.language import language_of
from tablee.server.services.receipts import AlreadyMade
from tablee.server.wire.terms import LONGEST_CLOCK, SHORTEST_CLOCK

_RULES_CODES = {IllegalMove: "illegal_move", BadSetup: "bad_setup", BadRecord: "bad_record"}
_HTTP_CODES = {400: "not_an_object", 405: "wrong_method"}


def problem(refusal: Refusal, request_headers: Headers) -> Response:
    message = refusal.message(language_of(request_headers))
    headers = {}
    if isinstance(refusal, Refused):
        status, body = refusal.status, {"error": refusal.reason, "message": message}
        if status in (429, 503):
            headers["Retry-After"] = str(refusal.facts.get("seconds", 1))
        if status == 401:
            headers["WWW-Authenticate"] = "Bearer"
        return Response(to_json(body), status, headers, "application/json")
    explained = {
        "error": _RULES_CODES[type(refusal)],
        "message": message,
        "reason": refusal.reason,
        "facts": refusal.facts,
    }
    return Response(to_json(explained, fallback=_as_data), 422, media_type="application/json")


def handle_problems(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(request: Request, refusal: Refusal) -> Response:
        return problem(refusal, request.headers)

    @app.exception_handler(AlreadyMade)
    async def sent_again(_: Request, first: AlreadyMade) -> Response:
        return Response(first.reply, 201, media_type="application/json")

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        return problem(_first_fault(error), request.headers)

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        response = problem(
            Refused(_HTTP_CODES.get(error.status_code, "not_found")), request.headers
        )
        response.headers.update(error.headers or {})
        return response


def _first_fault(error: RequestValidationError) -> Refused:
    fault = error.errors()[0]
    path = fault["loc"][1:]
    if not path or fault["type"] == "json_invalid":
        return Refused("not_an_object")
    field = quote(".".join(map(str, path)))
    if field in ("move_seconds", "clock.seconds") and fault["type"] != "missing":
        return Refused("bad_clock", least=SHORTEST_CLOCK, days=LONGEST_CLOCK // 86400)
    if fault["type"] == "missing":
        return Refused("missing_field", field=field)
    if fault["type"] == "extra_forbidden":
        return Refused("unknown_field", field=field)
    return Refused(
        "bad_request", field=field, value=quote_value(fault["input"]), detail=fault["msg"]
    )


def _as_data(fact: object) -> object:
    return fact.as_data() if isinstance(fact, Refusal) else str(fact)
