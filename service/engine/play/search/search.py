"""The chance of a position under best play: a maximum over choices and a mean over luck, with a memo."""

import time
from collections.abc import Collection, Sequence

from service.engine.budget import Budget
from service.engine.compiled import COMPILED
from service.engine.play.rules import PASS
from service.engine.play.rules.game import FILLER, Reveal
from service.engine.play.rules.position import Position, padded
from service.engine.play.rules.program import Program
from service.engine.play.search.memo import Memo
from service.engine.play.search.outlook import Outlook
from service.engine.play.search.reductions import REDUCTIONS, Reductions

DEEPEST = 1_000  # positions, one inside another
DEALT_AT_ONCE = 50  # so that the ways to deal them fit a float

# Units of work for each position that is visited: so many, and so many more for each class and test.
VISIT, VISIT_EACH = (0.14, 0.017) if COMPILED else (12.0, 2.2)
CACHED, SLOWER = 200_000, 1.3  # a memo of more positions outgrows the processor's cache
OUTLOOK_VISITS = 5  # what working out an outlook is worth
VISITS_PER_BILL = 4_000 if COMPILED else 50


class Search:
    def __init__(self, program: Program, budget: Budget, reductions: Collection[str] = REDUCTIONS) -> None:
        self.program = program
        self.budget = budget
        self.reductions = Reductions(program, reductions)
        self.stops_when_certain, self.tries_blanks = "certain" in reductions, "blank" in reductions
        self.memo = Memo()
        cards, tests = program.game.cards, program.game.tests
        luck = [sum([move.count for move in card.moves if isinstance(move, Reveal)]) for card in cards]
        self.quickest_first = padded([PASS, *sorted(range(len(luck)), key=luck.__getitem__)])
        tested = [max([0] + [test.weights[at] for test in tests]) for at in range(len(cards))]
        worth = [(tested[at], card.gives, card.playable) for at, card in enumerate(cards)]
        self.prized_first = padded([*sorted(range(len(worth)), key=worth.__getitem__, reverse=True), PASS])
        self.start = Position(self.program.tables, self.program.goal)
        self.spares: list[Position] = []  # one for each depth
        self.depth = 0
        self.horizon = program.tables.last_turn  # a later turn is only guessed at
        self.price = VISIT + VISIT_EACH * (program.tables.classes + program.tables.tests)
        self.visits = self.billed = 0
        self.next_bill = VISITS_PER_BILL
        self.total = self.ways = 0.0

    def from_start(
        self, held: Sequence[int], unseen: Sequence[int], bottom: Sequence[int], draws: int, scry: bool
    ) -> float:
        """The chance from a kept hand, which first gets so many more cards at turn 0."""
        self.program.set_up(self.start, held, unseen, bottom)
        self.program.run(self.start, self.program.opening(draws, scry))
        return self.chance(self.start)

    def from_choice(self, position: Position, option: int) -> float:
        """The chance after one of a position's options."""
        return self.after(position, option)

    def charge_to(self, budget: Budget) -> None:
        """Go on under another budget, perhaps after the last one cut a search short. The memo is still right."""
        self.budget = self.program.goals.budget = budget
        self.depth, self.billed = 0, self.visits + OUTLOOK_VISITS * self.reductions.worked_out

    def visit(self) -> None:
        self.visits += 1
        if self.visits >= self.next_bill:
            self.bill()
            time.sleep(0)  # lets go of the interpreter's lock, which compiled code would otherwise keep

    def bill(self) -> None:
        visits = self.visits + OUTLOOK_VISITS * self.reductions.worked_out
        unbilled, self.billed, self.next_bill = visits - self.billed, visits, self.visits + VISITS_PER_BILL
        self.budget.spend(unbilled * self.price * (SLOWER if self.memo.size > CACHED else 1))

    def spare(self, position: Position) -> Position:
        """A copy, which lasts until `depth` comes back down."""
        if self.depth == len(self.spares):
            if self.depth == DEEPEST:
                raise RecursionError
            self.spares.append(Position(position.tables, position.goal))
        copy: Position = self.spares[self.depth]
        copy.become(position)
        self.depth += 1
        return copy

    def simplify(self, position: Position) -> Outlook:
        return self.reductions.simplify(position)

    def promise(self, position: Position) -> float:
        raise AssertionError("best play looks as far as the turn asked")

    def chance(self, position: Position) -> float:
        """The position is used up."""
        options = 0
        while True:
            self.visit()
            if not position.goal.open:
                return position.goal.met
            outlook = self.simplify(position)
            if not position.goal.open:
                return position.goal.met
            if position.turn > self.horizon:
                return self.promise(position)
            step = self.program.step_of(position)
            if step.is_luck:
                break
            options = self.reductions.worth_trying(position, outlook, step.options(position))
            if not self.program.choose_if_forced(position, options):
                break

        chance = self.memo.find(position)
        if chance < 0:
            first, second = self.memo.first, self.memo.second
            if not step.is_luck:
                chance = self.best(position, options)
            elif self.tries_blanks and self.wins_on_blanks(position, outlook):
                chance = 1.0
            else:
                chance = self.mean(position)
            self.memo.keep(first, second, chance)
        return chance

    def after(self, position: Position, option: int) -> float:
        following = self.spare(position)
        self.program.choose(following, option)
        chance = self.chance(following)
        self.depth -= 1
        return chance

    def best(self, position: Position, options: int) -> float:
        """A sure win ends the search, so the likeliest and the cheapest to find are tried first."""
        best, takes = 0.0, self.program.step_of(position).takes
        for at in range(position.tables.classes + 1):
            option = self.prized_first[at] if takes else self.quickest_first[at]
            if options >> option & 1 and not (self.stops_when_certain and best == 1):
                best = max(best, self.after(position, option))
        return best

    def mean(self, position: Position) -> float:
        total, ways = self.total, self.ways
        self.total = self.ways = 0.0
        cards = min(position.due, DEALT_AT_ONCE)
        self.deal(position, cards, 0, cards, position.size(position.unseen, position.tables.all), 1.0)
        chance = self.total / self.ways  # exactly 1 if every deal wins
        self.total, self.ways = total, ways
        return chance

    def deal(self, position: Position, cards: int, card: int, due: int, left: int, ways: float) -> None:
        """Add up every way to deal the `due` last of `cards` from this class on, of which `left` are unseen."""
        if not due:
            chance = self.after(position, cards)
            self.total += ways * chance
            self.ways += ways
        while 0 < due <= left:
            copies = position.unseen[card]
            left -= copies
            these = ways
            for dealt in range(1, min(copies, due) + 1):
                these *= (copies - dealt + 1.0) / dealt
                position.unseen[card], position.seen[card] = position.unseen[card] - 1, position.seen[card] + 1
                if due - dealt <= left:
                    self.deal(position, cards, card + 1, due - dealt, left, these)
            position.seen[card] -= copies - position.unseen[card]
            position.unseen[card] = copies
            card += 1

    def wins_on_blanks(self, position: Position, outlook: Outlook) -> bool:
        """Where any card is at least as good as filler, a game that filler alone would win is won."""
        if position.step != self.program.new_turn.number or not outlook.filler_is_worst:
            return False
        unseen = position.size(position.unseen, position.tables.all)
        if unseen == position.unseen[FILLER]:
            return False
        blank = self.spare(position)
        for card in range(position.tables.classes):
            blank.unseen[card] = 0
        blank.unseen[FILLER] = unseen
        won = self.chance(blank) == 1
        self.depth -= 1
        return won
