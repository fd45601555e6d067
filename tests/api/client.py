"""A test client that fails on any reply outside the contract."""

import json
import re
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache, partialmethod

from flask import Flask
from jsonschema import Draft202012Validator

from service.api.openapi import openapi_json
from service.app import create_app
from service.settings import read_settings
from service.store.migrate import migrate
from tests.servers import environment

DECK = {
    "name": "White control",
    "game": "bss",
    "cards": {"Suppression": 4, "Infinity Shield": 3, "Ember Drake": 4},
    "groups": {"defence": ["Suppression", "Infinity Shield"], "nexus": 8},
}


@cache
def _contract():
    """The document, except that a reply may hold no field that it does not list."""
    document = json.loads(openapi_json())
    for schema in document["components"]["schemas"].values():
        if "properties" in schema:
            schema["additionalProperties"] = False
    return document


def _check(method, path, reply):
    document = _contract()
    for template, operations in document["paths"].items():
        if method.lower() in operations and re.fullmatch(re.sub(r"{\w+}", "[^/]+", template), path.partition("?")[0]):
            promised = operations[method.lower()]["responses"][str(reply.status_code)]
            if "$ref" in promised:
                promised = document["components"]["responses"][promised["$ref"].rpartition("/")[2]]
            if reply.data:
                schema = promised["content"][reply.mimetype]["schema"]
                body = reply.json if reply.is_json else reply.text
                Draft202012Validator({**schema, "components": document["components"]}).validate(body)
            return


@dataclass(frozen=True)
class Client:
    app: Flask
    headers: dict = field(default_factory=dict)

    def call(self, method, path, body=None, headers=None, **options):
        """A dict goes as JSON, with the Content-Type that plain `curl -d` gives it."""
        options.setdefault("content_type", "application/x-www-form-urlencoded")
        options.setdefault("data", json.dumps(body) if isinstance(body, dict) else body)
        reply = self.app.test_client().open(
            path, method=method, headers=self.headers | (headers or {}), buffered=True, **options
        )
        assert reply.status_code != 500
        _check(method, path, reply)
        return reply

    get = partialmethod(call, "GET")
    post = partialmethod(call, "POST")
    put = partialmethod(call, "PUT")
    patch = partialmethod(call, "PATCH")
    delete = partialmethod(call, "DELETE")

    def with_key(self, key):
        return replace(self, headers={"Authorization": f"Bearer {key}"})

    def signed_up(self):
        return self.with_key(self.post("/v1/users", {"name": "test"}).json["api_key"])

    def as_end_user(self, end_user):
        return replace(self, headers=self.headers | {"X-End-User": end_user})

    def save(self, **changes):
        """Save DECK with these changes, and give its path."""
        reply = self.post("/v1/decks", DECK | changes)
        assert reply.status_code == 201, reply.json
        return reply.headers["Location"]


@contextmanager
def start(database_url, **settings):
    settings = read_settings(environment(database_url, **settings))
    migrate(settings.database_url)
    app = create_app(settings)
    yield Client(app)
    app.extensions["deckodds"].database.dispose()


def refused(reply, status, mentions=""):
    """Assert a problem document whose detail holds `mentions`."""
    assert (reply.status_code, reply.mimetype) == (status, "application/problem+json"), reply.text
    assert mentions in reply.json["detail"]
    return reply.json
