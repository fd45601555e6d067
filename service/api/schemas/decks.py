"""What the deck and decklist routes take beside a deck, and what they reply."""

from base64 import b64decode
from typing import Any

from marshmallow import ValidationError, fields, post_load

from service import limits
from service.api.schemas.rules import Rules
from service.api.schemas.shapes import Note, Problem, Reply, by_name, many, moment, one, text, whole
from service.decks.effects_schema import CardEffect
from service.decks.facts_schema import CardFacts
from service.decks.rules_schema import RuleOverrides
from service.decks.schema import VISIBILITIES, InlineDeck, MulliganPlan
from service.fields import Choice, Group, Several, Strict, Text, Whole, nested


class DeckSearch(Strict):
    limit = Whole(1, limits.DECKS_ON_A_PAGE, "Decks on a page. Default: 50.")
    cursor = Text("`next_cursor` of the page before.")
    game = Text("Only this game's decks.")
    q = fields.String(metadata={"description": "Only decks whose name contains this."})
    external_id = Text("Only the deck with this id of yours.")


class DecklistOptions(Strict):
    game = Text("An id from `/v1/games`. Inferred where the format settles it.")
    # The metaclass takes fields off the class, so this does not hide Schema.exclude.
    exclude = Several(Text(), "Cards that are not shuffled, such as an unmarked commander.")  # type: ignore[assignment]


class ImportOptions(DecklistOptions):
    name = Text("Default: the name in the list, or of the uploaded file.")


class MergeRequest(DecklistOptions):
    deck = nested(InlineDeck, "It may be blank.", required=True)
    list = Text("The decklist's text.", limits.BODY_BYTES, required=True)
    list_encoding = Choice(["text", "base64"], "`base64` sends a file's bytes, however it was saved. Default: `text`.")

    @post_load
    def list_as_bytes(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        if data.get("list_encoding") != "base64":
            return {**data, "list": data["list"].encode()}
        try:
            return {**data, "list": b64decode("".join(data["list"].split()), validate=True)}
        except ValueError:
            raise ValidationError("is not base64. Encode the file, or leave out `list_encoding`.", "list") from None


class Conflict(Problem):
    deck_id = text("The deck that has the `external_id`.")


class UnsavedDeck(Reply):
    name = text(allow_none=True)
    game = text(allow_none=True)
    size = whole(allow_none=True)
    cards = by_name(whole())
    groups = by_name(Group())
    list_groups = by_name(many(text()), "The groups as the last list gave them.")
    aliases = by_name(text())
    zones = by_name(by_name(whole()))
    rules = one(RuleOverrides)
    plan = one(MulliganPlan, allow_none=True)
    goals = by_name(text())
    facts = by_name(one(CardFacts), metadata={"title": "OwnFacts"})  # or a generator would call it DeckFacts too
    effects = by_name(one(CardEffect))
    effective_size = whole("The number of shuffled cards.")
    effective_rules = one(Rules)
    warnings = many(Note, "What the game would not allow, and goals or plans that name a missing card.")


class CheckedDeck(UnsavedDeck):
    external_id = text(allow_none=True)
    visibility = Choice(VISIBILITIES, required=True)


class Deck(UnsavedDeck):
    id = text()
    name = text()
    external_id = text("Null for anyone but the owner.", allow_none=True)
    visibility = Choice(VISIBILITIES, required=True)
    version = whole("1 at first, and one more for each write that changes the deck.")
    created_at = moment()
    updated_at = moment()


class DeckPage(Reply):
    items = many(Deck)
    next_cursor = text("Null on the last page.", allow_none=True)


class Decklist(Reply):
    deck = one(UnsavedDeck)
    format = text("The format that was detected.")
    warnings = many(Note, "Every guess made and every line not understood.")


class ImportedDeck(Decklist):
    deck = one(Deck)


class GroupChange(Reply):
    before = whole()
    after = whole()


class Changes(Reply):
    added = by_name(whole(), "Copies gained, by card.")
    removed = by_name(whole(), "Copies lost, by card.")
    ungrouped = many(text(), "New cards that are in no group.")
    groups = by_name(one(GroupChange), "The cards in each group whose size changed.")
    dropped = by_name(many(text()), "Under `effects` and `facts`, the entries that are gone.")
    names = by_name(text(), "The printed name of each id that is mentioned here.")


class MergedList(Decklist):
    deck = one(CheckedDeck)
    changes = one(Changes)


class MergedDeck(MergedList):
    deck = one(Deck)
