"""The kernel as a program: compiled or not, beside other threads, and at the ends of its room."""

import json
import subprocess
import sys
import threading
import time

import pytest

from service.engine.budget import Budget
from service.engine.play.rules.program import Program
from service.engine.play.search.reductions import REDUCTIONS
from service.engine.play.search.search import Search
from service.messages import TooComplex
from tests.asking import ask
from tests.engine.play.real_sized import CASES, ENGINE_DECK, ENGINE_FIELDS
from tests.engine.play.searching import ample, game_and_cards, needs_compiled
from tests.reference.random_games import random_game

# Answers questions in a process that passes over the compiled modules, as if there had been no compiler.
UNCOMPILED = """
import json, sys
from importlib import machinery
from pathlib import Path
import service

for folder in (Path(service.__path__[0]) / "engine").glob("**/"):
    sys.path_importer_cache[str(folder)] = machinery.FileFinder(str(folder), (machinery.SourceFileLoader, [".py"]))
from service.engine.compiled import COMPILED
from service.engine.play.search import memo, search
from service.messages import Refusal
from tests.asking import ask

assert not COMPILED and search.__file__.endswith(".py")
memo.MOST_SLOTS = int(sys.argv[1])

def answer(deck, fields):
    try:
        return ask("combo", deck, **fields)
    except Refusal as refusal:
        return refusal.message

print(json.dumps([answer(*question) for question in json.load(sys.stdin)]))
"""


def uncompiled(questions, memo_slots=2**21):
    command = [sys.executable, "-c", UNCOMPILED, str(memo_slots)]
    return json.loads(subprocess.check_output(command, input=json.dumps(questions), text=True))


@needs_compiled
def test_the_source_gives_the_same_answers_as_the_compiled_kernel(rng):
    games = [random_game(rng.random(), 8) for _ in range(40)]
    questions = [(game.deck, game.fields) for game in games] + [CASES["a dig for a Supporter"][:2]]
    for (deck, fields), answer in zip(questions, uncompiled(questions), strict=True):
        assert answer["probability"] == pytest.approx(ask("combo", deck, **fields)["probability"], abs=1e-14)


def test_without_a_compiler_a_refusal_says_so_and_a_large_deck_still_gets_a_floor():
    refusal, floor = uncompiled([(ENGINE_DECK, ENGINE_FIELDS | {"method": "float"}), (ENGINE_DECK, ENGINE_FIELDS)])
    assert "not compiled" in refusal
    assert floor["method"] == "floor"
    assert floor["probability"] > floor["without_play"]["probability"] + 0.1


def test_a_full_memo_costs_only_time():
    case = CASES["a draw that may cost the hand"]
    (answer,) = uncompiled([case[:2]], memo_slots=512)
    assert (answer["method"], answer["probability"]) == ("float", pytest.approx(case.best, abs=1e-9))


def test_a_long_search_lets_other_threads_run():
    game, cards, dealt = game_and_cards(ENGINE_DECK, ENGINE_FIELDS)
    budget, nothing, turns, done = Budget(100_000), [0] * len(cards), [], threading.Event()
    search = Search(Program(game, budget), budget, REDUCTIONS)

    def other():
        while not done.is_set():
            turns.append(budget.spent)
            time.sleep(0.0001)

    interval, thread = sys.getswitchinterval(), threading.Thread(target=other)
    sys.setswitchinterval(100)  # so that Python never takes the lock away
    try:
        thread.start()
        with pytest.raises(TooComplex):
            search.from_start(nothing, cards, nothing, dealt, False)
    finally:
        done.set()
        sys.setswitchinterval(interval)
        thread.join()
    assert any(10_000 < spent < 90_000 for spent in turns)


def test_a_chain_of_plays_too_long_to_search_is_refused_and_still_has_a_floor():
    deck = {
        "size": 3000,
        "cards": {"a": 1, "draw": 2999},
        "rules": {"hand": 1},
        "effects": {"draw": {"steps": [{"draw": 1}]}},
    }
    with pytest.raises(TooComplex, match='"draw"'):
        ask("combo", deck, when="a", play="optimal", method="float")
    assert ask("combo", deck, when="a", play="optimal")["method"] == "floor"


def test_a_draw_of_more_cards_than_are_dealt_at_once():
    deck = {"size": 200, "cards": {"a": 3, "draw": 1}, "rules": {"hand": 1, "first_turn_draws": 0}}
    deck["effects"] = {"draw": {"steps": [{"draw": 100}]}}
    answer = ask("combo", deck, when="a >= 3", hand={"draw": 1}, play="optimal", budget=ample())
    assert answer["probability"] == pytest.approx(100 * 99 * 98 / (199 * 198 * 197), abs=1e-12)
