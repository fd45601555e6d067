"""Puts the Flask application together."""

from functools import partial

from flask import Flask, Response, request
from flask_cors import CORS

from service.api import monitoring
from service.api.caching import PRIVATE, release
from service.api.heavy import HeavyLane
from service.api.paths import route_any_id
from service.api.rate_limits import RateLimits
from service.api.replies import problem_reply
from service.api.resources import Resources
from service.api.routes import calculators, cards, decklists, decks, games, health, links, odds, pages, users, versions
from service.settings import Settings
from service.store.database import open_database


def create_app(settings: Settings) -> Flask:
    """Call once in each worker, after the fork: database connections must not be inherited."""
    app = Flask("deckodds", static_folder=None)
    route_any_id(app)
    release()  # now, while the files on disk are those that run
    app.extensions["deckodds"] = Resources(
        settings, open_database(settings.database_url), RateLimits(settings.redis_url), HeavyLane()
    )
    for routes in (calculators, odds, decks, decklists, versions, links, games, cards, users, health, pages):
        app.register_blueprint(routes.blueprint)
    app.register_error_handler(Exception, problem_reply)
    app.wsgi_app = monitoring.timed(app.wsgi_app)  # type: ignore[method-assign]
    app.ensure_sync = lambda func: func  # type: ignore[method-assign]  # no view is async, and asking costs
    # A reply to a request with no Origin, or the wrong one, must not be kept for the right one either.
    origin = ["Origin"] if settings.cors_origins else []
    app.after_request(partial(_finish, origin))
    if settings.cors_origins:
        CORS(
            app,
            resources=["/v1/.*", "/openapi.*"],
            origins=list(settings.cors_origins),
            expose_headers=["ETag", "Location", "Retry-After", "X-Request-Id"],
            always_send=False,
            vary_header=False,
            max_age=3600,
        )
    return app


def _finish(vary: list[str], reply: Response) -> Response:
    headers = reply.headers
    headers.add("X-Content-Type-Options", "nosniff")
    if request.path.startswith("/v1/"):
        headers.setdefault("Cache-Control", PRIVATE)
        vary = ["Accept, Authorization, X-End-User", *vary]
    if vary:
        headers.add("Vary", ", ".join(vary))
    monitoring.finish(request, reply)
    return reply
