"""Says where an answer leans on facts that are missing or simplified."""

from collections.abc import Sequence

from service.conditions.tree import Cards, Name, Sources
from service.decks.deck import Deck
from service.engine.scenario import Scenario
from service.messages import Note, listing, note, plural, quoted
from service.names import OTHER, fold
from service.questions.name_notes import printings_apart, tag_notes
from service.questions.wording import one_line

_NAMES_SHOWN = 10


def sentence(text: str, *scenarios: Scenario) -> str:
    """Ends a summary. It counts the unknown cards but does not name them, since a link shows it to anyone."""
    unknown = [unknown_cards(each.deck) for each in scenarios if _leans_on_facts(each)]
    return f"{text}{doubt(max(unknown, key=len)) if unknown else ''}."


def doubt(unknown: dict[str, int]) -> str:
    if not unknown:
        return ""
    copies = f" ({plural(sum(unknown.values()), 'copy', 'copies')})" * (sum(unknown.values()) != len(unknown))
    return f"; {plural(len(unknown), 'listed card')}{copies} {'is' if len(unknown) == 1 else 'are'} unknown"


def unknown_cards(deck: Deck) -> dict[str, int]:
    """The copies of each shuffled card that has no facts."""
    cards = deck.spec.get("cards", {})
    return {name: cards[name] for name in deck.facts.unknown if cards.get(name)}


def unknown_note(unknown: dict[str, int]) -> list[Note]:
    message = (
        f"No facts are known for {some_of([quoted(name) for name in unknown])}. Such a card has no tag, number or "
        "cost, so the chances may be wrong. Check the spelling, or give the deck its `facts`."
    )
    return [note("unknown_cards", message)] if unknown else []


def unnamed_note(deck: Deck) -> list[Note]:
    """A numbered group `lands` casts nothing, and a list that was cut short has too few."""
    unnamed = deck.size - sum(deck.spec.get("cards", {}).values())
    message = (
        f"The deck has {plural(unnamed, 'card')} beyond those in `cards`. Such a card has no tag, number or cost, and "
        "makes no mana, even in a numbered group."
    )
    return [note("unnamed_cards", message)] if unnamed and deck.facts.cards else []


def fact_notes(scenario: Scenario) -> list[Note]:
    deck, conditions = scenario.deck, [condition for condition, _ in scenario.conditions]
    notes = printings_apart(deck, conditions)
    if not _leans_on_facts(scenario):
        return notes
    notes += unknown_note(unknown_cards(deck)) + tag_notes(deck, conditions)
    if any(deck.leans_on_facts(name) for each in conditions for name in each.names):
        notes += unnamed_note(deck)
    if scenario.mana or counts_sources(scenario):
        notes += _simplified(deck, with_ramp=bool(scenario.mana) and scenario.question.ramp is not False)
    return notes


def counts_sources(scenario: Scenario) -> bool:
    deck, entries = scenario.deck, scenario.effects or ()
    names = [name for condition, _ in scenario.conditions for name in condition.names]
    names += [name for entry in entries for name in entry.names]
    return deck.has_read_its_facts and any(_about_colours(deck, name) for name in names)


def _leans_on_facts(scenario: Scenario) -> bool:
    question, leans = scenario.question, scenario.deck.leans_on_facts
    return scenario.deck.has_read_its_facts and (
        bool(question.known_effects)
        or any(leans(name) for entry in scenario.effects or () for name in (entry.name, *entry.names))
        or any(leans(name) for condition, _ in scenario.conditions for name in condition.names)
        or any(leans(varied.name) for varied in scenario.counts.varied if fold(varied.name) != OTHER)
        or any(leans(name) for name in (*(question.hand or ()), *(question.removed or ())) if fold(name) != OTHER)
    )


def _about_colours(deck: Deck, name: Name) -> bool:
    if isinstance(name, Sources | Cards):
        return "sources(" in name.text.lower()
    named = deck.look_up(name) if isinstance(name, str) else None
    if named is None or named.kind != "selector":
        return False
    return "sources(" in str(deck.spec.get("groups", {}).get(named.spelling, name)).lower()


def _simplified(deck: Deck, with_ramp: bool) -> list[Note]:
    notes = []
    for code, what, is_land in (("simplified_lands", "lands are", True), ("simplified_ramp", "ramp is", False)):
        by_remark: dict[str, list[str]] = {}
        for pile, facts in deck.facts.of_pile.items():
            if facts.simplified and facts.is_land == is_land and pile & deck.filled_piles and (is_land or with_ramp):
                by_remark.setdefault(facts.simplified, []).append(one_line(facts.name))
        remarks = [f"{some_of(names)}: {remark[0].lower()}{remark[1:]}" for remark, names in by_remark.items()]
        notes += [note(code, " ".join([f"Some {what} simplified.", *remarks]))] if remarks else []
    return notes


def some_of(names: Sequence[str]) -> str:
    more = len(names) - _NAMES_SHOWN
    return listing([*names[:_NAMES_SHOWN], f"{more:,} more"] if more > 0 else names)
