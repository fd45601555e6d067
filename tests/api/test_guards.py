"""Rate limits and CORS, in one process."""

import pytest

from tests.api.client import refused
from tests.servers import eventually


def from_address(address):
    return {"environ_base": {"REMOTE_ADDR": address}}


def statuses(client, count, **options):
    return [client.get("/v1/games/bss", **options).status_code for _ in range(count)]


def test_each_key_and_each_anonymous_address_has_its_own_limit(configured, me):
    anyone = configured(rate_limit="2/hour")
    assert statuses(anyone, 3) == [200, 200, 429]
    assert statuses(anyone, 3, headers=me.headers) == [200, 200, 429]
    assert statuses(anyone, 1, **from_address("192.0.2.1")) == [200]
    reply = anyone.get("/v1/games")
    refused(reply, 429, "2 per 1 hour")
    assert 3500 < int(reply.headers["Retry-After"]) <= 3600
    assert anyone.get("/healthz").status_code == 200


def test_a_limit_lifts_when_its_window_ends(configured):
    anyone = configured(rate_limit="1/second")
    eventually(lambda: statuses(anyone, 1) == [429])
    eventually(lambda: statuses(anyone, 1) == [200])


@pytest.mark.parametrize("trusted", ["", "198.51.100.0/24"])
def test_made_up_keys_and_forwarded_addresses_do_not_buy_more_requests(configured, trusted):
    anyone = configured(rate_limit="2/hour", trusted_proxies=trusted)
    tricks = [{"Authorization": f"Bearer dko_{n}", "X-Forwarded-For": f"192.0.2.{n}"} for n in range(3)]
    assert [anyone.get("/v1/decks", headers=headers).status_code for headers in tricks] == [401, 401, 429]


@pytest.mark.parametrize("origin", [None, "https://decks.example", "https://other.example"])
@pytest.mark.parametrize("path", ["/v1/games", "/v1/nothing", "/openapi.json"])
def test_with_even_one_cors_origin_every_reply_varies_by_origin(configured, path, origin):
    anyone = configured(cors_origins="https://decks.example")
    assert "Origin" in anyone.unchecked("GET", path, headers={"Origin": origin} if origin else {}).vary


def test_sign_up_has_a_tighter_limit_that_a_key_does_not_lift(configured):
    me = configured(rate_limit="100/hour", signup_rate_limit="1/hour").signed_up()
    refused(me.post("/v1/users", {"name": "again"}), 429, "sign-ups")
    assert me.get("/v1/me").status_code == 200


@pytest.mark.parametrize(
    ("setting", "origin", "allowed"),
    [
        ("", "https://decks.example", False),
        ("https://decks.example", "https://decks.example", True),
        ("https://decks.example", "https://decksxexample", False),
        ("https://decks.example", "https://decks.example.org", False),
        ("*", "https://decks.example", True),
    ],
)
def test_only_listed_origins_may_call_from_a_browser(configured, setting, origin, allowed):
    anyone = configured(cors_origins=setting)
    asks = {"Access-Control-Request-Method": "PATCH", "Access-Control-Request-Headers": "authorization,if-match"}
    preflight = anyone.unchecked("OPTIONS", "/v1/decks/x", headers={"Origin": origin, **asks}).headers
    error = anyone.get("/v1/decks", headers={"Origin": origin}).headers
    assert ("Access-Control-Allow-Origin" in preflight) == ("Access-Control-Allow-Origin" in error) == allowed
    if allowed:
        assert "if-match" in preflight["Access-Control-Allow-Headers"]
        assert "ETag" in error["Access-Control-Expose-Headers"]


@pytest.mark.parametrize(
    ("trusted", "headers", "requests", "warnings"),
    [
        ("", {"X-Forwarded-For": "192.0.2.1"}, 2, 1),
        ("127.0.0.1", {"X-Real-IP": "192.0.2.1"}, 1, 1),
        ("", {}, 4, 1),
        ("", {}, 2, 0),
        ("127.0.0.1", {"X-Forwarded-For": "192.0.2.1"}, 4, 0),
    ],
    ids=["not listed", "another header", "no header, at the limit", "no proxy", "listed"],
)
def test_a_proxy_whose_clients_share_a_limit_is_logged_once(configured, caplog, trusted, headers, requests, warnings):
    statuses(configured(rate_limit="2/hour", trusted_proxies=trusted), requests, headers=headers)
    assert len([line for line in caplog.messages if "127.0.0.1 share one rate limit" in line]) == warnings


def test_without_a_token_metrics_stay_on_a_server_that_only_its_own_machine_reaches(anyone):
    assert anyone.unchecked("GET", "/metrics").status_code == 200
    on_every_address = {"environ_overrides": {"SERVER_NAME": "0.0.0.0"}}
    refused(anyone.unchecked("GET", "/metrics", **on_every_address), 403, "DECKODDS_METRICS_TOKEN")
    refused(anyone.unchecked("GET", "/metrics", headers={"X-Forwarded-For": "192.0.2.1"}), 403)


def test_with_a_token_metrics_need_it(configured):
    anyone = configured(metrics_token="0123456789abcdef")
    for client in (anyone, anyone.signed_up(), anyone.with_key("é")):
        refused(client.unchecked("GET", "/metrics"), 401, "DECKODDS_METRICS_TOKEN")
    proxied = {"X-Forwarded-For": "192.0.2.1"}
    assert anyone.with_key("0123456789abcdef").unchecked("GET", "/metrics", headers=proxied).status_code == 200
