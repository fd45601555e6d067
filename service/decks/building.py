"""The checks that a deck passes before it is saved or asked about."""

from service.conditions.grammar import parse_selector
from service.conditions.mana_costs import read_cost
from service.decks.deck import Catalogue, Deck, open_deck
from service.decks.effects_index import index_effects
from service.decks.goals import check_goals
from service.decks.piles import not_a_card, unique_keys
from service.decks.plan import check_plan
from service.decks.spec import DeckSpec, Groups
from service.messages import Refusal, quoted
from service.names import fold


def build_deck(spec: DeckSpec, catalogue: Catalogue | None = None) -> Deck:
    """Check what a schema cannot: that names are unique and known, that conditions parse, and that the cards fit."""
    deck = open_deck(spec, catalogue)
    _check_facts(deck)
    _check_groups(deck, spec.get("groups", {}))
    goals = check_goals(deck, spec.get("goals", {}))
    if plan := spec.get("plan"):
        check_plan(plan, goals)
    if spec.get("effects"):
        index_effects(deck, spec["effects"])
    return deck


def with_names(deck: Deck, groups: Groups, goals: dict[str, str]) -> Deck:
    """The deck with these groups and goals added, or put in place of those with matching names."""
    replaced = set(map(fold, [*groups, *goals]))
    kept_groups = {name: group for name, group in deck.spec.get("groups", {}).items() if fold(name) not in replaced}
    kept_goals = {name: goal for name, goal in deck.spec.get("goals", {}).items() if fold(name) not in replaced}
    changed = open_deck({**deck.spec, "groups": kept_groups | groups, "goals": kept_goals | goals}, deck.catalogue)
    _check_groups(changed, groups)
    check_goals(changed, goals)
    return changed


def _check_groups(deck: Deck, groups: Groups) -> None:
    for name, group in groups.items():
        if isinstance(group, str):
            parse_selector(group, f"groups.{name}")
        # A selector may be saved before there are facts for it; a misspelt member may not.
        if deck.leans_on_facts(name) and (deck.facts.cards or not isinstance(group, str)):
            deck.find(name, f"groups.{name}")


def _check_facts(deck: Deck) -> None:
    seen: dict[int | str, str] = {}
    for name, facts in deck.spec.get("facts", {}).items():
        named = deck.names.get(fold(name))
        is_card = named is not None and named.kind in ("card", "alias")
        if not is_card and fold(name) not in deck.zone_of:
            raise not_a_card(deck.spec, name, "facts")
        if seen.setdefault(named.piles if named and is_card else fold(name), name) != name:
            raise Refusal(f"`facts` has the card {quoted(name)} twice. Merge the two.", "facts")
        unique_keys(facts.get("numbers", {}), f"facts.{name}.numbers")
        try:
            read_cost(facts.get("mana_cost", ""))
        except Refusal as refusal:
            raise Refusal(f"In the facts of {quoted(name)}: {refusal.message}", f"facts.{name}.mana_cost") from None
