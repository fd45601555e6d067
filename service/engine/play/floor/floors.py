"""Floors under best play, for games that are too large to search."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from math import ceil
from typing import TypeVar

import numpy as np

from service.engine.budget import Budget
from service.engine.chance import Option, Result
from service.engine.hands import Verdicts, column
from service.engine.play.best import FirstPlays, FirstTurn
from service.engine.play.costliest import Burden, costliest_first, too_much_play
from service.engine.play.floor.playtest import Playtest
from service.engine.play.narrowing import classes_for, game_of, narrowed, of_the_hand
from service.engine.play.translate import Translation
from service.engine.sampling import floors
from service.engine.sampling.dealer import Games
from service.engine.sampling.tally import Series, tally
from service.engine.scenario import Hand, Moment, Scenario
from service.messages import TooComplex

T = TypeVar("T")
# A careful bot's first games cost the most, since they fill its memo. With many classes it seldom gets past them.
_FOR_A_TRIAL, _FOR_A_LONG_SHOT, _MANY_CLASSES = 1 / 2, 1 / 8, 30
_ENOUGH_IN_A_TRIAL = 1_000  # games
_FIRST_TRY = 0.85  # of the work that is left; the rest is for a cheaper try if this one fails


def from_the_deal(
    scenario: Scenario, moment: Moment, decks: Sequence[Hand], idle: Sequence[Result | None], budget: Budget
) -> list[Result]:
    """`idle` has each deck's result with no card played, if that is known. No floor is below it."""
    rarest_first, dropped = sorted(costliest_first(scenario), key=lambda burden: scenario.deck.copies(burden.piles)), 0
    while True:  # a game may have too many kinds of card, or be too much even for the hasty bot
        try:
            results = _without(rarest_first[:dropped], scenario, moment, decks, budget)
            break
        except TooComplex:
            if dropped == len(rarest_first):
                if all(idle):
                    return [_as_floor(unplayed, rarest_first) for unplayed in idle if unplayed]
                raise too_much_play(costliest_first(scenario), suggests_floor=False) from None
            dropped += ceil((len(rarest_first) - dropped) / 3)
    return [
        _as_floor(unplayed, rarest_first) if unplayed and unplayed.value > result.value else result
        for result, unplayed in zip(results, idle, strict=True)
    ]


def _without(
    left_out: Sequence[Burden], scenario: Scenario, moment: Moment, decks: Sequence[Hand], budget: Budget
) -> list[Result]:
    translation = game_of(scenario, moment, budget, sum(burden.piles for burden in left_out))
    coarse, cards = narrowed(scenario, classes_for(scenario, translation, budget), decks)
    typical = tuple(ceil(sum(counts) / len(cards)) for counts in zip(*cards, strict=True))
    results = _with_a_bot(
        coarse, translation, typical, budget, lambda bot: floors.from_the_deal(coarse, bot, cards, bot.budget)
    )
    return [_as_floor(result, left_out) for result in results]


def options(scenario: Scenario, taken: int, budget: Budget) -> list[Option]:
    """To keep the scenario's hand, and to mulligan it if that is still allowed."""
    translation = game_of(scenario, scenario.moment, budget)
    coarse, _ = narrowed(scenario, classes_for(scenario, translation, budget))
    found = _with_a_bot(
        coarse,
        translation,
        coarse.counts.cards,
        budget,
        lambda bot: floors.from_the_hand(coarse, bot, taken, bot.budget),
    )
    return [each._replace(put_back=of_the_hand(scenario, coarse.classes, each.put_back)) for each in found]


def first_plays(scenario: Scenario, drawn: Hand, budget: Budget) -> FirstPlays:
    translation = game_of(scenario, scenario.moment, budget, every_effect=True)

    def tried(playtest: Playtest) -> FirstPlays:
        turn = FirstTurn(scenario, drawn, playtest.program, playtest.regrouping)

        def deal(count: int) -> Games:
            held = np.repeat(column(scenario.counts.held), count * len(turn.options), 1)
            return Games(held, held, held, np.zeros(held.shape[1], bool))  # only their number matters

        def judge(games: Games) -> tuple[Verdicts, None]:
            seeds = playtest.seeds(len(games.mulliganed))[:: len(turn.options)]  # each option meets the same luck
            wins = [playtest.bot.wins_after(turn.position, option, seed) for option in turn.options for seed in seeds]
            return np.array([wins]), None

        series = Series(len(turn.options), deal, judge, floors.FEWEST_GAMES, floors.MOST_IN_A_ROUND)
        return turn.by_class(
            [each.chance for (each,) in tally(series, "floor", playtest.budget, scenario.margin) if each.chance]
        )

    return _with_a_bot(scenario, translation, scenario.counts.cards, budget, tried)


def _with_a_bot(
    scenario: Scenario, translation: Translation, deck: Hand, budget: Budget, play: Callable[[Playtest], T]
) -> T:
    """The careful bot if a trial shows that it can play enough games, or else the hasty one."""
    trial = _FOR_A_LONG_SHOT if len(translation.ways) > _MANY_CLASSES else _FOR_A_TRIAL
    with suppress(TooComplex, RecursionError):
        with budget.share(budget.left * trial) as part:
            careful = Playtest(scenario, translation, deck, False, part)
            found = play(careful)
        if part.left > part.spent:  # its margins are already as small as was asked
            return found
        if careful.games >= _ENOUGH_IN_A_TRIAL:
            with suppress(TooComplex, RecursionError), budget.share(budget.left) as part:
                careful.charge_to(part)  # it plays afresh, and far more games, now that its memo is filled
                found = play(careful)
            return found
    with suppress(TooComplex, RecursionError), budget.share(budget.left * _FIRST_TRY) as part:
        return play(Playtest(scenario, translation, deck, True, part))
    raise too_much_play(costliest_first(scenario, translation.playable), suggests_floor=False)


def _as_floor(result: Result, left_out: Sequence[Burden]) -> Result:
    names = tuple(name for burden in left_out for name in burden.names)
    return result._replace(chance=result.chance and result.chance._replace(method="floor", left_out=names))
