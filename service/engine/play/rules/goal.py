"""What is left of a condition, as a state that moves on when a test is passed or failed."""

from service.engine.budget import Budget
from service.engine.formula import Formula, checks_in, given


class Goals:
    """Makes one `Goal` for each formula, so that two roads to the same remainder meet in the memo."""

    def __init__(self, tests: int, budget: Budget) -> None:
        self.tests = tests
        self.budget = budget
        self.made: dict[Formula, Goal] = {}

    def of(self, formula: Formula) -> "Goal":
        if formula not in self.made:
            self.budget.spend(10 + self.tests / 2)
            self.made[formula] = Goal(formula, len(self.made), self)
        return self.made[formula]


class Goal:
    def __init__(self, formula: Formula, number: int, goals: Goals) -> None:
        checks = list(checks_in(formula))
        self.formula = formula
        self.number = number
        self.goals = goals
        self.size = len(checks)
        self.met = formula is True
        self.wanted = sum({1 << check.test for check in checks if check.wanted})
        self.unwanted = sum({1 << check.test for check in checks if not check.wanted})
        self.open = self.wanted | self.unwanted
        self.next: list[Goal | None] = [None] * (2 * goals.tests)

    def after(self, test: int, passed: bool) -> "Goal":
        branch = 2 * test + (1 if passed else 0)
        goal = self.next[branch]
        if goal is None:
            self.goals.budget.spend(3 + 3 * self.size)
            goal = self.next[branch] = self.goals.of(given(self.formula, test, passed))
        return goal
