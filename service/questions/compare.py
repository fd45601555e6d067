"""One question about a deck and about some changed builds of it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from marshmallow import ValidationError

from service.decks.building import build_deck
from service.decks.deck import Deck, open_deck
from service.decks.patch import patched_deck
from service.decks.schema import InlineDeck
from service.decks.spec import as_spec
from service.engine import Budget, Solver, costs, solve
from service.engine.chance import Chance, HowFound, Result, least_exact, shown
from service.engine.scenario import Question, Scenario, resolve
from service.messages import Refusal, TooComplex, quoted
from service.names import fold
from service.questions.answer import Answer, advising, deck_as_asked, with_defaults
from service.questions.builds import with_shares
from service.questions.fact_notes import sentence
from service.questions.notes import first_of_each, question_notes, result_notes
from service.questions.turns import curve
from service.questions.wording import circumstances, condition_in_words, moment, one_line, percent

AS_IT_IS = "as it is"
_DECK = InlineDeck()


@dataclass(frozen=True, kw_only=True)
class Variant:
    deck: Mapping[str, Any]  # a merge patch
    label: str | None = None


@dataclass(frozen=True, kw_only=True)
class CompareQuestion(Question):
    variants: Sequence[Variant]
    through: int | None = None


class Compared(NamedTuple):
    turn: int
    chance: Chance
    difference: float | None  # None if the deck as it is has no such chance


class Build(NamedTuple):
    label: str
    size: int
    at_the_turn: Compared | None  # or else, with `through`:
    turns: Sequence[Compared | None] | None


@dataclass(frozen=True, kw_only=True)
class Comparison(Answer):
    kind = "compare"
    question: CompareQuestion
    labels: Sequence[str]
    rows: Sequence[Build | None]
    method: HowFound


@advising("Compare fewer `variants` or turns, name fewer groups, or ask without `mulligan`.")
def compare(deck: Deck, question: CompareQuestion, budget: Budget) -> Comparison:
    through = question.through
    if through is not None and (field := question.first_given(("turn", "draws"))):
        raise Refusal(f"`through` asks about every turn, so it excludes `{field}`. Drop one.", field)
    labels = [AS_IT_IS, *(each.label or f"variant {number}" for number, each in enumerate(question.variants, 1))]
    builds = [deck]
    for at, variant in enumerate(question.variants):
        with _blaming(at, labels[at + 1], ".deck"):
            budget.spend(costs.checking_a_deck(deck.characters + len(ascii(variant.deck))))
            _check_not_overruled(variant, question)
            spec = as_spec(_DECK.load(patched_deck(dict(deck.spec), dict(variant.deck), deck.catalogue)))
            builds.append(build_deck(spec, deck.catalogue))
    every_card = list({fold(card): card for build in builds for card in build.spec.get("cards", ())}.values())

    def settled(at: int, asked: CompareQuestion) -> Scenario:
        with _blaming(at - 1, labels[at]):
            scenario = resolve(deck_as_asked(_listing(builds[at], every_card, budget), asked, budget), asked, budget)
            scenario.check_deck_lasts(through, "turn" if through is None else "through")
            scenario.check_can_open(scenario.counts.cards)
            return scenario

    scenarios = [settled(at, question) for at in range(len(builds))]
    if through is None and len(turns := {scenario.turn for scenario in scenarios}) > 1:  # their goals' deadlines differ
        scenarios = [settled(at, replace(question, turn=max(turns))) for at in range(len(builds))]

    def every_build(solver: Solver) -> list[list[Result]]:
        return [
            solver.results(each, [each.counts.cards], None if through is None else curve(each, through), shares)[0]
            for shares, each in with_shares(scenarios)
        ]

    results = solve(scenarios, budget, every_build)
    rows: list[Build | None] = []
    for label, scenario, own in zip(labels, scenarios, results, strict=True):
        chances = _against(own, results[0], budget)
        if through is not None:
            rows.append(Build(label, scenario.deck.size, None, chances))
        else:
            rows.append(chances[0] and Build(label, scenario.deck.size, chances[0], None))
    notes = [question_notes(scenario, budget) for scenario in scenarios]
    lasts = [own[-1].chance and shown(own[-1].chance, budget) for own in results]
    return Comparison(
        summary=sentence(_in_words(scenarios, through, labels, lasts), *scenarios),
        labels=labels,
        rows=rows,
        method=least_exact(each.method for own in results for each in own),
        question=_as_understood(question, scenarios),
        notes=first_of_each([*notes, *map(result_notes, results)]),
    )


@contextmanager
def _blaming(variant: int, label: str, inside: str = "") -> Iterator[None]:
    """Points an error to the variant that it is about. The deck as it is has the number -1."""
    try:
        yield
    except ValidationError as error:
        raise ValidationError({f"variants.{variant}{inside}": error.messages}) from None
    except Refusal as refusal:
        if variant < 0 or isinstance(refusal, TooComplex):
            raise
        field = f"variants.{variant}{inside}.{refusal.field}".rstrip(".") if inside else refusal.field
        raise Refusal(f"In {quoted(label)}: {refusal.message}", field) from None


def _check_not_overruled(variant: Variant, question: Question) -> None:
    asked = set(map(fold, [*(question.groups or ()), *(question.goals or ())]))
    for field in ("groups", "goals"):
        changes = variant.deck.get(field)
        for name in changes if isinstance(changes, dict) else ():
            if fold(name) in asked:
                raise Refusal(f"The question defines {quoted(name)} for every build, so this changes nothing.", field)


def _listing(deck: Deck, cards: Sequence[str], budget: Budget) -> Deck:
    """A card that only another build plays has 0 copies here, and is no typo."""
    absent = {card: 0 for card in cards if deck.look_up(card) is None}
    if not absent:
        return deck
    budget.spend(costs.rebuilding_a_deck(deck.characters + len(ascii(absent))))
    return open_deck({**deck.spec, "cards": deck.spec.get("cards", {}) | absent}, deck.catalogue)


def _against(own: Sequence[Result], first: Sequence[Result], budget: Budget) -> list[Compared | None]:
    return [
        result.chance
        and Compared(turn, shown(result.chance, budget), float(result.value - base.value) if base.chance else None)
        for turn, (result, base) in enumerate(zip(own, first, strict=True))
    ]


def _as_understood(question: CompareQuestion, scenarios: Sequence[Scenario]) -> CompareQuestion:
    """A default that differs between the builds, such as their own `plan`, stays unsaid."""
    first, *others = [vars(with_defaults(question, scenario)) for scenario in scenarios]
    differing = {name for name in first if any(each[name] != first[name] for each in others)}
    unsaid = {name: getattr(question, name) for name in (*differing, *(("keep", "prefer") if differing else ()))}
    return with_defaults(question, scenarios[0], **unsaid, **({} if question.through is None else {"turn": None}))


def _in_words(
    scenarios: Sequence[Scenario], through: int | None, labels: Sequence[str], chances: Sequence[Chance | None]
) -> str:
    scenario, shared = scenarios[0], circumstances(scenarios[0])
    when = moment(scenario) if through is None else f"by turn {through}{shared}"
    if any(circumstances(other) != shared for other in scenarios):
        when = f"{when.removesuffix(shared)} (each build by its own rules and plan)"
    best = max(range(1, len(labels)), key=lambda at: chance.probability if (chance := chances[at]) else -1)
    which = "with" if len(labels) == 2 else "with the best variant,"
    return (
        f"The chance of {condition_in_words(scenario)} {when} is {percent(chances[0])} as the deck is, and "
        f"{percent(chances[best])} {which} {one_line(labels[best])}"
    )
