"""The OpenAPI document, from the routes' declarations and the schemas."""

import json
import re
from copy import deepcopy
from importlib.metadata import version
from typing import Any

import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema, fields

from service.api.batch import RESULTS
from service.api.endpoint import ENDPOINTS, Endpoint
from service.api.kinds import KINDS
from service.api.problems import MEDIA_TYPE, TYPES
from service.api.schemas import answers, shapes
from service.api.schemas.decks import Conflict
from service.api.schemas.questions import Labelled
from service.api.schemas.shapes import Reply, constant
from service.decks.rules_schema import ByGoingOverrides
from service.fields import fits_a_query, reference
from service.render import FORMATS

_ABOUT = """\
Exact draw odds for trading-card decks, mulligans included.

A body is read as JSON whatever its `Content-Type`; decklists are the exception. Every error is a problem
document whose `detail` names the cause and the fix. Unknown fields and query parameters are refused.
Replies may gain fields, and their codes may gain values. Every reply has an `X-Request-Id`.

An answer can also come as text, Markdown, CSV or SVG. A generated client should ask for those by the path's ending,
as in `/turns.svg`: those operations end in `AsText`, and give a string. With openapi-fetch, keep the types of
`?format=` out of a JSON answer's with
`createClient<paths, "application/json" | "application/problem+json">()`."""

_TEXT = {"schema": {"type": "string"}}
_HEADERS = {
    "X-End-User": "Your own id for one of your users. Each value, and no value, is a separate space of decks.",
    "If-Match": "Go ahead only if the deck still has this ETag.",
    "If-None-Match": "Go ahead only if the deck no longer has this ETag. A GET gives 304 if its reply still has it.",
    "Idempotency-Key": "A repeat within 24 hours, in the same space, gives the first reply and makes nothing new.",
}
_IN_PATHS = {
    "deck_id": "The `id` of a saved deck.",
    "end_user_id": "The value that you send as `X-End-User`, percent-encoded.",
    "external_id": "Your own id for the deck, percent-encoded.",
    "version": "A `version` of the deck.",
    "link_id": "The `id` of a link.",
    "game_id": "An id from `/v1/games`.",
    "key_id": "An `id` from `/v1/me/keys`, not the key itself.",
}


def openapi_json() -> str:
    return json.dumps(_document(), ensure_ascii=False)


def openapi_yaml() -> str:
    return yaml.safe_dump(json.loads(openapi_json()), sort_keys=False, allow_unicode=True, width=120)


def as_template(route: str) -> str:
    """A route's pattern as OpenAPI spells it."""
    return re.sub(r"<(?:[^<>]+:)?(\w+)>", r"{\1}", route)


def _document() -> dict[str, Any]:
    plugin = MarshmallowPlugin()
    spec = APISpec("deckodds", version("deckodds"), "3.1.0", [plugin], info={"description": _ABOUT})
    converter = plugin.converter
    assert converter is not None
    converter.add_attribute_function(_given_schema)  # type: ignore[no-untyped-call]
    spec.components.security_scheme(
        "key", {"type": "http", "scheme": "bearer", "description": "From `POST /v1/users`."}
    )
    for name, about in _HEADERS.items():
        spec.components.parameter(name, "header", {"name": name, "description": about, **_TEXT})
    for status in sorted({status for status, _ in TYPES.values()} - {405, 500}):
        spec.components.response(f"Problem{status}", _problem(status))
    spec.components.schema("ByGoingOverrides", schema=ByGoingOverrides)
    _add_batch_unions(spec)

    for endpoint, description in ENDPOINTS:
        path = as_template(f"{endpoint.blueprint.url_prefix}{endpoint.path}")
        spec.path(path, operations={endpoint.method.lower(): _operation(endpoint, path, description, converter)})
    for path, name, about in (
        ("/healthz", "checkHealth", "The process is up"),
        ("/readyz", "checkReady", "The database answers"),
    ):
        replies: dict[str, Any] = {"200": {"description": about, "content": {"application/json": {"schema": Health}}}}
        replies |= {"503": "Problem503"} if path == "/readyz" else {}
        spec.path(
            path, operations={"get": {"operationId": name, "summary": about, "tags": ["health"], "responses": replies}}
        )

    document = spec.to_dict()
    # Examples and not an enum, since more types may come.
    document["components"]["schemas"]["Problem"]["properties"]["type"]["examples"] = [
        f"urn:deckodds:problem:{name}" for name in TYPES
    ]
    for key, name in converter.refs.items():
        if issubclass(key[0], Reply):  # replies may grow
            document["components"]["schemas"][name].pop("additionalProperties", None)
    return document


class Health(Reply):
    status = constant("ok")


def _given_schema(self: Any, field: fields.Field[Any], ret: dict[str, Any], **_: Any) -> dict[str, Any]:
    """Let a field that takes several shapes spell out its own schema."""
    if "schema" in field.metadata:
        about = {"description": ret["description"]} if "description" in ret else {}
        ret.clear()
        return {**about, **field.metadata["schema"]}
    return {}


def _problem(status: int) -> dict[str, Any]:
    cases = {name: title for name, (code, title) in TYPES.items() if code == status}
    reply = {
        "description": " ".join(f"{title} (`{name}`)." for name, title in cases.items()),
        "content": {MEDIA_TYPE: {"schema": Conflict if status == 409 else shapes.Problem}},
    }
    wait = {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}}
    return {**reply, "headers": wait} if status in (429, 503) else reply


