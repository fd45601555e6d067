"""Probes and metrics. None needs a key or counts towards a rate limit."""

from flask import Blueprint, Response
from prometheus_client import CONTENT_TYPE_LATEST
from sqlalchemy import select

from service.api.metrics import metrics_as_text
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
    return Response(metrics_as_text(), content_type=CONTENT_TYPE_LATEST)
