"""Rewrites a position as a simpler one with the same chance, so that more positions meet in the memo.

None of this is a rule of the game. Each reduction can be switched off, and outlook.py says when it is sound.
"""

from collections.abc import Collection

from service.engine.budget import Budget
from service.engine.play.rules import ONE, PASS
from service.engine.play.rules.game import FILLER, Game
from service.engine.play.rules.position import Position
from service.engine.play.rules.program import Program
from service.engine.play.search.outlook import Outlook, Powers

REDUCTIONS = ("retire", "settle", "merge", "surplus", "forget", "hurry", "fodder", "certain", "blank")
OUTLOOKS = 2039  # kept at a time


class Reductions:
    def __init__(self, program: Program, chosen: Collection[str]) -> None:
        self.program = program
        self.tables = program.tables
        self.powers = Powers(program)
        self.retires, self.settles, self.merges = "retire" in chosen, "settle" in chosen, "merge" in chosen
        self.drops_surplus, self.forgets, self.hurries = "surplus" in chosen, "forget" in chosen, "hurry" in chosen
        self.spares_cards = "fodder" in chosen
        self.outlooks: list[Outlook | None] = [None] * OUTLOOKS
        self.worked_out = 0

    def simplify(self, position: Position) -> Outlook:
        live = self.live(position) if self.retires else position.playable
        outlook = self.outlook(position, live)
        while self.settles and self.settle(position, outlook):
            if not position.goal.open:
                return outlook
            outlook = self.outlook(position, outlook.live)
        position.playable = outlook.live
        if self.merges:
            self.merge(position, outlook)
        if self.drops_surplus:
            self.drop_surplus(position, outlook)
        if self.forgets:
            self.forget(position, outlook)
        return outlook

    def live(self, position: Position) -> int:
        """The classes that might yet be played: somewhere to be had and, in the last turn, allowed and affordable."""
        tables = self.tables
        at_hand = tables.ways_of(position.classes_in(position.hand))
        in_deck = 0
        for card in range(tables.classes - 1, -1, -1):
            in_deck = in_deck << 1 | (position.unseen[card] | position.bottom[card] | position.seen[card] > 0)
        for at in range(position.on_top):
            in_deck |= ONE << position.top[at]
        live = (at_hand | tables.ways_of(in_deck)) & position.playable
        if position.turn == tables.last_turn:
            if not self.program.step_of(position).playing:
                return 0
            at_hand |= self.powers.of_step(position.step).to_hand
            live = self.obtainable(live & ~position.blocked, at_hand)
            while dear := self.too_dear(position, live):
                live = self.obtainable(live & ~dear, at_hand)
        # The first of some twins stays live for the rest, so that they can merge into it.
        for card in range(tables.classes):
            live |= self.powers.twins[card] & -self.powers.twins[card] if live >> card & 1 else 0
        return live & position.playable

    def obtainable(self, allowed: int, at_hand: int) -> int:
        live, found = 0, allowed & at_hand
        while found:
            live |= found
            for card in range(self.tables.classes):
                found |= self.powers.fetches[card] if live >> card & 1 else 0
            found &= allowed & ~live
        return live

    def too_dear(self, position: Position, live: int) -> int:
        """In the last turn: the classes that cannot be paid for, or would leave less mana than the goal must have."""
        tables, goal = self.tables, position.goal
        if not live & tables.costly:
            return 0
        required = winners = dear = 0
        for test in range(tables.tests):
            if (goal.open & tables.mana_tests) >> test & 1:
                if not goal.after(test, False).open and not goal.after(test, False).met:
                    required = max(required, tables.need[test])
            elif (goal.open & tables.table_tests) >> test & 1 and goal.after(test, True).met:
                # Mana that comes with the winning card is too late to be of use.
                winners |= (
                    tables.counted_by[test] & tables.stays if position.banked[test] + 1 >= tables.need[test] else 0
                )
        most = self.most_mana(position, live & ~winners)
        for card in range(tables.classes):
            if tables.cost[card] > most or most + min(0, self.powers.gain[card]) < required:
                dear |= ONE << card
        return dear & live

    def most_mana(self, position: Position, allowed: int) -> int:
        """The most that there can be at any time in the rest of this turn."""
        powers, rivals, best = self.powers, 0, 0
        most, earners, card = position.mana + powers.of_step(position.step).mana, allowed & powers.earning, 0
        while earners >> card:
            if earners >> card & 1:
                if not powers.rivals[card] >> card & 1:
                    most += powers.gain[card] * position.copies(self.tables.holder[card])
                elif rivals & ~powers.rivals[card]:
                    most += powers.gain[card]
                else:  # one of these a turn
                    rivals, best = rivals | ONE << card, max(best, powers.gain[card])
            card += 1
        return most + best

    def outlook(self, position: Position, live: int) -> Outlook:
        moment = ((position.goal.number << 16 | position.step) << 8 | position.turn) << 1 | (position.face_down > 0)
        blocked = position.blocked & live
        slot = (moment + live % 1_000_003 * 7_919 + blocked % 1_000_003 * 104_729) % OUTLOOKS
        outlook = self.outlooks[slot]
        if outlook is None:
            outlook = self.outlooks[slot] = Outlook(self.powers)
        if outlook.moment != moment or outlook.asked_live != live or outlook.blocked != blocked:
            self.worked_out += 1
            outlook.work_out(position, live, self.retires)
            outlook.moment, outlook.asked_live, outlook.blocked = moment, live, blocked
        return outlook

    def settle(self, position: Position, outlook: Outlook) -> bool:
        """Decide each test whose count can no longer cross its threshold. Says whether there was one."""
        tables, reach, before, test = self.tables, outlook.reach, position.goal, 0
        while position.goal.open >> test:
            if position.goal.open >> test & 1:
                least = most = position.banked[test]
                if tables.held_tests >> test & 1:
                    least += position.weigh(test, position.hand, outlook.safe)
                    most += self.within_reach(position, test, tables.all, reach.to_hand | reach.to_table)
                elif tables.table_tests >> test & 1:
                    laid = tables.holders(outlook.live & tables.stays) | reach.to_table
                    most += min(outlook.most_tabled[test], self.within_reach(position, test, laid, laid))
                elif tables.discard_tests >> test & 1:
                    spent = tables.holders(outlook.live & ~tables.stays) | reach.to_discard
                    most += self.within_reach(position, test, spent, spent)
                elif tables.left_tests >> test & 1:
                    most += self.within_reach(position, test, reach.returned, tables.all)
                elif tables.deadline[test] == position.turn:
                    least = 0 if outlook.costly else position.mana
                    most = self.most_mana(position, outlook.live & ~position.blocked)
                else:
                    most = tables.need[test]
                if least >= tables.need[test] or most < tables.need[test]:
                    position.goal = position.goal.after(test, most >= tables.need[test])
            test += 1
        return position.goal is not before

    def within_reach(self, position: Position, test: int, from_hand: int, from_deck: int) -> int:
        count = position.weigh(test, position.hand, from_hand) + position.weigh(test, position.seen, from_deck)
        return count + position.weigh_deck(test, from_deck)

    def merge(self, position: Position, outlook: Outlook) -> None:
        for card in range(1, self.tables.with_cards):
            like = outlook.in_hand[card]
            if like != card:
                position.hand[like] += position.hand[card]
                position.hand[card] = 0
            like = outlook.in_deck[card]
            if like != card:
                position.unseen[like] += position.unseen[card]
                position.bottom[like] += position.bottom[card]
                position.seen[like] += position.seen[card]
                position.unseen[card] = position.bottom[card] = position.seen[card] = 0
        for at in range(position.on_top):
            position.top[at] = outlook.in_deck[position.top[at]]

    def drop_surplus(self, position: Position, outlook: Outlook) -> None:
        """Cards that will never leave the hand are banked, and spare copies become filler."""
        settled = ~outlook.played & ~outlook.reach.given_up
        for card in range(1, self.tables.with_cards):
            if position.hand[card] and settled >> card & 1:
                position.bank(card, position.hand[card], self.tables.held_tests)
                position.hand[card] = 0
            elif position.hand[card] > outlook.enough[card]:
                position.hand[FILLER] += position.hand[card] - outlook.enough[card]
                position.hand[card] = outlook.enough[card]
        if not outlook.reach.fodder >> FILLER & 1:
            position.hand[FILLER] = 0

    def forget(self, position: Position, outlook: Outlook) -> None:
        """Wipe whatever no remaining test or step reads."""
        tables, reach = self.tables, outlook.reach
        position.blocked &= outlook.live
        for test in range(tables.tests):
            position.banked[test] *= outlook.tests >> test & 1
        if not outlook.mana_matters:
            position.mana = 0
        if not outlook.mana_matters or position.turn == tables.last_turn:
            position.income = 0
        counts_deck = outlook.tests & tables.left_tests != 0
        if not reach.shuffles and not counts_deck:
            for card in range(tables.classes):
                position.bottom[card] = 0
        if not reach.reveals and not position.face_down:
            position.shuffle()  # nothing more comes off the top, so its order is of no interest
            if not (reach.searched & reach.fodder) >> FILLER & 1:
                position.unseen[FILLER] = 0

    def worth_trying(self, position: Position, outlook: Outlook, options: int) -> int:
        """Discard filler first. Play a free card at once, and never stop while a harmless one can be played."""
        spares = self.spares_cards and outlook.filler_is_worst
        if spares and options >> FILLER & 1 and self.program.step_of(position).discards:
            return options & (ONE << FILLER | outlook.worth_discarding)
        if not self.hurries or position.step != self.program.plays.number:
            return options
        free = options & outlook.free
        if free:
            return free & -free
        return (
            options & ~(ONE << PASS)
            if options & outlook.harmless and position.turn < self.tables.last_turn
            else options
        )


def worth_playing(game: Game, budget: Budget) -> int:
    """The classes whose play could ever help."""
    program: Program = Program(game, budget)
    nothing = [0] * len(game.cards)
    position: Position = program.position(nothing, nothing, nothing)
    position.step = program.stop.number
    outlook: Outlook = Outlook(Powers(program))
    outlook.work_out(position, position.playable, True)
    return outlook.live
