"""Binomial coefficients, singly, in rows, and packed into one integer as a polynomial."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb

# Up to here a result is a few kilobytes at most, so the caches stay small.
_SMALL_DECK = 250


def choose_in_turn(cards: int, draws: Sequence[int]) -> int:
    """Ways to draw `draws[0]` of the cards, then `draws[1]` of the rest, and so on."""
    ways = 1
    for drawn in draws:
        if not 0 <= drawn <= cards:
            return 0
        ways *= comb(cards, drawn)
        cards -= drawn
    return ways


def row(cards: int, most: int) -> Sequence[int]:
    """comb(cards, k) for k from 0 to at least `most`."""
    return _small_row(cards) if cards <= _SMALL_DECK >= most else _row(cards, most)


def packed_row(cards: int, most: int, width: int) -> int:
    """(1 + x) ** cards up to x ** most, with `width` bytes for each coefficient."""
    return (_small_packed_row if cards <= _SMALL_DECK and width <= 32 else _packed_row)(cards, most, width)


def _row(cards: int, most: int) -> list[int]:
    ways = [1]
    for drawn in range(most):
        ways.append(ways[-1] * (cards - drawn) // (drawn + 1))
    return ways


@lru_cache(maxsize=_SMALL_DECK + 1)
def _small_row(cards: int) -> Sequence[int]:
    return tuple(_row(cards, _SMALL_DECK))


def _packed_row(cards: int, most: int, width: int) -> int:
    ways = row(cards, most)[: most + 1]
    return int.from_bytes(b"".join([way.to_bytes(width, "little") for way in ways]), "little")


_small_packed_row = lru_cache(maxsize=1024)(_packed_row)
