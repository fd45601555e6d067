"""Exact answers for small decks, by dealing every hand and trying every choice."""

from collections import Counter
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cache
from itertools import combinations
from typing import NamedTuple

from tests.reference.conditions import Cards, Held, met_by_hand
from tests.reference.questions import Question


class Outcome(NamedTuple):
    chance: Fraction
    mulligan_rate: Fraction
    mean_hand_size: Fraction


def without(cards: Cards, taken: Iterable[str]) -> Cards:
    rest = list(cards)
    for card in taken:
        rest.remove(card)
    return tuple(rest)


def together(*piles: Cards) -> Cards:
    return tuple(sorted(card for pile in piles for card in pile))


@cache
def deals(pile: Cards, number: int) -> list[tuple[Cards, Cards, int]]:
    """Every way to deal from a shuffled pile: the cards, the rest, and how many deals look like that."""
    assert number <= len(pile), "the deck ran out"
    return [(dealt, without(pile, dealt), ways) for dealt, ways in Counter(combinations(pile, number)).items()]


def average(pile: Cards, number: int, value: Callable[[Cards, Cards], Fraction | int]) -> Fraction:
    """The mean of `value(dealt, rest)` over every deal."""
    every = deals(pile, number)
    return Fraction(sum(ways * value(dealt, rest) for dealt, rest, ways in every), sum(w for *_, w in every))


def average_outcome(pile: Cards, number: int, outcome: Callable[[Cards, Cards], Outcome]) -> Outcome:
    once = cache(outcome)
    return Outcome(*(average(pile, number, lambda *deal, part=part: once(*deal)[part]) for part in range(3)))


def solve(question: Question) -> Outcome:
    """Only `chance` means anything with `draws`, `hand` or `estimate`."""
    game = Game(question)
    known = question.hand or ()
    rest = without(game.deck, known)
    if question.draws is not None:
        chance = average(rest, question.draws, lambda drawn, _: met_by_hand(question.when, known + drawn))
    elif known:
        chance = game.play(known, rest)
    elif question.policy == "estimate":
        chance = game.estimate()
    elif question.deck.rules.must_open:
        return game.forced_redraws()
    else:
        return game.fresh_hand(0)
    return Outcome(chance, Fraction(0), Fraction(0))


