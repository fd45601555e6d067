"""Runs the application under gunicorn."""

import gc
import logging
import sys
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.http.errors import LimitRequestHeaders, LimitRequestLine, ParseException
from gunicorn.workers.gthread import ThreadWorker

from service.api.heavy import THREADS
from service.api.monitoring import JsonLines
from service.api.problems import MEDIA_TYPE, Problem
from service.api.replies import as_json

URL_BYTES = 8190  # the most that gunicorn can enforce


class Worker(ThreadWorker):
    """Answers with a problem document, not HTML, when a request is too broken to reach Flask."""

    def handle_error(self, req: Any, client: Any, addr: Any, exc: Any) -> None:
        if not isinstance(exc, ParseException):
            super().handle_error(req, client, addr, exc)
            return
        if isinstance(exc, LimitRequestLine):
            problem = Problem("url-too-long", f"A request line may have {URL_BYTES:,} bytes. Ask by POST instead.")
        elif isinstance(exc, LimitRequestHeaders):
            problem = Problem("headers-too-large", "A request may have 100 headers of 8,190 bytes each. Send fewer.")
        else:
            problem = Problem("unreadable", f"This is not valid HTTP ({type(exc).__name__}). Percent-encode the URL.")
        body = as_json(problem.document())
        head = (
            f"HTTP/1.1 {problem.status} {HTTPStatus(problem.status).phrase}\r\nConnection: close\r\n"
            f"Content-Type: {MEDIA_TYPE}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        with suppress(OSError):
            client.sendall(head.encode() + body)


class _Server(BaseApplication):
    def __init__(self, make_app: Callable[[], Any], options: dict[str, Any]) -> None:
        self.make_app, self.options = make_app, options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        return self.make_app()


def run(make_app: Callable[[], Any], host: str, port: int, workers: int, log_level: str) -> None:
    """Serve until SIGTERM or Ctrl-C. SIGTERM lets running requests finish."""
    # A cheap request waits this long for the interpreter each time a heavy one is counting.
    sys.setswitchinterval(0.001)
    # Keep the collector off everything imported so far: workers then share those pages, and pause less.
    gc.freeze()
    logging.logMultiprocessing = logging.logThreads = logging.logProcesses = False
    to_stderr = {"level": log_level.upper(), "handlers": ["stderr"], "propagate": False}
    options = {
        "bind": f"[{host}]:{port}" if ":" in host else f"{host}:{port}",
        "workers": workers,
        "worker_class": Worker,
        "threads": THREADS,
        "limit_request_line": URL_BYTES,
        "graceful_timeout": 25,
        "keepalive": 5,
        "control_socket_disable": True,
        "logconfig_dict": {
            "version": 1,
            "formatters": {"json": {"()": JsonLines}},
            "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
            "root": {"level": "WARNING", "handlers": ["stderr"]},
            "loggers": {
                "deckodds": to_stderr,
                "gunicorn.error": to_stderr,
                "gunicorn.access": {"level": "CRITICAL", "handlers": [], "propagate": False},
            },
        },
    }
    _Server(make_app, options).run()
