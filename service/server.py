"""Runs the application under gunicorn."""

import gc
import logging
import os
import selectors
import socket
import struct
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.http.errors import (
    InvalidResponseHeader,
    InvalidResponseHeaderName,
    LimitRequestHeaders,
    LimitRequestLine,
    ParseException,
)
from gunicorn.workers.gthread import ThreadWorker

from service.api.heavy import THREADS
from service.api.monitoring import JsonLines
from service.api.problems import MEDIA_TYPE, Problem, as_problem
from service.api.replies import as_json

URL_BYTES = 8190  # the most that gunicorn can enforce
SILENCE_SECONDS = 10
LINGER_SECONDS = 2

log = logging.getLogger("deckodds")


class Worker(ThreadWorker):
    """gunicorn's threaded worker, changed so that idle or broken clients do not hold up the others."""

    def enqueue_req(self, conn: Any) -> None:
        if conn.initialized or conn.data_ready:
            super().enqueue_req(conn)
            return
        # Without these, a client that vanishes in mid-request would keep its thread for ever.
        with suppress(OSError):
            for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
                conn.sock.setsockopt(socket.SOL_SOCKET, option, struct.pack("ll", SILENCE_SECONDS, 0))
        # A new connection gets a thread when it speaks. gunicorn would lend it one for five silent seconds.
        conn.set_timeout()
        self.pending_conns.append(conn)
        self.poller.register(conn.sock, selectors.EVENT_READ, partial(self.on_pending_socket_readable, conn))

    def handle(self, conn: Any) -> Any:
        keep_alive = super().handle(conn)
        if not keep_alive:
            _linger(conn.sock)
        return keep_alive

    def handle_error(self, req: Any, client: Any, addr: Any, exc: Any) -> None:
        """A problem document, not HTML, for a request that is too broken to reach Flask."""
        problem, request_id = _problem_for(exc), os.urandom(8).hex()
        log.info("request", extra={"fields": {"route": "unknown", "status": problem.status, "request_id": request_id}})
        body = as_json(problem.document())
        head = (
            f"HTTP/1.1 {problem.status} {HTTPStatus(problem.status).phrase}\r\nConnection: close\r\n"
            f"Content-Type: {MEDIA_TYPE}\r\nContent-Length: {len(body)}\r\nX-Request-Id: {request_id}\r\n\r\n"
        )
        with suppress(OSError):
            client.sendall(head.encode() + body)


def _problem_for(error: Exception) -> Problem:
    if isinstance(error, LimitRequestLine):
        return Problem("url-too-long", f"A request line may have {URL_BYTES:,} bytes. Ask by POST instead.")
    if isinstance(error, LimitRequestHeaders):
        return Problem("headers-too-large", "A request may have 100 headers of 8,190 bytes each. Send fewer.")
    if isinstance(error, ParseException) and not isinstance(error, InvalidResponseHeader | InvalidResponseHeaderName):
        name = type(error).__name__
        return Problem("unreadable", f"This is not valid HTTP ({name}). Check the headers, and percent-encode the URL.")
    return as_problem(error)


def _linger(client: socket.socket) -> None:
    """Discard what a client is still sending, or closing would reset the connection and lose our reply.

    gunicorn does this too, but for only 64 KiB, and on its main thread, where the whole worker waits for it.
    """
    with suppress(OSError):
        client.shutdown(socket.SHUT_WR)
        deadline = time.monotonic() + LINGER_SECONDS
        while (left := deadline - time.monotonic()) > 0:
            client.settimeout(left)
            if not client.recv(65536):
                break
    with suppress(OSError):
        client.shutdown(socket.SHUT_RD)


class _WholeBody:
    """Raises OSError for any broken body. gunicorn passes off one that ends before its Content-Length as whole."""

    def __init__(self, stream: Any, length: int) -> None:
        self.stream, self.left = stream, length

    def read(self, size: int = -1) -> bytes:
        try:
            data: bytes = self.stream.read(size)
        except ParseException as error:  # a bad trailer
            raise OSError from error
        self.left -= len(data)
        if self.left > 0 and (size < 0 or len(data) < size):
            raise OSError("the body is cut short")
        return data


def _with_whole_bodies(app: Any) -> Any:
    def checked(environ: dict[str, Any], start_response: Any) -> Any:
        environ["wsgi.input"] = _WholeBody(environ["wsgi.input"], int(environ.get("CONTENT_LENGTH") or 0))
        return app(environ, start_response)

    return checked


def _is_no_silent_client(record: logging.LogRecord) -> bool:
    """gunicorn would log a traceback each time SILENCE_SECONDS run out."""
    return not (record.exc_info and isinstance(record.exc_info[1], BlockingIOError))


class _Server(BaseApplication):
    def __init__(self, make_app: Callable[[], Any], options: dict[str, Any]) -> None:
        self.make_app, self.options = make_app, options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        return _with_whole_bodies(self.make_app())


def run(make_app: Callable[[], Any], address: str, workers: int, log_level: str) -> None:
    """Serve until SIGTERM or Ctrl-C. SIGTERM lets running requests finish."""
    # A cheap request waits this long for the interpreter each time a heavy one is counting.
    sys.setswitchinterval(0.001)
    # Keep the collector off everything imported so far: workers then share those pages, and pause less.
    gc.freeze()
    logging.logMultiprocessing = logging.logThreads = logging.logProcesses = False
    to_stderr = {"level": log_level.upper(), "handlers": ["stderr"], "propagate": False}
    options = {
        "bind": address,
        "workers": workers,
        "worker_class": Worker,
        "threads": THREADS,
        "limit_request_line": URL_BYTES,
        "graceful_timeout": 25,
        "keepalive": 5,
        "forwarded_allow_ips": "",  # or a request through a local proxy could set its own SCRIPT_NAME
        "control_socket_disable": True,
        "logconfig_dict": {
            "version": 1,
            "formatters": {"json": {"()": JsonLines}},
            "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
            "root": {"level": "WARNING", "handlers": ["stderr"]},
            "loggers": {
                "deckodds": to_stderr,
                "gunicorn.error": {**to_stderr, "filters": [_is_no_silent_client]},
                "gunicorn.access": {"level": "CRITICAL", "handlers": [], "propagate": False},
            },
        },
    }
    _Server(make_app, options).run()
