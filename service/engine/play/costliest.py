"""Ranks effects by how much they add to a search: to name them in a refusal, or to leave them out of a floor."""

from collections.abc import Sequence
from math import comb, log
from typing import NamedTuple

from service.decks.effects import Draw, Effect, GiveUp, Look, Mill, Search, Shuffle, Step, all_steps
from service.engine.compiled import COMPILED
from service.engine.scenario import Scenario
from service.messages import TooComplex, listing, quoted

_NAMED = 3
_USUAL_CLASSES = 8
_NOT_COMPILED = (
    " This server's search kernel is not compiled, so it has less reach: reinstall it where there is a C compiler."
)


class Burden(NamedTuple):
    """The entries that have one effect."""

    names: tuple[str, ...]
    piles: int


def costliest_first(scenario: Scenario, playable: int = -1) -> list[Burden]:
    """Only those with cards among the `playable` piles."""
    alike: dict[tuple[Effect, ...], Burden] = {}
    for entry in scenario.effects or ():
        if piles := entry.piles & playable:
            names, others = alike.get(entry.effects, Burden((), 0))
            alike[entry.effects] = Burden((*names, entry.name), others | piles)

    def cost(effects: tuple[Effect, ...]) -> tuple[float, int]:
        copies = max(1, scenario.deck.copies(alike[effects].piles))
        return copies * sum(_branching(step) for effect in effects for step in all_steps(effect.steps)), -copies

    return [alike[effects] for effects in sorted(alike, key=cost, reverse=True)]


def _branching(step: Step) -> float:
    """The logarithm of roughly how many ways a step can go."""
    match step:
        case Draw(cards) | Mill(cards):
            return _ways(cards)
        case Look(cards, take, rest=rest):
            return _ways(cards) + log(1 + min(take, cards) * cards) + cards * log(len(set(rest)) + ("top" in rest))
        case Search(take):
            return _ways(take)
        case GiveUp(cards):
            return _ways(cards or 0)
        case Shuffle():
            return log(2)


def _ways(cards: int) -> float:
    return log(comb(cards + _USUAL_CLASSES - 1, cards))


def too_much_play(burdens: Sequence[Burden], suggests_floor: bool = True) -> TooComplex:
    names = [quoted(burden.names[0]) for burden in burdens[:_NAMED]]
    which = f"The costliest {'effects are those' if len(names) > 1 else 'effect is that'} of {listing(names)}. "
    return TooComplex(
        f"Playing the cards needs more work than one request may use. {which * bool(names)}"
        "Remove some with null in `effects`, or ask about an earlier turn, fewer cases or fewer mulligans."
        + " Or ask with `method=auto`, which falls back to a floor." * suggests_floor
        + _NOT_COMPILED * (not COMPILED)
    )
