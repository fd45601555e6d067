"""Sign up, and manage keys and end users."""

import hmac
import secrets
from functools import partial
from typing import Any

from flask import Blueprint, Response, request

from service.api.auth import secret_in
from service.api.endpoint import Call, Endpoint
from service.api.problems import Problem
from service.api.replies import empty_reply, json_reply, timestamp
from service.api.retries import Creation, bad_idempotency_key, create_once
from service.api.schemas import users as schemas
from service.store import users
from service.store.decks import erase_space

blueprint = Blueprint("users", __name__, url_prefix="/v1")

_SECRET = {"Cache-Control": "no-store"}


def _show(record: users.User | users.Key) -> dict[str, Any]:
    return {**record._asdict(), "created_at": timestamp(record.created_at)}


@Endpoint(
    blueprint,
    "POST",
    "/users",
    "signUp",
    "open",
    201,
    schemas.NewUser,
    body=schemas.SignUp(),
    errors=(403, 503),
    examples=lambda: {"body": {"name": "My deck site"}},
)
def sign_up(call: Call) -> Response:
    """Sign up

    The key is shown once and stored hashed, so keep it.
    """
    settings = call.shared.settings
    if settings.signup == "closed":
        raise Problem("forbidden", "Sign-up is closed on this server. Ask its operator for a key.")
    if "Idempotency-Key" in request.headers:
        raise bad_idempotency_key("needs an account, so it cannot make a sign-up safe to retry. Leave it out.")
    if rate := settings.signup_rate_limit:
        call.shared.rate_limits.count_address(rate, request.environ, settings.trusted_proxies, "sign-ups")
    user, secret = users.create_user(call.database, call.body["name"])
    return json_reply({**_show(user), "api_key": secret}, 201, _SECRET)


@Endpoint(blueprint, "GET", "/me", "getMe", "account", reply=schemas.User)
def get_me(call: Call) -> Response:
    """Read your account"""
    return json_reply(_show(users.get_user(call.database, call.space.user_id)))


@Endpoint(blueprint, "DELETE", "/me", "deleteMe", "account", 204)
def delete_me(call: Call) -> Response:
    """Delete your account

    Your keys and all your decks go with it, those of your end users too.
    """
    users.delete_user(call.database, call.space.user_id)
    return empty_reply()


@Endpoint(blueprint, "GET", "/me/keys", "listKeys", "account", reply=schemas.KeyList)
def list_keys(call: Call) -> Response:
    """List your keys"""
    return json_reply({"items": [_show(key) for key in users.list_keys(call.database, call.space.user_id)]})


@Endpoint(
    blueprint,
    "POST",
    "/me/keys",
    "createKey",
    "account",
    201,
    schemas.NewKey,
    body=schemas.KeyRequest(),
    errors=(403,),
    idempotent=True,
    examples=lambda: {"body": {"name": "staging"}},
)
def create_key(call: Call) -> Response:
    """Make another key

    To rotate a key, make a new one, switch to it, then revoke the old one.
    """
    # A retry must get the new key again, and no key may be stored. So it is derived from the caller's key, which
    # the retry brings, and from a random seed, which the kept reply has in its place.
    callers_key, name = secret_in(request.headers["Authorization"]), call.body.get("name")

    def derived(seed: str) -> str:
        return users.KEY_PREFIX + hmac.new(callers_key.encode(), seed.encode(), "sha256").hexdigest()

    def prepare() -> Creation:
        seed, quota = secrets.token_hex(32), call.shared.settings.max_keys
        key = users.new_key(name, secret := derived(seed))
        add = partial(users.add_key, user_id=call.space.user_id, key=key, secret=secret, quota=quota)
        return Creation(add, {**_show(key), "api_key": seed}, _SECRET)

    body, headers = create_once(call, (name, users.digest(callers_key)), prepare)
    return json_reply(body | {"api_key": derived(body["api_key"])}, 201, headers)


@Endpoint(blueprint, "DELETE", "/me/keys/<key_id>", "revokeKey", "account", 204, errors=(403,))
def revoke_key(call: Call, key_id: str) -> Response:
    """Revoke a key

    It stops working at once. Your last key cannot be revoked.
    """
    users.revoke_key(call.database, call.space.user_id, key_id, keep_one=True)
    return empty_reply()


@Endpoint(blueprint, "DELETE", "/end-users/<anything:end_user_id>", "eraseEndUser", "space", 204, errors=(403,))
def erase_end_user(call: Call, end_user_id: str) -> Response:
    """Erase one end user's decks

    Their history and links, and the replies kept for an Idempotency-Key, go too. Succeeds even if there are none.
    """
    if call.space.end_user not in ("", end_user_id):
        raise Problem("forbidden", "One end user may not erase another. Leave out X-End-User.")
    erase_space(call.database, users.Space(call.space.user_id, end_user_id))
    return empty_reply()
