"""A released request keeps its figures. A reply may gain fields and notes, and its wording may change."""

import gzip
import json
import re
from pathlib import Path

import pytest

from tests.api.client import start

RECORDED = {
    file.name: [json.loads(line) for line in gzip.decompress(file.read_bytes()).splitlines()]
    for file in sorted(Path(__file__).parent.glob("replies-*.jsonl.gz"))
}
PROSE = {"detail", "errors", "summary", "message", "revision", "evidence", "not_modelled", "unconfirmed"}
FIGURE = re.compile(r"\d+/\d+|\d+\.\d%|\b0\.\d{6,}")


def upgraded(path, body):
    """The request after the steps of CHANGELOG.md."""
    body = body and json.loads(json.dumps(body))
    for question in [body, *body.get("questions", ())] if isinstance(body, dict) else ():
        kind = question.get("kind") or path.partition("?")[0].rpartition("/")[2]
        if kind == "advice":
            question["card_cost"] = 0
        if kind == "best-split" and "slots" in question:
            question["max"] = dict.fromkeys(question.get("vary", ()), question["slots"]) | question.get("max", {})
    return body


def as_released(now, then):
    """`now` without what a later release may add or reword."""
    if isinstance(then, dict) and isinstance(now, dict):
        kept = {name: then[name] if name in PROSE else as_released(now[name], then[name]) for name in then}
        if "notes" in then:
            kept["notes"] = [note for note in then["notes"] if note["code"] in [each["code"] for each in now["notes"]]]
        return kept
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return list(map(as_released, now, then))
    return now


@pytest.mark.parametrize("recorded", RECORDED.values(), ids=RECORDED)
def test_released_requests_get_the_same_figures(tmp_path, recorded):
    with start(f"sqlite:///{tmp_path}/db") as client:
        for method, path, body, status, then in recorded:
            reply = client.call(method, path, upgraded(path, body))
            assert reply.status_code == status, (path, body, reply.text)
            if reply.json:
                assert as_released(reply.json, then) == then, (path, body)
            else:
                figures = iter(FIGURE.findall(reply.text))  # each in its turn, with any new ones between
                assert all(figure in figures for figure in FIGURE.findall(then)), (path, body, then, reply.text)
