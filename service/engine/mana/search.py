"""Whether a deal has a line of play that pays each cost on its turn: a depth-first search, which undoes its moves.

The whole position is one array of counts. Every change to it is logged, so that it can be undone, and is added to a
fingerprint, so that no position is searched twice.
"""

import time
from array import array
from collections.abc import Sequence
from typing import Any

from service import limits
from service.engine.budget import Budget
from service.engine.compiled import COMPILED
from service.engine.mana import pieces
from service.engine.mana.linking import Linked
from service.engine.mana.pieces import Kind, Move, Price, Rule, Step, numbers
from service.messages import TooComplex

BOUNCE = pieces.BOUNCE
PLAY, CAST, TAP, SACRIFICE, DISCARD = pieces.PLAY, pieces.CAST, pieces.TAP, pieces.SACRIFICE, pieces.DISCARD

# Where things are in the position: these, then the pool, then the steps that wait, and last five counts for each kind.
TURN, DROPS, WAITING, POOL = 0, 1, 2, 3
HAND, TABLE, READY, DECK, COMING, ZONES = 0, 1, 2, 3, 4, 5  # those ready can be tapped; those coming are drawn later
MOST_WAITING = 64
LONGEST = limits.LINE_LENGTH

WORD, ODD = 0xFFFF_FFFF_FFFF_FFFF, 0x9E37_79B9_7F4A_7C15
POSITION_BITS, DEAL_BITS = 12, 15  # of a slot in each memo. A new entry takes the place of an old one

# Units of work: for a deal, and for a position with so many more for each set of colours.
DEAL, VISIT, VISIT_EACH = (0.06, 0.11, 0.006) if COMPILED else (12.0, 14.0, 1.0)
VISITS_PER_BILL = 20_000 if COMPILED else 200


def scrambled(word: int) -> int:
    """SplitMix64's last step."""
    word = (word ^ word >> 30) * ODD & WORD
    word = (word ^ word >> 27) * ODD & WORD
    return word ^ word >> 31


