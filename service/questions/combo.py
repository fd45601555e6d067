"""One chance: of a condition, or of exactly, at least or at most so many of a group."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple, TypeVar

from service.conditions.grammar import name_as_written
from service.decks.deck import Deck
from service.decks.identity import shown_name
from service.engine import Budget, chances, without_play
from service.engine.chance import Chance, HowFound, complement, shown
from service.engine.scenario import ByTurn, Hand, Question, Scenario, read_condition, resolve
from service.messages import Refusal
from service.questions.answer import Answer, deck_as_asked, with_defaults
from service.questions.fact_notes import sentence
from service.questions.notes import chance_notes, question_notes, why_no_chance
from service.questions.wording import condition_in_words, moment, one_line


@dataclass(frozen=True, kw_only=True)
class CountQuestion(Question):
    group: str
    count: int = 1


class WithoutPlay(NamedTuple):
    without_play: Chance | None  # None if the condition needs play


@dataclass(frozen=True, kw_only=True)
class SingleChance(Answer):
    question: Question
    chance: Chance
    complement: Chance
    method: HowFound
    given: Chance | None = None
    played: WithoutPlay | None = None
    mulligan_rate: float | None = None
    mean_hand_size: float | None = None


class Combo(SingleChance):
    kind = "combo"


class _Count(SingleChance):
    sign: ClassVar[str]


class ExactCount(_Count):
    kind, sign = "exact", "="


class AtLeastCount(_Count):
    kind, sign = "at-least", ">="


class AtMostCount(_Count):
    kind, sign = "at-most", "<="


S = TypeVar("S", bound=SingleChance)
C = TypeVar("C", bound=_Count)


def combo(deck: Deck, question: Question, budget: Budget) -> Combo:
    scenario = resolve(deck_as_asked(deck, question, budget), question, budget)
    return _single_chance(Combo, condition_in_words(scenario), scenario, budget)


def exact(deck: Deck, question: CountQuestion, budget: Budget) -> ExactCount:
    return _count_of_group(ExactCount, "exactly", deck, question, budget)


def at_least(deck: Deck, question: CountQuestion, budget: Budget) -> AtLeastCount:
    return _count_of_group(AtLeastCount, "at least", deck, question, budget)


def at_most(deck: Deck, question: CountQuestion, budget: Budget) -> AtMostCount:
    return _count_of_group(AtMostCount, "at most", deck, question, budget)


def _count_of_group(answer: type[C], words: str, deck: Deck, question: CountQuestion, budget: Budget) -> C:
    deck = deck_as_asked(deck, question, budget)
    name = deck.find(question.group, "group").spelling
    when = read_condition(deck, f"{name_as_written(question.group)} {answer.sign} {question.count}", "group", budget)
    scenario = resolve(deck, question, budget, when=when, field="group")
    return _single_chance(answer, f"{words} {question.count} of {one_line(shown_name(deck, name))}", scenario, budget)


def baseline(scenario: Scenario, cards: Hand, budget: Budget) -> WithoutPlay | None:
    if not scenario.plays:
        return None
    result = without_play(scenario, cards, budget)
    return WithoutPlay(shown(result.chance, budget) if result and result.chance else None)


def _single_chance(answer: type[S], what: str, scenario: Scenario, budget: Budget) -> S:
    scenario.check_deck_lasts()
    by_turn = isinstance(scenario.timing, ByTurn)
    played, (result,) = baseline(scenario, scenario.counts.cards, budget), chances(scenario, budget)
    if result.chance is None:
        assert result.given
        raise Refusal(f"There is no such chance, since {why_no_chance(result.given)}", "given")
    chance = shown(result.chance, budget)
    against = f", against {played.without_play.percent} without play" if played and played.without_play else ""
    return answer(
        summary=sentence(f"The chance of {what} {moment(scenario)} is {chance.percent}{against}", scenario),
        played=played,
        chance=chance,
        complement=complement(result.chance, budget),
        method=result.method,
        given=result.given and shown(result.given, budget),
        mulligan_rate=float(result.mulligan_rate) if by_turn else None,
        mean_hand_size=float(result.mean_hand_size) if by_turn else None,
        question=with_defaults(scenario.question, scenario),
        notes=chance_notes(scenario, {scenario.turn: result}, budget) + question_notes(scenario, budget),
    )
