"""Building replies: JSON, problems, and answers in the format that was asked for."""

import json
import re
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from flask import Response, request

from service.api.problems import MEDIA_TYPE, as_problem
from service.render import FORMATS, render

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode
# JSON allows these raw, but a terminal would act on them.
_CONTROLS = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_BY_MEDIA_TYPE = {"application/json": "json"} | {form.media_type: name for name, form in FORMATS.items()}


def as_json(data: Any) -> bytes:
    text = _encode(data)
    if not text.isascii() or "\x7f" in text:
        text = _CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
    return (text + "\n").encode(errors="replace")


def json_reply(data: Any, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(as_json(data), status, headers, content_type="application/json")


def empty_reply(status: int = 204, headers: Mapping[str, str] | None = None) -> Response:
    reply = Response(status=status, headers=headers)
    del reply.headers["Content-Type"]
    return reply


def problem_reply(error: Exception) -> Response:
    problem = as_problem(error)
    return Response(as_json(problem.document()), problem.status, problem.headers, content_type=MEDIA_TYPE)


def answer_reply(answer: Mapping[str, Any], wanted: str | None) -> Response:
    """`wanted` is the `format` parameter. Without it `Accept` decides, and JSON wins a tie."""
    if wanted is None and request.environ.get("HTTP_ACCEPT", "*/*") != "*/*":
        wanted = _BY_MEDIA_TYPE[request.accept_mimetypes.best_match(_BY_MEDIA_TYPE, "application/json")]
    if wanted is None or wanted == "json":
        return json_reply(answer)
    reply = Response(render(answer, wanted), mimetype=FORMATS[wanted].media_type)
    reply.headers["Content-Security-Policy"] = "default-src 'none'; style-src 'unsafe-inline'"
    return reply


def timestamp(moment: datetime) -> str:
    return moment.isoformat(timespec="microseconds") + "Z"
