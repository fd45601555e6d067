"""Which goals a deal can pay in time, by some line of play: a depth-first search, which undoes its moves.

A method that gives a bool says whether the search is over. If it is not, the method has undone its moves.
"""

import time
from array import array
from collections.abc import Sequence
from typing import Any

from service import limits
from service.engine.budget import Budget
from service.engine.compiled import COMPILED
from service.engine.mana import pieces, places
from service.engine.mana.board import Board, scrambled
from service.engine.mana.goals import Goals
from service.engine.mana.linking import Linked
from service.engine.mana.pieces import Kind, Move, Step, numbers
from service.messages import TooComplex

# Compiled, these are copied into C variables.
FIND, BOUNCE = pieces.FIND, pieces.BOUNCE
PLAY, CAST, TAP, SACRIFICE, DISCARD = pieces.PLAY, pieces.CAST, pieces.TAP, pieces.SACRIFICE, pieces.DISCARD
TURN, DROPS, SEARCHES, WAITING = places.TURN, places.DROPS, places.SEARCHES, places.WAITING
HAND, TABLE, READY, DECK = places.HAND, places.TABLE, places.READY, places.DECK
MOST_WAITING, LONGEST, WORD = places.MOST_WAITING, limits.LINE_LENGTH, 0xFFFF_FFFF_FFFF_FFFF

POSITION_BITS, DEAL_BITS = 16, 13  # of a slot in each memo. A new entry takes the place of an old one
# Units of work: for a deal, and for a position with so many more for each set of colours.
DEAL, VISIT, VISIT_EACH = (0.1, 0.2, 0.009) if COMPILED else (15.0, 32.0, 1.5)
VISITS_PER_BILL = 20_000 if COMPILED else 200
NO_KINDS: list[Kind] = []


def new_memo() -> Any:
    """Of positions, for any number of searches to share. Its last entry counts their deals."""
    return array("Q", [0]) * ((1 << POSITION_BITS) + 1)


