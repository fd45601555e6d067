"""A deck's history."""

from service.api.schemas.shapes import Reply, by_name, many, moment, one, text, whole
from service.fields import Strict, Text, Whole
from service.limits import DECKS_ON_A_PAGE


class VersionSearch(Strict):
    limit = Whole(1, DECKS_ON_A_PAGE, "Versions on a page. Default: 50.")
    cursor = Text("`next_cursor` of the page before.")


class VersionChanges(Reply):
    added = by_name(whole(), "Copies gained, by card.")
    removed = by_name(whole(), "Copies lost, by card.")
    # The metaclass takes fields off the class, so this does not hide Schema.fields.
    fields = many(text(), "The other fields that differ. `cards` is here only if no copies changed.")  # type: ignore[assignment]


class Version(Reply):
    version = whole()
    saved_at = moment()
    changes = one(
        VersionChanges, "From the version before, or null if that is not kept. For 1, from nothing.", allow_none=True
    )


class VersionPage(Reply):
    items = many(Version)
    next_cursor = text("Null on the last page.", allow_none=True)
