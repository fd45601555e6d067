"""Metrics and logs of a server with several workers."""

import os
import re
import shutil
import signal
from datetime import datetime

from prometheus_client.parser import text_string_to_metric_families

from tests.servers import eventually, serving

ROUTE = "/v1/games/<game_id>"


def total(server, name, **labels):
    families = text_string_to_metric_families(server.call("GET", "/metrics").body)
    samples = [sample for family in families for sample in family.samples if sample.name == name]
    return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())


def worker_ids(server):
    return [int(pid) for pid in re.findall(r"Booting worker with pid: (\d+)", server.log.read_text())]


def test_metrics_add_up_across_workers_and_outlive_one_and_a_lost_folder_fails_no_request(sqlite_url):
    with serving(sqlite_url, workers=2) as server:
        first, second = eventually(lambda: len(worker_ids(server)) == 2 and worker_ids(server))
        for paused, requests in ((first, 5), (second, 7)):  # so that the other must answer
            os.kill(paused, signal.SIGSTOP)
            assert [server.call("GET", "/v1/games/bss").status for _ in range(requests)] == [200] * requests
            os.kill(paused, signal.SIGCONT)
        server.call("GET", "/v1/games/nothing")
        assert total(server, "deckodds_requests_total", route=ROUTE, status="200") == 12
        assert total(server, "deckodds_request_seconds_count", route=ROUTE) == 13

        os.kill(first, signal.SIGKILL)
        eventually(lambda: len(worker_ids(server)) == 3)
        os.kill(second, signal.SIGSTOP)
        assert server.call("GET", "/v1/games/bss").status == 200
        assert total(server, "deckodds_requests_total", route=ROUTE) == 14
        assert total(server, "deckodds_request_seconds_bucket", route=ROUTE, le="+Inf") == 14
        assert total(server, "deckodds_request_seconds_sum", route=ROUTE) > 0

        (folder,) = server.log.parent.glob("deckodds-metrics-*")
        shutil.rmtree(folder)  # as a cleaner of temporary files would
        assert server.call("GET", "/v1/games").status == 200
        for worker in worker_ids(server)[1:]:  # a new worker cannot make its files
            os.kill(worker, signal.SIGKILL)
        eventually(lambda: len(worker_ids(server)) == 5)
        assert [server.call("GET", path).status for path in ("/v1/games", "/metrics")] == [200, 200]
        assert "temporary folder is gone" in server.log.read_text()


def test_a_request_is_logged_as_json_under_the_id_in_its_reply(server):
    user = server.call("POST", "/v1/users", {"name": "Logged"}).body
    replies = [
        server.call("GET", "/v1/me", key=user["api_key"]),
        server.call("GET", "/v1/me", headers={"X-Request-Id": "from-the-proxy"}),
        server.call("GET", f"/{'a' * 9000}"),
    ]
    by_id = {entry.get("request_id"): entry for entry in server.log_entries()}
    own, passed_on, broken = (by_id[reply.headers["X-Request-Id"]] for reply in replies)
    assert (
        own.items() >= {"level": "info", "method": "GET", "route": "/v1/me", "status": 200, "user": user["id"]}.items()
    )
    assert datetime.fromisoformat(own["time"]).tzinfo
    assert (passed_on["request_id"], passed_on["status"], passed_on["user"]) == ("from-the-proxy", 401, None)
    assert broken["status"] == 414


def test_no_key_reaches_the_log_or_the_metrics_wherever_a_client_puts_it(server):
    key = server.sign_up()
    second = server.call("POST", "/v1/me/keys", {"name": key}, key).body["api_key"]
    for path in ("/v1/me", f"/v1/me?api_key={key}", f"/v1/decks/{key}", f"/{key}", f"/{key * 200}"):
        server.call("GET", path, key=key, headers={"X-Request-Id": key[:64], "X-End-User": key, "User-Agent": key})
    server.call("GET", "/v1/me", headers={"Authorization": key})
    server.call("GET", "/v1/me", headers={f"Authorization Bearer {key}": "no colon came first"})
    server.call(key, "/v1/me")
    assert server.log_entries()
    shown = (server.log.read_text() + server.call("GET", "/metrics").body).lower()
    assert key[4:24] not in shown
    assert second[4:24] not in shown