class LineSearch:
    def __init__(self, linked: Linked, turns: Sequence[int], one_line: bool, seen: Any, budget: Budget) -> None:
        self.kinds, self.steps, self.seen, self.budget = linked.kinds, linked.steps, seen, budget
        self.board = Board(len(linked.kinds), len(linked.sets.sets))
        self.goals = Goals(linked, turns, one_line, self.board)
        self.findable = list({kind: None for step in linked.steps for kind in step.targets})
        self.settled = array("Q", [0]) * (2 << DEAL_BITS)  # pairs of a deal's fingerprint and the goals that it pays
        self.more_is_better = True  # no card of the deal wants fewer on the table
        self.endless_deck = self.gave_up = False
        self.patience = self.visits_left = self.depth = self.salt = self.visits = self.deals = 0
        self.price = VISIT + VISIT_EACH * len(linked.sets.sets)

    def judge(
        self,
        deals: tuple[Any, Sequence[int], Sequence[int], Any],
        goals: Any,
        paid: Any,
        patience: int,
        endless_deck: bool,
    ) -> None:
        """`goals` has a mask for each game. Those that are paid move to `paid`, and those that cannot be are dropped.

        `deals` has a row of cards for each game; the turn on which each column comes; the kind of each card, or -1; and
        the copies of each kind, in a row for each game or one for all. A search gives up after `patience` positions,
        unless that is 0. With `endless_deck`, plain lands that can be found never run out, which may pay too much.
        """
        cards, arrives, kind_of, totals = deals
        self.goals.arrives, self.goals.deal, self.goals.size = numbers(arrives), numbers(arrives), len(arrives)
        self.patience, self.endless_deck, self.depth = patience, endless_deck, 0
        self.board.undo(0)  # the budget may have cut the last search short
        self.judge_each(cards, numbers(kind_of), totals, goals, paid)
        self.bill()

    def judge_each(self, cards: Any, kind_of: Any, totals: Any, goals: Any, paid: Any) -> None:
        for game in range(cards.shape[0]):
            if goals[game]:
                for at in range(self.goals.size):
                    self.goals.deal[at] = kind_of[cards[game, at]]
                won = self.paid(int(goals[game]), totals, game if totals.shape[0] > 1 else 0)
                paid[game] |= won
                goals[game] = goals[game] & ~won if self.gave_up else 0

    def paid(self, wanted: int, totals: Any, row: int) -> int:
        board, goals = self.board, self.goals
        self.deals, self.gave_up = self.deals + 1, False
        key, searches = scrambled(wanted) + self.endless_deck & WORD, 0
        for at in range(goals.size):
            if goals.deal[at] >= 0:
                kind = self.kinds[goals.deal[at]]
                key += scrambled(board.keys[board.place(kind)] + goals.arrives[at] & WORD)
                searches += kind.searches
        board.change(SEARCHES, searches)
        for kind in self.findable if searches else NO_KINDS:
            left = int(totals[row, kind.number])
            for at in range(goals.size):
                left -= goals.deal[at] == kind.number
            board.change(
                board.place(kind) + DECK, searches if left > 0 and self.is_endless(kind) else min(left, searches)
            )
        key = key + board.fingerprint & WORD
        slot = 2 * (key >> 64 - DEAL_BITS)
        if self.settled[slot] != key:
            goals.open, goals.live, self.visits_left = wanted, wanted, self.patience
            self.search_deal()
            self.settled[slot], self.settled[slot + 1] = 0 if self.gave_up else key, wanted & ~goals.open
        board.undo(0)
        return self.settled[slot + 1]

    def is_endless(self, kind: Kind) -> bool:
        return self.endless_deck and kind.never_waits and not kind.searches

    def search_deal(self) -> None:
        """The kinds take their seats in their order, which puts the likeliest plays first."""
        goals, seated = self.goals, -1
        self.board.clear_seats()
        self.more_is_better = True
        while True:
            following = len(self.kinds)
            for at in range(goals.size):
                following = goals.deal[at] if seated < goals.deal[at] < following else following
            if following == len(self.kinds):
                break
            kind, seated = self.kinds[following], following
            self.board.seat(kind)
            self.more_is_better &= not kind.wants_fewer
        self.seen[1 << POSITION_BITS] += 1
        self.salt = scrambled(self.seen[1 << POSITION_BITS])  # what failed in another deal says nothing here
        if goals.can_pay_the_toll():
            self.next_turn()

    def bill(self) -> None:
        work, self.visits, self.deals = self.visits * self.price + self.deals * DEAL, 0, 0
        self.budget.spend(work)
        time.sleep(0)  # lets go of the interpreter's lock, which compiled code would otherwise keep

    def next_turn(self) -> bool:
        board, goals = self.board, self.goals
        mark, live = board.logged, goals.live
        board.change(TURN, 1)
        board.change(DROPS, 1 - board.counts[DROPS])
        for at in range(goals.size):
            if goals.arrives[at] == board.counts[TURN] and goals.deal[at] >= 0:
                board.change(board.place(self.kinds[goals.deal[at]]) + HAND, 1)
        board.untap()
        goals.live = goals.in_reach_now() | goals.in_reach_later()
        is_over = goals.live != 0 and self.go_on()
        goals.live = live
        return is_over or board.undo(mark)

    def go_on(self) -> bool:
        self.visits, self.visits_left = self.visits + 1, self.visits_left - 1
        if self.visits >= VISITS_PER_BILL:
            self.bill()
        if not self.visits_left:
            self.gave_up = True
            return True
        if self.depth == LONGEST:
            raise TooComplex(f"The lands and ramp allow a line of over {LONGEST} plays. Ask about an earlier turn.")
        self.depth += 1
        mark = self.board.logged
        is_over = self.take_step() if self.board.counts[WAITING] else self.take_turn()
        self.depth -= 1
        return is_over or self.board.undo(mark)

    def take_turn(self) -> bool:
        board, goals = self.board, self.goals
        spenders = board.holding[HAND] & board.spend_in_hand | board.holding[TABLE] & board.spend_on_table
        wants_mana = spenders != 0 or goals.want_mana()
        if wants_mana:
            board.tap_plain_sources()
            goals.close_those_paid()
        key = board.fingerprint + self.salt & WORD
        slot = key >> 64 - POSITION_BITS
        if not goals.left() or self.seen[slot] == key:
            return not goals.open
        self.seen[slot] = key
        if not goals.later() and not goals.in_reach_now():
            return False

        fetches = self.free_fetches()
        if fetches and not board.first(fetches).free_search_may_wait:
            return self.try_moves(fetches & -fetches, READY, False, wants_mana)
        lands = board.holding[HAND] & board.lands if board.counts[DROPS] else 0
        sooner = lands & (~board.tapped if spenders or not goals.later() else board.tapped)
        if self.try_moves(sooner, HAND, False, wants_mana) or self.try_moves(lands ^ sooner, HAND, False, wants_mana):
            return True
        must_play = self.more_is_better and lands & board.never_wait != 0
        if must_play and not lands & board.choosy and not (board.holding[HAND] | board.holding[READY]) & board.refill:
            return False  # whatever else is done this turn, the land may as well come first
        ready = board.holding[READY] if wants_mana else board.holding[READY] & ~board.tap_at_once
        others = board.holding[HAND] & board.from_hand & ~lands
        if self.try_moves(ready, READY, False, wants_mana) or self.try_moves(others, HAND, False, wants_mana):
            return True
        if goals.later() and not (must_play or fetches) and goals.can_pay_the_toll() and self.next_turn():
            return True
        return self.try_moves(ready, READY, True, wants_mana) or self.try_moves(others | lands, HAND, True, wants_mana)

    def free_fetches(self) -> int:
        """The seats of those that gain nothing by waiting for a later turn."""
        board, free = self.board, 0
        seats = board.holding[READY] & board.fetches if self.more_is_better else 0
        while seats:
            step = board.first(seats).free_search
            free |= seats & -seats if step is not None and board.has_plenty(step.targets, board.counts[SEARCHES]) else 0
            seats &= seats - 1
        return free

    def try_moves(self, seats: int, zone: int, spends_the_card: bool, wants_mana: bool) -> bool:
        while seats:
            kind = self.board.first(seats)
            for move in kind.hand_moves if zone == HAND else kind.table_moves:
                is_wanted = move.spends_the_card == spends_the_card and (wants_mana or not move.fleeting)
                if is_wanted and self.try_move(kind, move, None if zone == HAND else kind):
                    return True
            seats &= seats - 1
        return False

    def try_move(self, kind: Kind, move: Move, itself: Kind | None) -> bool:
        """`itself` is the card's kind if it is on the table, where its own conditions do not count it."""
        board = self.board
        if not self.goals.left() or (move.how == PLAY and not board.counts[DROPS]):
            return False
        if (move.price is not None and not board.affords(move.price)) or not board.holds(move.needs, itself):
            return False
        mark, place = board.logged, board.place(kind)
        if move.price is not None:
            board.pay(move.price)
        if move.how == PLAY or move.how == CAST:
            board.change(place + HAND, -1)
            board.change(DROPS, -1 if move.how == PLAY else 0)
            return self.enter(kind, True, move.how == PLAY) or board.undo(mark)
        board.change(place + HAND, -1 if move.how == DISCARD else 0)
        board.change(place + READY, -1 if move.how == TAP or move.how == SACRIFICE else 0)
        board.change(place + TABLE, -1 if move.how == SACRIFICE else 0)
        board.change(DROPS, move.drops)
        board.make_mana(move, 1)
        for step in move.steps:
            self.wait(step, 0)
        return self.go_on() or board.undo(mark)

    def enter(self, kind: Kind, untapped: bool, by_a_drop: bool) -> bool:
        board, mark = self.board, self.board.logged
        for form in kind.forms:
            if form.stays:
                is_ready = untapped and not form.tapped and board.holds(form.untapped_if, None)
                board.seat(form)
                board.change(board.place(form) + TABLE, 1)
                board.change(board.place(form) + READY, is_ready)
            if form.arrival is not None:
                self.wait(form.arrival, form.number + 1 if form.stays else 0)
            if form.bounce is not None:  # to play it only to take it back would waste the drop
                self.wait(form.bounce, -form.number - 1 if by_a_drop and form.arrival is None else form.number + 1)
            if self.go_on():
                return True
            board.undo(mark)
        return False

    def wait(self, step: Step, owner: int) -> None:
        """`owner` is one more than the number of the kind whose step it is, or 0 if that is not on the table."""
        board, waiting = self.board, self.board.counts[WAITING]
        if waiting == MOST_WAITING:
            raise TooComplex(f"The lands and ramp set off over {MOST_WAITING // 2} searches at once. Use fewer.")
        board.change(board.queue + waiting, step.number)
        board.change(board.queue + waiting + 1, owner)
        board.change(WAITING, 2)

    def take_step(self) -> bool:
        board, place = self.board, self.board.queue + self.board.counts[WAITING] - 2
        step, owner = self.steps[board.counts[place]], board.counts[place + 1]
        board.change(place, -step.number)
        board.change(place + 1, -owner)
        board.change(WAITING, -2)
        if step.does == BOUNCE:
            return self.bounce(self.kinds[abs(owner) - 1], owner > 0)
        if step.does != FIND:
            for move in step.moves:
                if self.try_move(self.kinds[0], move, self.kinds[owner - 1] if owner else None):
                    return True
            return self.go_on()  # an ability on arrival may go unused
        searches = board.counts[SEARCHES]
        must_find = self.more_is_better and board.has_plenty(step.targets, searches)
        board.change(SEARCHES, -1)
        for at in range(len(step.targets)):
            is_beaten = self.more_is_better and board.has_plenty(step.betters[at], searches)
            if self.goals.left() and not is_beaten and self.find(step, step.targets[at]):
                return True
        return not must_find and self.go_on()

    def find(self, step: Step, kind: Kind) -> bool:
        board, goals = self.board, self.goals
        mark, live, place = board.logged, goals.live, board.place(kind)
        # Where the deck has no copy to spare, the last to be drawn will do for the goals before its turn.
        missing, card = 1 - board.counts[place + DECK], goals.size
        while missing > 0 and card and goals.arrives[card - 1] > board.counts[TURN]:
            card -= 1
            missing -= goals.deal[card] == kind.number
        goals.live &= 0 if missing > 0 else -1 if card == goals.size else goals.by[goals.arrives[card] - 1]
        is_over = False
        if goals.left():
            board.change(place + DECK, 0 if self.is_endless(kind) else -1)
            if step.to_table:
                is_over = self.enter(kind, not step.tapped and board.holds(step.untapped_if, None), False)
            else:
                board.seat(kind)
                board.change(place + HAND, 1)
                is_over = self.go_on()
        goals.live = live
        return is_over or board.undo(mark)

    def bounce(self, entering: Kind, may_return_itself: bool) -> bool:
        board, mark = self.board, self.board.logged
        seats = board.holding[TABLE] & board.lands
        if not seats:
            return self.go_on()
        while seats:
            kind = board.first(seats)
            place, seats = board.place(kind), seats & seats - 1
            is_itself = kind is entering and board.counts[place + TABLE] == 1
            if may_return_itself or not is_itself:
                board.change(place + TABLE, -1)
                board.change(place + READY, min(0, board.counts[place + TABLE] - board.counts[place + READY]))
                board.seat(self.kinds[kind.card])
                board.change(board.place(self.kinds[kind.card]) + HAND, 1)
                if is_itself and kind.arrival is not None:
                    owner = board.queue + board.counts[WAITING] - 1  # of its arrival, which is next
                    board.change(owner, -board.counts[owner])
                if self.go_on():
                    return True
                board.undo(mark)
        return False
