"""The rules of the steps that effects are made of.

A step begins, and either ends at once or waits: for luck (`TurnUp`), or for the player to choose one of its
`options`. An option is a class of card, or PASS. `begin` and `choose` give the next step, or None to wait.
"""

from service.engine.play.rules import ONE, PASS
from service.engine.play.rules.position import PLACES, Position

EVERY = 1_000_000  # more cards than any zone holds


class Step:
    def __init__(self, then: "Step | None") -> None:
        self.then = then
        self.number = 0
        self.playing = False  # whether this turn can have more plays after it
        self.is_luck = False
        self.takes = self.discards = False  # whether a card that is chosen is gained, or discarded from the hand

    def begin(self, position: Position) -> "Step | None":
        return None

    def options(self, position: Position) -> int:
        return 0

    def choose(self, position: Position, option: int) -> "Step | None":
        return self.then


class TurnUp(Step):
    """Cards come off the top: the known ones, and then `due` unseen ones, which the search deals into `seen`."""

    def __init__(self, count: int, to: str | None, then: Step | None) -> None:
        Step.__init__(self, then)
        self.is_luck = True
        self.count = count
        self.to = PLACES[to]

    def begin(self, position: Position) -> Step | None:
        return self.want(position, self.count)

    def want(self, position: Position, cards: int) -> Step | None:
        while cards and position.on_top:
            position.on_top -= 1
            position.put(position.top[position.on_top], 1, self.to, False)
            cards -= 1
        position.due = min(cards, position.size(position.unseen, position.tables.all) - position.face_down)
        return None if position.due else self.then

    def choose(self, position: Position, option: int) -> Step | None:
        """Luck has moved `option` cards from `unseen` to `seen`."""
        for card in range(position.tables.classes):
            copies = position.seen[card]
            if copies:
                position.seen[card] = 0
                position.put(card, copies, self.to, False)
        position.due -= option
        return None if position.due else self.then


class LearnFaceDown(TurnUp):
    """Until now the face-down cards were just some of the unseen ones. Now luck says which."""

    def __init__(self, then: Step | None) -> None:
        TurnUp.__init__(self, 0, "gone", then)

    def begin(self, position: Position) -> Step | None:
        position.due = position.face_down
        return None if position.due else self.then

    def choose(self, position: Position, option: int) -> Step | None:
        position.face_down -= option
        return TurnUp.choose(self, position, option)


class Shuffle(Step):
    def begin(self, position: Position) -> Step | None:
        position.shuffle()
        return self.then


class Perhaps(Step):
    """The player takes a detour (any option but PASS), or passes it by."""

    def __init__(self, detour: Step, then: Step | None) -> None:
        Step.__init__(self, then)
        self.detour = detour

    def options(self, position: Position) -> int:
        return ONE | ONE << PASS

    def choose(self, position: Position, option: int) -> Step | None:
        return self.then if option == PASS else self.detour


class IfShort(Step):
    """Takes a detour when the hand has too few fitting cards."""

    def __init__(self, count: int, only: int, detour: Step, then: Step | None) -> None:
        Step.__init__(self, then)
        self.count = count
        self.only = only
        self.detour = detour

    def begin(self, position: Position) -> Step | None:
        return self.detour if position.size(position.hand, self.only) < self.count else self.then


class Pick(Step):
    """The player moves fitting cards out of a zone, one by one: `count` of them, or up to that if it is optional."""

    def __init__(self, count: int | None, only: int, to: str, optional: bool, tapped: bool, then: Step | None) -> None:
        Step.__init__(self, then)
        self.count = EVERY if count is None else count
        self.only = only
        self.to = PLACES[to]
        self.optional = optional
        self.tapped = tapped
        self.in_order = to == "top"
        self.takes = to in ("hand", "table")
        self.discards = to == "discard" and isinstance(self, PickFromHand)

    def zone(self, position: Position) -> list[int]:
        return position.seen

    def begin(self, position: Position) -> Step | None:
        position.due = self.count
        return self.go_on(position)

    def options(self, position: Position) -> int:
        return position.classes_in(self.zone(position)) & self.only | (ONE << PASS if self.optional else 0)

    def choose(self, position: Position, option: int) -> Step | None:
        if option == PASS:
            return self.then
        self.move(position, option, 1)
        return self.go_on(position)

    def go_on(self, position: Position) -> Step | None:
        fitting = position.size(self.zone(position), self.only)
        position.due = min(position.due, fitting)
        if position.due == fitting and not self.optional and not self.in_order:  # there is nothing to choose
            for card in range(position.tables.classes):
                if self.only >> card & 1 and self.zone(position)[card]:
                    self.move(position, card, self.zone(position)[card])
        return None if position.due else self.then

    def move(self, position: Position, card: int, copies: int) -> None:
        self.zone(position)[card] -= copies
        position.due -= copies
        position.put(card, copies, self.to, self.tapped)


class PickFromHand(Pick):
    def zone(self, position: Position) -> list[int]:
        return position.hand


class PickFromDeck(Pick):
    """Follows a shuffle, which has gathered the whole deck in `unseen`."""

    def zone(self, position: Position) -> list[int]:
        return position.unseen
