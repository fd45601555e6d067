"""The engine's front door. Hand over a scenario and a budget, and get results that carry their method.

`scenario` settles a question, `chance` shows a result, and `costs` prices work. docs/maths.md explains the methods.
"""

from service.engine.budget import PLANS, Budget, OverBudget
from service.engine.counting.solver import more_cannot_hurt
from service.engine.distributions import Distribution, with_replacement, without_replacement
from service.engine.methods import Solver, chances, is_auto, solve, without_play
from service.engine.mulligans.policies import EveryHand, plan_puts_back
from service.engine.play.narrowing import most_mana
from service.engine.sampling.swaps import Gain, SharedDeals, Swap, can_share_deals, mulligans_alike, step_by_step

__all__ = [
    "PLANS",
    "Budget",
    "Distribution",
    "EveryHand",
    "Gain",
    "OverBudget",
    "SharedDeals",
    "Solver",
    "Swap",
    "can_share_deals",
    "chances",
    "is_auto",
    "more_cannot_hurt",
    "most_mana",
    "mulligans_alike",
    "plan_puts_back",
    "solve",
    "step_by_step",
    "with_replacement",
    "without_play",
    "without_replacement",
]
