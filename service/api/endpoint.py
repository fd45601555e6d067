"""Declares a route. One declaration both checks the request and documents it, so the two cannot drift."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from flask import Blueprint, Response, request
from marshmallow import Schema

from service.api.auth import Access, admit
from service.api.call import Call as Call
from service.api.replies import problem_reply
from service.api.request_input import check_path, read_body, read_json, read_query
from service.api.resources import resources
from service.api.saved_decks import look_up
from service.fields import Strict
from service.render import FORMATS

NO_QUERY = Strict()

View = Callable[..., Response]


@dataclass(frozen=True)
class Endpoint:
    """Use as a decorator on a view that takes a `Call` and the path's variables.

    A route with `<deck_id>` is also served under `external/<external_id>`, by the same view. A PUT is not, since
    there it may create the deck, and so needs a declaration of its own.
    """

    blueprint: Blueprint
    method: str
    path: str
    operation_id: str
    access: Access
    status: int = 200
    reply: type[Schema] | tuple[str, ...] | None = None  # a schema, or the media types of a reply that has none
    query: Schema = NO_QUERY
    body: Schema | None = None
    # A patch is left to the view to check, and a decklist is raw bytes.
    body_is: Literal["checked", "patch", "decklist"] = "checked"
    errors: tuple[int, ...] = ()  # beyond those that follow from the rest
    etag: Literal["deck", "answer"] | None = None
    may_create: bool = False  # and then gives 201
    idempotent: bool = False  # takes an Idempotency-Key
    examples: Callable[[], Mapping[str, Any]] = field(default=dict)  # "query", "body" and "reply"
    finds_deck_id: bool = False  # from the path's `external_id`

    def __call__(self, view: View) -> View:
        has_twin = "<deck_id>" in self.path and self.method != "PUT"
        for route in (self, self._by_external_id()) if has_twin else (self,):
            route._add(view)
            if "format" in route.query.fields:
                route._as_text()._add(view)
        return view

    def _add(self, view: View) -> None:
        def handle(format: str | None = None, **variables: str) -> Response:
            call = None
            try:
                call = self._admit(format, variables.get("deck_id"))
                self._read(call, variables)
                if self.finds_deck_id:
                    call.deck = look_up(call, external_id=variables.pop("external_id"))
                    variables["deck_id"] = call.deck.id
                return view(call, **variables)
            except Exception as error:
                # Here rather than in Flask's handler, so that the failed work is freed before the lane is.
                return problem_reply(error)
            finally:
                if call:
                    call.finish()

        ENDPOINTS.append((self, inspect.getdoc(view) or ""))
        self.blueprint.add_url_rule(self.path, self.operation_id, handle, methods=[self.method])

    def _by_external_id(self) -> "Endpoint":
        return replace(
            self,
            path=self.path.replace("<deck_id>", "external/<encoded:external_id>"),
            operation_id=f"{self.operation_id}ByExternalId",
            access="space",
            finds_deck_id=True,
            examples=lambda: {**self.examples(), "reply": None},
        )

    def _as_text(self) -> "Endpoint":
        """The same route with the format as its file ending, since a generated client reads a route in one way."""
        return replace(
            self,
            path=f"{self.path}.<any({', '.join(FORMATS)}):format>",
            operation_id=f"{self.operation_id}AsText",
            reply=tuple(form.media_type for form in FORMATS.values()),
            query=type(self.query)(exclude=["format"]),
            examples=lambda: {**self.examples(), "reply": None},
        )

    @cached_property
    def _needs_a_query(self) -> bool:
        return any(field.required for field in self.query.fields.values())

    def _admit(self, format: str | None, deck_id: str | None) -> Call:
        shared, environ = resources(), request.environ
        caller, deck = admit(environ, self.access, shared, deck_id)
        environ["deckodds.user"] = caller and caller.user_id  # for the log
        return Call(shared, caller, deck, format=format)

    def _read(self, call: Call, variables: Mapping[str, str]) -> None:
        for text in variables.values():
            check_path(text)
        if (query_string := request.query_string) or self._needs_a_query:
            call.query = read_query(query_string, self.query)
            call.format = call.query.pop("format", call.format)
        if self.body or self.body_is == "decklist":
            call.raw_body = read_body(request)
            call.will_handle(len(call.raw_body))
        if self.body:
            body = read_json(call.raw_body)
            call.body = self.body.load(body) if self.body_is == "checked" else body


# Every declared route with its description, for the OpenAPI document.
ENDPOINTS: list[tuple[Endpoint, str]] = []
