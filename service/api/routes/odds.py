"""Ask a question of a saved deck, or of one sent with the question."""

from typing import Any

from flask import Blueprint, Response

from service.api.answering import answer_reply
from service.api.auth import Access
from service.api.batch import BATCH
from service.api.caching import cached_answer
from service.api.endpoint import Call, Endpoint, View
from service.api.kinds import KINDS, Kind
from service.api.saved_decks import look_up, sent_deck, to_ask
from service.api.schemas.questions import Formatted
from service.api.shelf import ask
from service.decks.deck import Deck
from service.decks.schema import InlineDeck
from service.fields import fits_a_query, nested
from service.store.decks import SavedDeck

blueprint = Blueprint("odds", __name__, url_prefix="/v1")

_FORMAT = Formatted()


def _add_routes(kind: Kind) -> None:
    def get_saved(call: Call, deck_id: str) -> Response:
        saved = look_up(call, deck_id)
        return cached_answer(call, saved, lambda: reply(call, to_ask(call, saved), call.query, saved))

    def ask_saved(call: Call, deck_id: str) -> Response:
        saved = look_up(call, deck_id)
        return reply(call, to_ask(call, saved), call.body, saved)

    def ask_inline(call: Call) -> Response:
        return reply(call, sent_deck(call, call.body.pop("deck")), call.body)

    def reply(call: Call, deck: Deck, fields: dict[str, Any], saved: SavedDeck | None = None) -> Response:
        return answer_reply(ask(call, kind, deck, fields, saved), call.format)

    def add(method: str, path: str, verb: str, view: View, about: str, example: Any, **takes: Any) -> None:
        def examples() -> dict[str, Any]:
            reply = kind.example_reply()
            return {"body" if "body" in takes else "query": example, "reply": reply}

        view.__doc__ = f"{kind.about}\n\n{about}"
        access: Access = "open" if view is ask_inline else "optional"
        route = Endpoint(
            blueprint, method, path, verb + kind.title, access, 200, kind.answer, examples=examples, **takes
        )
        route(view)

    question = type(kind.question)
    inline = type(f"Inline{kind.title}Question", (question,), {"deck": nested(InlineDeck, required=True)})()
    saved = f"/decks/<deck_id>/odds/{kind.name}"
    needs_post = any(field.required and not fits_a_query(field) for field in kind.question.fields.values())
    if not (needs_post or kind.uses_the_shelf):
        query = type(f"{kind.title}Query", (Formatted, question), {})()
        about = "About a saved deck. A list repeats its field."
        add("GET", saved, "get", get_saved, about, kind.example, query=query, etag="answer")
    add("POST", saved, "ask", ask_saved, "About a saved deck.", kind.example, query=_FORMAT, body=kind.question)
    about, example = "About a deck sent with the question. Saves nothing.", {"deck": kind.example_deck, **kind.example}
    add("POST", f"/odds/{kind.name}", "askInline", ask_inline, about, example, query=_FORMAT, body=inline)


for _kind in (*KINDS.values(), BATCH):
    _add_routes(_kind)
