"""Deals games to a simulated player, who takes the mulligans that look best."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from service.engine import costs
from service.engine.budget import Budget
from service.engine.checking import hands_meet
from service.engine.hands import Columns, Hands, Verdicts, column, distinct_hands, firsts, parts
from service.engine.mulligans.player import Player
from service.engine.sampling.dealer import Dealer, Games
from service.engine.scenario import Scenario
from service.engine.scenario.classes import Hand
from service.engine.scenario.timing import Fixed

# How good each kept hand looks, with so many cards still to be drawn at turn 0.
Guess = Callable[[Hands, int], NDArray[np.float64]]

# To judge what each mulligan is worth. Later ones matter less, and none is taken beyond these.
_HANDS_TRIED = (200, 100, 100, 60, 60, 60, 60)


class Chooser(Dealer):
    """Any way to choose is a floor under the best way, so long as it obeys `keep` and sees only the hand."""

    def __init__(self, scenario: Scenario, cards: Hand, guess: Guess, seed: list[int], budget: Budget) -> None:
        super().__init__(scenario, np.random.default_rng(seed), budget)
        self.cards, self.guess = cards, guess
        self.player = Player(scenario.deck.rules.mulligan, scenario.dealt, scenario.policy)
        self._worth: dict[int, float] = {}
        self._told: tuple[int, Hand | None] | None = None

    def games(self, count: int) -> Games:
        return self.start(np.repeat(column(self.cards), count, 1))

    def games_after(self, count: int, taken: int, put_back: Hand | None) -> Games:
        """From the scenario's hand, as dealt. It gives up these cards; with None it is shuffled back whole."""
        held = np.repeat(column(self.scenario.position.held), count, 1)
        games = Games(held, column(self.cards) - held, 0 * held, np.full(count, taken > 0))
        self._told = taken, put_back
        self._follow_the_plan(games, self.player, taken)
        self._take(games, slice(None), self.player.keep_draws(taken) * ~games.mulliganed)
        return games

    def best_to_put_back(self, hands: Hands, taken: int, sizes: list[int]) -> tuple[Hands, NDArray[np.float64]]:
        """Of each hand, so many cards, and how good the rest looks: -1 if no choice obeys `keep`."""
        player, dealt = self.player, self.player.drawn(taken)
        gone, best = 0 * hands, np.full(hands.shape[1], -1.0)
        for size in sizes:
            owners, held = parts(hands, np.full(hands.shape[1], dealt - size), self.budget)
            self.budget.spend(costs.numbering_hands(*held.shape) + 2 * costs.moving_hands(held.size))
            different, of_part = distinct_hands(held)
            redrawn = 0 if player.rule.starts_afresh else size
            looks = self.guess(different, redrawn or player.keep_draws(taken))[of_part]
            if player.rule.starts_afresh:
                looks[~self._obeys(owners, held, taken)] = -1
            chosen = np.lexsort((-looks, owners))[firsts(owners)]
            better = looks[chosen] > best + 1e-9
            gone[:, better], best[better] = (hands - held[:, chosen])[:, better], looks[chosen][better]
        return gone, best

    def _obeys(self, owners: Columns, held: Hands, taken: int) -> Verdicts:
        rule = self.player.keep_rule(taken)
        met = hands_meet(rule, self.scenario.classes, held, self.budget) if rule else np.ones(len(owners), bool)
        if taken >= self.player.policy.limit:
            met |= np.bincount(owners[met], minlength=owners[-1] + 1)[owners] == 0
        return met

    def _choose(self, player: Player, hands: Hands, taken: int) -> tuple[Verdicts, Hands]:
        if self._told and self._told[0] == taken:
            put_back, count = self._told[1], hands.shape[1]
            return np.full(count, put_back is not None), np.repeat(column(put_back), count, 1) if put_back else hands[
                :, :0
            ]
        if isinstance(player.policy, Fixed):
            return super()._choose(player, hands, taken)
        self.budget.spend(costs.numbering_hands(*hands.shape))
        different, of_game = distinct_hands(hands)
        decided, gone = (self._afresh if player.rule.starts_afresh else self._exchange)(different, taken)
        return decided[of_game], gone[:, of_game[decided[of_game]]]

    def _afresh(self, hands: Hands, taken: int) -> tuple[Verdicts, Hands]:
        gone, looks = self._best_keeps(hands, taken)
        return looks >= self._worth_of_mulligan(taken) - 1e-9, gone

    def _best_keeps(self, hands: Hands, taken: int) -> tuple[Hands, NDArray[np.float64]]:
        return self.best_to_put_back(hands, taken, [self.player.drawn(taken) - self.player.kept(taken)])

    def _worth_of_mulligan(self, taken: int) -> float:
        """0 where any hand that obeys `keep` is to be kept."""
        player = self.player
        if player.policy.keep or taken >= min(player.policy.limit, len(_HANDS_TRIED)):
            return 0
        if taken not in self._worth:
            hands = self.draw(np.repeat(column(self.cards), _HANDS_TRIED[taken], 1), player.drawn(taken + 1))
            looks = self._best_keeps(hands, taken + 1)[1]
            self._worth[taken] = float(np.maximum(looks, self._worth_of_mulligan(taken + 1)).mean())
        return self._worth[taken]

    def _exchange(self, hands: Hands, taken: int) -> tuple[Verdicts, Hands]:
        player, rule, gone = self.player, self.player.keep_rule(0), 0 * hands
        doubtful = (
            ~hands_meet(rule, self.scenario.classes, hands, self.budget) if rule else np.ones(hands.shape[1], bool)
        )
        sizes = [0] * (not rule or player.rule.select == "any") + list(player.returnable)
        if doubtful.any():
            gone[:, doubtful] = self.best_to_put_back(hands[:, doubtful], taken, sizes)[0]
        return np.ones(hands.shape[1], bool), gone
