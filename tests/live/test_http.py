"""Requests that Flask's test client cannot send: chunked, malformed, oversized and stalled."""

import json
import re
from contextlib import ExitStack
from http.client import HTTPConnection

import pytest

from service.limits import BODY_BYTES, THREADS
from tests.live.wire import connect, problem_name, read_reply, send_raw
from tests.servers import eventually, serving

POST = b"POST /v1/decklists HTTP/1.1\r\nHost: test\r\n"
CHUNKED = POST + b"Transfer-Encoding: chunked\r\n\r\n"
GET = b"GET /v1/games HTTP/1.1\r\nHost: test\r\n"

UNREADABLE = {
    "a chunk size that is no number": CHUNKED + b"zz\r\n4 Bolt\r\n0\r\n\r\n",
    "a chunk longer than it says": CHUNKED + b"3\r\n4 Bolt\r\n0\r\n\r\n",
    "a chunk cut short": CHUNKED + b"ff\r\n4 Bolt",
    "no last chunk": CHUNKED + b"6\r\n4 Bolt\r\n",
    "a bad trailer": CHUNKED + b"6\r\n4 Bolt\r\n0\r\nno colon\r\n\r\n",
    "a body shorter than its length": POST + b"Content-Length: 100\r\n\r\n4 Bolt\n",
    "a length that is no number": POST + b"Content-Length: many\r\n\r\n",
    "a length and chunks": POST + b"Content-Length: 5\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n",
    "an unknown transfer coding": POST + b"Transfer-Encoding: rot13\r\n\r\n",
    "a space in the URL": b"GET /v1/decks?q=a b HTTP/1.1\r\nHost: test\r\n\r\n",
    "a header without a colon": GET + b"nonsense\r\n\r\n",
    "NUL in a header": GET + b"X-End-User: a\x00b\r\n\r\n",
    "no HTTP at all": b"hello\r\n\r\n",
}


def padded_deck(size):
    """The deck comes last, so a body that was silently truncated cannot pass."""
    return json.dumps({"name": "Padded", "size": 40}).encode().rjust(size)


def in_chunks(body):
    return (body[at : at + 10_000] for at in range(0, len(body), 10_000))


@pytest.mark.parametrize("send", [bytes, in_chunks])
def test_a_body_at_the_limit_is_read_whole(server, send):
    reply = server.call("POST", "/v1/decks", send(padded_deck(BODY_BYTES)), server.sign_up())
    assert (reply.status, reply.body["name"]) == (201, "Padded")


@pytest.mark.parametrize("send", [bytes, in_chunks])
@pytest.mark.parametrize("size", [BODY_BYTES + 1, 12 * BODY_BYTES])
@pytest.mark.parametrize("path", ["/v1/decks", "/v1/decks/import"])
def test_a_body_over_the_limit_gets_413_even_if_the_client_sends_it_all_first(server, send, size, path):
    reply = server.call("POST", path, send(padded_deck(size)), server.sign_up())
    assert (reply.status, problem_name(reply)) == (413, "too-large")


@pytest.mark.parametrize("request_bytes", UNREADABLE.values(), ids=UNREADABLE)
def test_broken_http_gets_a_400_problem(server, request_bytes):
    reply = send_raw(server, request_bytes)
    assert (reply.status, problem_name(reply)) == (400, "unreadable")


@pytest.mark.parametrize("length", [8200, 500_000])
def test_an_over_long_url_gets_a_414_problem(server, length):
    reply = server.call("GET", f"/v1/decks?q={'a' * length}")
    assert (reply.status, problem_name(reply)) == (414, "url-too-long")


def test_the_longest_condition_fits_in_a_url(server):
    key = server.sign_up()
    path = server.call("POST", "/v1/decks", {"name": "Coin", "size": 2, "cards": {"a": 1}}, key).headers["Location"]
    assert server.call("GET", f"{path}/odds/combo?draws=1&when={'a':+>4000}", key=key).body["fraction"] == "1/2"


@pytest.mark.parametrize("headers", [{"X-Long": "a" * 8200}, {f"X-{n}": "a" for n in range(101)}], ids=["long", "many"])
def test_over_large_headers_get_a_431_problem(server, headers):
    reply = server.call("GET", "/v1/games", headers=headers)
    assert (reply.status, problem_name(reply)) == (431, "headers-too-large")


def test_a_header_cannot_move_the_routes(server):
    assert server.call("GET", "/v1/games/bss", headers={"SCRIPT_NAME": "/v1"}).status == 200


@pytest.mark.parametrize("name", ["X_End_User", "x-end_user", "X-EndUser", "If_Match", "Idempotency_Key"])
def test_a_misspelt_header_that_would_change_the_meaning_is_refused(server, name):
    reply = server.call("GET", "/v1/decks", key=server.sign_up(), headers={name: "ann"})
    assert (reply.status, problem_name(reply)) == (422, "invalid")


def test_any_other_header_with_an_underscore_is_dropped(server):
    reply = server.call("GET", "/v1/games/bss", headers={"X_Request_Id": "forged", "Script_Name": "/v1"})
    assert reply.status == 200
    assert reply.headers["X-Request-Id"] != "forged"


def test_a_connection_serves_on_after_a_body_that_was_not_read(server):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=30)
    statuses = []
    for request in [("POST", "/v1/decks", b"{}" * 1000), ("POST", "/v1/decklists", b"4 Bolt"), ("GET", "/healthz")]:
        connection.request(*request)
        reply = connection.getresponse()
        reply.read()
        statuses.append(reply.status)
    connection.close()
    assert statuses == [401, 200, 200]


def test_silent_connections_take_no_threads(sqlite_url):
    # With a thread each for five seconds, these would outlast the 30 s that `call` waits.
    with serving(sqlite_url, workers=1) as server, ExitStack() as stack:
        for _ in range(8 * THREADS):
            stack.enter_context(connect(server))
        assert server.call("GET", "/healthz").status == 200


def test_clients_that_stall_in_mid_request_give_their_threads_back(sqlite_url):
    with serving(sqlite_url, workers=1, shorter="service.worker.SILENCE_SECONDS") as server, ExitStack() as stack:
        in_head, in_body = stack.enter_context(connect(server)), stack.enter_context(connect(server))
        in_head.sendall(GET)
        in_body.sendall(POST + b"Content-Length: 100\r\n\r\n4 Bolt\n")
        assert problem_name(read_reply(in_body)) == "unreadable"
        assert in_head.recv(1) == b""
        assert {entry["level"] for entry in server.log_entries()} == {"info"}


def test_a_client_that_never_reads_its_reply_gives_its_thread_back(sqlite_url):
    def is_dropped():
        try:
            client.send(b" ")
        except ConnectionError:
            return True

    with serving(sqlite_url, workers=1, shorter="service.worker.SILENCE_SECONDS") as server, connect(server) as client:
        (script,) = re.findall(r'src="(/[^"]*bundle[^"]*)"', server.call("GET", "/docs").body)
        client.sendall(f"GET {script} HTTP/1.1\r\nHost: test\r\n\r\n".encode() * 30)  # more than any buffer holds
        assert eventually(is_dropped)
