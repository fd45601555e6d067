"""A deck's score: the weighted mean of the chances of some aims, of its goals, or of its spells on curve."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from service.conditions.grammar import name_as_written
from service.decks.deck import Deck, how_to_get_facts
from service.decks.facts import tag_named
from service.decks.plan import usual_plan
from service.decks.references import Renaming
from service.engine import Budget
from service.engine.scenario import NO_SWEEP, POLICY_FIELDS, Question, Scenario, Sweep, resolve
from service.messages import Note, Refusal, plural
from service.names import fold
from service.questions.builds import Aim, scenarios_of
from service.questions.fact_notes import fact_notes
from service.questions.notes import first_of_each, question_notes
from service.questions.spells import curve_of, spells_of
from service.questions.table import Column, column_as_question, labelled
from service.questions.wording import circumstances, condition_in_words, in_brackets, moment

_NOT_FOR_A_CURVE = ("given", "draws", "turn", "zone", "hand", "removed", "play", "known_effects", "effects")


@dataclass(frozen=True, kw_only=True)
class AskedAim(Column):
    weight: float = 1


@dataclass(frozen=True, kw_only=True)
class AimsQuestion(Question):
    aims: Sequence[AskedAim] | None = None


A = TypeVar("A", bound=AimsQuestion)
Q = TypeVar("Q", bound=Question)


class Score(NamedTuple):
    aims: Sequence[Aim]
    in_words: str

    @property
    def scenarios(self) -> list[Scenario]:
        return scenarios_of(self.aims)


def is_on_curve(deck: Deck, question: AimsQuestion) -> bool:
    """A Magic deck whose cards are not known may still have goals."""
    is_magic = deck.game.catalogue == "mtg" if deck.game else "land" in deck.facts.tags
    return is_magic and not (question.aims or question.when or (deck.spec.get("goals") and not spells_of(deck)))


def score_of(deck: Deck, question: AimsQuestion, budget: Budget, sweep: Sweep = NO_SWEEP) -> Score:
    if is_on_curve(deck, question):
        return _on_curve(deck, question, budget, sweep)
    wanted = question.aims or ([AskedAim()] if question.when else goals_as_aims(deck))
    if question.when is None and any(aim.when is None for aim in wanted):
        raise Refusal("Each of `aims` needs a `when`, unless the question has one.", "aims")
    only_fixed = any(each.given is not None for each in (question, *wanted))
    scenarios = [
        resolve(deck, column_as_question(question, aim), budget, sweep=sweep, only_fixed=only_fixed) for aim in wanted
    ]
    for scenario in scenarios:
        scenario.check_deck_lasts()
    columns, shared = labelled(wanted, scenarios, with_condition=True)
    aims = [
        Aim(scenario, Fraction(str(aim.weight)), None, column.label or "")
        for aim, column, scenario in zip(wanted, columns, scenarios, strict=True)
    ]
    if len(aims) == 1:
        return Score(aims, f"the chance of {condition_in_words(scenarios[0])} {moment(scenarios[0])}")
    return Score(
        aims, f"the mean chance of {plural(len(aims), 'aim' if question.aims else 'goal')}{in_brackets(shared)}"
    )


def keeping_tags(question: A, deck: Deck, cards: Iterable[str]) -> A:
    """So that `island` stays the land type in a build that lists the card Island, if the deck does not."""
    new = {fold(card) for card in cards} - deck.names.keys()
    if not (new and deck.spec.get("cards")):
        return question
    facts = replace(deck).facts  # of a copy, since an answer takes a look at the facts for leaning on them
    tags = [name for name in new if tag_named(name, facts.tags) and name not in facts.printed_names]
    renaming = Renaming({tag: [f"cards({name_as_written(tag)})"] for tag in tags}, facts.tags)

    def kept(asked: Q) -> Q:
        conditions = {field: getattr(asked, field) for field in ("when", "given", "keep", "prefer", "goals")}
        changes: dict[str, Any] = {field: rewritten(value) for field, value in conditions.items() if value}
        return replace(asked, **changes, groups=asked.groups and renaming.groups(asked.groups))

    def rewritten(value: Any) -> Any:
        if isinstance(value, dict):
            return {name: rewritten(each) for name, each in value.items()}
        return renaming.condition(value) if isinstance(value, str) else list(map(rewritten, value))

    return replace(kept(question), aims=question.aims and list(map(kept, question.aims))) if tags else question


def goals_as_aims(deck: Deck) -> list[AskedAim]:
    if not deck.spec.get("goals"):
        raise Refusal("There is nothing to score the deck by. Give `aims` or `when`, or give the deck `goals`.", "aims")
    return [AskedAim(when=name_as_written(goal), label=goal) for goal in deck.spec["goals"]]


def notes_on(score: Score, budget: Budget) -> list[Note]:
    is_a_curve = score.aims[0].moment is not None
    return first_of_each(fact_notes(each) if is_a_curve else question_notes(each, budget) for each in score.scenarios)


def _on_curve(deck: Deck, question: AimsQuestion, budget: Budget, sweep: Sweep) -> Score:
    if field := question.first_given(_NOT_FOR_A_CURVE):
        raise Refusal(
            f"With no `aims`, each spell is asked about on its own turn. Drop `{field}`, or give some.", field
        )
    if "land" not in deck.facts.tags:
        message = "With no `aims`, a Magic deck is scored by its spells on curve, but no card has the tag `land`."
        raise Refusal(f"{message} Give `aims` or `when`. {how_to_get_facts(deck)}", "aims")
    if question.mulligan not in (None, "never", "fixed"):
        raise Refusal("Spells on curve need one way to mulligan for all. Ask for `fixed` or `never`.", "mulligan")
    if not question.first_given(POLICY_FIELDS[:-1]) and (usual_plan(deck) or deck.spec.get("plan", {}).get("keep")):
        question = replace(question, mulligan="fixed")
    scenario, spells, moments, _ = curve_of(deck, question, budget, sweep)
    aims = [
        Aim(scenario, Fraction(each.weight), moments[each.card], each.card) for each in spells if each.card in moments
    ]
    if not aims:
        raise Refusal("The deck has no spell with a `mana_cost`, so it has no curve. Give `aims`.", "aims")
    seat = f" (going {question.going or 'first'}, with mulligans)"
    is_usual = question.mulligan == "fixed" and not question.first_given((*POLICY_FIELDS[1:], "ramp"))
    return Score(aims, f"the chance of paying for a spell on curve{seat if is_usual else circumstances(scenario)}")
