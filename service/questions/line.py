"""What should I play first? Each choice of turn 1, with the chance after it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from operator import sub
from typing import NamedTuple

from service.decks.deck import Deck
from service.decks.effects_index import Way
from service.decks.identity import shown_name, shown_names
from service.engine import Budget, solve
from service.engine.chance import Chance, Figure, HowFound, shown
from service.engine.scenario import NO_SWEEP, Hand, Question, Scenario, class_of, place_cards, resolve
from service.messages import Refusal, plural
from service.names import OTHER, fold
from service.questions.answer import Answer, deck_as_asked, with_defaults
from service.questions.fact_notes import sentence
from service.questions.leaning import impossible
from service.questions.notes import question_notes
from service.questions.playing import floor_notes
from service.questions.wording import cards_in_words, condition_in_words, in_brackets, one_line, turn_in_words


@dataclass(frozen=True, kw_only=True)
class LineQuestion(Question):
    hand: Mapping[str, int]
    drawn: Mapping[str, int] | None = None


class FirstPlay(NamedTuple):
    card: str | None  # None: to stop
    chance: Chance
    way: int | None = None  # for a card with several: 1 is its own effect, and those of its `or` follow

    @property
    def which_way(self) -> str:
        return "" if self.way is None else f" (way {self.way})"


@dataclass(frozen=True, kw_only=True)
class Line(Answer):
    kind = "line"
    question: LineQuestion
    options: Sequence[FirstPlay]
    method: HowFound


def line(deck: Deck, question: LineQuestion, budget: Budget) -> Line:
    question = replace(question, play="optimal")
    scenario = resolve(deck_as_asked(deck, question, budget), question, budget)
    scenario.check_deck_lasts()
    _check_turn(scenario)
    deck, drawn = scenario.deck, _drawn(scenario, question, budget)
    classes = {
        deck.find(name, field).spelling: class_of(deck, scenario.classes, name, field)
        for field, cards in (("hand", question.hand), ("drawn", question.drawn or {}))
        for name, copies in cards.items()
        if copies and fold(name) != OTHER
    }
    figures = solve([scenario], budget, lambda solver: solver.first_plays(scenario, drawn))
    method = figures[None].method
    ranked: list[tuple[str | None, Figure, int | None]] = [(None, figures[None], None)]
    for card, at in classes.items():
        ways = _ways_of(scenario, card)
        for place, way in enumerate(ways):
            ranked += (
                [(card, figures[at, place], way.number + 1 if ways[1:] else None)] if (at, place) in figures else []
            )
    ranked.sort(key=lambda option: -round(option[1].value, 12))  # on a tie, nothing need be played
    options = [FirstPlay(card, shown(figure, budget), way) for card, figure, way in ranked]
    notes = question_notes(scenario, budget) + floor_notes(figures.values())
    if method != "floor" and not options[0].chance.probability:
        notes += impossible(scenario, f"However it is played, this hand fails by turn {scenario.turn}.")
    return Line(
        summary=sentence(_in_words(scenario, question, options), scenario),
        options=options,
        names=shown_names(deck, classes),
        method=method,
        question=with_defaults(question, scenario),
        notes=notes,
    )


def _ways_of(scenario: Scenario, card: str) -> Sequence[Way]:
    piles = scenario.deck.piles_of(card, "hand") & scenario.deck.filled_piles
    return next((entry.ways for entry in scenario.effects or () if entry.piles & piles), ())


def _check_turn(scenario: Scenario) -> None:
    if not scenario.turn:
        raise Refusal("Nothing is played at turn 0. Ask about turn 1 or later.", "turn")
    if scenario.cards_face_down and any(test.zone == "left" and test.by == 0 for test in scenario.when.tests):
        raise Refusal(
            "`left() by 0` shows the player the face-down cards, which `line` cannot be told. Drop it.", "when"
        )


def _drawn(scenario: Scenario, question: LineQuestion, budget: Budget) -> Hand:
    drawn, due = question.drawn or {}, scenario.drawn_by(1)
    if sum(drawn.values()) != due:
        raise Refusal(
            f"Going {question.going or 'first'}, turn 1 draws {plural(due, 'card')}, but `drawn` has "
            f"{sum(drawn.values()):,}. Give just those, with `other` for cards that the question does not mention.",
            "drawn",
        )
    spellings, together = {fold(name): name for name in question.hand}, dict(question.hand)
    for name, copies in drawn.items():
        class_of(scenario.deck, scenario.classes, name, "drawn")
        spelling = spellings.setdefault(fold(name), name)
        together[spelling] = together.get(spelling, 0) + copies
    try:
        held = place_cards(scenario.deck, scenario.classes, together, question.removed, NO_SWEEP, budget).held
    except Refusal as refusal:
        raise type(refusal)(f"Counting `drawn`: {refusal.message}", "drawn") from None
    return tuple(map(sub, held, scenario.counts.held))


def _in_words(scenario: Scenario, question: LineQuestion, options: Sequence[FirstPlay]) -> str:
    best, stopping = options[0], next(option for option in options if option.card is None)
    verdict = (
        f"Play {one_line(shown_name(scenario.deck, best.card))}{best.which_way} first"
        if best.card
        else "Play nothing"
        if options[1:]
        else "Nothing can be played"
    )
    words = [f"going {question.going or 'first'}", f"starting from {cards_in_words(question.hand, scenario.deck)}"]
    words += [f"drawing {cards_in_words(question.drawn, scenario.deck)}"] if question.drawn else []
    words += [f"with {cards_in_words(question.removed, scenario.deck)} removed"] if question.removed else []
    against = f", against {stopping.chance.percent} if you play nothing in turn 1" if best.card else ""
    return (
        f"{verdict}: the chance of {condition_in_words(scenario)} {turn_in_words(scenario)}{in_brackets(words)} "
        f"is then {best.chance.percent}{against}"
    )
