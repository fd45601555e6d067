"""The engine's front door. Hand over a scenario and a budget, and get results that carry their method.

`scenario` settles a question, `chance` shows a result, and `costs` prices work. docs/maths.md explains the methods.
"""

from service.engine.budget import PLANS, Budget, OverBudget
from service.engine.counting.solver import more_cannot_hurt
from service.engine.distributions import Distribution, with_replacement, without_replacement
from service.engine.methods import Solver, chances, is_auto, solve, without_play
from service.engine.mulligans.policies import plan_puts_back

__all__ = [
    "PLANS",
    "Budget",
    "Distribution",
    "OverBudget",
    "Solver",
    "chances",
    "is_auto",
    "more_cannot_hurt",
    "plan_puts_back",
    "solve",
    "with_replacement",
    "without_play",
    "without_replacement",
]
