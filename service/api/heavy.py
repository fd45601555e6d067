"""Keeps heavy requests from starving cheap ones.

A request that proves heavy queues for the worker's one heavy lane. The queue is shorter than the
thread pool, so threads are always left for cheap requests and /healthz, and only one request at a
time holds much memory.
"""

import ctypes
import gc
import threading

from service.api.problems import Problem

THREADS = 16
MOST_HEAVY = 8
MOST_WAIT_SECONDS = 10

_LIBC = ctypes.CDLL(None)
_IS_GLIBC = hasattr(_LIBC, "malloc_trim")
_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Call before any thread starts. glibc would give each its own heap, and their peaks would add up."""
    if _IS_GLIBC:
        _LIBC.mallopt(_M_ARENA_MAX, 1)


def _give_back_memory() -> None:
    gc.collect()
    if _IS_GLIBC:
        _LIBC.malloc_trim(0)


class HeavyLane:
    def __init__(self) -> None:
        self._queue = threading.BoundedSemaphore(MOST_HEAVY)
        self._lane = threading.Lock()
        self._holder: int | None = None

    def enter(self) -> None:
        if self._holder == threading.get_ident():
            return
        if self._queue.acquire(blocking=False):
            if self._lane.acquire(timeout=MOST_WAIT_SECONDS):
                self._holder = threading.get_ident()
                return
            self._queue.release()
        raise Problem(
            "busy", "The server is busy with other heavy requests. Try again shortly.", headers={"Retry-After": "2"}
        )

    def leave(self) -> None:
        """Does nothing for a request that never entered."""
        if self._holder == threading.get_ident():
            _give_back_memory()
            self._holder = None
            self._lane.release()
            self._queue.release()
