"""The fields and notes that the kinds which vary a deck's counts share."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from service.decks.identity import shown_name
from service.engine import Budget, Solver
from service.engine.chance import Result
from service.engine.scenario import Question, Scenario
from service.messages import Note, listing, note, quoted
from service.questions.builds import Aim, Scale
from service.questions.leaning import impossible
from service.questions.notes import all_impossible, question_notes, result_notes, worse_than_never
from service.questions.space import Build
from service.questions.wording import cards_in_words, each_of

SIMPLER = "name fewer groups, or ask without `mulligan`."
_GROUPS_SHOWN = 5


@dataclass(frozen=True, kw_only=True)
class SweepQuestion(Question):
    vary: Sequence[str] | None = None
    trade: str | None = None


def sweep_notes(scenario: Scenario, results: Mapping[Build, Result], budget: Budget) -> list[Note]:
    notes = question_notes(scenario, budget) + _resized_groups(scenario, results) + result_notes(results.values())
    names = [varied.name for varied in scenario.counts.varied]
    if all_impossible(results.values()):
        these = "With these numbers of copies, the" if names else "The"
        notes += impossible(scenario, f"{these} condition cannot be met in time.")

    def keeping(solver: Solver, keeper: Scenario) -> Iterator[tuple[str, Result, Result]]:
        for build, kept in Scale([Aim(keeper)], solver).weigh(results):
            yield f"With {cards_in_words(dict(zip(names, build, strict=True)), scenario.deck)}", kept, results[build]

    return notes + worse_than_never(scenario, results.values(), keeping, budget) if names else notes


def _resized_groups(scenario: Scenario, tried: Collection[Build]) -> list[Note]:
    """`vary=white` alone makes a deck with more lands, which is seldom what was meant."""
    deck, varied, trade = scenario.deck, scenario.counts.varied, scenario.counts.trade
    if not varied:
        return []
    groups: dict[str, int] = {}
    for name in scenario.classes.of_name:
        spelled = deck.find(name, "when").spelling if isinstance(name, str) else name.text
        groups[spelled] = groups.get(spelled, 0) | deck.piles_of(name, "when")
    groups |= {named.spelling: named.piles for named in deck.names.values() if named.kind == "group"}
    may_tag_lands = deck.spec.get("facts") or (deck.spec.get("cards") and deck.game and deck.game.catalogue == "mtg")
    if may_tag_lands and (lands := deck.facts.tags.get("land")) and lands not in groups.values():
        groups.setdefault("lands", lands)
    swept = [each.piles for each in (*varied, *([trade] if trade else ()))]
    shares_slots = not isinstance(scenario.question, SweepQuestion)

    def changes(piles: int, copies: Build) -> bool:
        more = [count - each.copies for each, count in zip(varied, copies, strict=True)]
        inside = [count for each, count in zip(swept, [*more, -sum(more)], strict=False) if each & piles]
        return sum(inside) != 0 or any(each & piles not in (0, each) for each in swept)

    def is_resized(piles: int) -> bool:
        if shares_slots:
            return any(changes(piles, copies) for copies in tried)
        return bool(piles & sum(swept)) and not (trade and piles & sum(swept) == sum(swept))

    resized = [quoted(name) for name, piles in groups.items() if piles not in swept and is_resized(piles)]
    if not resized:
        return []
    advice = "" if trade or shares_slots else " To keep it as it is, name in `trade` the cards that make way."
    names = each_of([quoted(shown_name(deck, each.name)) for each in varied], deck)
    return [
        note("resizes_group", f"Varying {names} also changes the size of {listing(resized[:_GROUPS_SHOWN])}.{advice}")
    ]
