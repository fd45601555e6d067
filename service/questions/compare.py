"""One question about a deck and about some changed builds of it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import reduce
from operator import or_
from typing import Any, NamedTuple

from marshmallow import ValidationError

from service.decks.building import build_deck
from service.decks.deck import Deck, open_deck
from service.decks.identity import shown_name
from service.decks.patch import patched_deck
from service.decks.schema import InlineDeck
from service.decks.spec import DeckSpec, as_spec
from service.engine import Budget, Solver, costs, solve
from service.engine.chance import Chance, HowFound, Result, least_exact, shown
from service.engine.scenario import Question, Scenario, resolve
from service.messages import Note, Refusal, TooComplex, note, quoted
from service.names import fold
from service.questions.aims import AimsQuestion, Score, goals_as_aims, is_on_curve, keeping_tags, notes_on, score_of
from service.questions.answer import Answer, advising, deck_as_asked, with_defaults
from service.questions.builds import Aim, Scale, with_shares
from service.questions.fact_notes import sentence, some_of
from service.questions.notes import first_of_each, result_notes
from service.questions.shelf import Shelf
from service.questions.turns import curve
from service.questions.wording import circumstances, condition_in_words, moment, one_line, percent

AS_IT_IS = "as it is"
_DECK = InlineDeck()


@dataclass(frozen=True, kw_only=True)
class Variant:
    deck: Mapping[str, Any] | None = None  # a merge patch; or else
    list: str | None = None  # or else
    version: int | None = None
    label: str | None = None


@dataclass(frozen=True, kw_only=True)
class CompareQuestion(AimsQuestion):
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
def compare(deck: Deck, question: CompareQuestion, budget: Budget, shelf: Shelf) -> Comparison:
    through = question.through
    if through is not None and (field := question.first_given(("turn", "draws", "aims"))):
        raise Refusal(f"`through` asks about every turn, so it excludes `{field}`. Drop one.", field)
    if through is not None and question.when is None:
        raise Refusal("`through` needs `when`.", "when")
    labels = [AS_IT_IS, *(each.label or _label(each, number) for number, each in enumerate(question.variants, 1))]
    builds, warnings = [deck], []
    for at, variant in enumerate(question.variants):
        field = "deck" if variant.deck is not None else "list" if variant.list else "version"
        with _blaming(at, labels[at + 1], f".{field}"):
            spec, said = _spec_of(variant, deck, question, shelf, budget)
            builds.append(build_deck(spec, deck.catalogue))
        warnings += [note(each["code"], f"In {quoted(labels[at + 1])}: {each['message']}") for each in said]
    every_card = list({fold(card): card for build in builds for card in build.spec.get("cards", ())}.values())
    question = keeping_tags(question, deck, every_card)
    if not (question.when or question.aims or is_on_curve(deck, question)):
        question = replace(question, aims=goals_as_aims(deck))  # an old version may have had others

    def settled(at: int, asked: CompareQuestion) -> Score:
        with _blaming(at - 1, labels[at]):
            build = deck_as_asked(_listing(builds[at], every_card, budget), asked, budget)
            if asked.when and not asked.aims:
                score = Score([Aim(resolve(build, asked, budget))], "")
                score.scenarios[0].check_deck_lasts(through, "turn" if through is None else "through")
            else:
                score = score_of(build, asked, budget)
            for scenario in score.scenarios:
                scenario.check_can_open(scenario.counts.cards)
            return score

    scores, is_one_chance = [settled(at, question) for at in range(len(builds))], question.when and not question.aims
    if is_one_chance and through is None and len(turns := {score.scenarios[0].turn for score in scores}) > 1:
        scores = [settled(at, replace(question, turn=max(turns))) for at in range(len(builds))]  # their goals differ
    scenarios = [scenario for score in scores for scenario in score.scenarios]

    def weigh(solver: Solver, score: Score, shares: int) -> list[Result]:
        if through is None:
            return [result for _, result in Scale(score.aims, solver).weigh([()], shares=shares)]
        (each,) = score.scenarios
        return solver.results(each, [each.counts.cards], curve(each, through), shares)[0]

    results = solve(scenarios, budget, lambda solver: [weigh(solver, it, shares) for shares, it in with_shares(scores)])
    rows: list[Build | None] = []
    for label, score, own in zip(labels, scores, results, strict=True):
        chances, scenario = _against(own, results[0], budget), score.scenarios[0]
        if through is not None:
            rows.append(Build(label, scenario.deck.size, None, chances))
        else:
            rows.append(chances[0] and Build(label, scenario.deck.size, chances[0], None))
    notes = [notes_on(score, budget) for score in scores]
    lasts = [own[-1].chance and shown(own[-1].chance, budget) for own in results]
    return Comparison(
        summary=sentence(_in_words(scores[0].in_words or _one_chance(scenarios, through), labels, lasts), *scenarios),
        labels=labels,
        rows=rows,
        method=least_exact(each.method for own in results for each in own),
        question=_as_understood(question, scenarios) if is_one_chance else question,
        notes=[*warnings, *_unseen(builds, scores, labels), *first_of_each([*notes, *map(result_notes, results)])],
    )


def _label(variant: Variant, number: int) -> str:
    return f"version {variant.version}" if variant.version else f"variant {number}"


def _spec_of(
    variant: Variant, deck: Deck, question: Question, shelf: Shelf, budget: Budget
) -> tuple[DeckSpec, list[Note]]:
    """With the warnings of a list."""
    budget.spend(costs.checking_a_deck(deck.characters + len(ascii(variant.deck))))
    if variant.version:
        spec = shelf.version(variant.version)
        budget.spend(costs.checking_a_deck(len(ascii(spec))))
        return spec, []
    if variant.list:
        budget.spend(costs.reading_a_list(variant.list.count("\n"), len(variant.list)))
        return shelf.merged(deck.spec, variant.list)
    _check_not_overruled(variant.deck or {}, question)
    return as_spec(_DECK.load(patched_deck(dict(deck.spec), dict(variant.deck or {}), deck.catalogue))), []


def _unseen(builds: Sequence[Deck], scores: Sequence[Score], labels: Sequence[str]) -> list[Note]:
    """A new card that is in none of the question's groups may be meant to be."""
    notes, before = [], builds[0]
    for build, score, label in zip(builds[1:], scores[1:], labels[1:], strict=True):
        deck, spells = score.scenarios[0].deck, {aim.label for aim in score.aims if aim.moment}
        seen = reduce(or_, [piles for each in score.scenarios for piles in each.classes.piles], 0)
        added = [card for card, copies in build.spec.get("cards", {}).items() if copies > _copies(before, card)]
        unseen = [card for card in added if card not in spells and not deck.piles_if_any(card) & seen]
        if unseen:
            names = some_of([quoted(shown_name(deck, card)) for card in unseen])
            message = f"{quoted(label)} adds {names}, which the question takes for any other card."
            notes.append(note("unseen_cards", f"{message} If that is not meant, name it in a group or the condition."))
    return notes


