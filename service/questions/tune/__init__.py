"""What to change in a deck. `choices` says what may change, `path` finds the swaps, and this words the answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any, NamedTuple

from service.decks.deck import Deck
from service.decks.identity import joined_spellings, shown_names
from service.engine import Budget
from service.engine.chance import Chance, HowFound, Result, least_exact, shown, weighted_mean
from service.engine.scenario import check_deck_lasts
from service.messages import Note, Refusal, note, plural
from service.names import OTHER, fold
from service.questions.aims import Score, is_on_curve, keeping_tags, notes_on, score_of
from service.questions.answer import Answer, advising, deck_as_asked
from service.questions.fact_notes import sentence
from service.questions.notes import first_of_each, result_notes
from service.questions.shelf import Shelf
from service.questions.space import Build, after
from service.questions.tune import lands
from service.questions.tune.choices import Choices, TuneQuestion, choices_for
from service.questions.tune.path import best_steps, is_a_gain, weighed
from service.questions.wording import cards_in_words

__all__ = ["TuneQuestion", "Tuning", "tune"]


class TuneStep(NamedTuple):
    add: str | None
    remove: str | None
    score: Chance


class TuneRow(NamedTuple):
    label: str
    before: Chance | None
    after: Chance | None


class Lands(NamedTuple):
    before: lands.LandCounts
    after: lands.LandCounts


@dataclass(frozen=True, kw_only=True)
class Tuning(Answer):
    kind = "tune"
    question: TuneQuestion
    before: Chance
    after: Chance
    cards: Mapping[str, int]
    size: int
    patch: Mapping[str, Any]
    steps: Sequence[TuneStep]
    rows: Sequence[TuneRow]
    lands: Lands | None
    complete: bool
    method: HowFound


@advising("Even one build is too much to weigh: give fewer or simpler `aims`, or ask without `mulligan`.")
def tune(deck: Deck, question: TuneQuestion, budget: Budget, shelf: Shelf) -> Tuning:
    asked = deck_as_asked(deck, replace(question, effects=None, known_effects=None), budget)
    choices = choices_for(asked, question, shelf, budget)
    names, space = choices.sweep.vary, choices.space
    tuned = deck_as_asked(choices.deck, replace(question, groups=None, goals=None), budget)
    how = replace(keeping_tags(question, asked, names), method=question.method or "auto")
    score = score_of(tuned, how, budget, choices.sweep)
    smallest = replace(tuned, size=tuned.size + min(space.totals) - sum(space.start))
    for scenario in score.scenarios:
        check_deck_lasts(smallest, scenario.timing, scenario.removed, "sizes")
        scenario.check_can_open(scenario.counts.cards)
    on_curve = is_on_curve(tuned, question)
    swaps, complete = best_steps(score.aims, space, question.min_gain, _liking(choices), budget)
    # The cards that were only tried would make each game dearer.
    used = sorted({at for step in swaps for at in step if at is not None})
    score = score_of(tuned, how, budget, choices.sweep._replace(vary=[names[at] for at in used]))
    place: dict[int | None, int] = {at: number for number, at in enumerate(used)}
    among_those = [(place.get(out), place.get(into)) for out, into in swaps]
    path = weighed(score.aims, tuple(space.start[at] for at in used), among_those, budget)
    if space.allows(space.start) and not is_a_gain(path, score.aims, question.min_gain, budget):
        swaps, path = [], path._replace(results=path.results[:1])

    scores = [_shown_score(score, results, budget) for results in path.results]
    best = list(accumulate(swaps, after, initial=space.start))[-1]
    steps = [
        TuneStep(None if into is None else names[into], None if out is None else names[out], chance)
        for (out, into), chance in zip(swaps, scores[1:], strict=True)
    ]
    rows = [
        TuneRow(aim.label, *(each.chance and shown(each.chance, budget) for each in ends))
        for aim, *ends in zip(score.aims, path.results[0], path.results[-1], strict=True)
    ]
    budget.write(len(ascii([names, [row.label for row in rows], [step[:2] for step in steps]])))
    return Tuning(
        summary=sentence(_in_words(choices, best, score, scores, complete), *score.scenarios),
        before=scores[0],
        after=scores[-1],
        cards={name: count for name, count, was in zip(names, best, space.start, strict=True) if count != was},
        size=tuned.size + sum(best) - sum(space.start),
        patch=_patch(deck, choices, best),
        steps=steps,
        rows=rows,
        lands=Lands(_lands(choices, space.start), _lands(choices, best)) if on_curve else None,
        complete=complete,
        names=shown_names(tuned, [*names, *(row.label for row in rows)]),
        method=least_exact(each.method for results in path.results for each in results),
        question=replace(question, vary=names),
        notes=first_of_each([notes_on(score, budget), result_notes(path.results[-1]), _caveats(on_curve, complete)]),
    )


def _shown_score(score: Score, results: Sequence[Result], budget: Budget) -> Chance:
    figure = weighted_mean(results, [aim.weight for aim in score.aims], budget).chance
    if figure is None:
        raise Refusal("An aim's `given` cannot hold in this deck, so it has no score.", "given")
    return shown(figure, budget)


def _liking(choices: Choices) -> list[int]:
    """Of cards that score alike, a player would rather own it already, and then pay no life."""
    facts = choices.deck.facts.cards if choices.deck.has_read_its_facts else {}
    return [
        2 * bool(copies) + (not lands.costs_life(facts.get(card or "")))
        for card, copies in zip(choices.cards, choices.space.start, strict=True)
    ]


def _lands(choices: Choices, build: Build) -> lands.LandCounts:
    varied = {card: count for card, count in zip(choices.cards, build, strict=True) if card}
    return lands.count_lands(choices.deck, choices.deck.spec["cards"] | varied)


def _patch(saved: Deck, choices: Choices, best: Build) -> dict[str, Any]:
    deck, start = choices.deck, choices.space.start
    cards: dict[str, int] = {}
    groups: dict[str, Any] = {}
    resized = sum(best) != sum(start)
    for name, card, count, was in zip(choices.sweep.vary, choices.cards, best, start, strict=True):
        if count != was and fold(name) == OTHER:
            resized = True  # a deck with no `size` would otherwise follow its cards
        elif count != was and card:
            cards[card] = count
        elif count != was:
            groups[deck.names[fold(name)].spelling] = count
    if saved.spec.get("groups") and deck.has_read_its_facts:
        added = [card for card in cards if card in deck.facts.cards and deck.facts.cards[card].is_land]
        groups |= lands.groups_with(saved, [card for card in added if not saved.copies_of(card)])
    # The question saw all printings of a card as one, whose count this is.
    cards |= {other: 0 for other, first in joined_spellings(saved).items() if first in cards}
    size = deck.size + sum(best) - sum(start)
    return {
        field: change for field, change in (("cards", cards), ("groups", groups), ("size", resized and size)) if change
    }


def change_in_words(removed: Mapping[str, int], added: Mapping[str, int]) -> str:
    if removed and added:
        return f"Swap {cards_in_words(removed)} for {cards_in_words(added)}"
    return f"Add {cards_in_words(added)}" if added else f"Cut {cards_in_words(removed)}"


def _in_words(choices: Choices, best: Build, score: Score, scores: Sequence[Chance], complete: bool) -> str:
    names, start = shown_names(choices.deck, choices.sweep.vary), choices.space.start
    changes = {names.get(name, name): new - old for name, new, old in zip(choices.sweep.vary, best, start, strict=True)}
    if best == start:
        verdict = "No change is worth making" if complete else "No change that is worth making was found"
        return f"{verdict}: {score.in_words} is {scores[0].percent}"
    removed, added = ({name: sign * by for name, by in changes.items() if sign * by > 0} for sign in (-1, 1))
    what = change_in_words(removed, added)
    what = f"Make {plural(len(scores) - 1, 'swap')}" if "..." in what else what
    found = "" if complete else ". This is the best build that was found"
    return f"{what}: {score.in_words} goes from {scores[0].percent} to {scores[-1].percent}{found}"


def _caveats(on_curve: bool, complete: bool) -> list[Note]:
    unseen = (
        "The score takes life as free, and knows nothing of prices, or of what else a land's types are good for."
        if on_curve
        else "Only the aims were weighed. A build can be best for them and still lack what else the deck needs."
    )
    partial = note("not_every_build", "There are too many builds to weigh them all exactly, so a better one may exist.")
    return [note("only_the_score", unseen), *[partial] * (not complete)]
