"""The rules of a turn: its mana, its draws, any number of plays, and then the tests that are due."""

from service.engine.play.rules import ONE, PASS
from service.engine.play.rules.game import FromHand, Game
from service.engine.play.rules.goal import Goal, Goals
from service.engine.play.rules.position import PLACES, Position, mask_of, padded
from service.engine.play.rules.steps import Step, TurnUp

TURN_ROOM = 128
TABLE, DISCARD = PLACES["table"], PLACES["discard"]


class NewTurn(TurnUp):
    def __init__(self, game: Game, then: Step) -> None:
        TurnUp.__init__(self, 0, "hand", then)
        self.draws = padded(game.draws, TURN_ROOM)
        self.mana = padded(game.mana, TURN_ROOM)
        too_soon = [mask_of([turn < card.from_turn for card in game.cards]) for turn in range(len(game.draws))]
        self.too_soon = padded(too_soon, TURN_ROOM)

    def open(self, position: Position) -> None:
        position.turn += 1
        position.mana = self.mana[position.turn] + position.income
        position.blocked = self.too_soon[position.turn]

    def begin(self, position: Position) -> Step | None:
        self.open(position)
        return self.want(position, self.draws[position.turn])


class Plays(Step):
    """The player plays a card from the hand in one of its ways, or stops."""

    def __init__(self, game: Game, goals: Goals, then: Step) -> None:
        Step.__init__(self, then)
        self.effects: list[Step] = []  # by class: the first step of its effect, which leads back here
        self.needs = [goals.of(card.needs) for card in game.cards]
        self.choosy = mask_of([card.needs is not True for card in game.cards])
        # A first step that gives cards up, with no `else`, is a price.
        prices = [card.moves[0] if card.moves else None for card in game.cards]
        self.price = padded([(p.count or 0) if isinstance(p, FromHand) and not p.otherwise else 0 for p in prices])
        self.paid_with = padded([p.only if isinstance(p, FromHand) else 0 for p in prices])

    def begin(self, position: Position) -> Step | None:
        return self.then if self.options(position) == ONE << PASS else None

    def options(self, position: Position) -> int:
        options, allowed, card = ONE << PASS, position.playable & ~position.blocked, 0
        while allowed >> card:
            if allowed >> card & 1 and position.hand[position.tables.holder[card]] and self.can_play(position, card):
                options |= ONE << card
            card += 1
        return options

    def can_play(self, position: Position, card: int) -> bool:
        if position.tables.cost[card] > position.mana:
            return False
        paid_with = self.paid_with[card]
        if self.price[card] and position.size(position.hand, paid_with) - (paid_with >> card & 1) < self.price[card]:
            return False
        return not self.choosy >> card & 1 or position.meets(self.needs_of(card))

    def needs_of(self, card: int) -> Goal:
        return self.needs[card]

    def choose(self, position: Position, option: int) -> Step | None:
        if option == PASS:
            return self.then
        tables = position.tables
        position.hand[tables.holder[option]] -= 1
        position.mana -= tables.cost[option]
        position.blocked |= tables.blocks[option]
        if tables.stays >> option & 1:
            position.put(option, 1, TABLE, False)
        else:
            position.put(option, 1, DISCARD, False)
            position.mana += tables.gives[option]
        return self.effects[option]


class Stop(Step):
    """A `left()` that is about to be tested shows the player which cards are face down."""

    def __init__(self, game: Game, learn: Step, then: Step) -> None:
        Step.__init__(self, then)
        self.learn = learn
        turns = {test.turn for test in game.tests if test.zone == "left"}
        self.learns = padded([turn in turns for turn in range(len(game.draws))], TURN_ROOM)

    def begin(self, position: Position) -> Step | None:
        return self.learn if self.learns[position.turn] else self.then


class EndTurn(Step):
    """The game is over once no test is open, which is so after the turn asked."""

    def begin(self, position: Position) -> Step | None:
        test = 0
        while position.goal.open >> test:
            if position.goal.open >> test & 1 and position.tables.deadline[test] == position.turn:
                position.goal = position.goal.after(test, position.passes(test))
            test += 1
        return self.then if position.goal.open else None
