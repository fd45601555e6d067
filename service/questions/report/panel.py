"""A report while it is put together."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar

from service import limits
from service.decks.deck import Deck
from service.decks.piles import members
from service.engine import Budget
from service.engine.scenario import NO_MULLIGAN, ByTurn, Dealt, Question, last_turn
from service.messages import Note, Refusal, note, quoted
from service.questions.copies import FewestCopies
from service.questions.distribution import CountChances
from service.questions.fact_notes import doubt, unknown_cards
from service.questions.mana import Mana
from service.questions.table import Column, Table, TableQuestion, table
from service.questions.turns import Turns
from service.questions.wording import one_line, percent

Section = CountChances | FewestCopies | Mana | Table | Turns
_ABOUT_THE_WORDING = ("impossible", "resizes_group")  # of a question that the player did not write
Q = TypeVar("Q", bound=Question)
S = TypeVar("S", bound=Section)


@dataclass
class Panel:
    deck: Deck
    question: Question
    budget: Budget
    plan: Question  # the mulligan fields of most sections
    plan_in_words: str
    sections: list[Section] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    assumes: list[str] = field(default_factory=list)  # what the findings take for granted
    findings: list[str] = field(default_factory=list)  # for the report's own summary
    covered: set[str] = field(default_factory=set)  # groups that would only repeat a section

    @cached_property
    def last_turn(self) -> int:
        going, hand = self.question.going or "first", self.deck.rules.hand
        assert hand
        return max(0, last_turn(self.deck, ByTurn(0, going, False, Dealt(NO_MULLIGAN, None), hand[going]), 0))

    def add(self, title: str, about: str, ask: Callable[[Deck, Q, Budget], S], asked: Q, shares: float = 2) -> S | None:
        """It may use one of `shares` equal parts of the work that is left. One that fails spoils no other.

        `about` replaces the summary, which would spell out the conditions that the report wrote for itself.
        """
        whole, budget = self.question, self.budget
        asked = replace(
            asked, title=one_line(title), going=whole.going, method=whole.method, seed=whole.seed, ramp=whole.ramp
        )
        repeatable = replace(asked, groups={**(whole.groups or {}), **(asked.groups or {})} or None, goals=whole.goals)
        try:
            with budget.share(budget.left / shares) as share:
                section = ask(self.deck, repeatable, share)
        except Refusal as refusal:
            self.notes.append(note("section_left_out", f"{quoted(title)} is left out. {refusal.message}"))
            return None
        self.sections.append(section)
        if about:
            self.say(about)
        return section

    def say(self, about: str) -> None:
        """Gives the last section this summary."""
        last = self.sections[-1]
        unsure = any(each["code"] == "unknown_cards" for each in last.notes)
        notes = [each for each in last.notes if each["code"] not in _ABOUT_THE_WORDING]
        self.sections[-1] = replace(last, summary=f"{about}{doubt(unknown_cards(self.deck)) * unsure}.", notes=notes)

    def side_by_side(self, title: str, about: str, columns: Sequence[Column], shared: Question) -> Table | None:
        asked = TableQuestion(**vars(shared), columns=columns[: limits.TABLE_COLUMNS])
        return self.add(title, about, table, asked) if columns else None

    def headline(self, section: Table | None, *columns: int) -> None:
        for at in columns:
            if section and at < len(section.columns) and (label := section.columns[at].label):
                self.findings.append(
                    f"{label[0].lower()}{label[1:].partition(' (')[0]} in {percent(section.rows[0].cells[at])}"
                )

    def cards_by_printed_name(self) -> dict[str, list[str]]:
        """Two printings of one card are one card to the player."""
        deck, cards = self.deck, list(self.deck.spec.get("cards", ()))
        by_name: dict[str, list[str]] = {}
        for pile in members(deck.filled_piles & (1 << len(cards)) - 1):
            facts = deck.facts.cards.get(cards[pile])
            by_name.setdefault(facts.name if facts else cards[pile], []).append(cards[pile])
        return by_name
