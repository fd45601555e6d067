"""What some moves could do at most. Each mask holds the classes that it could happen to."""

from collections.abc import Sequence

from service.engine.play.rules import ONE
from service.engine.play.rules.game import Card, FromDeck, FromHand, FromLook, Mix, Move, Reveal


class Reach:
    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.to_hand = self.to_table = self.to_discard = 0
        self.searched = 0
        self.given_up = 0  # could be made to leave the hand
        self.fodder = 0  # could be given up in place of another card, or go back into the deck
        self.burdens = 0  # could be better out of the hand: they go back into the deck, or forestall an `else`
        self.returned = 0
        self.filters = self.hand_filters = 0  # masks of numbered `only` lists
        self.reveals = self.shuffles = False
        self.lays = 0  # cards put on the table...
        self.mana = 0  # ...and what those give at once

    def add(self, other: "Reach") -> None:
        self.to_hand |= other.to_hand
        self.to_table |= other.to_table
        self.to_discard |= other.to_discard
        self.searched |= other.searched
        self.given_up |= other.given_up
        self.fodder |= other.fodder
        self.burdens |= other.burdens
        self.returned |= other.returned
        self.filters |= other.filters
        self.hand_filters |= other.hand_filters
        self.reveals |= other.reveals
        self.shuffles |= other.shuffles
        self.lays += other.lays
        self.mana += other.mana

    def include(self, moves: Sequence[Move], cards: Sequence[Card], filters: dict[int, int]) -> "Reach":
        """`filters` has the bit of each `only` that leaves a class out."""
        for move in moves:
            if isinstance(move, Mix):
                self.shuffles = True
                continue
            only = (ONE << len(cards)) - 1 if isinstance(move, Reveal) else move.only
            self.filters |= filters.get(only, 0)
            self.to_hand |= only if move.to == "hand" else 0
            self.to_discard |= only if move.to == "discard" else 0
            self.reveals |= isinstance(move, Reveal)
            if isinstance(move, FromLook | FromDeck) and move.to == "table":
                self.to_table |= only
                self.lays += move.count
                self.mana += 0 if move.tapped else move.count * _richest(cards, only)
            if isinstance(move, FromDeck):
                self.searched |= only
                self.shuffles = True
            if isinstance(move, FromHand):
                returned = 0 if move.to == "discard" else only
                self.hand_filters |= filters.get(only, 0)
                self.given_up |= only
                self.returned |= returned
                self.fodder |= returned if move.count is None else only
                self.burdens |= only if move.otherwise else returned
                self.include(move.otherwise, cards, filters)
        return self


def _richest(cards: Sequence[Card], only: int) -> int:
    return max([0] + [card.gives for at, card in enumerate(cards) if only >> at & 1 and card.stays and not card.tapped])
