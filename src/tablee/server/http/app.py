"""The web application."""

from fastapi import FastAPI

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


def create_app(node: Node | None) -> FastAPI:
    """Without a node, it can only describe itself."""
    app = FastAPI(
        title="Tablée",
        version="1",
        openapi_url="/api/openapi.json",
        docs_url=None,  # Those pages load scripts from another site.
        redoc_url=None,
        redirect_slashes=False,
        # Traces would hold addresses, and so tables' ids.
        telemetry={"tracing": False, "metrics": False, "logs": False, "operation_spans": False},
        responses={"default": {"model": ErrorOut, "description": "A refusal"}},
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.node = node
    # Routes are tried in order, and moves are the most frequent.
    for routes in (
        play,
        sockets,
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
    ):
        app.include_router(routes.router)
    app.router.default = page.client_files()
    if node is not None:
        sites = Sites(node.settings)
        node.on_move.append(sites.move_to)
        app.add_middleware(Guard, node, sites)
    handle_problems(app)
    return app


def openapi_document() -> Data:
    return create_app(None).openapi()
