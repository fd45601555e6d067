"""What a mulligan plan may test, whether a deck saves it or a question gives it."""

from service.conditions.grammar import parse, parse_preference
from service.conditions.tree import Condition
from service.decks.deck import Deck
from service.decks.goals import GoalIndex
from service.decks.spec import PlanSpec
from service.messages import Refusal


def check_plan(plan: PlanSpec, goals: GoalIndex) -> None:
    """Refuses a plan that no list of cards could make usable. A name that the deck lacks is only a warning."""
    keep = [parse(text, "plan.keep") for text in plan.get("keep", ())]
    prefer = [parse_preference(text, "plan.prefer").condition for text in plan.get("prefer", ())]
    for field, conditions in (("plan.keep", keep), ("plan.prefer", prefer)):
        used = [goal for condition in conditions for goal in goals.used_by(condition, field)]
        for condition in (*conditions, *used):
            of_the_hand(condition, field)


def of_the_hand(condition: Condition, field: str) -> Condition:
    if form := beyond_the_hand(condition):
        raise Refusal(f"`{field}` tests the hand alone, so it cannot use `{form}`.", field)
    return condition


def beyond_the_hand(condition: Condition) -> str | None:
    """A form in the condition that a hand alone cannot settle."""
    return "castable()" if condition.castables else next((f"{z}()" for z in sorted(condition.zones - {"held"})), None)


def usual_plan(deck: Deck) -> PlanSpec | None:
    """For a Magic deck, after Frank Karsten's 2022 plan. One with very few or very many lands keeps other hands."""
    if (lands := name_for_lands(deck)) is None or not deck.rules.mulligan.limit:
        return None
    free, share = min(1, deck.rules.mulligan.free), deck.copies_of(lands) / deck.size
    low, high = (1, 4) if share < 0.28 else (2, 6) if share > 0.5 else (2, 5)
    keeps = [(low + 1, high)] * free + [(low, high), (low, high - 1)]
    return {
        "keep": [f"{lands} in {fewest}..{most}" for fewest, most in keeps],
        "prefer": [f"{lands} = {wanted}" for wanted in (low + 1, low, low + 2, low - 1)],
        "max_mulligans": 3 + free,
    }


def name_for_lands(deck: Deck) -> str | None:
    """None for a deck that does not play Magic's lands."""
    plays_lands = deck.game.catalogue == "mtg" if deck.game else "land" in deck.facts.tags
    return name_for_tag(deck, "land", "lands") if plays_lands else None


def name_for_tag(deck: Deck, tag: str, plural: str) -> str | None:
    """How a condition names a tag's cards, or the deck's own group for them. None if the deck has no such cards."""
    piles = deck.facts.tags.get(tag, 0)
    for name in (plural, tag):
        own = deck.names.get(name)
        is_a_group = own is not None and own.kind in ("group", "selector")
        if deck.copies_of(name) and (is_a_group or piles in (0, deck.piles_of(name, "deck"))):
            return name
    return f"cards({tag})" if piles & deck.filled_piles else None
