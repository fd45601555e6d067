"""`sources()` counts a fetch land for the colours that it can find, so a sweep to or from 0 copies may change it."""

from collections.abc import Sequence
from dataclasses import replace

from service.conditions.mana_costs import COLOURS
from service.decks.piles import members
from service.engine import Budget, costs
from service.engine.scenario import Fixed, Never, Scenario, Sweep, resolve
from service.questions.fact_notes import counts_sources


def lands_added_or_cut(scenario: Scenario, copies: Sequence[int]) -> int:
    """The piles that these copies empty or first fill; 0 if the question does not count sources."""
    deck, varied, trade = scenario.deck, scenario.counts.varied, scenario.counts.trade
    counts = list(zip(varied, copies, strict=True))
    if trade:
        counts.append((trade, trade.copies + sum(each.copies for each in varied) - sum(copies)))
    piles = sum(each.piles for each, count in counts if bool(count) != bool(each.copies))
    return piles if piles and counts_sources(scenario) and piles & deck.facts.tagged("land") else 0


def with_lands_settled(scenario: Scenario, piles: int, budget: Budget) -> Scenario:
    """The scenario once these piles have come or gone. It is the same one if no card's colours change by that."""
    deck, varied, trade = scenario.deck, scenario.counts.varied, scenario.counts.trade
    if not piles:
        return scenario
    budget.spend(costs.checking_a_deck(deck.characters))
    swept, names = [each for each in (*varied, trade) if each and each.piles & piles], list(deck.spec["cards"])
    counts = {names[at]: int(not each.copies) for each in swept for at in members(each.piles) if at < len(names)}
    changed = replace(deck, spec={**deck.spec, "cards": deck.spec["cards"] | counts})  # only its facts read these
    if all(changed.facts.sources(colour) == deck.facts.sources(colour) for colour in COLOURS):
        return scenario
    sweep = Sweep([each.name for each in varied], trade.name if trade else None, scenario.counts.growth)
    when, only_fixed = None if scenario.question.when else scenario.when, isinstance(scenario.policy, Fixed)
    settled = resolve(changed, scenario.question, budget, when=when, sweep=sweep, only_fixed=only_fixed)
    keeps_all = isinstance(scenario.policy, Never) and not isinstance(settled.policy, Never)
    return settled.under(scenario.policy) if keeps_all else settled
