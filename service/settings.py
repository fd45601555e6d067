"""Settings, read once from DECKODDS_* environment variables. docs/operations.md lists them."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib.util import find_spec
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Any
from urllib.parse import urlsplit

from limits import RateLimitItem, parse_many
from platformdirs import user_data_path
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from service.engine.budget import WORK
from service.names import did_you_mean

PREFIX = "DECKODDS_"


class SettingError(Exception):
    """One line that names the setting and the fix. It never repeats the value, which may hold a password."""


@dataclass(frozen=True)
class Settings:
    database_url: URL
    signup: str
    rate_limit: RateLimitItem | None
    signup_rate_limit: RateLimitItem | None
    redis_url: str | None
    cors_origins: tuple[str, ...]
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...]
    metrics_token: str
    max_decks: int
    max_keys: int
    max_versions: int
    work_budget: int
    log_level: str
    cards_url_mtg: str
    cards_url_yugioh: str
    cards_url_pokemon: str
    cards_url_hearthstone: str
    cards_url_lorcana: str
    cards_timeout: int


def _database_url(text: str) -> URL:
    if not text:
        return URL.create("sqlite", database=str(user_data_path("deckodds", appauthor=False) / "deckodds.sqlite3"))
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        if "@" in f"{url.host}{url.database}":  # the driver's error would show half of the password
            raise ValueError("must percent-encode its password: write @ as %40")
        _need_extra("psycopg", "postgres")
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.host or url.query or url.database in (None, "", ":memory:"):
        raise ValueError("must be sqlite:////path/to/file or postgres://user:password@host/database")
    return url.set(database=os.path.abspath(os.path.expanduser(url.database or "")))


def _redis_url(text: str) -> str | None:
    if not text:
        return None
    try:
        url = urlsplit(text)
        usable = (
            url.scheme in ("redis", "rediss") and url.hostname and url.port != 0 and re.fullmatch("/?[0-9]*", url.path)
        )
    except ValueError:
        usable = False
    if not usable:
        raise ValueError("must look like redis://host:6379/0")
    _need_extra("redis", "redis")
    from redis import ConnectionPool, RedisError

    try:
        ConnectionPool.from_url(text).make_connection()  # checks the options, without connecting
    except (TypeError, ValueError, RedisError):
        raise ValueError("has an option after its ? that redis-py does not take") from None
    return text


def _web_address(text: str) -> str:
    try:
        url = urlsplit(text)
        usable = url.scheme in ("http", "https") and url.hostname and url.port != 0 and url.username is None
    except ValueError:
        usable = False
    if not usable or not re.fullmatch("[!-~]+", text):
        raise ValueError("must be an http or https address in ASCII, without a user name; `cards load` reads files")
    return text


def _need_extra(module: str, extra: str) -> None:
    if find_spec(module) is None:
        raise ValueError(f"needs the `{extra}` extra: run pip install '.[{extra}]' in the checkout")


def _rate(text: str) -> RateLimitItem | None:
    if text.lower() == "off":
        return None
    try:
        (rate,) = parse_many(text)
    except ValueError:
        rate = None
    if rate is None or rate.amount < 1:
        raise ValueError("must be one rate, such as 6000/minute, or off")
    return rate


def _one_of(*choices: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if text.lower() not in choices:
            raise ValueError(f"must be one of: {', '.join(choices)}")
        return text.lower()

    return read


def _positive(text: str) -> int:
    if not re.fullmatch("[1-9][0-9]{0,8}", text):
        raise ValueError("must be a whole number from 1 to 999999999")
    return int(text)


def _token(text: str) -> str:
    if text and not re.fullmatch("[!-~]{16,}", text):
        raise ValueError("must be 16 or more ASCII characters without spaces, such as from `openssl rand -hex 16`")
    return text


def _origins(text: str) -> tuple[str, ...]:
    origins = tuple(origin.rstrip("/").lower() for origin in text.replace(",", " ").split())
    if not all(re.fullmatch(r"\*|[a-z][a-z0-9+-]*://[a-z0-9.-]+(:[0-9]+)?", origin) for origin in origins):
        raise ValueError("must be * or a list of origins, such as https://decks.example,http://localhost:3000")
    return origins


def _networks(text: str) -> tuple[IPv4Network | IPv6Network, ...]:
    try:
        return tuple(ip_network(network) for network in text.replace(",", " ").split())
    except ValueError:
        raise ValueError("must be a list of addresses or networks, such as 127.0.0.1,10.0.0.0/8") from None


_SETTINGS: dict[str, tuple[Callable[[str], Any], str]] = {
    "DATABASE_URL": (_database_url, ""),
    "SIGNUP": (_one_of("open", "closed"), "open"),
    "RATE_LIMIT": (_rate, "6000/minute"),
    "SIGNUP_RATE_LIMIT": (_rate, "20/hour"),
    "REDIS_URL": (_redis_url, ""),
    "CORS_ORIGINS": (_origins, ""),
    "TRUSTED_PROXIES": (_networks, ""),
    "METRICS_TOKEN": (_token, ""),
    "MAX_DECKS": (_positive, "10000"),
    "MAX_KEYS": (_positive, "20"),
    "MAX_VERSIONS": (_positive, "100"),
    "WORK_BUDGET": (_positive, str(WORK)),
    "LOG_LEVEL": (_one_of("info", "warning", "error"), "info"),
    "CARDS_URL_MTG": (_web_address, "https://api.scryfall.com/bulk-data"),
    "CARDS_URL_YUGIOH": (_web_address, "https://dawnbrandbots.github.io/yaml-yugi/cards.json"),
    "CARDS_URL_POKEMON": (_web_address, "https://api.tcgdex.net/v2"),
    "CARDS_URL_HEARTHSTONE": (_web_address, "https://api.hearthstonejson.com/v1/latest/enUS/cards.collectible.json"),
    "CARDS_URL_LORCANA": (_web_address, "https://lorcanajson.org/files/current/en/allCards.json"),
    "CARDS_TIMEOUT": (_positive, "900"),
}


def read_settings(environment: Mapping[str, str]) -> Settings:
    given = {name: text for name in _SETTINGS if (text := environment.get(PREFIX + name, "").strip())}
    if given.get("RATE_LIMIT", "").lower() == "off":
        given.setdefault("SIGNUP_RATE_LIMIT", "off")
    values = {}
    for name, (read, default) in _SETTINGS.items():
        try:
            values[name.lower()] = read(given.get(name, default))
        except ValueError as error:
            raise SettingError(f"{PREFIX}{name} {error}.") from None
    return Settings(**values)


def unknown_settings(environment: Mapping[str, str]) -> list[str]:
    """Worth a warning, not a refusal: Kubernetes and Docker links set DECKODDS_* names of their own."""
    return [
        f"{name} is not a setting, and is ignored.{did_you_mean(name.removeprefix(PREFIX), _SETTINGS)}"
        for name in environment
        if name.startswith(PREFIX) and name.removeprefix(PREFIX) not in _SETTINGS
    ]
