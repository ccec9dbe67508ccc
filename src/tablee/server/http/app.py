"""The web application."""

from functools import cache

from fastapi import FastAPI
from starlette.types import ASGIApp, Receive, Scope, Send

from tablee.core.data import Data
from tablee.server.http import page
from tablee.server.http.guard import Guard
from tablee.server.http.problems import handle_problems
from tablee.server.http.routes import (
    alerts,
    analysis,
    chat,
    health,
    home,
    me,
    play,
    profiles,
    records,
    seats,
    sign_in,
    sockets,
    tournaments,
)
from tablee.server.http.sites import Sites
from tablee.server.services.node import Node
from tablee.server.wire.replies import ErrorOut

# Routes are tried in order, and moves are the most frequent.
_ROUTES = (
    play,
    seats,
    chat,
    alerts,
    records,
    analysis,
    tournaments,
    home,
    sign_in,
    me,
    profiles,
    health,
)


def create_app(node: Node) -> ASGIApp:
    api, sites = _api(), Sites(node.settings)
    api.state.node = node
    node.on_move.append(sites.move_to)
    api.add_middleware(Guard, node, sites)
    # Not through FastAPI, whose layers a socket would keep in memory and cross at each message.
    live = Guard(sockets.follow_table, node, sites)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        scope["app"] = api
        await (api if scope["type"] == "http" else live)(scope, receive, send)

    return app


def openapi_document() -> Data:
    app = FastAPI(
        title="Tablée",
        version="1",
        responses={"default": {"model": ErrorOut, "description": "A refusal"}},
        generate_unique_id_function=lambda route: route.name,
    )
    for routes in _ROUTES:
        app.include_router(routes.router)
    return app.openapi()


def _api() -> FastAPI:
    app = FastAPI(
        openapi_url="/api/openapi.json",
        docs_url=None,  # Those pages load scripts from another site.
        redoc_url=None,
        redirect_slashes=False,
        # Traces would hold addresses, and so tables' ids.
        telemetry={"tracing": False, "metrics": False, "logs": False, "operation_spans": False},
    )
    app.openapi = cache(openapi_document)  # type: ignore[method-assign]
    # Included routers would be built a second time, and add layers to every request.
    app.routes.extend(route for routes in _ROUTES for route in routes.router.routes)
    app.router.default = page.client_files()
    handle_problems(app)
    return app
