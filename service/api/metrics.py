"""Request metrics, added up over a server's workers by prometheus_client's multiprocess mode.

Each worker counts in files under PROMETHEUS_MULTIPROC_DIR, which `serve` sets before this module is imported.
"""

import logging
from contextlib import suppress

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

_BUCKETS = (0.001, 0.005, 0.025, 0.1, 0.5, 2.0, 10.0)
_REQUESTS = Counter("deckodds_requests", "Requests answered.", ["method", "route", "status"], registry=None)
_SECONDS = Histogram("deckodds_request_seconds", "Time to answer.", ["route"], buckets=_BUCKETS, registry=None)

log = logging.getLogger("deckodds")


def count_request(method: str, route: str, status: int, seconds: float) -> None:
    with suppress(OSError):  # a cleaner of temporary files may have taken the folder
        _REQUESTS.labels(method, route, status).inc()
        _SECONDS.labels(route).observe(seconds)


def metrics_as_text() -> bytes:
    registry = CollectorRegistry()
    try:
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        return generate_latest(registry)
    except (ValueError, OSError):
        log.warning("The metrics' temporary folder is gone, so there are none until deckodds is restarted.")
        return b""
