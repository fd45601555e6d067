"""The mulligans of a simulated player, who takes those that look best."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from service.engine import costs
from service.engine.checking import hands_meet
from service.engine.hands import Columns, Hands, Verdicts, column, distinct_hands, firsts, parts
from service.engine.sampling.dealer import Dealer
from service.engine.scenario import Fixed, Hand

# How good each kept hand looks, with so many cards still to be drawn at turn 0.
Guess = Callable[[Hands, int], NDArray[np.float64]]

# To judge what each mulligan is worth. Later ones matter less, and none is taken beyond these.
_HANDS_TRIED = (200, 100, 100, 60, 60, 60, 60)


class Chooser:
    """Any way to choose is a floor under the best way, so long as it obeys `keep` and sees only the hand."""

    def __init__(self, dealer: Dealer, cards: Hand, guess: Guess) -> None:
        self.dealer, self.cards, self.guess = dealer, cards, guess
        self.mulligans, self.classes, self.budget = dealer.mulligans, dealer.scenario.classes, dealer.budget
        self._worth: dict[int, float] = {}

    def choose(self, hands: Hands, taken: int) -> tuple[Verdicts, Hands]:
        if isinstance(self.mulligans.policy, Fixed):
            return self.dealer.by_the_plan(hands, taken)
        self.budget.spend(costs.numbering_hands(*hands.shape))
        different, of_game = distinct_hands(hands)
        decided, gone = (self._afresh if self.mulligans.rule.starts_afresh else self._exchange)(different, taken)
        return decided[of_game], gone[:, of_game[decided[of_game]]]

    def best_to_put_back(self, hands: Hands, taken: int, sizes: list[int]) -> tuple[Hands, NDArray[np.float64]]:
        """Of each hand, so many cards, and how good the rest looks: -1 if no choice obeys `keep`."""
        mulligans, dealt = self.mulligans, self.mulligans.drawn(taken)
        gone, best = 0 * hands, np.full(hands.shape[1], -1.0)
        for size in sizes:
            owners, held = parts(hands, np.full(hands.shape[1], dealt - size), self.budget)
            self.budget.spend(costs.numbering_hands(*held.shape) + 2 * costs.moving_hands(held.size))
            different, of_part = distinct_hands(held)
            redrawn = 0 if mulligans.rule.starts_afresh else size
            looks = self.guess(different, redrawn or mulligans.keep_draws(taken))[of_part]
            if mulligans.rule.starts_afresh:
                looks[~self._obeys(owners, held, taken)] = -1
            chosen = np.lexsort((-looks, owners))[firsts(owners)]
            better = looks[chosen] > best + 1e-9
            gone[:, better], best[better] = (hands - held[:, chosen])[:, better], looks[chosen][better]
        return gone, best

    def _obeys(self, owners: Columns, held: Hands, taken: int) -> Verdicts:
        rule = self.mulligans.keep_rule(taken)
        met = hands_meet(rule, self.classes, held, self.budget) if rule else np.ones(len(owners), bool)
        if taken >= self.mulligans.policy.limit:
            met |= np.bincount(owners[met], minlength=owners[-1] + 1)[owners] == 0
        return met

    def _afresh(self, hands: Hands, taken: int) -> tuple[Verdicts, Hands]:
        gone, looks = self._best_keeps(hands, taken)
        return looks >= max(0, self._worth_of_mulligan(taken)) - 1e-9, gone

    def _best_keeps(self, hands: Hands, taken: int) -> tuple[Hands, NDArray[np.float64]]:
        return self.best_to_put_back(hands, taken, [self.mulligans.drawn(taken) - self.mulligans.kept(taken)])

    def _worth_of_mulligan(self, taken: int) -> float:
        """0 where any hand that obeys `keep` is to be kept."""
        mulligans = self.mulligans
        if mulligans.policy.keep or taken >= min(mulligans.policy.limit, len(_HANDS_TRIED)):
            return 0
        if taken not in self._worth:
            hands = self.dealer.draw(np.repeat(column(self.cards), _HANDS_TRIED[taken], 1), mulligans.drawn(taken + 1))
            looks = self._best_keeps(hands, taken + 1)[1]
            price = mulligans.card_cost * (mulligans.kept(taken) - mulligans.kept(taken + 1))
            self._worth[taken] = float(np.maximum(looks, self._worth_of_mulligan(taken + 1)).mean() - float(price))
        return self._worth[taken]

    def _exchange(self, hands: Hands, taken: int) -> tuple[Verdicts, Hands]:
        mulligans, rule, gone = self.mulligans, self.mulligans.keep_rule(0), 0 * hands
        doubtful = ~hands_meet(rule, self.classes, hands, self.budget) if rule else np.ones(hands.shape[1], bool)
        sizes = [0] * (not rule or mulligans.rule.select == "any") + list(mulligans.returnable)
        if doubtful.any():
            gone[:, doubtful] = self.best_to_put_back(hands[:, doubtful], taken, sizes)[0]
        return np.ones(hands.shape[1], bool), gone
