"""What the kinds that vary a deck's counts share: table, copies and best-split."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from service.engine import costs
from service.engine.chance import Result
from service.engine.play.solver import solver_for
from service.engine.scenario import Moment, Scenario
from service.engine.scenario.position import Unplayable
from service.engine.scenario.question import Question
from service.engine.solve import Solver
from service.messages import Note, listing, note, quoted
from service.questions.answer import least_exact
from service.questions.fetch_lands import come_or_gone, with_lands_settled
from service.questions.notes import all_impossible, compares_with_never, question_notes, result_notes, worse_than_never
from service.questions.wording import cards_in_words, each_of

Copies = tuple[int, ...]  # of each varied name
SIMPLER = "name fewer groups, or ask without `mulligan`."
_GROUPS_SHOWN = 5


@dataclass(frozen=True, kw_only=True)
class SweepQuestion(Question):
    vary: Sequence[str] | None = None
    trade: str | None = None


def with_each(solver: Solver, candidates: Sequence[Copies]) -> list[Result]:
    """Refuses counts that make no deck."""
    by_piles: dict[int, list[Copies]] = {}
    for copies in candidates:
        by_piles.setdefault(come_or_gone(solver.scenario, copies), []).append(copies)
    shared: list[Copies] = []
    found: dict[Copies, Result] = {}
    for piles, some in by_piles.items():
        own = solver_with(solver, piles, len(by_piles))
        if own is solver:
            shared += some
        else:
            found |= _results(own, some)
            solver.method = least_exact([solver.method, own.method])
    found |= _results(solver, shared) if shared else {}
    return [found[copies] for copies in candidates]


def solver_with(solver: Solver, piles: int, shares: int = 1) -> Solver:
    """For a deck in which these piles have come or gone."""
    scenario = with_lands_settled(solver.scenario, piles, solver.budget)
    if scenario is solver.scenario:
        return solver
    return solver_for(scenario, solver.attempt, solver.budget, solver.shares * shares)


def _results(solver: Solver, candidates: Sequence[Copies]) -> dict[Copies, Result]:
    scenario = solver.scenario
    decks = [scenario.position.with_copies(copies) for copies in candidates]
    results = solver.results([Moment(scenario.when, scenario.turn)], decks)
    return {copies: result for copies, (result,) in zip(candidates, results, strict=True)}


def playable(solver: Solver, candidates: Iterable[Copies], at_once: int = 256) -> Iterator[tuple[Copies, Result]]:
    """Passes over counts that make no deck. They are counted so many at a time, as they are asked for."""
    scenario = solver.scenario

    def decks() -> Iterator[Copies]:
        for copies in candidates:
            solver.budget.spend(costs.listing_a_split(len(copies)))
            with suppress(Unplayable):
                scenario.check_can_open(scenario.position.with_copies(copies))
                yield copies

    waiting = decks()
    # A simulation shares out all the work at once.
    while some := list(islice(waiting, None if solver.plays_games else at_once)):
        yield from zip(some, with_each(solver, some), strict=True)


def sweep_notes(solver: Solver, results: Mapping[Copies, Result]) -> list[Note]:
    scenario = solver.scenario
    notes = question_notes(scenario, solver.budget) + _resized_groups(scenario, results)
    notes += result_notes(results.values())
    if all_impossible(results.values()):
        these = "With these numbers of copies, the" if scenario.position.varied else "The"
        notes.append(note("impossible", f"{these} condition cannot be met in time."))
    if compares_with_never(solver) and scenario.position.varied:
        names = [varied.name for varied in scenario.position.varied]
        for copies, kept in playable(solver.never_mulliganing(), results):
            if kept.chance and kept.value > results[copies].value:
                where = f"With {cards_in_words(dict(zip(names, copies, strict=True)))}"
                return [*notes, worse_than_never(where, kept.chance, solver.budget)]
    return notes


def _resized_groups(scenario: Scenario, tried: Collection[Copies]) -> list[Note]:
    """`vary=white` alone makes a deck with more lands, which is seldom what was meant."""
    deck, varied, trade = scenario.deck, scenario.position.varied, scenario.position.trade
    if not varied:
        return []
    groups: dict[str, int] = {}
    for name in scenario.classes.of_name:
        spelled = deck.find(name, "when").spelling if isinstance(name, str) else name.text
        groups[spelled] = groups.get(spelled, 0) | deck.piles_of(name, "when")
    groups |= {named.spelling: named.piles for named in deck.names.values() if named.kind == "group"}
    may_tag_lands = deck.spec.get("facts") or (deck.spec.get("cards") and deck.game and deck.game.catalogue == "mtg")
    if may_tag_lands and (lands := deck.facts.tags.get("land")) and lands not in groups.values():
        groups.setdefault("lands", lands)
    swept = [each.piles for each in (*varied, *([trade] if trade else ()))]
    shares_slots = not isinstance(scenario.question, SweepQuestion)

    def changes(piles: int, copies: Copies) -> bool:
        more = [count - each.copies for each, count in zip(varied, copies, strict=True)]
        inside = [count for each, count in zip(swept, [*more, -sum(more)], strict=False) if each & piles]
        return sum(inside) != 0 or any(each & piles not in (0, each) for each in swept)

    def is_resized(piles: int) -> bool:
        if shares_slots:
            return any(changes(piles, copies) for copies in tried)
        return bool(piles & sum(swept)) and not (trade and piles & sum(swept) == sum(swept))

    resized = [quoted(name) for name, piles in groups.items() if piles not in swept and is_resized(piles)]
    if not resized:
        return []
    advice = "" if trade or shares_slots else " To keep it as it is, name in `trade` the cards that make way."
    names = each_of([quoted(each.name) for each in varied])
    return [
        note("resizes_group", f"Varying {names} also changes the size of {listing(resized[:_GROUPS_SHOWN])}.{advice}")
    ]
