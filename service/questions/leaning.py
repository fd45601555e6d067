"""Names the cards that known effects play otherwise than printed, as far as they matter to a question."""

import re
from collections.abc import Sequence

from service.decks.identity import shown_name
from service.engine import Budget, most_mana
from service.engine.scenario import Scenario
from service.messages import Note, listing, note, quoted

_NAMES_SHOWN = 60  # more than a real deck has
_MAY_COST_LESS = re.compile(
    r"costs? [^.]*less|rather than pay|without paying|cycling|Discard this card|\b(?:evoke|warp|plot|suspend|channel"
    r"|shift|sing|impending|prototype|miracle|madness)\b|\n// ",
    re.IGNORECASE,
)
_SAYS = {
    "better_than_printed": "These play better than printed, so the chance may be high",
    "weaker_than_printed": "These play worse than printed, so the chance may be low",
    "unplayed_cards": "These draw, search or make mana, but are never played, so the chance may be low",
}


def leaning_notes(scenario: Scenario, budget: Budget) -> list[Note]:
    borrowed = scenario.deck.borrowed
    if not (borrowed and scenario.turn and any(borrowed[1:])):
        return []
    mana = most_mana(scenario, budget)
    lists = [_that_matter(scenario, cards, mana) for cards in (borrowed.stronger, borrowed.weaker, borrowed.unplayed)]
    return [note(code, f"{_SAYS[code]}: {_named(cards)}.") for code, cards in zip(_SAYS, lists, strict=True) if cards]


def impossible(scenario: Scenario, why: str) -> list[Note]:
    """A chance of 0 proves nothing while some card does less than it says."""
    borrowed = scenario.deck.borrowed if scenario.plays and scenario.turn else None
    sells_short = borrowed and any(_is_in_deck(scenario, card) for card in (*borrowed.weaker, *borrowed.unplayed))
    return [] if sells_short else [note("impossible", why)]


def _that_matter(scenario: Scenario, cards: Sequence[str], mana: int) -> list[str]:
    """Those that could be paid for in time, most copies first."""
    deck = scenario.deck

    def is_too_dear(card: str) -> bool:
        facts = deck.facts.cards.get(card)
        if not facts or facts.is_land or "discounted" in facts.tags or facts.numbers.get("cost", 0) <= mana:
            return False
        piles = deck.piles_if_any(card)
        costs = [effect.cost for entry in scenario.effects or () if entry.piles & piles for effect in entry.effects]
        return all(cost > mana for cost in costs) and not _MAY_COST_LESS.search(facts.text)

    found = [card for card in cards if _is_in_deck(scenario, card) and not is_too_dear(card)]
    return list(dict.fromkeys(shown_name(deck, card) for card in sorted(found, key=deck.copies_of, reverse=True)))


def _is_in_deck(scenario: Scenario, card: str) -> bool:
    varied = sum(each.piles for each in scenario.counts.varied)
    return bool(scenario.deck.piles_if_any(card) & (scenario.deck.filled_piles | varied))


def _named(cards: Sequence[str]) -> str:
    more = len(cards) - _NAMES_SHOWN
    return listing([*map(quoted, cards[:_NAMES_SHOWN]), *[f"{more:,} more"] * (more > 0)])
