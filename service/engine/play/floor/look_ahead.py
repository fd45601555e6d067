"""A rough game that is small enough to search whatever the deck, so that a simulated player can weigh options by it.

Its deck never runs down, nothing is face down, and a card with an effect may come as a blank. So its positions
differ by little but the hand, and those of one simulated game serve the next. Its chances are only guesses.
"""

from service.engine.budget import Budget
from service.engine.play.floor.sketches import POINTS_FOR_A_MANA, Sketch
from service.engine.play.rules.game import FILLER, FromLook, Reveal
from service.engine.play.rules.position import Position, padded
from service.engine.play.rules.program import Moves, Program
from service.engine.play.search.outlook import Outlook
from service.engine.play.search.reductions import REDUCTIONS
from service.engine.play.search.search import Search

MANA, TEST = POINTS_FOR_A_MANA, 6 * POINTS_FOR_A_MANA  # the second is for all that a test wants


class LookAhead(Search):
    def __init__(self, program: Program, sketch: Sketch, budget: Budget) -> None:
        Search.__init__(self, program, budget, set(REDUCTIONS) - {"blank"})
        self.deck, self.size, self.stand_in = padded(sketch.deck), sum(sketch.deck), padded(sketch.stand_ins)
        self.scarce, self.looping, self.blanks, self.ignored = (
            sketch.scarce,
            sketch.looping,
            sketch.blanks,
            sketch.ignored,
        )
        self.is_hasty, self.lands, self.worth = sketch.is_hasty, sketch.lands, padded(sketch.worth)
        self.drawn_as = padded(sketch.drawn_as)
        self.looks = {step: look for step, moves in enumerate(program.ahead) if (look := _plain_look(moves))}

    def imagine(self, real: Position) -> Position:
        """A rough copy, which lasts until `depth` comes back down."""
        position, followed = self.spare(real), self.followed(real)
        position.face_down = 0
        if self.is_hasty:
            self.horizon = max(1, real.turn)
        position.playable &= ~self.ignored
        for card in range(position.tables.classes):
            if not followed >> card & 1:
                position.unseen[card], position.bottom[card] = self.deck[card], 0
        return position

    def promise(self, position: Position) -> float:
        """Points for the start of a turn, on the scale of a chance: for its mana, its hand, and the goal's tests."""
        tables, points = position.tables, 1.0 * MANA * position.mana
        drops = 1.0 + tables.last_turn - position.turn
        # A draw that is still to come counts as a share of each unseen card.
        due = position.due if position.step == self.program.new_turn.number else 0
        share = 1.0 * due / max(1, position.size(position.unseen, tables.all))
        for way in range(tables.classes):
            if self.worth[way] and position.playable >> way & 1:
                card = tables.holder[way]
                copies = position.hand[card] + share * position.unseen[card]
                if self.lands >> way & 1:
                    copies = min(copies, drops)
                    drops -= copies
                is_stuck = position.hand[card] and not position.meets(self.program.plays.needs_of(way))
                points += copies * self.worth[way] * (0.6 if is_stuck else 1.0)
        for test in range(tables.tests):
            count = 1.0 * position.banked[test]
            if (position.goal.wanted & ~tables.mana_tests & ~tables.left_tests) >> test & 1:
                in_hand = position.weigh(test, position.hand, tables.all)
                to_come = share * position.weigh(test, position.unseen, tables.all)
                count += (in_hand + to_come) * (1.0 if tables.held_tests >> test & 1 else 0.5)
                points -= TEST * max(0.0, 1 - count / tables.need[test])
            elif tables.deadline[test] < 0:  # such as a colour, which a later draw may need
                points += 0.1 * count
        return max(0.01, min(0.99, 0.5 + points / 2000))

    def followed(self, position: Position) -> int:
        tests, classes, test = position.goal.open & self.scarce, 0, 0
        while tests >> test:
            classes |= position.tables.counted_by[test] if tests >> test & 1 else 0
            test += 1
        return classes

    def taken_for(self, position: Position, card: int) -> int:
        like, tables, playable = self.stand_in[card], position.tables, position.playable
        return like if (playable & tables.ways[like] == 0) == (playable & tables.ways[card] == 0) else card

    def simplify(self, position: Position) -> Outlook:
        counted = self.followed(position) | position.tables.holders(self.looping & position.playable)
        for card in range(1, position.tables.with_cards):
            like = self.taken_for(position, card)
            if like != card:
                position.hand[like] += position.hand[card]
                position.hand[card] = 0
                if counted >> card & 1:
                    position.unseen[like] += position.unseen[card]
                    position.unseen[card] = 0
            if not counted >> card & 1:
                position.unseen[card], position.bottom[card] = self.deck[card], 0
        others = position.size(position.unseen, position.tables.all) - position.unseen[FILLER]
        position.unseen[FILLER], position.bottom[FILLER] = max(0, self.size - others), 0
        return self.reductions.simplify(position)

    def mean(self, position: Position) -> float:
        """One card at a time, so that hands which differ only by surplus meet at once."""
        tables = position.tables
        take, only = self.looks.get(position.step, (self.size, tables.all))
        blanks = self.blanks & tables.holders(position.playable) if only == tables.all else ~only
        odds, chance = self.spare(position), 0.0  # its `unseen` becomes what the next card may come as
        for card in range(1, tables.with_cards):
            like = self.taken_for(position, self.drawn_as[card])
            like = like if only >> like & 1 else card
            if blanks >> card & 1 or position.seen[like] >= take:
                like = FILLER
            if like != card:
                odds.unseen[like] += position.unseen[card]
                odds.unseen[card] -= position.unseen[card]
        for card in range(tables.classes):
            if odds.unseen[card]:
                chance += odds.unseen[card] * self.after_seeing(position, card)
        self.depth -= 1
        return chance / position.size(position.unseen, tables.all)

    def after_seeing(self, position: Position, card: int) -> float:
        following = self.spare(position)
        following.unseen[card] = max(0, following.unseen[card] - 1)
        following.seen[card] += 1
        self.program.choose(following, 1)
        chance = self.chance(following)
        self.depth -= 1
        return chance


def _plain_look(moves: Moves) -> tuple[int, int] | None:
    """How many and which cards a look takes, if all else that it sees goes to the bottom and is as good as unseen."""
    if len(moves) < 3 or not isinstance(moves[0], Reveal):
        return None
    taken, rest = moves[1:3]
    if isinstance(taken, FromLook) and isinstance(rest, FromLook) and rest.to == "bottom" and not rest.optional:
        return taken.count, taken.only
    return None
