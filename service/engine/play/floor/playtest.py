"""The bot as a player of dealt games."""

import numpy as np
from numpy.typing import NDArray

from service.engine import costs
from service.engine.budget import Budget
from service.engine.hands import Hands, Verdicts, column
from service.engine.play.floor.bot import Bot
from service.engine.play.floor.look_ahead import LookAhead
from service.engine.play.floor.sketches import sketch_of
from service.engine.play.rules.program import Program
from service.engine.play.searched import Regrouping
from service.engine.play.translate import Translation
from service.engine.sampling.dealer import Games
from service.engine.scenario import Fixed, Hand, Scenario


class Playtest:
    def __init__(self, scenario: Scenario, translation: Translation, deck: Hand, hasty: bool, budget: Budget) -> None:
        """`deck` is the one that the bot imagines."""
        budget.spend(2 * translation.price)
        self.scenario, self.budget = scenario, budget
        self.regrouping = Regrouping(translation, scenario.classes, budget)
        self.program = Program(translation.game, budget)
        self.bot = Bot(LookAhead(self.program, sketch_of(translation.game, self.regrouping.one(deck), hasty), budget))
        self._random = np.random.default_rng([scenario.question.seed or 0, 1])  # not the dealer's stream
        self.games = 0  # begun so far

    def charge_to(self, budget: Budget) -> None:
        self.budget = budget
        self.bot.look_ahead.charge_to(budget)

    def guess(self, cards: Hand, held: Hands, draws: int) -> NDArray[np.float64]:
        self.budget.spend(costs.handing_over(held.shape[1], self.regrouping.price))
        starts = self.regrouping.each(held, column(cards) - held, 0 * held)
        return np.array([self.bot.guess_from(hand, pool, bottom, draws) for hand, pool, bottom in starts], float)

    def wins(self, games: Games) -> Verdicts:
        scenario, starts = self.scenario, self.regrouping.each(games.held, games.pool, games.bottom)
        scries = bool(scenario.deck.rules.mulligan.scry) and not isinstance(scenario.policy, Fixed)
        return np.array(
            [
                self.bot.wins_from(held, pool, bottom, scries and sum(held) < scenario.dealt, seed)
                for (held, pool, bottom), seed in zip(starts, self.seeds(len(games.mulliganed)), strict=True)
            ]
        )

    def seeds(self, games: int) -> list[int]:
        self.budget.spend(costs.starting_games(games, self.regrouping.price))
        self.games += games
        seeds: list[int] = self._random.integers(2**63, size=games).tolist()
        return seeds
