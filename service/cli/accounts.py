"""The commands for users and their keys."""

from service.cli.common import Arguments, connected, say, where
from service.messages import plural
from service.render.plain import printable
from service.settings import Settings
from service.store import users


def add_user(arguments: Arguments, settings: Settings) -> None:
    """Add a user and print their key, even when sign-up is closed."""
    with connected(settings, create=True) as database:
        user, secret = users.create_user(database, arguments.name)
    say(f"added user {user.id} to {where(settings)}; the key is shown only now")
    print(secret)


def list_users(arguments: Arguments, settings: Settings) -> None:
    """List users: id, decks, name."""
    with connected(settings) as database:
        for user in users.list_users(database):
            print(user.id, user.deck_count, printable(user.name), sep="\t")


def delete_user(arguments: Arguments, settings: Settings) -> None:
    """Delete a user with all their keys and decks."""
    with connected(settings) as database:
        user = users.get_user(database, arguments.user_id)
        users.delete_user(database, user.id)
    say(f"deleted user {user.id} and {plural(user.deck_count, 'deck')}")


def issue_key(arguments: Arguments, settings: Settings) -> None:
    """Print a new key for a user."""
    with connected(settings) as database:
        key, secret = users.issue_key(database, arguments.user_id, arguments.name)
    say(f"issued key {key.id}; it is shown only now")
    print(secret)


def list_keys(arguments: Arguments, settings: Settings) -> None:
    """List a user's keys: id, last four characters, name."""
    with connected(settings) as database:
        for key in users.list_keys(database, users.get_user(database, arguments.user_id).id):
            print(key.id, key.last_four, printable(key.name or ""), sep="\t")


def revoke_key(arguments: Arguments, settings: Settings) -> None:
    """Revoke a key at once."""
    with connected(settings) as database:
        users.revoke_key(database, arguments.user_id, arguments.key_id, keep_one=False)
    say("revoked")
