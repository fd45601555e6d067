"""ETags, conditional requests, and who may keep a reply."""

import hashlib
from collections.abc import Callable
from functools import cache
from importlib.metadata import version
from pathlib import Path

from flask import Response, request
from werkzeug.http import parse_etags

from service.api.call import Call
from service.api.cards import catalogue_version
from service.api.problems import Problem
from service.api.replies import empty_reply
from service.decks.games import GAMES
from service.store.decks import SavedDeck

SHARED_SECONDS = 60
SHARED = f"public, max-age={SHARED_SECONDS}"
# No shared cache may keep a private deck, and no owner's browser an answer about an edited one.
PRIVATE = "private, no-cache"


@cache
def release() -> str:
    """Stands for the code and the presets. A version number would miss an install from git."""
    digest = hashlib.sha256(version("numpy").encode())  # its random streams may change
    for file in sorted(Path(__file__).parents[1].rglob("*")):
        if file.suffix in (".py", ".toml"):
            digest.update(file.read_bytes())
        elif file.suffix == ".so":  # a compiled kernel reaches further, and so may answer by another method
            digest.update(file.name.encode())
    return digest.hexdigest()


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii((release(), parts)).encode()).hexdigest()


def deck_etag(call: Call, saved: SavedDeck) -> str:
    """Which version of which deck was read, then a digest of what else its reply depends on."""
    preset = saved.game and GAMES[saved.game].revision
    rest = _digest(preset, catalogue_version(call, saved.game), saved.belongs_to(call.caller))
    return f"{_identity(saved)}.{rest[:8]}"


def _identity(saved: SavedDeck) -> str:
    """A number alone can come twice: an `external_id` may name a new deck, and restoring a backup turns it back."""
    return f"{saved.version}.{hashlib.sha256(f'{saved.id} {saved.updated_at}'.encode()).hexdigest()[:8]}"


def answer_etag(call: Call, saved: SavedDeck | None, *question: object) -> str:
    """Tells nothing of the deck. The budget is in it because it decides the method of `auto`."""
    deck = saved and (saved.id, saved.document, saved.game and GAMES[saved.game].revision)
    cards = saved and catalogue_version(call, saved.game)
    return _digest(deck, cards, call.shared.settings.work_budget, question)[:32]


def cached_answer(call: Call, saved: SavedDeck | None, answer: Callable[[], Response]) -> Response:
    """For a GET whose URL is the question, about a saved deck or about none."""
    form = call.format or request.environ.get("HTTP_ACCEPT", "*/*")
    etag = answer_etag(call, saved, request.path, request.query_string, form)
    return unless_unchanged(etag, keeping(call, saved), answer)


def keeping(call: Call, saved: SavedDeck | None) -> str:
    """Anyone but its owner can reach a deck only if it is public."""
    return PRIVATE if saved and saved.belongs_to(call.caller) else SHARED


def unless_unchanged(etag: str, cache_control: str, make: Callable[[], Response]) -> Response:
    reply = empty_reply(304) if {etag, "*"} & _sent("HTTP_IF_NONE_MATCH") else make()
    reply.headers.add("ETag", f'"{etag}"')
    reply.headers.add("Cache-Control", cache_control)
    return reply


def check_if_match(saved: SavedDeck | None) -> None:
    if "HTTP_IF_MATCH" in request.environ and not (saved and _names_the_deck("HTTP_IF_MATCH", saved)):
        raise Problem("stale", "The deck has changed since you read it. Read it again, and send its new ETag.")


def check_before_writing(saved: SavedDeck | None) -> None:
    check_if_match(saved)
    if saved and _names_the_deck("HTTP_IF_NONE_MATCH", saved):
        raise Problem("stale", "The deck matches If-None-Match, so it was left alone.")


def _names_the_deck(header: str, saved: SavedDeck) -> bool:
    """A new release or catalogue is no edit, so the tag's last part does not count."""
    return any(tag == "*" or tag.rpartition(".")[0] == _identity(saved) for tag in _sent(header))


def _sent(header: str) -> set[str]:
    """Our tags in a header. A compressing proxy weakens a tag or adds "-gzip", and it still names one version."""
    if header not in request.environ:
        return set()
    tags = parse_etags(request.environ[header])
    return {"*"} if tags.star_tag else {tag.partition("-")[0] for tag in tags.as_set(include_weak=True) if tag}
