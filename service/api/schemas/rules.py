"""A game's rules: as a deck overrides them, and as replies show them in full."""

from typing import Any

from marshmallow import fields, post_load

from service.api.schemas.fields import Choice, Several, Strict, Text, Whole, nested, options
from service.api.schemas.shapes import Reply, many, one, reference, text, whole
from service.odds.limits import HAND


class _Overrides(Strict):
    """Null inherits, just as leaving the field out does."""

    @post_load
    def drop_nulls(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        return {name: value for name, value in data.items() if value is not None}


def _cards(about: str = "") -> Whole:
    return Whole(0, HAND, about, allow_none=True)


class ByGoingOverrides(_Overrides):
    first = _cards()
    second = _cards()


class _ByGoing(fields.Nested):
    """`{"first": 3, "second": 4}`, or one number for both."""

    def __init__(self, about: str) -> None:
        shapes = [reference("ByGoingOverrides"), {"type": ["integer", "null"], "minimum": 0, "maximum": HAND}]
        super().__init__(ByGoingOverrides, **options(about, {"allow_none": True, "schema": {"oneOf": shapes}}))

    def _deserialize(self, value: Any, attr: str | None, data: Any, *args: Any, **kwargs: Any) -> Any:
        if not isinstance(value, dict):
            return dict.fromkeys(("first", "second"), _cards().deserialize(value))
        return super()._deserialize(value, attr, data, *args, **kwargs)


class MulliganOverrides(_Overrides):
    limit = _cards("The most mulligans; 0 for none.")
    select = Choice(["all", "any"], "The whole hand goes back, or chosen cards.", allow_none=True)
    max_cards = _cards("With `select: any`, the most cards returned; 0 for no cap.")
    returned = Choice(
        ["shuffle_first", "shuffle_after", "out"],
        "Returned cards can be redrawn at once, only drawn later, or never drawn again.",
        allow_none=True,
    )
    penalty = Choice(["none", "draw_fewer", "bottom"], "For each mulligan beyond `free`.", allow_none=True)
    free = _cards("Mulligans without a penalty.")
    keep_draws = _cards("Extra cards for a player who takes no mulligan.")
    scry = Whole(0, 1, "1: a player who keeps a reduced hand may bottom the top card.", allow_none=True)


class RuleOverrides(_Overrides):
    hand = _ByGoing("Cards dealt.")
    first_turn_draws = _ByGoing("Cards drawn on turn 1.")
    draws_per_turn = _cards("Cards drawn on each later turn.")
    face_down = _cards("Prize, life, security or shield cards, set aside after the mulligan.")
    must_open = Several(Text(), "A hand with no card of these names is redrawn.", least=0, most=20, allow_none=True)
    mulligan = nested(MulliganOverrides, allow_none=True)


class ByGoing(Reply):
    first = whole()
    second = whole()


class MulliganRule(Reply):
    limit = whole()
    select = Choice(["all", "any"], required=True)
    max_cards = whole()
    returned = Choice(["shuffle_first", "shuffle_after", "out"], required=True)
    penalty = Choice(["none", "draw_fewer", "bottom"], required=True)
    free = whole()
    keep_draws = whole()
    scry = whole()


class Rules(Reply):
    hand = one(ByGoing, "Null for a deck with no game and no `rules.hand`.", allow_none=True)
    first_turn_draws = one(ByGoing)
    draws_per_turn = whole()
    face_down = whole()
    must_open = many(text())
    mulligan = one(MulliganRule)


class Evidence(Reply):
    kind = text("`rules` (rules text), `engine` (an open-source engine) or `guide` (a guide or wiki).")
    source = text()


class Game(Reply):
    id = text()
    name = text()
    revision = whole("Rises when the preset is corrected.")
    size = whole("The usual number of shuffled cards.")
    min_size = whole()
    max_size = whole(allow_none=True)
    max_copies = whole(allow_none=True)
    rules = one(Rules)
    evidence = many(Evidence)
    unconfirmed = many(text(), "Fields that no source confirms.")
    not_modelled = many(text(), "What the preset leaves out.")


class GameList(Reply):
    items = many(Game)
