"""gunicorn's worker, adjusted for clients that are idle, slow or not speaking HTTP."""

import logging
import os
import selectors
import socket
import struct
import time
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import Any

from gunicorn.http.errors import (
    InvalidResponseHeader,
    InvalidResponseHeaderName,
    LimitRequestHeaders,
    LimitRequestLine,
    ParseException,
)
from gunicorn.workers.gthread import ThreadWorker

from service.api.problems import MEDIA_TYPE, Problem, as_problem
from service.api.replies import as_json
from service.limits import HEADER_BYTES, HEADERS, URL_BYTES

SILENCE_SECONDS = 10
LINGER_SECONDS = 2

_NEVER_IGNORED = {
    name.replace("-", "").upper(): name for name in ("X-End-User", "If-Match", "If-None-Match", "Idempotency-Key")
}

log = logging.getLogger("deckodds")


class Worker(ThreadWorker):
    """Leans on gunicorn's internals, so its major version is pinned. Each part has a test that fails without it."""

    def enqueue_req(self, conn: Any) -> None:
        if conn.initialized or conn.data_ready:
            super().enqueue_req(conn)
            return
        # Without these, a client that stops sending or reading would keep its thread for ever.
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

    def handle_request(self, req: Any, conn: Any) -> Any:
        """WSGI cannot tell `_` from `-`, so a name with one is dropped, unless dropping it would change the meaning."""
        for name, _ in req.headers:
            meant = _NEVER_IGNORED.get(name.replace("_", "").replace("-", ""))
            if meant and name != meant.upper():
                raise Problem(
                    "invalid", f"The header {name} would be ignored. Spell it {meant}.", [(meant, "is misspelt.")]
                )
        req.headers = [header for header in req.headers if "_" not in header[0]]
        return super().handle_request(req, conn)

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
        detail = f"A request may have {HEADERS} headers of {HEADER_BYTES:,} bytes each. Send fewer."
        return Problem("headers-too-large", detail)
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


def with_whole_bodies(app: Any) -> Any:
    def checked(environ: dict[str, Any], start_response: Any) -> Any:
        environ["wsgi.input"] = _WholeBody(environ["wsgi.input"], int(environ.get("CONTENT_LENGTH") or 0))
        return app(environ, start_response)

    return checked


def is_no_silent_client(record: logging.LogRecord) -> bool:
    """gunicorn would log a traceback each time SILENCE_SECONDS run out."""
    return not (record.exc_info and isinstance(record.exc_info[1], BlockingIOError))
