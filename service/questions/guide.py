"""`advice` for every hand at once, and the rule that it comes to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from service.decks.deck import Deck
from service.decks.identity import shown_condition, shown_names
from service.engine import Budget, solve
from service.engine.chance import Chance, Figure, HowFound, shown
from service.engine.scenario import Hand, Scenario
from service.messages import Refusal, plural
from service.questions.advice import ONLY_THE_CONDITION, Choice, MulliganQuestion, as_dealt, as_understood
from service.questions.answer import Answer, advising, with_defaults
from service.questions.fact_notes import sentence
from service.questions.keep_rule import class_names, keep_rule
from service.questions.notes import question_notes
from service.questions.wording import assumptions, condition_in_words, in_brackets, turn_in_words

_LONGEST_RULE_SAID = 200  # characters, in the summary


@dataclass(frozen=True, kw_only=True)
class GuideQuestion(MulliganQuestion):
    top: int = 50


class GuideRow(NamedTuple):
    hand: Mapping[str, int]
    dealt: Chance
    decision: Literal["keep", "mulligan"]
    keep: Choice
    mulligan: Choice | None


@dataclass(frozen=True, kw_only=True)
class Guide(Answer):
    kind = "guide"
    question: GuideQuestion
    rows: Sequence[GuideRow]
    hands: int
    keep_rate: Chance
    rule: str | None
    outcome: Chance
    method: HowFound


@advising("A guide weighs every hand, so name fewer groups, or ask about `lands` and `sources()` and not `castable`.")
def guide(deck: Deck, question: GuideQuestion, budget: Budget) -> Guide:
    _check_there_is_a_choice(deck, question)
    scenario, taken = as_dealt(deck, question, budget), question.mulligans_taken
    found = solve([scenario], budget, lambda solver: solver.every_hand(scenario, taken, question.top), games=False)
    names = class_names(scenario, found.classes)
    labels = [" + ".join(each) for each in names]

    def by_name(cards: Hand) -> dict[str, int]:
        return {label: count for label, count in zip(labels, cards, strict=True) if count}

    rows = []
    for at, (dealt, options) in enumerate(found.likeliest):
        keep, *mulligan = [Choice(shown(each, budget), by_name(cards), float(size)) for each, cards, size in options]
        hand, chance = by_name(tuple(found.hands[:, at].tolist())), shown(Figure(dealt, "exact"), budget)
        budget.write(3 * len(ascii(hand)))
        rows.append(GuideRow(hand, chance, "keep" if found.kept[at] else "mulligan", keep, next(iter(mulligan), None)))
    rule = keep_rule(scenario, found, names, budget)
    keep_rate, outcome = shown(found.keep_rate, budget), shown(found.outcome, budget)
    circumstances = [f"going {with_defaults(question, scenario).going}", *assumptions(scenario)]
    circumstances += [f"after {plural(taken, 'mulligan')}"] * bool(taken)
    summary = (
        f"{_verdict(scenario, rule, keep_rate)}. Played so, the chance of {condition_in_words(scenario)} "
        f"{turn_in_words(scenario)}{in_brackets(circumstances)} is {outcome.percent}"
    )
    return Guide(
        summary=sentence(summary, scenario),
        rows=rows,
        hands=len(found.kept),
        keep_rate=keep_rate,
        rule=rule,
        outcome=outcome,
        names=shown_names(scenario.deck, labels),
        method=found.outcome.method,
        question=as_understood(question, scenario),
        notes=[*question_notes(scenario, budget), ONLY_THE_CONDITION],
    )


def _check_there_is_a_choice(deck: Deck, question: GuideQuestion) -> None:
    if question.mulligans_taken and not deck.rules.mulligan.starts_afresh:
        raise Refusal("The one mulligan is the only choice here. Drop `mulligans_taken`.", "mulligans_taken")


def _verdict(scenario: Scenario, rule: str | None, keep_rate: Chance) -> str:
    if keep_rate.probability in (0, 1):
        return "Keep every hand" if keep_rate.probability else "Keep no hand as it is dealt"
    if rule is None or len(rule) > _LONGEST_RULE_SAID:
        return f"Keep {keep_rate.percent} of hands"
    return f"Keep a hand with {shown_condition(scenario.deck, rule)}, which is {keep_rate.percent} of hands"