class Game:
    """One question's game. `taken` counts mulligans; `rest` is the shuffled cards that can still be drawn."""

    def __init__(self, question: Question) -> None:
        self.question = question
        self.rules = question.deck.rules
        self.deck = without(question.deck.cards, question.removed or ())
        self.play = cache(self.play)
        self.fresh_hand = cache(self.fresh_hand)
        self.holds = cache(question.when.holds)

    # Once the hand is settled

    def play(self, hand: Cards, rest: Cards, top: Cards = ()) -> Fraction:
        """The chance from a turn-0 hand. `top` is a card that was scried and left there."""
        if self.question.zone == "face_down":
            return average(rest, self.rules.face_down, lambda cards, _: self.holds((cards,)))
        # Nobody sees the face-down cards, so they may as well be the last of the pile.
        return self._draw_on((hand,), rest, top)

    def _draw_on(self, held: Held, rest: Cards, top: Cards) -> Fraction | bool:
        turn = len(held)
        if turn > self.question.last_turn:
            return self.holds(held)
        number = self.question.draws_on(turn)
        if number == 0:
            return self._draw_on((*held, held[-1]), rest, top)
        return average(
            rest, number - len(top), lambda new, left: self._draw_on((*held, held[-1] + top + new), left, ())
        )

    def keep(self, hand: Cards, rest: Cards, taken: int) -> Outcome:
        """Keep `hand`, from which any cards have already been bottomed."""
        mulligan = self.rules.mulligan
        extra = 0 if taken else mulligan.keep_draws
        if mulligan.scry and len(hand) < self.question.hand_size:
            chance = average(rest, 1, lambda top, left: max(self.play(hand, left, top), self.play(hand, left)))
        else:
            chance = average(rest, extra, lambda new, left: self.play(together(hand, new), left))
        return Outcome(chance, Fraction(taken > 0), Fraction(len(hand) + extra))

    # The choices

    def cards_lost(self, taken: int, penalty: str) -> int:
        mulligan = self.rules.mulligan
        if mulligan.penalty != penalty:
            return 0
        return min(max(taken - mulligan.free, 0), self.question.hand_size)

    def cards_dealt(self, taken: int) -> int:
        return self.question.hand_size - self.cards_lost(taken, "draw_fewer")

    def may_mulligan(self, taken: int) -> bool:
        most = self.question.max_mulligans
        return taken < self.rules.mulligan.limit and (most is None or taken < most)

    def keeps(self, hand: Cards, taken: int) -> dict[Cards, Outcome]:
        """The outcome of keeping, for each choice of cards to bottom."""
        rest = without(self.deck, hand)
        choices = set(combinations(hand, self.cards_lost(taken, "bottom")))
        return {bottomed: self.keep(without(hand, bottomed), rest, taken) for bottomed in choices}

    def mulligans(self, hand: Cards, taken: int) -> dict[Cards, Outcome]:
        """The outcome of a mulligan, for each choice of cards to return."""
        mulligan = self.rules.mulligan
        if mulligan.select == "all" and mulligan.returned == "shuffle_first":
            return {hand: self.fresh_hand(taken + 1)}
        sizes = [len(hand)] if mulligan.select == "all" else range(1, (mulligan.max_cards or len(hand)) + 1)
        choices = {returned for size in sizes for returned in combinations(hand, size)}
        return {returned: self._redraw(hand, returned) for returned in choices}

    def _redraw(self, hand: Cards, returned: Cards) -> Outcome:
        fate = self.rules.mulligan.returned
        kept = without(hand, returned)
        pile = together(without(self.deck, hand), returned if fate == "shuffle_first" else ())
        later = returned if fate == "shuffle_after" else ()
        return average_outcome(
            pile, len(returned), lambda new, left: self.keep(together(kept, new), together(left, later), 1)
        )

    # The policies

    def fresh_hand(self, taken: int) -> Outcome:
        return average_outcome(self.deck, self.cards_dealt(taken), lambda hand, _: self._decide(hand, taken))

    def _decide(self, hand: Cards, taken: int) -> Outcome:
        question = self.question
        keeps = self.keeps(hand, taken)
        if question.policy == "if_needed":
            tests = question.keep or (question.when,)
            test = tests[min(taken, len(tests) - 1)]
            meeting = [keeps[bottomed] for bottomed in keeps if met_by_hand(test, without(hand, bottomed))]
            if meeting:
                return max(meeting)
        kept = max(keeps.values())
        if question.policy == "never" or not self.may_mulligan(taken):
            return kept
        redrawn = max(self.mulligans(hand, taken).values())
        if question.policy == "if_needed" and self.rules.mulligan.select == "all":
            return redrawn
        return redrawn if redrawn.chance > kept.chance else kept

    def forced_redraws(self) -> Outcome:
        openers = self.question.deck.named(*self.rules.must_open)
        size = self.question.hand_size
        legal = average(self.deck, size, lambda hand, _: not openers.isdisjoint(hand))
        legal_and_met = average(
            self.deck, size, lambda hand, rest: 0 if openers.isdisjoint(hand) else self.keep(hand, rest, 0)[0]
        )
        # Each redraw starts from the whole deck, so the hand that stays is a legal one picked evenly.
        return Outcome(legal_and_met / legal, 1 - legal, Fraction(size + self.rules.mulligan.keep_draws))

    def estimate(self) -> Fraction:
        size = self.question.hand_size
        unmentioned = [card for card in self.deck if card not in self.question.mentioned()]
        assert len(unmentioned) >= size
        first = average(self.deck, size, lambda hand, _: met_by_hand(self.question.when, hand))
        second = average(without(self.deck, unmentioned[:size]), size, self.play)
        return first + (1 - first) * second
