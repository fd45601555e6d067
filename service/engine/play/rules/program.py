"""Links a game's steps into one program, and runs a position through it."""

from collections.abc import Sequence

from service.engine.budget import Budget
from service.engine.play.rules import PASS
from service.engine.play.rules.game import FromDeck, FromHand, FromLook, Game, Mix, Move, Reveal
from service.engine.play.rules.goal import Goals
from service.engine.play.rules.position import PLACES, Position, Tables
from service.engine.play.rules.steps import (
    IfShort,
    LearnFaceDown,
    Perhaps,
    Pick,
    PickFromDeck,
    PickFromHand,
    Shuffle,
    Step,
    TurnUp,
)
from service.engine.play.rules.turns import EndTurn, NewTurn, Plays, Stop

Moves = tuple[Move, ...]


class Program:
    def __init__(self, game: Game, budget: Budget) -> None:
        self.game = game
        self.goals = Goals(len(game.tests), budget)
        self.tables = Tables(game, self.goals)
        self.goal = self.goals.of(game.goal)
        self.blank = Position(self.tables, self.goal)
        self.blank.face_down = game.face_down
        self.steps: list[Step] = []
        self.ahead: list[Moves] = []  # by step: the moves that may come before the next play
        self.openings: dict[tuple[int, bool], Step] = {}

        end = self.end_turn = self.add(EndTurn(None), (), False)
        self.stop = self.add(Stop(game, self.add(LearnFaceDown(end), (), False), end), (), False)
        self.plays = Plays(game, self.goals, self.stop)
        self.add(self.plays, (), True)
        self.new_turn = NewTurn(game, self.plays)
        end.then = self.add(self.new_turn, (Reveal(1, "hand"),), True)
        effects = {card.moves: None for card in game.cards}
        chains = {moves: self.chain(moves, self.plays, (), True) for moves in effects}
        self.plays.effects = [chains[card.moves] for card in game.cards]

    def add(self, step: Step, ahead: Moves, playing: bool) -> Step:
        step.number, step.playing = len(self.steps), playing
        self.steps.append(step)
        self.ahead.append(ahead)
        return step

    def chain(self, moves: Moves, then: Step, after: Moves, playing: bool) -> Step:
        """The first step of these moves. They lead to `then`, which has the moves `after` ahead of it."""
        for at in reversed(range(len(moves))):
            move, rest = moves[at], moves[at + 1 :] + after
            ahead = (move, *rest)
            if isinstance(move, Reveal):
                step = self.add(TurnUp(move.count, move.to, then), ahead, playing)
            elif isinstance(move, FromLook):
                step = self.add(Pick(move.count, move.only, move.to, move.optional, move.tapped, then), ahead, playing)
            elif isinstance(move, FromDeck):
                step = self.add(PickFromDeck(move.count, move.only, move.to, True, move.tapped, then), ahead, playing)
                step = self.shuffle(step, ahead, playing)
            elif isinstance(move, FromHand):
                step = self.add(PickFromHand(move.count, move.only, move.to, False, False, then), ahead, playing)
                if move.count and move.otherwise:
                    detour = self.chain(move.otherwise, then, rest, playing)
                    step = self.add(IfShort(move.count, move.only, detour, step), ahead, playing)
            elif isinstance(move, Mix):
                step = self.shuffle(then, ahead, playing)
                if move.optional:
                    step = self.add(Perhaps(step, then), ahead, playing)
            then = step
        return then

    def shuffle(self, then: Step, ahead: Moves, playing: bool) -> Step:
        return self.add(LearnFaceDown(self.add(Shuffle(then), ahead, playing)), ahead, playing)

    def opening(self, draws: int, scry: bool) -> Step:
        """Turn 0, from a kept hand."""
        if (draws, scry) not in self.openings:
            every = self.tables.all
            look = (Reveal(1, None), FromLook(1, every, "bottom", True), FromLook(1, every, "top", False))
            self.openings[draws, scry] = self.chain((Reveal(draws, "hand"), *look * scry), self.stop, (), False)
        return self.openings[draws, scry]

    def position(self, held: Sequence[int], unseen: Sequence[int], bottom: Sequence[int]) -> Position:
        position = Position(self.tables, self.goal)
        self.set_up(position, held, unseen, bottom)
        return position

    def first_turn(self, held: Sequence[int], drawn: Sequence[int], unseen: Sequence[int]) -> tuple[Position, int]:
        """The position once turn 1 has drawn these cards, and its options."""
        position = self.position(held, unseen, [0] * len(held))
        for card, copies in enumerate(drawn):
            position.put(card, copies, PLACES["top"], False)
        self.end_turn.begin(position)
        self.new_turn.begin(position)
        position.step = self.plays.number
        return position, self.plays.options(position)

    def set_up(self, position: Position, held: Sequence[int], unseen: Sequence[int], bottom: Sequence[int]) -> None:
        position.become(self.blank)
        for card in range(self.tables.classes):
            position.hand[card], position.unseen[card], position.bottom[card] = held[card], unseen[card], bottom[card]

    def step_of(self, position: Position) -> Step:
        return self.steps[position.step]

    def run(self, position: Position, step: Step | None) -> None:
        """Go on from the start of a step until there is a choice, luck or a verdict."""
        while step is not None:
            position.step, position.due = step.number, 0
            step = step.begin(position)

    def choose(self, position: Position, option: int) -> None:
        self.run(position, self.step_of(position).choose(position, option))

    def choose_if_forced(self, position: Position, options: int) -> bool:
        if not options:
            raise AssertionError("a step waits for a choice, but has no options")
        if options & (options - 1):
            return False
        option = PASS if options >> PASS else 0
        while not options >> option & 1:
            option += 1
        self.choose(position, option)
        return True
