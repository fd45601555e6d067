"""Floors under best play, for games that are too large to search.

A simulated player gives the floor. If even that is too much, it is best play with only some of the effects.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from math import ceil

from service.engine.budget import Budget
from service.engine.chance import Figure, Result
from service.engine.hands import column
from service.engine.mulligans.player import Choice, Player
from service.engine.play.best import BestPlay, unplayed
from service.engine.play.costliest import Burden, costliest_first, too_much_play
from service.engine.play.narrowing import classes_for, game_of, narrowed, of_the_hand
from service.engine.play.playtest import Ending, Playtest, Series, playtested
from service.engine.play.translate import Translation
from service.engine.scenario import Moment, Scenario
from service.engine.scenario.classes import Hand
from service.messages import TooComplex


def floors(scenario: Scenario, moment: Moment, decks: Sequence[Hand], budget: Budget) -> list[Result]:
    """Uses about all of the budget."""
    translation, left_out = _game_that_fits(scenario, moment, budget)
    burdens = [*left_out, *costliest_first(scenario, translation.playable)]
    idle = _as_floors(unplayed(scenario, moment, decks, budget.work / 6, budget), burdens)
    if idle and not translation.playable:
        return idle
    coarse, cards = narrowed(scenario, classes_for(scenario, translation, budget), decks)
    typical = tuple(ceil(sum(counts) / len(cards)) for counts in zip(*cards, strict=True))
    series = [partial(Playtest.from_the_deal, cards=each) for each in cards]
    with budget.share((budget.work - budget.spent) * 0.93) as share:
        results = _as_floors(playtested(coarse, translation, typical, series, share), left_out)
    results = results or _with_fewer_effects(scenario, moment, decks, burdens, budget) or idle
    if not results:
        raise too_much_play(burdens, suggests_floor=False)
    # A player can always play nothing.
    return [max(pair, key=lambda result: result.value) for pair in zip(idle or results, results, strict=True)]


def tried_mulligans(scenario: Scenario, taken: int, budget: Budget) -> list[Choice]:
    """To keep the scenario's hand, and to mulligan it if that is still allowed."""
    translation = game_of(scenario, Moment(scenario.when, scenario.turn), budget)
    coarse, _ = narrowed(scenario, classes_for(scenario, translation, budget))
    player, hand = Player(scenario.deck.rules.mulligan, scenario.dealt, scenario.policy), coarse.position.held
    sizes = [[player.drawn(taken) - player.kept(taken)]]
    sizes += [list(player.returnable)] if taken < scenario.policy.limit and scenario.dealt else []
    put_back = [hand] * len(sizes)  # as the last player to try had it

    def after(playtest: Playtest, choice: int) -> Iterator[Ending]:
        if choice and player.rule.starts_afresh:
            return playtest.from_a_mulligan(taken, None)
        gone, _ = playtest.chooser(coarse.position.cards).best_to_put_back(column(hand), taken, sizes[choice])
        put_back[choice] = tuple(gone[:, 0].tolist())
        return playtest.from_a_mulligan(taken, put_back[choice])

    figures = tried(coarse, translation, [partial(after, choice=choice) for choice in range(len(sizes))], budget)
    return [
        Choice(figure.value, of_the_hand(scenario, coarse.classes, gone), figure.games)
        for figure, gone in zip(figures, put_back, strict=True)
    ]


def tried(scenario: Scenario, translation: Translation, choices: Sequence[Series], budget: Budget) -> list[Figure]:
    results = playtested(scenario, translation, scenario.position.cards, choices, budget)
    if not results:
        raise too_much_play(costliest_first(scenario, translation.playable), suggests_floor=False)
    return [result.chance for result in results if result.chance]


def _game_that_fits(scenario: Scenario, moment: Moment, budget: Budget) -> tuple[Translation, list[Burden]]:
    """The kernel tells only so many kinds of card apart. Past that, the rarest effects are left out."""
    rarest_first, dropped = sorted(costliest_first(scenario), key=lambda burden: scenario.deck.copies(burden.piles)), 0
    while True:
        try:
            return game_of(scenario, moment, budget, _piles(rarest_first[:dropped])), rarest_first[:dropped]
        except TooComplex:
            if dropped == len(rarest_first):
                raise
            dropped += ceil((len(rarest_first) - dropped) / 4)


def _with_fewer_effects(
    scenario: Scenario, moment: Moment, decks: Sequence[Hand], burdens: Sequence[Burden], budget: Budget
) -> list[Result]:
    """Best play with none of the effects, then with the cheapest 1, 2, 4... for as long as that fits."""
    results: list[Result] = []
    with suppress(TooComplex):
        for kept in [0, *(2**power for power in range(len(burdens).bit_length()))]:
            left_out = burdens[: len(burdens) - kept]
            best = BestPlay(scenario, moment, budget, _piles(left_out))
            results = _as_floors(best.results(scenario, decks), left_out)
    return results


def _piles(burdens: Sequence[Burden]) -> int:
    return sum(burden.piles for burden in burdens)


def _as_floors(results: Sequence[Result], left_out: Sequence[Burden]) -> list[Result]:
    names = tuple(name for burden in left_out for name in burden.names)
    return [
        each._replace(chance=each.chance and each.chance._replace(method="floor", left_out=names)) for each in results
    ]
