"""A simulated player: real rules and real luck, with each choice made by a look ahead.

No card is dealt before the player sees it, so there is nothing hidden to peek at.
"""

from collections.abc import Sequence

from service.engine.play.floor.look_ahead import LookAhead
from service.engine.play.rules import PASS
from service.engine.play.rules.position import Position

WORD = 0xFFFF_FFFF_FFFF_FFFF
GOLDEN, FIRST_MIX, SECOND_MIX = 0x9E37_79B9_7F4A_7C15, 0xBF58_476D_1CE4_E5B9, 0x94D0_49BB_1331_11EB


class Bot:
    def __init__(self, look_ahead: LookAhead) -> None:
        self.look_ahead = look_ahead
        self.program = self.look_ahead.program
        self.state = 0
        self.position = Position(self.program.tables, self.program.goal)

    def below(self, limit: int) -> int:
        """SplitMix64, so that a seed means the same games everywhere."""
        word = self.state = (self.state + GOLDEN) & WORD
        word = (word ^ word >> 30) * FIRST_MIX & WORD
        word = (word ^ word >> 27) * SECOND_MIX & WORD
        return (word >> 32) * limit >> 32

    def deal(self, position: Position, cards: int, zone: list[int]) -> None:
        unseen = position.size(position.unseen, position.tables.all)
        for dealt in range(cards):
            card, place = 0, self.below(unseen - dealt)
            while place >= position.unseen[card]:
                place -= position.unseen[card]
                card += 1
            position.unseen[card] -= 1
            zone[card] += 1

    def wins_from(
        self, held: Sequence[int], unseen: Sequence[int], bottom: Sequence[int], scry: bool, seed: int
    ) -> bool:
        self.state = seed
        self.program.set_up(self.position, held, unseen, bottom)
        self.program.run(self.position, self.program.opening(0, scry))
        return self.wins(self.position)

    def guess_from(self, held: Sequence[int], unseen: Sequence[int], bottom: Sequence[int], draws: int) -> float:
        """How good a kept hand looks."""
        self.program.set_up(self.position, held, unseen, bottom)
        imagined = self.look_ahead.imagine(self.position)
        self.program.run(imagined, self.program.opening(draws, False))
        return self.weigh(imagined)

    def wins_after(self, position: Position, option: int, seed: int) -> bool:
        self.state = seed
        self.position.become(position)
        self.program.choose(self.position, option)
        return self.wins(self.position)

    def wins(self, position: Position) -> bool:
        while position.goal.open:
            self.look_ahead.visit()
            step = self.program.step_of(position)
            if step.is_luck:
                self.deal(position, position.due, position.seen)
                self.program.choose(position, position.due)
            else:
                options = step.options(position)
                if not self.program.choose_if_forced(position, options):
                    self.program.choose(position, self.pick(position, options))
        return position.goal.met

    def pick(self, position: Position, options: int) -> int:
        """On a tie it acts, since the look ahead misses some of the good that a card does."""
        picked, best = PASS, -1.0
        if options >> PASS:
            best = self.guess(position, PASS)
        for card in range(position.tables.classes):
            if options >> card & 1 and best < 1:
                chance = self.guess(position, card)
                if chance > best + 1e-12 or (picked == PASS and chance >= best - 1e-12):
                    picked, best = card, chance
        return picked

    def guess(self, position: Position, option: int) -> float:
        imagined = self.look_ahead.imagine(position)
        self.program.choose(imagined, option)
        return self.weigh(imagined)

    def weigh(self, imagined: Position) -> float:
        chance = self.look_ahead.chance(imagined)
        self.look_ahead.depth -= 1
        return chance
