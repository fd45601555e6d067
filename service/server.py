"""Runs the application under gunicorn."""

import gc
import logging
import sys
from collections.abc import Callable
from typing import Any

from gunicorn.app.base import BaseApplication

from service.api.memory import share_one_heap
from service.api.monitoring import JsonLines
from service.limits import HEADER_BYTES, HEADERS, THREADS, URL_BYTES
from service.worker import Worker, is_no_silent_client, with_whole_bodies


class _Server(BaseApplication):
    def __init__(self, make_app: Callable[[], Any], options: dict[str, Any]) -> None:
        self.make_app, self.options = make_app, options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        return with_whole_bodies(self.make_app())


def run(make_app: Callable[[], Any], address: str, workers: int, log_level: str, on_exit: Callable[[], None]) -> None:
    """Serve until SIGTERM or Ctrl-C. SIGTERM lets running requests finish. Only the master calls `on_exit`."""
    # A cheap request waits this long for the interpreter each time a heavy one is counting.
    sys.setswitchinterval(0.001)
    # Keep the collector off everything imported so far: workers then share those pages, and pause less.
    gc.freeze()
    gc.set_threshold(20_000)  # the engine makes many tuples and no cycles
    share_one_heap()
    logging.logMultiprocessing = logging.logThreads = logging.logProcesses = False
    logging._srcfile = None  # the logging docs' own way to skip looking up each caller
    to_stderr = {"level": log_level.upper(), "handlers": ["stderr"], "propagate": False}
    options = {
        "bind": address,
        "workers": workers,
        "worker_class": Worker,
        "threads": THREADS,
        "limit_request_line": URL_BYTES,
        "limit_request_fields": HEADERS,
        "limit_request_field_size": HEADER_BYTES,
        "graceful_timeout": 25,
        "keepalive": 5,
        "sendfile": False,  # it would wait for ever on a client that does not read
        "forwarded_allow_ips": "",  # or a request through a local proxy could set its own SCRIPT_NAME
        "header_map": "dangerous",  # the worker drops or refuses names with underscores itself
        "on_exit": lambda _: on_exit(),
        "control_socket_disable": True,
        "logconfig_dict": {
            "version": 1,
            "handlers": {"stderr": {"()": JsonLines}},
            "root": {"level": "WARNING", "handlers": ["stderr"]},
            "loggers": {
                "deckodds": to_stderr,
                "gunicorn.error": {**to_stderr, "filters": [is_no_silent_client]},
                "gunicorn.access": {"level": "CRITICAL", "handlers": [], "propagate": False},
            },
        },
    }
    _Server(make_app, options).run()
