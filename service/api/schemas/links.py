"""Links to one answer."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, pre_load

from service.api.batch import BATCH
from service.api.kinds import KINDS
from service.api.schemas.shapes import Note, Reply, many, moment, text
from service.fields import Choice, Strict, Whole, options
from service.limits import LINK_SECONDS
from service.render import FORMATS

_KINDS = [*KINDS.values(), BATCH]
_WOULD_CHANGE_IT = {"kind", "question", "format", *(name for kind in _KINDS for name in kind.question.fields)}


class LinkRequest(Strict):
    kind = Choice([kind.name for kind in _KINDS], required=True)
    question = fields.Dict(**options("That kind's fields, as they would be posted.", {}, "must be an object."))
    format = Choice(["json", *FORMATS], "Default: `json`.")
    expires_in = Whole(1, LINK_SECONDS, "Seconds. Default: never.", allow_none=True)


class LinkQuery(Schema):
    """Sites and forums add parameters of their own. Only one that seems to change the answer is refused."""

    @pre_load
    def refuse_changes(self, query: dict[str, Any], **_: Any) -> dict[str, Any]:
        if changes := [name for name in query if name in _WOULD_CHANGE_IT]:
            raise ValidationError(f"A link's question is fixed, so it takes no `{changes[0]}`. Make another link.")
        return {}


class Link(Reply):
    id = text()
    url = text("A path on this server. Whoever has it gets the answer.")
    kind = text()
    question = fields.Dict(required=True)
    format = text()
    warnings = many(Note, "The names in its question that no longer mean what they did.")
    created_at = moment()
    expires_at = fields.DateTime(required=True, allow_none=True)


class LinkList(Reply):
    items = many(Link)
