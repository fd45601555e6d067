"""Best play on real-sized decks, how near the floor's player comes, and what each reduction saves."""

import time
import tracemalloc

from benchmarks.measure import duration, print_table, times
from service.engine.budget import Budget
from service.engine.compiled import COMPILED
from service.engine.play.search.reductions import REDUCTIONS
from tests.asking import ask
from tests.engine.play.real_sized import CASES, ENGINE_DECK, ENGINE_FIELDS
from tests.engine.play.searching import searched

_MOST_VISITS = 150_000


def _timed(deck, fields):
    """The answer, the best of three CPU times, and the share of the budget."""
    seconds = []
    for _ in range(3):
        budget, start = Budget(), time.process_time()
        answer = ask("combo", deck, budget=budget, **fields)
        seconds.append(time.process_time() - start)
    return answer, min(seconds), budget.spent / budget.work


def _peak_bytes(deck, fields):
    tracemalloc.start()
    ask("combo", deck, **fields)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def _cases():
    rows, quick, gaps = [], 0, []
    for name, (deck, fields, best) in CASES.items():
        answer, seconds, share = _timed(deck, fields)
        assert answer["method"] == "floor" or abs(answer["probability"] - best) < 1e-9, name
        floor = ask("combo", deck, **fields, method="floor")
        gaps.append(100 * (best - floor["probability"]))
        quick += seconds < 0.2
        costs = [duration(seconds), f"{share:.1%}", f"{_peak_bytes(deck, fields) / 1e6:.0f} MB"]
        rows.append([name, f"{best:.1%}", answer["method"], *costs, f"{gaps[-1]:.1f} ± {100 * floor['margin']:.1f}"])
    print_table(["Question", "Best", "Method", "CPU", "Of the budget", "Allocated", "Floor, points short"], rows)
    print(f"\n{quick} of {len(rows)} take under 200 ms.", end=" ")
    print(f"The floor is {sum(gaps) / len(gaps):.2f} points short on average, and {max(gaps):.2f} at worst.")
    answer, seconds, _ = _timed(ENGINE_DECK, ENGINE_FIELDS)
    print(f"A deck with 23 draw and search cards takes {duration(seconds)}: {answer['summary']}\n")


def _reductions():
    """With no mulligans, and only on the smaller questions: the others would take minutes."""
    visits = {name: searched(case.deck, case.fields, REDUCTIONS)[1] for name, case in CASES.items()}
    rows = []
    for reduction in REDUCTIONS:
        others = set(REDUCTIONS) - {reduction}
        ratio, name = max(
            (searched(deck, fields, others)[1] / visits[name], name)
            for name, (deck, fields, _) in CASES.items()
            if visits[name] < _MOST_VISITS
        )
        rows.append([reduction, times(ratio), name])
    print_table(["Without", "Positions visited, at worst", "In"], rows)


def run():
    print(f"The kernel is {'compiled' if COMPILED else 'not compiled'}.\n")
    _cases()
    if COMPILED:
        _reductions()
