"""The classic calculator: so many copies, so many cards drawn, no deck to save."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import comb
from typing import NamedTuple

from service.decks.games import find_game
from service.engine import Budget, with_replacement, without_replacement
from service.engine.chance import Chance, digits, ratio
from service.messages import Note, Refusal, note, plural
from service.questions.answer import Answer, advising
from service.questions.distribution import CountRow, count_rows


@dataclass(frozen=True, kw_only=True)
class CalculatorQuestion:
    game: str | None = None
    size: int | None = None
    copies: int
    draws: int | None = None
    count: int = 1
    replacement: bool = False
    rows: bool = True
    title: str | None = None


class Combinations(NamedTuple):
    total: str
    without_copies: str


@dataclass(frozen=True, kw_only=True)
class Calculation(Answer):
    kind = "calculator"
    question: CalculatorQuestion
    exactly: Chance
    at_least: Chance
    at_most: Chance
    none: Chance
    combinations: Combinations
    rows: Sequence[CountRow]
    mean: float
    standard_deviation: float


@advising("Add `rows=false` to leave out the distribution, or draw fewer cards.")
def calculator(question: CalculatorQuestion, budget: Budget) -> Calculation:
    game, size, draws = _filled_in(question)
    copies, count, replacement = question.copies, question.count, question.replacement
    if replacement:
        drawn = with_replacement(size, copies, draws, budget)
        total, without_copies = size**draws, (size - copies) ** draws
    else:
        drawn = without_replacement(size, copies, draws, budget)
        total, without_copies = drawn.total, comb(size - copies, draws)

    def show(ways: int) -> Chance:
        return ratio(ways, drawn.total, budget)

    at_least, (mean, deviation) = show(drawn.at_least(count)), drawn.mean_and_deviation()
    return Calculation(
        summary=(
            f"The chance of at least {count:,} of {plural(copies, 'copy', 'copies')} in {plural(draws, 'card')} drawn "
            f"from {size:,}{', putting each back,' if replacement else ''} is {at_least.percent}."
        ),
        exactly=show(drawn.exactly(count)),
        at_least=at_least,
        at_most=show(drawn.at_most(count)),
        none=show(drawn.exactly(0)),
        combinations=Combinations(digits(total), digits(without_copies)),
        rows=count_rows(drawn, show) if question.rows else [],
        mean=mean,
        standard_deviation=deviation,
        question=replace(question, game=game, size=size, draws=draws),
        notes=[] if drawn.exactly(count) else [_why_impossible(question, size, draws)],
    )


def _filled_in(question: CalculatorQuestion) -> tuple[str | None, int, int]:
    """The game's id, the size and the draws."""
    game, size, draws = question.game and find_game(question.game), question.size, question.draws
    if game:
        assert game.rules.hand is not None
        size, draws = size or game.size, game.rules.hand["first"] if draws is None else draws
    if size is None or draws is None:
        field = "size" if size is None else "draws"
        raise Refusal(f"Give `{field}`, or a `game` to fill it in.", field)
    if question.copies > size:
        raise Refusal(f"A deck of {size:,} cannot hold {question.copies:,} copies. Lower `copies`.", "copies")
    if draws > size and not question.replacement:
        raise Refusal(f"A deck of {size:,} runs out before {draws:,} draws. Lower `draws`.", "draws")
    return game.id if game else None, size, draws


def _why_impossible(question: CalculatorQuestion, size: int, draws: int) -> Note:
    count, copies = question.count, question.copies
    if count > draws:
        reason = f"with {plural(draws, 'card')} drawn"
    elif count > copies and not (question.replacement and copies):
        reason = f"with {plural(copies, 'copy', 'copies')} in the deck"
    else:
        fewest = draws if question.replacement else draws - size + copies
        reason = f"with only {plural(size - copies, 'other card')} in the deck: at least {fewest:,} must come up"
    return note("impossible", f"Exactly {count:,} cannot happen {reason}.")
