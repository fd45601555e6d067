"""Downloads from one source, politely and within limits."""

import tempfile
import time
from collections.abc import Callable
from importlib.metadata import version
from typing import IO, Any
from urllib.parse import unquote
from urllib.request import getproxies, proxy_bypass

from urllib3 import BaseHTTPResponse, PoolManager, ProxyManager, Retry, make_headers
from urllib3.exceptions import HTTPError, LocationValueError, ProtocolError, ReadTimeoutError
from urllib3.util import Url, parse_url

from service import limits
from service.catalogue import files
from service.catalogue.card import CatalogueError

RETRIES = 3
REDIRECTS = 10
SILENT_SECONDS = 30
PAUSE_SECONDS = 0.1  # between requests, as Scryfall asks
BACKOFF_SECONDS = 1.0  # the retries come after 0, 2 and 4 times this
TOO_MANY_SECONDS = 30.0  # after a 429 that does not say how long to wait
_PASSING_FAULTS = (408, 429, *range(500, 600))

Progress = Callable[[str], None]


def without_query(url: str) -> str:
    """Without its query, which may hold a mirror's token."""
    return url.partition("?")[0]


class Downloader:
    def __init__(self, seconds: float, progress: Progress, warn: Progress) -> None:
        self.progress = progress
        self._warn = warn
        self._seconds = seconds
        self._deadline = time.monotonic() + seconds
        self._received = 0
        # Scryfall refuses a request without the first two.
        agent = f"deckodds/{version('deckodds')}"
        self._headers = {"User-Agent": agent, "Accept": "application/json, */*;q=0.8", "Accept-Encoding": "gzip"}

    def json(self, url: str, body: Any = None) -> Any:
        with tempfile.TemporaryFile() as file:
            self._save(url, file, body, lambda _: None)
            return files.whole_json(file)

    def save(self, url: str, file: IO[bytes]) -> None:
        self._save(url, file, None, self.progress)

    def _save(self, url: str, file: IO[bytes], body: Any, progress: Progress) -> None:
        time.sleep(PAUSE_SECONDS)
        retry = self._retry(without_query(url))
        try:
            with _pool(parse_url(url)) as pool:
                while True:
                    with self._request(pool, url, body, retry) as reply:
                        try:
                            return self._copy(reply, file, progress)
                        except (ProtocolError, ReadTimeoutError) as error:  # urllib3 retries only until the body starts
                            retry = (reply.retries or retry).increment("GET", error=error)
                    retry.sleep()
        except LocationValueError:
            raise CatalogueError("The source points to an address that is not http or https.") from None
        except HTTPError as error:
            cause = getattr(error, "reason", error)  # the error itself would quote the query
            raise CatalogueError(f"{_fault(without_query(url), None, cause)}. Try again later.") from None

    def _request(self, pool: PoolManager, url: str, body: Any, retry: Retry) -> BaseHTTPResponse:
        reply = pool.request(
            "POST" if body else "GET",
            url,
            json=body,
            headers=self._headers,
            retries=retry,
            timeout=min(SILENT_SECONDS, self._time_left()),
            preload_content=False,
            decode_content=False,  # files.py unpacks it, within its limit
        )
        if reply.status != 200:
            reply.close()
            advice = " Try again later." if reply.status in _PASSING_FAULTS else ""
            raise CatalogueError(f"{_fault(without_query(url), reply.status, None)}.{advice}")
        return reply

    def _retry(self, address: str) -> Retry:
        warn, time_left = self._warn, self._time_left

        class WithinDeadline(Retry):
            def sleep(self, response: BaseHTTPResponse | None = None) -> None:
                last = self.history[-1]
                asked = response and self.get_retry_after(response)
                wait = asked or (TOO_MANY_SECONDS if last.status == 429 else self.get_backoff_time())
                fault = _fault(address, last.status, last.error)
                if wait > time_left():
                    raise CatalogueError(f"{fault}. Try again later.")
                warn(f"{fault}; trying again in {wait:.0f} s")
                time.sleep(wait)

        return WithinDeadline(
            total=None,
            connect=RETRIES,
            read=RETRIES,
            status=RETRIES,
            other=0,
            redirect=REDIRECTS,
            allowed_methods=None,  # the only POST is a query
            status_forcelist=_PASSING_FAULTS,
            backoff_factor=BACKOFF_SECONDS,
            raise_on_status=False,
        )

    def _copy(self, reply: BaseHTTPResponse, file: IO[bytes], progress: Progress) -> None:
        file.seek(0)
        file.truncate()
        of_all = f" of {reply.length_remaining / 1e6:,.1f}" if reply.length_remaining else ""
        # read1 does not wait for a full buffer, so a trickle cannot outlast the deadline.
        while chunk := reply.read1(64 * 1024):
            self._received += len(chunk)
            if self._received + (reply.length_remaining or 0) > limits.CATALOGUE_BYTES:
                raise CatalogueError(f"The download is larger than the limit of {limits.CATALOGUE_BYTES:,} bytes.")
            self._time_left()
            file.write(chunk)
            progress(f"downloaded {file.tell() / 1e6:,.1f}{of_all} MB")

    def _time_left(self) -> float:
        left = self._deadline - time.monotonic()
        if left <= 0:
            raise CatalogueError(f"The download took more than {self._seconds:g} s. Raise DECKODDS_CARDS_TIMEOUT.")
        return left


def _pool(url: Url) -> PoolManager:
    """urllib3 does not read HTTPS_PROXY and NO_PROXY by itself."""
    if url.scheme not in ("http", "https"):
        raise LocationValueError(url.scheme)
    proxy = getproxies().get(url.scheme)
    if not proxy or proxy_bypass(url.netloc or ""):
        return PoolManager()
    address = parse_url(proxy if "://" in proxy else f"http://{proxy}")
    return ProxyManager(address.url, proxy_headers=make_headers(proxy_basic_auth=unquote(address.auth or "") or None))


def _fault(address: str, status: int | None, error: object) -> str:
    if status:
        return f"{address} answered {status}"
    if isinstance(error, ProtocolError):
        return f"The download from {address} was cut off"
    return f"Cannot download {address}: {error}"
