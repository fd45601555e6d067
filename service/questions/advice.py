"""Keep or mulligan this hand?"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from service.decks.deck import Deck
from service.engine.budget import Budget
from service.engine.chance import Chance, Figure, HowFound, shown
from service.engine.hands import column, without
from service.engine.mulligans.plan import choices
from service.engine.mulligans.player import Choice, Player
from service.engine.play.solver import solver_for
from service.engine.scenario import Scenario, resolve
from service.engine.scenario.classes import Hand
from service.engine.scenario.position import class_of
from service.engine.scenario.question import Question
from service.engine.scenario.timing import ByTurn, Dealt, KnownHand, Optimal, check_deck_lasts
from service.engine.solve import Attempt, by_method
from service.messages import Note, Refusal, TooComplex, note, plural
from service.names import OTHER, fold
from service.questions.answer import Answer, deck_as_asked, with_defaults
from service.questions.fact_notes import sentence
from service.questions.notes import question_notes
from service.questions.playing import floor_notes
from service.questions.wording import assumptions, cards_in_words, in_brackets, one_line, turn_in_words


@dataclass(frozen=True, kw_only=True)
class AdviceQuestion(Question):
    hand: Mapping[str, int]
    mulligans_taken: int = 0


class Option(NamedTuple):
    chance: Chance
    put_back: Mapping[str, int]


@dataclass(frozen=True, kw_only=True)
class Advice(Answer):
    kind = "advice"
    question: AdviceQuestion
    decision: Literal["keep", "mulligan"]
    keep: Option
    mulligan: Option | None
    method: HowFound


def advice(deck: Deck, question: AdviceQuestion, budget: Budget) -> Advice:
    scenario, taken = _as_dealt(deck_as_asked(deck, question, budget), question, budget), question.mulligans_taken
    rule = scenario.deck.rules.mulligan

    def attempt(method: Attempt, budget: Budget) -> Advice:
        solver = solver_for(scenario, method, budget)
        _check_hand(solver.player, sum(scenario.position.held), taken)

        def option(choice: Choice) -> Option:
            return Option(
                shown(Figure(choice.chance, solver.method, choice.games), budget), _by_name(scenario, choice.put_back)
            )

        kept, sent = solver.keep_or_mulligan(taken)
        keep, mulligan = option(kept), sent and option(sent)
        better = mulligan if sent and Figure(sent.chance, solver.method).beats(kept.chance) else None
        going = with_defaults(question, scenario).going
        summary = (
            f"{_verdict(scenario, bool(better), (better or keep).put_back)}: the chance of "
            f"{one_line(scenario.when.text)} {turn_in_words(scenario)}"
            f"{in_brackets([f'going {going}', *assumptions(scenario)])} is {keep.chance.percent} if you keep, "
            + (f"and {mulligan.chance.percent} if you mulligan" if mulligan else "and no mulligan is left")
        )
        notes = question_notes(scenario, budget) + floor_notes([Figure(kept.chance, solver.method)])
        if taken and rule.returned == "out" and not question.removed:
            notes.append(note("returned_cards", "The cards you returned stay out of the deck: give them as `removed`."))
        if not kept.chance and not kept.games:
            notes.append(note("impossible", f"Kept, this hand cannot meet the condition by turn {scenario.turn}."))
        notes.append(_ONLY_THE_CONDITION)
        notes += _what_the_plan_does(scenario, question, bool(better), (better or keep).put_back, budget)
        return Advice(
            summary=sentence(summary, scenario),
            decision="mulligan" if better else "keep",
            keep=keep,
            mulligan=mulligan,
            method=solver.method,
            question=with_defaults(question, scenario, zone=None, mulligan=None),
            notes=notes,
        )

    return by_method(question, budget, attempt)


_ONLY_THE_CONDITION = note(
    "only_the_condition",
    "Only the condition was weighed. A hand can be best for it and still lack what else the deck needs.",
)


def _as_dealt(deck: Deck, question: AdviceQuestion, budget: Budget) -> Scenario:
    rule, taken = deck.rules.mulligan, question.mulligans_taken
    unknown_hand: Question = replace(question, hand=None, mulligan="optimal")  # type: ignore[arg-type]
    scenario = resolve(deck, unknown_hand, budget, as_dealt=question.hand)
    timing = scenario.timing
    assert isinstance(timing, ByTurn)
    # The deck must last for whatever may still happen to the hand.
    done, most = taken and not rule.starts_afresh, max(scenario.policy.limit, taken)
    start = KnownHand(question.hand) if done else Dealt(Optimal(most), None)
    check_deck_lasts(deck, replace(timing, start=start), scenario.removed)
    return replace(scenario, question=question)


def _check_hand(player: Player, cards: int, taken: int) -> None:
    if taken > player.rule.limit:
        raise Refusal(
            f"The rules allow {plural(player.rule.limit, 'mulligan')}. Lower `mulligans_taken`.",
            "mulligans_taken",
        )
    if cards != player.drawn(taken):
        raise Refusal(
            f"After {plural(taken, 'mulligan')} a hand is dealt {plural(player.drawn(taken), 'card')}, but `hand` "
            f"has {cards}. Give the whole hand, with `other` for cards that the question does not mention.",
            "hand",
        )


def _verdict(scenario: Scenario, mulligans: bool, put_back: Mapping[str, int]) -> str:
    if mulligans:
        return f"Return {cards_in_words(put_back)}" if scenario.deck.rules.mulligan.select == "any" else "Mulligan"
    return f"Keep, and bottom {cards_in_words(put_back)}" if put_back else "Keep"


def _by_name(scenario: Scenario, cards: Hand) -> dict[str, int]:
    """Cards by class, in the names that the player used for the hand."""
    left, named = list(cards), {}
    for name, held in (scenario.question.hand or {}).items():
        if held:
            at = class_of(scenario.deck, scenario.classes, name, "hand")
            if count := min(held, left[at]):
                named[name] = count
                left[at] -= count
    return named


def _what_the_plan_does(
    advised: Scenario, question: AdviceQuestion, mulligans: bool, put_back: Mapping[str, int], budget: Budget
) -> list[Note]:
    """Nothing if the deck has no plan, or the plan agrees."""
    deck = advised.deck
    if not deck.spec.get("plan"):
        return []
    try:
        play = with_defaults(question, advised).play
        asked = Question(when=question.when, mulligan="fixed", max_mulligans=question.max_mulligans, play=play)
        scenario = replace(resolve(deck, asked, budget, as_dealt=question.hand), question=question)
        mentions_more = sum(scenario.classes.piles) != sum(advised.classes.piles)
        if advised.position.held[-1] and mentions_more and any(fold(name) == OTHER for name in question.hand):
            raise Refusal("It tells apart cards that `hand` gives as `other`.")
    except TooComplex:
        raise
    except Refusal as refusal:
        return [note("plan_not_applied", f"The deck's `plan` could not be tried on this hand. {refusal.message}")]
    player, hand = Player(deck.rules.mulligan, scenario.dealt, scenario.policy), scenario.position.held
    kept = choices(player, scenario.classes, column(hand), question.mulligans_taken, budget).kept.T.tolist()
    options = [_by_name(scenario, without(hand, tuple(part))) for part in kept]
    plan_mulligans = not options or (not player.rule.starts_afresh and all(options))
    if mulligans == plan_mulligans and (not options or put_back in options):
        return []
    verdict = _verdict(scenario, plan_mulligans, options[0] if options else {})
    return [note("plan_differs", f"The deck's `plan` would {verdict[0].lower()}{verdict[1:]}.")]