def _copies(deck: Deck, card: str) -> int:
    named = deck.names.get(fold(card))
    return deck.copies(named.piles) if named else 0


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
        within = refusal.field if inside == ".deck" else ""
        field = f"variants.{variant}{inside}.{within}".rstrip(".") if inside else refusal.field
        raise Refusal(f"In {quoted(label)}: {refusal.message}", field) from None


def _check_not_overruled(patch: Mapping[str, Any], question: Question) -> None:
    asked = set(map(fold, [*(question.groups or ()), *(question.goals or ())]))
    for field in ("groups", "goals"):
        changes = patch.get(field)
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


def _one_chance(scenarios: Sequence[Scenario], through: int | None) -> str:
    scenario, shared = scenarios[0], circumstances(scenarios[0])
    when = moment(scenario) if through is None else f"by turn {through}{shared}"
    if any(circumstances(other) != shared for other in scenarios):
        when = f"{when.removesuffix(shared)} (each build by its own rules and plan)"
    return f"the chance of {condition_in_words(scenario)} {when}"


def _in_words(what: str, labels: Sequence[str], chances: Sequence[Chance | None]) -> str:
    best = max(range(1, len(labels)), key=lambda at: chance.probability if (chance := chances[at]) else -1)
    which = "with" if len(labels) == 2 else "with the best variant,"
    return (
        f"T{what[1:]} is {percent(chances[0])} as the deck is, and "
        f"{percent(chances[best])} {which} {one_line(labels[best])}"
    )
