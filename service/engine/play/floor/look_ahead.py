"""A rough game that is small enough to search whatever the deck, so that a simulated player can weigh options by it.

Its deck never runs down, nothing is face down, and a card with an effect may come as a blank. So its positions
differ by little but the hand, and those of one simulated game serve the next. Its chances are only guesses.
"""

from service.engine.budget import Budget
from service.engine.play.floor.sketches import Sketch
from service.engine.play.rules.game import FILLER, FromLook, Reveal
from service.engine.play.rules.position import Position, padded
from service.engine.play.rules.program import Moves, Program
from service.engine.play.search.outlook import Outlook
from service.engine.play.search.reductions import REDUCTIONS
from service.engine.play.search.search import Search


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
        self.looks = {step: look for step, moves in enumerate(program.ahead) if (look := _plain_look(moves))}

    def imagine(self, real: Position) -> Position:
        """A rough copy, which lasts until `depth` comes back down."""
        position, followed = self.spare(real), self.followed(real)
        position.face_down = 0
        position.playable &= ~self.ignored
        for card in range(position.tables.classes):
            if not followed >> card & 1:
                position.unseen[card], position.bottom[card] = self.deck[card], 0
        return position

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
            like = self.taken_for(position, card) if only >> self.stand_in[card] & 1 else card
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
