"""Rate limits in fixed windows: in Redis if there is one, else in this worker's memory."""

import logging
import threading
import time
from collections.abc import Mapping, Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from math import ceil, inf
from typing import Any

from limits import RateLimitItem
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter

from service.api.problems import Problem

REDIS_RETRY_SECONDS = 5
PROXY_WARNING_SECONDS = 3600

Environ = Mapping[str, Any]
Address = IPv4Address | IPv6Address
Networks = Sequence[IPv4Network | IPv6Network]

log = logging.getLogger("deckodds")


class RateLimits:
    def __init__(self, redis_url: str | None) -> None:
        self._memory = FixedWindowRateLimiter(MemoryStorage())
        self._memory_lock = threading.Lock()  # two threads could both start MemoryStorage's timer, which raises
        self._redis = FixedWindowRateLimiter(_redis_storage(redis_url)) if redis_url else None
        self._redis_away_until = 0.0
        self._warned_of_proxy = -inf

    def count(self, rate: RateLimitItem, who: str, what: str) -> None:
        """Count one request of `what` by `who`, and refuse it if that passes the rate."""
        seconds = self._wait_if_over(rate, who, what)
        if seconds is not None:
            wait = max(1, ceil(seconds))
            detail = f"The limit on {what} is {rate}. Try again in {wait:,} s."
            raise Problem("rate-limited", detail, headers={"Retry-After": str(wait)})

    def count_address(self, rate: RateLimitItem, environ: Environ, trusted: Networks, what: str) -> None:
        """As `count`, for a caller without a key. Warns if the address seems to be a proxy's."""
        address, peer = client_address(environ, trusted), _address(environ.get("REMOTE_ADDR", ""))
        is_peer = address == _as_client(peer)
        if is_peer and is_forwarded(environ):
            self._warn_of_proxy(peer)
        try:
            self.count(rate, address, what)
        except Problem:
            if is_peer and peer and not peer.is_global:  # some proxies add no header at all
                self._warn_of_proxy(peer)
            raise

    def _warn_of_proxy(self, peer: Address | None) -> None:
        if time.monotonic() - self._warned_of_proxy > PROXY_WARNING_SECONDS:
            self._warned_of_proxy = time.monotonic()
            log.warning(
                "All clients without a key that come through %s share one rate limit. "
                "If that is your proxy, have it send X-Forwarded-For, and add it to DECKODDS_TRUSTED_PROXIES.",
                peer,
            )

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


def is_forwarded(environ: Environ) -> bool:
    return any(f"HTTP_{name}" in environ for name in ("X_FORWARDED_FOR", "FORWARDED", "X_REAL_IP"))


def client_address(environ: Environ, trusted: Networks) -> str:
    """The nearest hop that is not one of our proxies. Anything beyond it is the client's own claim."""
    address = None
    for hop in (environ.get("REMOTE_ADDR", ""), *reversed(environ.get("HTTP_X_FORWARDED_FOR", "").split(","))):
        found = _address(hop.strip())
        if found is None:
            break
        address = found
        if not any(address in network for network in trusted):
            break
    return _as_client(address)


def _as_client(address: Address | None) -> str:
    """One IPv6 client usually has a whole /64."""
    return str(ip_network((address, 64), strict=False) if isinstance(address, IPv6Address) else address)


def _address(hop: str) -> Address | None:
    # Some proxies add the port: 192.0.2.1:4711 or [2001:db8::1]:4711.
    host = hop[1:].partition("]")[0] if hop.startswith("[") else hop.partition(":")[0] if hop.count(":") == 1 else hop
    try:
        address = ip_address(host.partition("%")[0])
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
