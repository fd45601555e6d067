"""Request ids, the request log and metrics."""

import json
import logging
import os
import re
import time
from datetime import UTC, datetime

from flask import Request, Response, has_request_context, request
from prometheus_client import REGISTRY, CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from service.store.users import KEY_PREFIX

_REQUESTS = Counter("deckodds_requests", "Requests answered.", ["method", "route", "status"])
_SECONDS = Histogram(
    "deckodds_request_seconds", "Time to answer.", ["route"], buckets=(0.001, 0.005, 0.025, 0.1, 0.5, 2, 10)
)
_METHODS = frozenset({"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"})
_PROBES = frozenset({"/healthz", "/readyz", "/metrics"})
_REQUEST_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")
_KEY = re.compile(f"{KEY_PREFIX}[0-9a-f]*")

log = logging.getLogger("deckodds")


def begin(environ: dict[str, object]) -> None:
    given = str(environ.get("HTTP_X_REQUEST_ID", ""))
    environ["deckodds.id"] = given if _REQUEST_ID.fullmatch(given) else os.urandom(8).hex()
    environ["deckodds.start"] = time.perf_counter()


def finish(asked: Request, reply: Response) -> None:
    environ = asked.environ
    seconds = time.perf_counter() - environ["deckodds.start"]
    reply.headers.add("X-Request-Id", environ["deckodds.id"])
    # The route's pattern, never the URL, which holds deck ids and users' text.
    route = asked.url_rule.rule if asked.url_rule else "unknown"
    method = asked.method if asked.method in _METHODS else "other"
    _REQUESTS.labels(method, route, reply.status_code).inc()
    _SECONDS.labels(route).observe(seconds)
    if route not in _PROBES and log.isEnabledFor(logging.INFO):
        fields = {"method": method, "route": route, "status": reply.status_code, "ms": round(seconds * 1000, 2)}
        log.info("request", extra={"fields": {**fields, "user": environ.get("deckodds.user")}})


def metrics_text() -> bytes:
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(REGISTRY)
    every_worker = CollectorRegistry()
    MultiProcessCollector(every_worker)  # type: ignore[no-untyped-call]
    return generate_latest(every_worker)


class JsonLines(logging.Formatter):
    """One JSON object a line, with anything shaped like a key blanked out."""

    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if has_request_context():
            entry["request_id"] = request.environ.get("deckodds.id")
        if record.exc_info:
            entry["traceback"] = self.formatException(record.exc_info)
        return _KEY.sub("[key]", json.dumps(entry))
