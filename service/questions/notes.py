"""Notes that stop a right number from being misread."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress

from service.conditions.grammar import name_as_written
from service.conditions.tree import And, AtLeast, Condition, Distinct, Or, Tree, due, parts_of
from service.decks.piles import members
from service.engine import PLANS, Budget, Solver, costs, solve
from service.engine.chance import Figure, Result, shown
from service.engine.scenario import (
    NO_MULLIGAN,
    ByTurn,
    Classes,
    Estimate,
    Fixed,
    IfNeeded,
    KnownHand,
    Moment,
    Never,
    Scenario,
    union_of,
)
from service.messages import Note, TooComplex, note, plural, quoted
from service.questions.fact_notes import fact_notes
from service.questions.leaning import impossible
from service.questions.playing import floor_notes, play_notes
from service.questions.printings import printing_notes

_UNCONFIRMED = {"first_turn_draws": "The first turn's draw", "must_open_by": "How a hand gets its opener"}


def question_notes(scenario: Scenario, budget: Budget) -> list[Note]:
    """Notes about the question itself, whatever its answer."""
    policy, notes = scenario.policy, fact_notes(scenario) + printing_notes(scenario) + play_notes(scenario, budget)
    if len(scenario.when.tests) > 1 and (shared := PLANS.get(_shared_card, budget, scenario.when, scenario.classes)):
        notes.append(note("shared_card", shared))
    if scenario.mana and _costs_apart(scenario, budget):
        notes.append(
            note(
                "castables_apart",
                "Some costs are tested alone, so two may lean on the same lands, played in different orders. To pay "
                "for two spells in one turn, write their costs as one. Those in one `and`, on different turns, are "
                "paid in one line of play.",
            )
        )
    if policy.limit and not isinstance(policy, Fixed) and scenario.when.met_by_empty_hand:
        notes.append(
            note(
                "playing_for_it",
                "An empty hand would meet this condition, and the player mulligans to meet it. If it is a "
                "bad outcome, ask for its opposite and read `complement`.",
            )
        )
    if isinstance(policy, Estimate):
        notes.append(
            note(
                "estimate",
                "The estimate is the pencil-and-paper figure of published tables. The policies if_needed and "
                "optimal give what the rules really do.",
            )
        )
    if isinstance(policy, Never) and scenario.question.max_mulligans:
        notes.append(note("no_policy", "`max_mulligans` does nothing without `mulligan` or `keep`."))
    notes += [
        note("unmentioned", f"The question does not mention {quoted(varied.name)}, so its copies change nothing.")
        for varied in scenario.counts.varied
        if varied.at == scenario.counts.giver == len(scenario.classes.piles) and scenario.counts.growth is None
    ]
    if isinstance(scenario.timing, ByTurn):
        notes += _rule_notes(scenario, scenario.timing)
    return notes


def _costs_apart(scenario: Scenario, budget: Budget) -> bool:
    asked = [Moment(each, scenario.turn) for each in (scenario.when, scenario.given) if each]
    several = sum(len(each.castables) for each, _ in asked) > 1
    return several and sum(len(scenario.with_lines(each, budget).condition.lines) for each in asked) > 1


def first_of_each(notes: Iterable[list[Note]]) -> list[Note]:
    """For an answer in several parts: of each code, the notes of the first part that has it."""
    kept: list[Note] = []
    for some in notes:
        kept += [new for new in some if all(new["code"] != old["code"] for old in kept)]
    return kept


def _rule_notes(scenario: Scenario, timing: ByTurn) -> Iterator[Note]:
    deck, rules, held = scenario.deck, scenario.deck.rules, scenario.counts.held
    if isinstance(timing.start, KnownHand):
        if sum(held) != (usual := timing.dealt + rules.mulligan.keep_draws):
            yield note(
                "hand_size",
                f"`hand` is read as the whole hand at turn 0. It has {plural(sum(held), 'card')}, where a player "
                f"who keeps has {usual}; give any that are missing as `other`.",
            )
        if rules.must_open and not scenario.count(rules.must_open, held):
            mended = "been redrawn" if rules.must_open_by == "redraw" else "had one swapped in"
            yield note("illegal_hand", f"A hand without {quoted(' or '.join(rules.must_open))} would have {mended}.")
    if deck.game:
        for rule in deck.game.unconfirmed:
            if rule in _UNCONFIRMED and deck.spec.get("rules", {}).get(rule) is None:
                yield note(
                    "unconfirmed_rule",
                    f"{_UNCONFIRMED[rule]} in {deck.game.name} is not confirmed by a rulebook. "
                    f"`rules.{rule}` overrides it.",
                )


def chance_notes(scenario: Scenario, results: Mapping[int, Result], budget: Budget) -> list[Note]:
    """Notes about the chances, by turn, of the deck as it stands."""
    notes = impossible(scenario, _why_impossible(scenario, max(results))) if all_impossible(results.values()) else []

    def keeping(solver: Solver, keeper: Scenario) -> Iterator[tuple[str, Result, Result]]:
        for turn in sorted(results, reverse=True):
            ((kept,),) = solver.results(keeper, [scenario.counts.cards], [Moment(scenario.when, turn)])
            yield f"At turn {turn}", kept, results[turn]

    return notes + worse_than_never(scenario, results.values(), keeping, budget) + result_notes(results.values())


def result_notes(results: Collection[Result]) -> list[Note]:
    return given_notes(results) + floor_notes(result.chance for result in results)


def all_impossible(results: Iterable[Result]) -> bool:
    """Games in which something never happened do not show that it cannot."""
    chances = [result.chance for result in results if result.chance]
    return bool(chances) and not any(chance.value or chance.games or chance.method == "floor" for chance in chances)


def given_notes(results: Iterable[Result]) -> list[Note]:
    premise = next((result.given for result in results if not result.chance), None)
    return [note("given_impossible", f"A null stands where {why_no_chance(premise)}")] if premise else []


def close_call(results: Iterable[Result]) -> list[Note]:
    """For an answer that picks one of several chances."""
    message = "This was picked by simulated chances, so a neighbour within the margin may be the right one."
    return [note("close_call", message)] if any(each.chance and each.chance.games for each in results) else []


def why_no_chance(premise: Figure) -> str:
    """Ends a sentence, and adds what to do."""
    if premise.games:
        return f"`given` held in none of {premise.games:,} games. It may be too rare to simulate: try `method=exact`."
    return "`given` cannot hold. Loosen it."


def worse_than_never(
    scenario: Scenario,
    results: Iterable[Result],
    keeping: Callable[[Solver, Scenario], Iterable[tuple[str, Result, Result]]],
    budget: Budget,
) -> list[Note]:
    """`keeping` gives each case in words, its result with no mulligan, and its result as asked."""
    if not isinstance(scenario.policy, IfNeeded) or any(each.method == "floor" for each in results):
        return []  # two floors would say little about which policy is better
    keeper = scenario.under(NO_MULLIGAN)

    def first_better(solver: Solver) -> list[Note]:
        for where, kept, asked in keeping(solver, keeper):
            if kept.chance and kept.chance.beats(asked.value):
                message = (
                    f"{where}, never taking a mulligan does better: {shown(kept.chance, solver.budget).percent}. The "
                    "keep rule sends back hands that later draws would mend. Loosen `keep`, or ask for `optimal`."
                )
                return [note("worse_than_never", message)]
        return []

    with suppress(TooComplex), budget.share(budget.left / 2) as part:
        return solve([keeper], part, first_better, games=False)
    return []


def _why_impossible(scenario: Scenario, turn: int) -> str:
    (cards, hand, *_), required = scenario.counts, list(_required(scenario.when.tree))
    for test in required:
        counts = [cards[at] for at in members(union_of(test.names, scenario.classes.of_name))]
        there = len(counts) - counts.count(0) if test.measure == "different" else sum(counts)
        if there < test.count:
            what = f"different {_spelled(test)}" if test.measure == "different" else f"of {_spelled(test)}"
            left = " left" if scenario.question.removed else ""
            return f"The question needs {test.count} {what}, but the deck has {there}{left}."
    if scenario.plays:
        return "No way to play the cards meets every part of the question in time."
    held = 0 if scenario.tests_face_down else sum(hand)
    for test in required:
        seen = held + scenario.unknown_by(due(test.by, turn))
        if test.zone == "held" and test.count > seen:
            return f"The question needs {test.count} of {_spelled(test)}, but looks at {plural(seen, 'card')}."
    if scenario.when.castables:
        return "No way to play the lands and ramp pays in time while the rest of the question is met."
    return "No cards that can come up in time meet every part of the question."


def _required(tree: Tree) -> Iterator[AtLeast]:
    if isinstance(tree, AtLeast) and tree.names:
        yield tree
    elif isinstance(tree, And | Distinct):
        for part in parts_of(tree):
            yield from _required(part)


def _spelled(test: AtLeast) -> str:
    return " + ".join(map(name_as_written, test.names))


def _shared_card(budget: Budget, when: Condition, classes: Classes) -> str | None:
    """Say so if one card can count towards two parts of an `and`."""
    clashes: list[tuple[AtLeast, AtLeast]] = []

    def wanted(tree: Tree) -> dict[int, AtLeast]:
        """By a mask of its classes."""
        if isinstance(tree, AtLeast):
            counts_cards = tree.count and (tree.measure, tree.zone) == ("cards", "held")
            return {union_of(tree.names, classes.of_name): tree} if counts_cards else {}
        found: dict[int, AtLeast] = {}
        for part in parts_of(tree) if isinstance(tree, And | Or | Distinct) else ():
            new = wanted(part)
            budget.spend(costs.comparing_tests(len(new), len(found)))
            if isinstance(tree, And) and not clashes:
                # One group inside the other, as in `white >= 2 and lands >= 3`, is meant to share.
                clashes.extend(
                    (test, rival)
                    for cards, test in found.items()
                    for rival_cards, rival in new.items()
                    if cards & rival_cards not in (0, cards, rival_cards)
                )
            found |= new
        return found

    wanted(when.tree)
    if not clashes:
        return None
    first, second = map(_spelled, clashes[0])
    return (
        f"One card can count as both {first} and {second}. If each needs a card of its own, "
        f"write distinct({', '.join(map(_as_slot, clashes[0]))})."
    )


def _as_slot(test: AtLeast) -> str:
    return f"{test.count} " * (test.count > 1) + _spelled(test) + f" by {test.by}" * (test.by is not None)
