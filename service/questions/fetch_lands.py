"""A fetch land makes the colours of the lands that it can find, so a sweep to or from 0 copies may change it."""

from collections.abc import Sequence

from service.decks.deck import Deck
from service.decks.facts import Found
from service.decks.piles import members
from service.engine import Budget, costs
from service.engine.scenario import Fixed, Never, Scenario, Sweep, resolve


def lands_added_or_cut(scenario: Scenario, copies: Sequence[int]) -> int:
    """The piles that these copies empty or first fill; 0 if no land's colours could follow."""
    deck, varied, trade = scenario.deck, scenario.counts.varied, scenario.counts.trade
    counts = list(zip(varied, copies, strict=True))
    if trade:
        counts.append((trade, trade.copies + sum(each.copies for each in varied) - sum(copies)))
    piles = sum(each.piles for each, count in counts if bool(count) != bool(each.copies))
    return piles if piles and deck.has_read_its_facts and piles & deck.facts.tags.get("land", 0) else 0


def with_lands_settled(scenario: Scenario, piles: int, budget: Budget) -> Scenario:
    """The scenario once these piles have come or gone. It is the same one if no other card is changed by that."""
    deck, position = scenario.deck, scenario.counts
    if not (piles and any(facts.simplified for facts in deck.facts.of_pile.values())):
        return scenario
    budget.spend(costs.rebuilding_a_deck(deck.characters))
    swept = [each for each in (*position.varied, position.trade) if each and each.piles & piles]
    names = list(deck.spec["cards"])
    counts = {names[at]: int(not each.copies) for each in swept for at in members(each.piles) if at < len(names)}
    changed = _as_if(deck, counts)
    if _mana_of(changed) == _mana_of(deck):
        return scenario
    sweep = Sweep([each.name for each in position.varied], position.trade.name if position.trade else None)
    settled = resolve(changed, scenario.question, budget, sweep=sweep, only_fixed=isinstance(scenario.policy, Fixed))
    keeps_all = isinstance(scenario.policy, Never) and not isinstance(settled.policy, Never)
    return settled.under(scenario.policy) if keeps_all else settled


def _as_if(deck: Deck, counts: dict[str, int]) -> Deck:
    """Cards that are gone keep their facts, so that `vary: ["sources(W)"]` still stands for them."""
    assert deck.catalogue
    now, then = deck.catalogue(deck.spec), deck.catalogue({**deck.spec, "cards": deck.spec["cards"] | counts})
    assert now
    assert then
    gone = {name: card for name, card in now.cards.items() if counts.get(name) == 0}
    return deck.knowing(lambda _: Found({**then.cards, **gone}, now.tags))


def _mana_of(deck: Deck) -> list[tuple[str, bool]]:
    return [(facts.produces, facts.tapped) for facts in deck.facts.of_pile.values()]
