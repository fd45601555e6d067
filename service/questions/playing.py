"""What the kinds of question share when cards are played: the effects that are used, and notes about them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from service.decks.building import with_names
from service.decks.deck import Deck
from service.decks.effects import Borrowed
from service.decks.effects_index import Entry, index_effects, merged_effects
from service.engine import Budget, costs
from service.engine.chance import Figure
from service.engine.scenario import Question, Scenario
from service.known_effects import KnownEffects, known_effects
from service.messages import Note, note, plural, quoted
from service.questions.fact_notes import some_of
from service.questions.leaning import leaning_notes


def with_effects(deck: Deck, question: Question, budget: Budget) -> Deck:
    """The question's own `effects` win over the deck's, and those over known ones."""
    changes = question.effects or {}
    budget.spend(costs.rebuilding_a_deck(deck.characters + len(ascii(changes))))
    effects = merged_effects(deck, deck.spec.get("effects", {}), changes)
    index_effects(deck, effects)  # refuses a bad one, played or not
    deck = replace(deck, spec={**deck.spec, "effects": effects})
    if not question.known_effects:
        return deck
    budget.spend(costs.borrowing_effects(len(deck.pile_sizes)))
    known = effects_within(budget, deck, [name for name, effect in changes.items() if effect is None])
    deck = with_names(deck, dict(known.groups), {})
    borrowed = Borrowed(tuple(known.effects), tuple(known.stronger), tuple(known.weaker), tuple(known.unplayed))
    effects = merged_effects(deck, effects, known.joined)
    return replace(deck, spec={**deck.spec, "effects": known.effects | effects}, borrowed=borrowed)


def effects_within(budget: Budget, deck: Deck, skip: Sequence[str] = ()) -> KnownEffects:
    abilities = [ability for facts in deck.facts.of_pile.values() for ability in facts.abilities]
    conditions = [ability.needs for ability in abilities if ability.needs]
    budget.spend(costs.knowing_effects(len(deck.pile_sizes), len(abilities), conditions))
    return known_effects(deck, skip)


def play_notes(scenario: Scenario, budget: Budget) -> list[Note]:
    deck, entries, notes = scenario.deck, scenario.effects, []
    if entries is None:
        unused = scenario.question.effects and scenario.question.play is None
        return [note("not_played", "`effects` does nothing without `play=optimal`.")] if unused else []
    if not entries:
        fix = "None of its cards has a known one." if deck.borrowed else "Give it some, or add `known_effects=true`."
        notes.append(note("no_effects", f"The deck has no `effects`, so nothing can be played. {fix}"))
    if deck.borrowed and deck.borrowed.cards:
        message = (
            f"Known effects are used for {plural(len(deck.borrowed.cards), 'card')}; a card with no effect is never "
            "played. The kind `known-effects` gives each, with what it leaves out."
        )
        notes.append(note("known_effects", message))
    notes += leaning_notes(scenario, budget)
    costly = any(effect.cost for entry in entries if entry.piles & deck.filled_piles for effect in entry.effects)
    if costly and not _has_mana(deck, entries):
        message = (
            "Some effects have a `cost`, but there is no mana to pay it. Set `rules.mana`, or let lands give some."
        )
        notes.append(note("no_mana", message))
    elif (costly or "mana" in scenario.when.zones) and _has_coloured_costs(deck):
        message = (
            "A spell needs its colours on the table, but any mana then pays for it, and `mana()` counts every colour."
            if deck.borrowed
            else "Mana has no colours here: any source pays for any cost. An effect's `needs` can ask for a source."
        )
        notes.append(note("colourless_mana", message))
    return notes


def floor_notes(figures: Iterable[Figure | None]) -> list[Note]:
    floors = [figure for figure in figures if figure and figure.method == "floor"]
    if not floors:
        return []
    message = 'A chance marked "at least" is what one good player reaches. Best play does as well or better.'
    notes = [note("floor", message)]
    if left_out := list(dict.fromkeys(name for figure in floors for name in figure.left_out)):
        notes.append(note("left_out", f"That player does without the effects of {_cards(left_out)}."))
    return notes


def _cards(names: Sequence[str]) -> str:
    return some_of([quoted(name) for name in names])


def _has_mana(deck: Deck, entries: Sequence[Entry]) -> bool:
    return deck.rules.gives_mana or any(effect.gives for entry in entries for effect in entry.effects)


def _has_coloured_costs(deck: Deck) -> bool:
    return any(not set("WUBRG").isdisjoint(facts.mana_cost.upper()) for facts in deck.facts.of_pile.values())
