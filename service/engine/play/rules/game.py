"""One question's game as plain data, by class of card. A set of classes or of tests is a bit mask."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from service.conditions.tree import Zone
from service.decks.effects import Place
from service.engine.formula import Formula

FILLER = 0  # the class that no effect or test tells apart; it is there even when it has no cards


@dataclass(frozen=True, slots=True)
class Test:
    """Passed when the weights of the cards in a zone add up to `need`."""

    zone: Zone
    weights: tuple[int, ...]
    need: int
    turn: int | None  # when it is tested; None in an effect's condition


@dataclass(frozen=True, slots=True)
class Reveal:
    """Cards come off the top: to the hand, to the discard pile or, with None, to be looked at."""

    count: int
    to: Place | None


@dataclass(frozen=True, slots=True)
class FromLook:
    """Cards that are being looked at go somewhere."""

    count: int
    only: int
    to: Place
    optional: bool
    tapped: bool = False


@dataclass(frozen=True, slots=True)
class FromDeck:
    count: int
    only: int
    to: Place
    tapped: bool


@dataclass(frozen=True, slots=True)
class FromHand:
    count: int | None  # None: all
    only: int
    to: Place
    otherwise: tuple["Move", ...]


@dataclass(frozen=True, slots=True)
class Mix:
    optional: bool


Move = Reveal | FromLook | FromDeck | FromHand | Mix


@dataclass(frozen=True, slots=True)
class Card:
    """How a class is played. Each further way to play it is a class of its own, with no cards, after all the others.

    Such a class is in the same tests and `only` lists as its `holder`.
    """

    moves: tuple[Move, ...] = ()
    playable: bool = False
    stays: bool = False
    cost: int = 0
    gives: int = 0
    tapped: bool = False
    tapped_if: Formula = False
    spent: bool = False
    blocks: int = 0  # the classes that cannot be played after it in a turn
    from_turn: int = 1
    needs: Formula = True
    holder: int | None = None  # for a further way: the class whose cards it plays


@dataclass(frozen=True, slots=True)
class Game:
    cards: tuple[Card, ...]
    tests: tuple[Test, ...]
    goal: Formula
    draws: tuple[int, ...]  # by turn, from 0 to the turn asked
    mana: tuple[int, ...]  # likewise
    face_down: int = 0


def all_moves(moves: Iterable[Move]) -> Iterator[Move]:
    for move in moves:
        yield move
        if isinstance(move, FromHand):
            yield from all_moves(move.otherwise)


def filters_of(cards: tuple[Card, ...]) -> list[int]:
    """Each different `only` that leaves some class out."""
    picks = [move for card in cards for move in all_moves(card.moves) if not isinstance(move, Reveal | Mix)]
    return sorted({move.only for move in picks} - {(1 << len(cards)) - 1})
