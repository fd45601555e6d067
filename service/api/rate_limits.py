"""Rate limits in fixed windows: in Redis if there is one, else in this worker's memory."""

import logging
import threading
import time
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from math import ceil

from limits import RateLimitItem
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter

from service.api.problems import Problem

REDIS_RETRY_SECONDS = 5

log = logging.getLogger("deckodds")


class RateLimits:
    def __init__(self, redis_url: str | None) -> None:
        self._memory = FixedWindowRateLimiter(MemoryStorage())
        self._memory_lock = threading.Lock()  # two threads could both start MemoryStorage's timer, which raises
        self._redis = FixedWindowRateLimiter(_redis_storage(redis_url)) if redis_url else None
        self._redis_away_until = 0.0

    def count(self, rate: RateLimitItem, who: str, what: str) -> None:
        """Count one request of `what` by `who`, and refuse it if that passes the rate."""
        seconds = self._wait_if_over(rate, who, what)
        if seconds is not None:
            wait = max(1, ceil(seconds))
            detail = f"The limit on {what} is {rate}. Try again in {wait:,} s."
            raise Problem("rate-limited", detail, headers={"Retry-After": str(wait)})

    def _wait_if_over(self, rate: RateLimitItem, who: str, what: str) -> float | None:
        if self._redis and time.monotonic() >= self._redis_away_until:
            try:
                return _count(self._redis, rate, who, what)
            except StorageError as error:
                self._redis_away_until = time.monotonic() + REDIS_RETRY_SECONDS
                log.warning("Redis is away, so each worker counts for itself: %s", error.storage_error)
        with self._memory_lock:
            return _count(self._memory, rate, who, what)


def _count(limiter: FixedWindowRateLimiter, rate: RateLimitItem, who: str, what: str) -> float | None:
    """The seconds to wait, if this request passes the rate."""
    return None if limiter.hit(rate, who, what) else limiter.get_window_stats(rate, who, what).reset_time - time.time()


def _redis_storage(url: str) -> RedisStorage:
    return RedisStorage(
        url, key_prefix="deckodds", wrap_exceptions=True, socket_timeout=0.25, socket_connect_timeout=0.25
    )


def client_address(peer: str, forwarded_for: str, trusted: Sequence[IPv4Network | IPv6Network]) -> str:
    """The nearest hop that is not one of our proxies. Anything beyond it is the client's own claim."""
    address = None
    for hop in (peer, *reversed(forwarded_for.split(","))):
        found = _address(hop.strip())
        if found is None:
            break
        address = found
        if not any(address in network for network in trusted):
            break
    # One IPv6 client usually has a whole /64.
    return str(ip_network((address, 64), strict=False) if isinstance(address, IPv6Address) else address)


def _address(hop: str) -> IPv4Address | IPv6Address | None:
    # Some proxies add the port: 192.0.2.1:4711 or [2001:db8::1]:4711.
    host = hop[1:].partition("]")[0] if hop.startswith("[") else hop.partition(":")[0] if hop.count(":") == 1 else hop
    try:
        address = ip_address(host.partition("%")[0])
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
