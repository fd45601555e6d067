"""A game's cards, moves and conditions as linked objects, which the compiled search follows without a lookup."""

from array import array
from collections.abc import Iterable

# A step of a move, which may wait its turn: see `Move.steps`.
FIND, BOUNCE, ARRIVAL = 0, 1, 2
# How a move is made.
PLAY, CAST, TAP, SACRIFICE, DISCARD, ON_ARRIVAL = 0, 1, 2, 3, 4, 5
MOST_BOUNDS = 8  # sets of colours whose mana is bounded: with five colours, all 31 would cost more than they save


def numbers(values: Iterable[int]) -> "array[int]":
    """Compiled, this is read as a C array, which may not be empty."""
    return array("i", [*values, 0])


class Rule:
    """A condition on the table: a weighted count of cards, or so many of some other rules."""

    def __init__(self, weights: Iterable[int], need: int, wanted: bool, parts: list["Rule"]) -> None:
        self.weights = numbers(weights)
        self.need = need
        self.wanted = wanted
        self.parts = parts


class Price:
    """One way to pay a cost."""

    def __init__(self, asked: Iterable[int], symbols: Iterable[int], count: int) -> None:
        self.asked = numbers(asked)  # of each set of colours
        self.symbols = numbers(symbols)  # for each of `count` different ones: how many, and then its joins
        self.count = count


class Step:
    """Something that follows at once from a move, and leaves the player a choice."""

    def __init__(self, number: int, does: int) -> None:
        self.number = number
        self.does = does
        self.targets: list[Kind] = []  # of a search
        self.betters: list[list[Kind]] = []  # for each target: the others that are at least as good to find
        self.to_table = self.tapped = False
        self.untapped_if: Rule | None = None
        self.moves: list[Move] = []  # on arrival: one for each way to pay


class Move:
    def __init__(self, how: int, price: Price | None, needs: Rule | None, made: Iterable[int], drops: int) -> None:
        self.how = how
        self.price = price
        self.needs = needs
        self.made = numbers(made)  # by set of colours
        self.makes_mana = any(self.made)
        self.drops = drops
        self.steps: list[Step] = []  # the last comes first
        self.fleeting = False  # all that it gives is gone when the turn ends
        self.spends_the_card = False  # and the card goes too, so it is tried last


class Kind:
    """A card that chooses has a kind for each choice, beside the one that it has in the hand."""

    def __init__(self, number: int, card: int) -> None:
        self.number = number
        self.card = card  # the number that it has in the hand
        self.is_land = self.stays = self.tapped = False
        self.untapped_if: Rule | None = None
        self.forms = [self]
        self.bounce: Step | None = None
        self.arrival: Step | None = None
        self.hand_moves: list[Move] = []
        self.table_moves: list[Move] = []
        self.best_tap: Move | None = None  # no other use of the card is ever better, so this is made at once
        self.spends_in_hand = self.spends_on_table = False  # whether mana could be of use to it
        self.never_waits = False  # a land that is as good on the table as in the hand
        self.free_search: Step | None = None  # if that is all that it does
        self.free_search_may_wait = False  # for a land that could then enter untapped
        self.is_slow = False  # it gives no mana in its first turn
        self.refills_the_hand = False  # with a land
        self.wants_fewer = False  # it, or a card that it finds, has a condition that more cards on the table can spoil
        self.searches = 0  # the most cards that it could take out of the deck
        self.promises = numbers(())  # earlier and then now: in the hand and then on the table, for each bounded set