def _add_batch_unions(spec: APISpec) -> None:
    """What a batch takes and gives, and what a report holds, as unions that a client can tell apart by `kind`."""
    items: dict[str, type[Schema]] = {
        name: type(f"{kind.title}BatchItem", (Labelled, type(kind.question)), {"kind": constant(name)})
        for name, kind in KINDS.items()
    }
    for schema in (*items.values(), *RESULTS.values()):
        spec.components.schema(schema.__name__, schema=schema)
    for union, members in (("BatchItem", items), ("BatchResult", RESULTS), ("ReportSection", answers.SECTIONS)):
        mapping = {kind: reference(schema.__name__)["$ref"] for kind, schema in members.items()}
        choices = [{"$ref": target} for target in mapping.values()]
        spec.components.schema(union, {"oneOf": choices, "discriminator": {"propertyName": "kind", "mapping": mapping}})


def _operation(endpoint: Endpoint, path: str, description: str, converter: Any) -> dict[str, Any]:
    summary, _, details = description.partition("\n\n")
    examples = endpoint.examples()
    keyed: list[dict[str, list[str]]] = [{"key": []}]
    operation = {
        "operationId": endpoint.operation_id,
        "summary": summary,
        "description": " ".join(details.split()),
        "tags": [endpoint.blueprint.name],
        "security": [{}, *keyed] if endpoint.access in ("open", "optional") else keyed,
        "parameters": _parameters(endpoint, path, examples.get("query", {}), converter),
        "requestBody": _request_body(endpoint, examples.get("body")),
        "responses": _responses(endpoint, path, examples.get("reply")),
    }
    return {name: value for name, value in operation.items() if value}


def _parameters(endpoint: Endpoint, path: str, example: dict[str, Any], converter: Any) -> list[Any]:
    parameters: list[Any] = [
        {"name": name, "in": "path", "required": True, "description": _IN_PATHS.get(name, ""), **_TEXT}
        for name in re.findall(r"{(\w+)}", path)
    ]
    if "{version}" in path:
        parameters[-1]["schema"] = {"type": "integer", "minimum": 1}
    if path.endswith("{format}"):
        parameters[-1] |= {"description": "What comes back.", "schema": {"type": "string", "enum": list(FORMATS)}}
    for name, field in endpoint.query.fields.items():
        if fits_a_query(field):
            schema = converter.field2property(field)
            if "oneOf" in schema:  # in a query, one value and a list of one look the same
                schema |= schema.pop("oneOf")[-1]
            about = {"description": schema.pop("description")} if "description" in schema else {}
            if name == "format":
                about["description"] += " A client that expects JSON here should use the `AsText` operation instead."
            shown = {"example": example[name]} if name in example else {}
            parameters.append(
                {"name": name, "in": "query", "required": field.required, **about, "schema": schema, **shown}
            )
    parameters.sort(key=lambda parameter: not parameter["required"])
    if endpoint.access in ("optional", "space"):
        parameters.append("X-End-User")
    if endpoint.etag and endpoint.status != 201:
        parameters += ["If-Match", "If-None-Match"] if endpoint.etag == "deck" else ["If-None-Match"]
    if endpoint.idempotent:
        parameters.append("Idempotency-Key")
    return parameters


def _request_body(endpoint: Endpoint, example: Any) -> dict[str, Any] | None:
    if endpoint.body_is == "decklist":
        file = {"type": "string", "format": "binary"}
        form = {"type": "object", "properties": {"file": file}, "required": ["file"]}
        content = {"text/plain": {**_TEXT, "example": example}, "multipart/form-data": {"schema": form}}
        content["application/octet-stream"] = {"schema": file}
        return {"required": True, "content": content}
    if endpoint.body is None:
        return None
    media_types = ["application/json", *(["application/merge-patch+json"] if endpoint.body_is == "patch" else [])]
    return {
        "required": endpoint.body_is == "patch" or any(field.required for field in endpoint.body.fields.values()),
        "content": {name: {"schema": type(endpoint.body), "example": example} for name in media_types},
    }


def _responses(endpoint: Endpoint, path: str, example: Any) -> dict[str, Any]:
    success: dict[str, Any] = {"description": {200: "OK", 201: "Created", 204: "Done"}[endpoint.status]}
    if isinstance(endpoint.reply, tuple):
        any_json = {"schema": {"type": "object"}}
        success["content"] = {name: any_json if name.endswith("json") else dict(_TEXT) for name in endpoint.reply}
    elif endpoint.reply:
        success["content"] = {
            "application/json": {"schema": endpoint.reply, **({"example": example} if example else {})}
        }
        if "format" in endpoint.query.fields:
            success["content"] |= {form.media_type: dict(_TEXT) for form in FORMATS.values()}
    if endpoint.etag and endpoint.reply:
        success["headers"] = {"ETag": _TEXT, **({"Location": _TEXT} if endpoint.status == 201 else {})}

    errors = {400, 414, 422, 429, 431, *endpoint.errors}
    errors |= {413} if endpoint.body or endpoint.body_is == "decklist" else set()
    errors |= {401, 503} if endpoint.access != "open" else set()
    errors |= {404} if "{" in path else set()
    errors |= {412} if endpoint.etag == "deck" and endpoint.status != 201 else set()
    created = {}
    if endpoint.may_create:
        created["201"] = {**deepcopy(success), "description": "Created", "headers": {"ETag": _TEXT, "Location": _TEXT}}
    unchanged = {"304": {"description": "Unchanged"}} if endpoint.etag and endpoint.method == "GET" else {}
    return {
        str(endpoint.status): success,
        **created,
        **unchanged,
        **{str(status): f"Problem{status}" for status in sorted(errors)},
    }
