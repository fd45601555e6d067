"""Heavy questions do not starve cheap ones."""

import random
from concurrent.futures import ThreadPoolExecutor

from service.engine.budget import HEAVY_WORK
from service.limits import HEAVY_PLACES, THREADS
from tests.live.wire import problem_name
from tests.servers import eventually, serving

CHEAP = "/v1/calculator?size=60&copies=4&draws=7"


def hopeless_question():
    """Thirty counts over tangled unions of cards: beyond any budget."""
    cards, pick = [f"c{number}" for number in range(40)], random.Random(1).sample
    when = " and ".join(f"{' + '.join(pick(cards, 8))} in 2..4" for _ in range(30))
    return {"deck": {"size": 200, "cards": dict.fromkeys(cards, 4)}, "when": when, "draws": 60}


def test_cheap_requests_overtake_more_heavy_ones_than_there_are_threads(sqlite_url):
    crowd = THREADS + 8
    # With this budget the first heavy question runs for minutes, so whatever is answered has overtaken it.
    with ThreadPoolExecutor(crowd) as pool, serving(sqlite_url, workers=1, work_budget=999_999_999) as server:
        key = server.sign_up()
        heavy = [pool.submit(server.call, "POST", "/v1/odds/combo", hopeless_question()) for _ in range(crowd)]
        eventually(lambda: sum(request.done() for request in heavy) >= crowd - HEAVY_PLACES)

        made = server.call("POST", "/v1/decks", {"name": "Cheap", "game": "mtg", "cards": {"a": 4}}, key)
        saved = f"{made.headers['Location']}/odds/at-least?group=a&turn=3"
        assert [server.call("GET", path, key=key).status for path in ("/healthz", "/readyz", CHEAP, saved)] == [200] * 4

        answered = [request.result() for request in heavy if request.done()]
        assert len(answered) < crowd
        assert {(reply.status, problem_name(reply), reply.headers["Retry-After"]) for reply in answered} == {
            (429, "busy", "2")
        }


def test_a_burst_of_forty_moderate_questions_is_answered_by_one_worker(sqlite_url):
    """Each is cut off a little after it has become heavy, so its cost does not depend on the engine's speed."""
    with ThreadPoolExecutor(40) as pool, serving(sqlite_url, workers=1, work_budget=HEAVY_WORK + 10_000) as server:
        replies = pool.map(lambda _: server.call("POST", "/v1/odds/combo", hopeless_question()), range(40))
        assert {problem_name(reply) for reply in replies} == {"too-complex"}
