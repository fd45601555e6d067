"""Probes and metrics. None needs a user's key or counts towards a rate limit."""

from hmac import compare_digest

from flask import Blueprint, Response, request
from prometheus_client import CONTENT_TYPE_LATEST
from sqlalchemy import select

from service.api.auth import secret_in
from service.api.metrics import metrics_as_text
from service.api.problems import Problem
from service.api.rate_limits import is_forwarded
from service.api.replies import json_reply
from service.api.resources import resources
from service.store.tables import users

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def healthz() -> Response:
    return json_reply({"status": "ok"})


@blueprint.get("/readyz")
def readyz() -> Response:
    with resources().database.connect() as connection:
        connection.execute(select(users.c.id).limit(1)).all()
    return json_reply({"status": "ok"})


@blueprint.get("/metrics")
def metrics() -> Response:
    _check_may_scrape(resources().settings.metrics_token)
    return Response(metrics_as_text(), content_type=CONTENT_TYPE_LATEST)


def _check_may_scrape(token: str) -> None:
    if token:
        if not compare_digest(secret_in(request.headers.get("Authorization", "")).encode(), token.encode()):
            detail = "Send `Authorization: Bearer TOKEN`, with the value of DECKODDS_METRICS_TOKEN."
            raise Problem("unauthorized", detail, headers={"WWW-Authenticate": "Bearer"})
    # SERVER_NAME is where gunicorn listens. The peer would not do: a container's port forwarder may be on loopback.
    elif request.environ["SERVER_NAME"] not in ("127.0.0.1", "::1", "localhost") or is_forwarded(request.environ):
        raise Problem("forbidden", "To serve /metrics beyond this machine, set DECKODDS_METRICS_TOKEN.")
