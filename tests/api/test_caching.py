"""An ETag changes whenever its reply may, and only shareable replies are shared."""

import pytest

from service.api import caching
from service.engine.budget import Budget
from tests.api.client import refused

ODDS = "/odds/turns?when=nexus&through=2"


def etag(client, path, **headers):
    return client.get(path, headers=headers).headers["ETag"]


def test_a_304_computes_nothing(me, monkeypatch):
    path = me.save() + ODDS
    first = me.get(path)
    monkeypatch.delattr(Budget, "spend")
    again = me.get(path, headers={"If-None-Match": first.headers["ETag"]})
    assert again.status_code == 304
    assert all(again.headers[name] == first.headers[name] for name in ("ETag", "Cache-Control", "Vary"))


def test_an_answers_etag_changes_with_all_that_the_answer_depends_on(me, configured, monkeypatch):
    deck = me.save()
    path = deck + ODDS
    assert etag(me, path) == etag(configured(), path, **me.headers)
    tags = [etag(me, path), etag(me, path + "0"), etag(me, path + "&format=csv"), etag(me, path, Accept="text/csv")]
    tags += [etag(me, path.replace("?", ".svg?")), etag(configured(work_budget=99_999), path, **me.headers)]
    me.patch(deck, {"groups": {"nexus": 9}})
    tags.append(etag(me, path))
    monkeypatch.setattr(caching, "release", lambda: "later")
    tags.append(etag(me, path))
    assert len(set(tags)) == len(tags)


def test_a_tag_does_not_open_a_deck_that_has_turned_private(me, anyone):
    deck = me.save(visibility="public")
    tag = etag(anyone, deck + ODDS)
    me.patch(deck, {"visibility": "private"})
    refused(anyone.get(deck + ODDS, headers={"If-None-Match": tag}), 401)


@pytest.mark.parametrize("ending", ["", "/export", ODDS])
def test_shared_caches_may_keep_only_what_anyone_may_see(me, anyone, ending):
    public, private = me.save(visibility="public") + ending, me.save() + ending
    assert anyone.get(public).headers["Cache-Control"] == "public, max-age=60"
    for reply in (me.get(public), me.get(private), anyone.get(private)):
        assert reply.headers["Cache-Control"] == "private, no-cache"
        assert {"Authorization", "X-End-User"} <= set(reply.vary)


@pytest.mark.parametrize("as_proxied", ['"{}-zstd"', '"{}-gzip"', 'W/"{}"', '"other", "{}-br"'])
def test_a_tag_that_a_compressing_proxy_changed_still_names_its_version(me, as_proxied):
    deck = me.save()
    tags = {path: as_proxied.format(etag(me, path).strip('"')) for path in (deck, deck + ODDS)}
    assert [me.get(path, headers={"If-None-Match": tag}).status_code for path, tag in tags.items()] == [304, 304]
    assert [me.patch(deck, {"name": "New"}, {"If-Match": tags[deck]}).status_code for _ in range(2)] == [200, 412]


@pytest.mark.parametrize("sent", ['""', 'W/""', "", '"', ", ,", '"-"', "W/"])
def test_an_empty_or_broken_tag_names_no_version(me, sent):
    deck = me.save()
    assert [me.get(path, headers={"If-None-Match": sent}).status_code for path in (deck, deck + ODDS)] == [200, 200]
    assert [me.patch(deck, {}, {name: sent}).status_code for name in ("If-Match", "If-None-Match")] == [412, 200]


def test_the_calculators_answers_may_be_kept_by_anyone(anyone):
    for path in ("/v1/calculator?size=60&copies=4&draws=7", "/v1/gacha?rate=0.5&pulls=3"):
        again = anyone.get(path, headers={"If-None-Match": etag(anyone, path)})
        assert (again.status_code, again.headers["Cache-Control"]) == (304, "public, max-age=60")


def test_an_upgrade_refreshes_a_read_but_fails_no_write(me, monkeypatch):
    deck = me.save(game=None, size=40)
    tag = etag(me, deck)
    monkeypatch.setattr(caching, "release", lambda: "later")
    assert me.get(deck, headers={"If-None-Match": tag}).status_code == 200
    assert me.patch(deck, {}, {"If-Match": tag}).status_code == 200


def test_a_public_decks_owner_and_a_stranger_get_different_tags_for_their_different_replies(me, anyone):
    deck = me.save(visibility="public", external_id="mine")
    assert me.get(deck, headers={"If-None-Match": etag(anyone, deck)}).json["external_id"] == "mine"
    assert anyone.get(deck, headers={"If-None-Match": etag(me, deck)}).json["external_id"] is None


def test_only_a_whole_tag_names_a_version(me):
    deck = me.save(game=None, size=40)
    for tag in ('"1.0"', '"1"', etag(me, deck).rpartition(".")[0] + '"'):
        refused(me.patch(deck, {"name": "New"}, {"If-Match": tag}), 412)


def test_a_paths_ending_gives_the_format(me):
    path = me.save() + ODDS
    for form in ("text", "markdown", "csv", "svg"):
        assert me.get(path.replace("?", f".{form}?")).text == me.get(f"{path}&format={form}").text
    refused(me.get(path.replace("?", ".svg?format=csv&")), 422, "format")
