"""Request ids, and each request's line in the log and count in the metrics."""

import json
import logging
import os
import random
import re
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from traceback import format_exception
from typing import Any

from flask import Request, Response, has_request_context, request

from service.api.metrics import count_request
from service.store.users import KEY_PREFIX

_METHODS = frozenset({"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"})
_PROBES = frozenset({"/healthz", "/readyz", "/metrics"})
_REQUEST_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")
_KEY = re.compile(f"{KEY_PREFIX}[0-9a-f]*")

log = logging.getLogger("deckodds")


def timed(app: Callable[..., Any]) -> Callable[..., Any]:
    """A WSGI application that notes each request's id and start."""

    def begin(environ: dict[str, Any], start_response: Any) -> Any:
        given = environ.get("HTTP_X_REQUEST_ID", "")
        # An id is no secret, and os.urandom would hand the interpreter to another thread.
        environ["deckodds.id"] = given if _REQUEST_ID.fullmatch(given) else random.randbytes(8).hex()
        environ["deckodds.start"] = time.perf_counter()
        return app(environ, start_response)

    return begin


def finish(asked: Request, reply: Response) -> None:
    environ = asked.environ
    seconds = time.perf_counter() - environ["deckodds.start"]
    reply.headers.add("X-Request-Id", environ["deckodds.id"])
    # The route's pattern, never the URL, which holds deck ids and users' text.
    route = rule.rule if (rule := asked.url_rule) else "unknown"
    method = sent if (sent := environ["REQUEST_METHOD"]) in _METHODS else "other"
    count_request(method, route, reply.status_code, seconds)
    if route not in _PROBES and log.isEnabledFor(logging.INFO):
        fields = {"method": method, "route": route, "status": reply.status_code, "ms": round(seconds * 1000, 2)}
        fields |= {"user": environ.get("deckodds.user"), "request_id": environ["deckodds.id"]}
        log.info("request", extra={"fields": fields})


class JsonLines(logging.Handler):
    """One JSON object a line on standard error, with anything shaped like a key blanked out."""

    def handle(self, record: logging.LogRecord) -> bool:
        """One system call for a line needs no lock, and threads that queued for one cost a tenth of a request."""
        with suppress(OSError):  # a full disk or a closed pipe must not fail the request
            os.write(2, f"{self.format(record)}\n".encode())
        return True

    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if "request_id" not in entry and has_request_context():
            entry["request_id"] = request.environ.get("deckodds.id")
        if record.exc_info:
            entry["traceback"] = "".join(format_exception(*record.exc_info))
        return _KEY.sub("[key]", json.dumps(entry))
