"""Puts the Flask application together."""

from flask import Flask, Response, request
from flask_cors import CORS
from werkzeug.routing import PathConverter

from service.api import monitoring
from service.api.heavy import HeavyLane
from service.api.rate_limits import RateLimits
from service.api.replies import problem_reply
from service.api.resources import Resources
from service.api.routes import calculators, decklists, decks, games, health, odds, pages, users
from service.settings import Settings
from service.store.database import open_database


class _Anything(PathConverter):
    """An end user's id is the site's own, and may hold or begin with a slash."""

    regex = "(?s:.+)"
    part_isolating = False


def create_app(settings: Settings) -> Flask:
    """Call once in each worker, after the fork: database connections must not be inherited."""
    app = Flask("deckodds", static_folder=None)
    app.url_map.merge_slashes = False  # it would redirect one end user's id to another's
    app.url_map.converters["anything"] = _Anything
    app.extensions["deckodds"] = Resources(
        settings, open_database(settings.database_url), RateLimits(settings.redis_url), HeavyLane()
    )
    for routes in (calculators, odds, decks, decklists, games, users, health, pages):
        app.register_blueprint(routes.blueprint)
    app.register_error_handler(Exception, problem_reply)
    app.before_request(lambda: monitoring.begin(request.environ))
    app.after_request(_finish)
    if settings.cors_origins:
        CORS(
            app,
            resources=["/v1/.*", "/openapi.*"],
            origins=list(settings.cors_origins),
            expose_headers=["ETag", "Location", "Retry-After", "X-Request-Id"],
            always_send=False,
            max_age=3600,
        )
    return app


def _finish(reply: Response) -> Response:
    headers = reply.headers
    headers.add("X-Content-Type-Options", "nosniff")
    if request.path.startswith("/v1/"):
        # No shared cache may keep a private deck, and no browser an answer about an edited one.
        headers.setdefault("Cache-Control", "private, no-cache")
        headers.add("Vary", "Accept, Authorization, X-End-User")
    monitoring.finish(request, reply)
    return reply
