"""A short cut for `castable`, where nothing else tells the lands apart.

The lands held are then a uniform sample of the deck's. So the mulligans and draws are counted on the number of lands
alone, and the colours once for each number.
"""

from collections import defaultdict
from fractions import Fraction
from math import comb
from typing import NamedTuple

from service.conditions.tree import ALWAYS, NEVER, Condition, ManaLine, Tree
from service.decks.piles import members
from service.engine import costs
from service.engine.budget import PLANS, Budget
from service.engine.counting.counted import Counted
from service.engine.evaluator import Weighted
from service.engine.hands import changed, merged
from service.engine.mana.colours import LandKind, chances_to_pay
from service.engine.mana.land_drops import plain_cost
from service.engine.mana.samples import chances_by_search
from service.engine.mulligans.outcomes import Outcome
from service.engine.mulligans.policies import blind_starts
from service.engine.scenario import Moment, Scenario
from service.engine.scenario.classes import Classes, Hand
from service.engine.scenario.timing import Dealt


class OnCurve(NamedTuple):
    scenario: Scenario
    turn: int
    line: ManaLine
    if_paid: Condition  # what is left of the condition
    if_not: Condition
    classes: Classes  # blind to colours
    into: tuple[int, ...]  # where each of the scenario's classes is among them
    lands: int  # the class that holds every land that makes mana

    def outcome(self, cards: Hand, budget: Budget) -> Outcome:
        scenario, blind = self.scenario, merged(cards, self.into)
        early = scenario.drawn_by(max(self.turn - 1, min(self.turn, 1)))  # on turn 1, nothing comes earlier
        late = scenario.drawn_by(self.turn) - early
        can_pay = self._chances_to_pay(cards, blind[self.lands], scenario.kept_whole + early, budget)
        batches, outcome = blind_starts(scenario, self.classes, cards, budget)
        starts, chance = list(batches), Fraction(0)
        for rest, paid in ((self.if_paid, True), (self.if_not, False)):
            if rest.tests or rest.met_by_empty_hand:
                moment = Moment(rest, self.turn)
                evaluator = Counted(scenario, moment, self.classes, blind, False, {}, budget) if rest.tests else None
                for batch in starts:
                    by_lands, total = self._by_lands(batch, evaluator, early, late, budget)
                    budget.spend(len(by_lands) * 2 * costs.fraction(total.bit_length()))
                    shares = (
                        ways * (can_pay[lands] if paid else 1 - can_pay[lands]) for lands, ways in by_lands.items()
                    )
                    chance += sum(shares, Fraction(0)) / total
        return outcome._replace(chance=chance)

    def _chances_to_pay(self, cards: Hand, lands: int, most: int, budget: Budget) -> dict[tuple[int, int], Fraction]:
        line = self.line
        copies = [self.scenario.count((kind,), cards) for kind in line.kinds[: len(line.game.kinds)]]
        if not line.game.is_plain:
            return PLANS.get(chances_by_search, budget, line, (*copies, lands - sum(copies)), most)
        payments, plain = plain_cost(line)
        kinds = tuple(
            LandKind(land.colours, land.tapped, count) for land, count in zip(plain, copies, strict=True) if count
        )
        return PLANS.get(chances_to_pay, budget, payments, kinds, lands - sum(copies), self.turn, most)

    def _by_lands(
        self, batch: Weighted, rest: Counted | None, early: int, late: int, budget: Budget
    ) -> tuple[dict[tuple[int, int], Fraction | int], int]:
        """The ways to meet the rest of the condition, by the lands that came before the turn and on it; and all."""
        starts, at = batch.starts, self.lands
        by_lands: dict[tuple[int, int], Fraction | int] = defaultdict(int)
        drawn, size = early + starts.extra, int(starts.pool[:, 0].sum())
        for held, pool, weight in zip(
            starts.held.T.tolist(), starts.pool.T.tolist(), batch.weights.tolist(), strict=True
        ):
            lands, others = pool[at], size - pool[at]
            budget.spend(costs.lands_drawn(min(drawn, lands) + 1) * (8 if rest else 1))
            for first in range(max(0, drawn - others), min(drawn, lands) + 1):
                ways = weight * comb(lands, first) * comb(others, drawn - first)
                for last, choices in enumerate((others - drawn + first, lands - first) if late else (1,)):
                    met: Fraction | int = 1
                    if rest and choices:
                        hand, spells = changed(tuple(held), at, first + last), changed(tuple(pool), at, -lands)
                        met = rest.from_hand(hand, spells, starts.extra - first - last)
                    if choices:
                        by_lands[held[at] + first, last] += ways * choices * met
        return by_lands, batch.total * comb(size, drawn) * (size - drawn if late else 1)


def on_curve(scenario: Scenario, moment: Moment, budget: Budget) -> OnCurve | None:
    """None where the short cut would not be exact."""
    condition, turn = moment
    if (
        len(condition.lines) != 1
        or not condition.lines[0].game.needs_no_order
        or condition.lines[0].turns != (turn,)
        or not (isinstance(scenario.timing.start, Dealt) and scenario.chooses_blind)
        or scenario.opener
        or scenario.deck.rules.draws_per_turn > 1
        or "left" in condition.zones
    ):
        return None

    def assuming(verdict: Tree) -> Condition:
        return condition.rewritten(lambda leaf: verdict if isinstance(leaf, ManaLine) else leaf)

    budget.spend(2 * costs.rewriting(len(condition.leaves)))
    (line,), if_paid = condition.lines, assuming(ALWAYS)
    if any(by is not None and by < turn for by in if_paid.deadlines):
        return None
    classes = scenario.coarser([(if_paid, "when"), *scenario.policy.conditions], budget)
    into = scenario.classes.within(classes)
    holders = {into[at] for kind in line.kinds for at in members(scenario.classes.of_name[kind])}
    if len(holders) != 1:
        return None
    return OnCurve(scenario, turn, line, if_paid, assuming(NEVER), classes, into, holders.pop())
