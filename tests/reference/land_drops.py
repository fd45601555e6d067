"""Whether a cost can be paid, found by trying every way to play one land a turn and then to tap them."""

import re
from functools import cache
from itertools import permutations, product
from typing import NamedTuple

ANY = "*"  # a generic mana


class Land(NamedTuple):
    colours: str
    tapped: bool


@cache
def payments(cost: str) -> frozenset[str]:
    """Each way to pay, one letter a mana: {1}{2/W} is "*W" or "***"."""
    return frozenset("".join(sorted("".join(way))) for way in product(*map(_ways, re.findall(r"\{(.*?)\}", cost))))


def _ways(symbol: str) -> list[str]:
    halves = symbol.split("/")
    if symbol == "X" or "P" in halves:
        return [""]
    return [ANY * int(half) if half.isdigit() else half for half in halves]


def fewest_lands(cost: str) -> int:
    return min(map(len, payments(cost)))


def mana_value(cost: str) -> int:
    return max(map(len, payments(cost))) + cost.count("/P")


def can_cast(cost: str, held: tuple[tuple[Land, ...], ...]) -> bool:
    """`held[t]` is every land drawn by turn t, and the last is the turn of casting."""
    return can_cast_each(((len(held) - 1, cost),), held)


@cache
def can_cast_each(
    costs: tuple[tuple[int, str], ...], held: tuple[tuple[Land, ...], ...], played: tuple[Land, ...] = (), turn: int = 0
) -> bool:
    """Each cost on its turn, in one line of play."""
    if all(due < turn for due, _ in costs):
        return True
    in_hand = {land for land in held[turn] if turn and held[turn].count(land) > played.count(land)}
    for drop in [(), *((land,) for land in in_hand)]:
        ready = tuple(sorted(played + tuple(land for land in drop if not land.tapped)))
        is_paid = all(_can_pay(cost, ready) for due, cost in costs if due == turn)
        if is_paid and can_cast_each(costs, held, tuple(sorted(played + drop)), turn + 1):
            return True
    return False


@cache
def _can_pay(cost: str, table: tuple[Land, ...]) -> bool:
    return any(
        all(land.colours and mana in land.colours + ANY for mana, land in zip(payment, lands, strict=True))
        for payment in payments(cost)
        for lands in set(permutations(table, len(payment)))
    )
