"""Says where a number was taken from one printing of several."""

from service.conditions.tree import Name
from service.decks.references import mentions
from service.engine.scenario import Scenario
from service.messages import Note, listing, note, quoted


def printing_notes(scenario: Scenario) -> list[Note]:
    deck = scenario.deck
    if not (deck.game and deck.game.printings and deck.has_read_its_facts):
        return []

    def selector(name: Name) -> str:
        named = deck.look_up(name) if isinstance(name, str) else None
        return str(deck.spec.get("groups", {}).get(named.spelling, name)) if named else getattr(name, "text", "")

    names = [name for each, _ in scenario.conditions for name in each.names]
    names += [name for entry in scenario.effects or () for name in entry.names]
    if not any(mention.is_number for name in set(names) for mention in mentions(selector(name))):
        return []
    by_remark: dict[str, list[str]] = {}
    for name, facts in deck.facts.cards.items():
        if facts.simplified and "pokemon" in facts.tags and deck.copies_of(name):
            by_remark.setdefault(facts.simplified, []).append(quoted(name))
    message = " ".join(f"For {listing(cards)}: {remark}." for remark, cards in by_remark.items())
    return [note("printing_assumed", message)] if message else []