class LineSearch:
    def __init__(self, linked: Linked, turns: Sequence[int], budget: Budget) -> None:
        """`turns` says when each of the game's costs is due."""
        self.kinds, self.steps, self.budget = linked.kinds, linked.steps, budget
        self.sets, self.last_turn = len(linked.sets.sets), max(turns)
        due = dict(zip(turns, linked.prices, strict=True))
        self.due = [due.get(turn) for turn in range(self.last_turn + 1)]
        self.bounded, self.bounds = numbers(linked.bounded), len(linked.bounded) // 2
        findable = {kind.number for step in linked.steps for kind in step.targets}
        self.findable, self.targets = numbers(sorted(findable)), len(findable)

        self.queue = POOL + self.sets
        self.cards = self.queue + MOST_WAITING
        size = self.cards + ZONES * len(self.kinds)
        self.position = array("i", [0]) * size
        self.keys = array("Q", [scrambled((at + 1) * ODD & WORD) for at in range(size)])
        self.log = array("i", [0]) * 4096  # pairs of a place and a change
        self.logged = self.depth = self.fingerprint = self.salt = 0
        self.present = array("i", [0]) * (len(self.kinds) + 1)  # the kinds that the deal has met so far
        self.listed = array("i", [0]) * (len(self.kinds) + 1)
        self.count = 0
        self.seen = array("Q", [0]) * (1 << POSITION_BITS)
        self.verdicts = array("Q", [0]) * (1 << DEAL_BITS)  # a deal's fingerprint, with its verdict as the last bit
        self.deal, self.arrives, self.size = numbers(()), numbers(()), 0
        self.price = VISIT + VISIT_EACH * self.sets
        self.visits = self.deals = self.searched = 0

    def judge(self, cards: Any, arrives: Sequence[int], kind_of: Sequence[int], totals: Any, verdicts: Any) -> None:
        """`cards` has a row for each game, whose first cards come on the turns in `arrives`. -1 is a card of no kind.

        `totals` has the copies of each kind in the game: a row for each game, or one for all.
        """
        self.prepare(arrives)
        self.judge_each(cards, numbers(kind_of), totals, verdicts)
        self.bill()

    def prepare(self, arrives: Sequence[int]) -> None:
        self.arrives, self.deal, self.size = numbers(arrives), numbers(arrives), len(arrives)
        self.undo(0)  # the budget may have cut the last search short
        self.depth = 0

    def judge_each(self, cards: Any, kind_of: Any, totals: Any, verdicts: Any) -> None:
        for game in range(cards.shape[0]):
            for at in range(self.size):
                self.deal[at] = kind_of[cards[game, at]]
            verdicts[game] = self.pays(totals, game if totals.shape[0] > 1 else 0)

    def pays(self, totals: Any, row: int) -> bool:
        """For the cards in `deal`."""
        self.deals += 1
        key = searches = 0
        for at in range(self.size):
            number = self.deal[at]
            if number >= 0:
                key += scrambled(self.keys[self.cards + ZONES * number] + self.arrives[at] & WORD)
                searches += self.kind(number).searches if self.targets else 0
        if searches:
            for at in range(self.targets):
                number = self.findable[at]
                left = int(totals[row, number])
                for card in range(self.size):
                    left -= self.deal[card] == number
                self.change(self.cards + ZONES * number + DECK, min(left, searches))
        key = (key + self.fingerprint & WORD | 3) ^ 1
        slot = key >> 64 - DEAL_BITS
        if self.verdicts[slot] | 1 != key | 1:
            self.verdicts[slot] = key | self.search_deal()
        self.undo(0)
        return self.verdicts[slot] & 1 == 1

    def search_deal(self) -> bool:
        for at in range(self.count):
            self.listed[self.present[at]] = 0
        self.count = 0
        for at in range(self.size):
            if self.deal[at] >= 0:
                self.meet(self.deal[at])
                self.change(self.cards + ZONES * self.deal[at] + COMING, 1)
        self.searched += 1
        self.salt = scrambled(self.searched)  # what failed in another deal says nothing here
        return self.can_end_turn() and (not self.last_turn or self.next_turn())

    def kind(self, number: int) -> Kind:
        return self.kinds[number]

    def meet(self, number: int) -> None:
        """Lists a kind as present. They stay in their order, which puts the likeliest plays first."""
        if not self.listed[number]:
            self.listed[number], at = 1, self.count
            while at and self.present[at - 1] > number and not self.depth:
                self.present[at] = self.present[at - 1]
                at -= 1
            self.present[at] = number
            self.count += 1

    def change(self, place: int, by: int) -> None:
        if by:
            if self.logged == len(self.log):
                self.log = array("i", list(self.log) * 2)
            self.log[self.logged], self.log[self.logged + 1] = place, by
            self.logged += 2
            self.position[place] += by
            self.fingerprint = self.fingerprint + self.keys[place] * by & WORD

    def undo(self, mark: int) -> bool:
        """Back to where `logged` was `mark`. Gives False, as a failed move does."""
        while self.logged > mark:
            self.logged -= 2
            place, by = self.log[self.logged], self.log[self.logged + 1]
            self.position[place] -= by
            self.fingerprint = self.fingerprint - self.keys[place] * by & WORD
        return False

    def bill(self) -> None:
        work, self.visits, self.deals = self.visits * self.price + self.deals * DEAL, 0, 0
        self.budget.spend(work)
        time.sleep(0)  # lets go of the interpreter's lock, which compiled code would otherwise keep

    def next_turn(self) -> bool:
        mark, turn = self.logged, self.position[TURN] + 1
        self.change(TURN, 1)
        self.change(DROPS, 1 - self.position[DROPS])
        for colours in range(1, self.sets):
            self.change(POOL + colours, -self.position[POOL + colours])
        for at in range(self.size):
            if self.arrives[at] == turn and self.deal[at] >= 0:
                self.change(self.cards + ZONES * self.deal[at] + COMING, -1)
                self.change(self.cards + ZONES * self.deal[at] + HAND, 1)
        for at in range(self.count):
            place = self.cards + ZONES * self.present[at]
            self.change(place + READY, self.position[place + TABLE] - self.position[place + READY])
        return (self.could_pay() and self.wins()) or self.undo(mark)

    def could_pay(self) -> bool:
        """False if the last cost asks for more of some colours than all the cards promise. See bounds.py."""
        turns = self.last_turn - self.position[TURN]
        for bound in range(self.bounds):
            sure = self.position[POOL + self.bounded[2 * bound]] if not turns else 0
            by_drops = a_drop = 0
            drops, first = turns + self.position[DROPS], 8 * (bound if turns else self.bounds + bound)
            for at in range(self.count):
                kind, place = self.kind(self.present[at]), self.cards + ZONES * self.present[at]
                held = self.position[place + HAND] + self.position[place + COMING]
                ready = self.position[place + (TABLE if turns else READY)]
                sure += held * kind.promises[first] + ready * kind.promises[first + 4]
                by_drops += held * kind.promises[first + 1] + ready * kind.promises[first + 5]
                a_drop = max(a_drop, kind.promises[first + 2] if held else 0, kind.promises[first + 6] if ready else 0)
                drops += held * kind.promises[first + 3] + ready * kind.promises[first + 7]
            if sure + min(by_drops, drops * a_drop) < self.bounded[2 * bound + 1]:
                return False
        return True

    def wins(self) -> bool:
        """From here on. If not, the position is left as it was."""
        self.visits += 1
        if self.visits >= VISITS_PER_BILL:
            self.bill()
        if self.depth == LONGEST:
            raise TooComplex(f"The lands and ramp allow a line of over {LONGEST} plays. Ask about an earlier turn.")
        self.depth += 1
        mark = self.logged
        won = self.take_step() if self.position[WAITING] else self.take_turn()
        self.depth -= 1
        return won or self.undo(mark)

    def take_turn(self) -> bool:
        is_last, wants_mana = self.position[TURN] == self.last_turn, self.wants_mana()
        if wants_mana:
            self.tap_at_once()
        if is_last and self.can_end_turn():
            return True
        key = self.fingerprint + self.salt & WORD
        slot = key >> 64 - POSITION_BITS
        if self.seen[slot] == key:
            return False
        self.seen[slot] = key
        if is_last:
            return self.could_pay() and (self.try_moves(False, True) or self.try_moves(True, True))
        if self.try_moves(False, wants_mana) or (self.can_end_turn() and self.next_turn()):
            return True
        return self.try_moves(True, wants_mana)

    def wants_mana(self) -> bool:
        if self.due[self.position[TURN]] is not None:
            return True
        for at in range(self.count):
            kind, place = self.kind(self.present[at]), self.cards + ZONES * self.present[at]
            if (kind.spends_in_hand and self.position[place + HAND]) or (
                kind.spends_on_table and self.position[place + TABLE]
            ):
                return True
        return False

    def tap_at_once(self) -> None:
        for at in range(self.count):
            place = self.cards + ZONES * self.present[at]
            ready = self.position[place + READY]
            if ready:
                kind = self.kind(self.present[at])
                move = kind.best_tap
                if move is not None and self.holds(move.needs, kind):
                    self.change(place + READY, -ready)
                    for colours in range(1, self.sets):
                        self.change(POOL + colours, ready * move.made[colours])

    def can_end_turn(self) -> bool:
        """A cost is best paid last, when the pool is fullest."""
        prices = self.due[self.position[TURN]]
        if prices is None:
            return True
        for price in prices:  # noqa: SIM110 (a generator would not compile to C)
            if self.affords(price):
                return True
        return False

    def affords(self, price: Price) -> bool:
        colours = self.sets - 1
        while colours >= 0 and price.asked[colours] <= self.position[POOL + colours]:
            colours -= 1
        return colours < 0

    def try_moves(self, spends_the_card: bool, wants_mana: bool) -> bool:
        for at in range(self.count):
            kind, place = self.kind(self.present[at]), self.cards + ZONES * self.present[at]
            for zone in range(2):
                if self.position[place + (READY if zone else HAND)]:
                    for move in kind.table_moves if zone else kind.hand_moves:
                        is_wanted = move.spends_the_card == spends_the_card and (wants_mana or not move.fleeting)
                        if is_wanted and self.try_move(kind, move, kind if zone else None):
                            return True
        return False

    def try_move(self, kind: Kind, move: Move, itself: Kind | None) -> bool:
        """`itself` is the card's kind if it is on the table, where its own conditions do not count it."""
        if move.how == PLAY and not self.position[DROPS]:
            return False
        if (move.price is not None and not self.affords(move.price)) or not self.holds(move.needs, itself):
            return False
        mark, place = self.logged, self.cards + ZONES * kind.number
        if move.price is not None:
            self.pay(move.price)
        if move.how == PLAY or move.how == CAST:
            self.change(place + HAND, -1)
            self.change(DROPS, -1 if move.how == PLAY else 0)
            return self.enter(kind, True) or self.undo(mark)
        self.change(place + HAND, -1 if move.how == DISCARD else 0)
        self.change(place + READY, -1 if move.how == TAP or move.how == SACRIFICE else 0)
        self.change(place + TABLE, -1 if move.how == SACRIFICE else 0)
        self.change(DROPS, move.drops)
        if move.makes_mana:
            for colours in range(1, self.sets):
                self.change(POOL + colours, move.made[colours])
        for step in move.steps:
            self.wait(step, 0)
        return self.wins() or self.undo(mark)

    def pay(self, price: Price) -> None:
        """What is left for a set is also limited by what is left for it and the symbol together."""
        for symbol in range(price.count):
            first = symbol * (self.sets + 1)
            for colours in range(1, self.sets):
                left = self.position[POOL + price.symbols[first + 1 + colours]] - price.symbols[first]
                self.change(POOL + colours, min(0, left - self.position[POOL + colours]))

    def enter(self, kind: Kind, untapped: bool) -> bool:
        mark = self.logged
        for form in kind.forms:
            if form.stays:
                is_ready = untapped and not form.tapped and self.holds(form.untapped_if, None)
                self.meet(form.number)
                self.change(self.cards + ZONES * form.number + TABLE, 1)
                self.change(self.cards + ZONES * form.number + READY, is_ready)
            if form.arrival is not None:
                self.wait(form.arrival, form.number + 1 if form.stays else 0)
            if form.bounce is not None:
                self.wait(form.bounce, form.number + 1)
            if self.wins():
                return True
            self.undo(mark)
        return False

    def wait(self, step: Step, owner: int) -> None:
        """`owner` is one more than the number of the kind whose step it is, or 0 if that is not on the table."""
        waiting = self.position[WAITING]
        if waiting == MOST_WAITING:
            raise TooComplex(f"The lands and ramp set off over {MOST_WAITING // 2} searches at once. Use fewer.")
        self.change(self.queue + waiting, step.number)
        self.change(self.queue + waiting + 1, owner)
        self.change(WAITING, 2)

    def take_step(self) -> bool:
        place = self.queue + self.position[WAITING] - 2
        step, owner = self.steps[self.position[place]], self.position[place + 1]
        self.change(place, -step.number)
        self.change(place + 1, -owner)
        self.change(WAITING, -2)
        if step.does == BOUNCE:
            return self.bounce(self.kind(owner - 1))
        for move in step.moves:
            if self.try_move(self.kind(0), move, self.kind(owner - 1) if owner else None):
                return True
        mark = self.logged
        for kind in step.targets:
            if self.position[self.cards + ZONES * kind.number + DECK]:
                self.change(self.cards + ZONES * kind.number + DECK, -1)
                if step.to_table:
                    won = self.enter(kind, not step.tapped and self.holds(step.untapped_if, None))
                else:
                    self.meet(kind.number)
                    self.change(self.cards + ZONES * kind.number + HAND, 1)
                    won = self.wins()
                if won:
                    return True
                self.undo(mark)
        return self.wins()  # a search may find nothing, and an ability on arrival may go unused

    def bounce(self, entering: Kind) -> bool:
        mark, has_land = self.logged, False
        for at in range(self.count):
            kind, place = self.kind(self.present[at]), self.cards + ZONES * self.present[at]
            if kind.is_land and self.position[place + TABLE]:
                has_land = True
                self.change(place + TABLE, -1)
                self.change(place + READY, min(0, self.position[place + TABLE] - self.position[place + READY]))
                self.meet(kind.in_hand.number)
                self.change(self.cards + ZONES * kind.in_hand.number + HAND, 1)
                if kind is entering and kind.arrival is not None and not self.position[place + TABLE]:
                    owner = self.queue + self.position[WAITING] - 1  # of its arrival, which is next
                    self.change(owner, -self.position[owner])
                if self.wins():
                    return True
                self.undo(mark)
        return not has_land and self.wins()

    def holds(self, rule: Rule | None, itself: Kind | None) -> bool:
        """Of the cards on the table, but for `itself`."""
        if rule is None:
            return True
        count = 0
        if rule.parts:
            for part in rule.parts:
                count += self.holds(part, itself)
            return count >= rule.need
        for at in range(self.count):
            copies = self.position[self.cards + ZONES * self.present[at] + TABLE]
            count += copies * rule.weights[self.kind(self.present[at]).in_hand.number] if copies else 0
        if itself is not None:
            count -= rule.weights[itself.in_hand.number]
        return (count >= rule.need) == rule.wanted
