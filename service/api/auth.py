"""Who is calling, and may they call again so soon?"""

from contextlib import suppress
from typing import Literal, NamedTuple

from service.api.problems import Problem
from service.api.rate_limits import Environ, client_address
from service.api.resources import Resources
from service.limits import NAME_LENGTH
from service.store.database import AWAY
from service.store.decks import SavedDeck, find_holder_and_deck, visible
from service.store.users import KeyHolder, Space, find_holder

# open: no key needed. optional: a key, unless the deck is public. space: a key, and maybe an end user.
# account: a key, and never an end user.
Access = Literal["open", "optional", "space", "account"]


def key_needed(detail: str = "This needs a key. Send `Authorization: Bearer KEY`.") -> Problem:
    return Problem("unauthorized", f"{detail} POST /v1/users gives a new one.", headers={"WWW-Authenticate": "Bearer"})


def account_of(environ: Environ, shared: Resources) -> str:
    """Who is behind a request to a route that needs no key."""
    with suppress(*AWAY):
        if holder := _holder(environ.get("HTTP_AUTHORIZATION", ""), shared):
            return holder.user_id
    return client_address(environ, shared.settings.trusted_proxies)


class Admitted(NamedTuple):
    caller: Space | None = None  # None without a key
    deck: SavedDeck | None = None  # the path's, if it was read along with the key and the caller may see it


def admit(environ: Environ, access: Access, shared: Resources, deck_id: str | None) -> Admitted:
    """Check the key and the rate limit."""
    header, rate = environ.get("HTTP_AUTHORIZATION"), shared.settings.rate_limit
    holder = deck = None
    if header is not None and deck_id and deck_id.isalnum():  # the path is not checked yet
        holder, deck = find_holder_and_deck(shared.database, secret_in(header), deck_id)
    elif header is not None and access != "open":
        holder = _holder(header, shared)
    elif header is not None and rate:
        # Here a key only picks the rate limit, which is no reason to need the database.
        with suppress(*AWAY):
            holder = _holder(header, shared)
    if rate and holder:
        shared.rate_limits.count(rate, holder.key_id, "requests")
    elif rate:  # a wrong key too, or made-up keys would each get a limit of their own
        shared.rate_limits.count_address(rate, environ, shared.settings.trusted_proxies, "requests")
    if access == "open":
        return Admitted()
    if holder:
        space = Space(holder.user_id, _end_user(environ, access))
        return Admitted(space, visible(deck, space))
    if header is not None:
        raise key_needed("The key is wrong or revoked. Send `Authorization: Bearer KEY`.")
    if access != "optional":
        raise key_needed()
    return Admitted()


def _holder(header: str, shared: Resources) -> KeyHolder | None:
    return find_holder(shared.database, secret) if (secret := secret_in(header)) else None


def secret_in(header: str) -> str:
    scheme, _, secret = header.partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""


def _end_user(environ: Environ, access: Access) -> str:
    raw: str | None = environ.get("HTTP_X_END_USER")
    if raw is None:
        return ""
    if access == "account":
        raise _bad_end_user(
            "does not apply to /v1/me, which is your whole account. To erase an end user, DELETE /v1/end-users/{id}."
        )
    try:
        end_user = raw.encode("latin-1").decode()  # WSGI hands a header's bytes over as Latin-1
    except UnicodeError:
        raise _bad_end_user("must be UTF-8.") from None
    if not end_user.strip() or len(end_user) > NAME_LENGTH or "\x00" in end_user:
        raise _bad_end_user(f"must have 1 to {NAME_LENGTH} characters. Leave it out to use your own decks.")
    return end_user


def _bad_end_user(message: str) -> Problem:
    return Problem("invalid", f"X-End-User {message}", [("X-End-User", message)])
