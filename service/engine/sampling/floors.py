"""Games of a player who chooses well and sees no hidden card. The best player wins at least as often."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from service.engine.budget import Budget
from service.engine.chance import Option, Result
from service.engine.hands import Hands, Verdicts, column
from service.engine.sampling.chooser import Chooser
from service.engine.sampling.dealer import Dealer, Games
from service.engine.sampling.tally import Series, tally
from service.engine.scenario import Hand, Scenario

FEWEST_GAMES, MOST_IN_A_ROUND = 20, 2_000


class Player(Protocol):
    def guess(self, cards: Hand, held: Hands, draws: int) -> NDArray[np.float64]:
        """How good each kept hand of this deck looks, with so many cards still to be drawn at turn 0."""

    def wins(self, games: Games) -> Verdicts: ...


def from_the_deal(scenario: Scenario, player: Player, decks: Sequence[Hand], budget: Budget) -> list[Result]:
    dealer = _dealer(scenario, budget)

    def deal(chooser: Chooser, count: int) -> Games:
        return dealer.start(np.repeat(column(chooser.cards), count, 1), chooser.choose)

    choosers = [Chooser(dealer, cards, partial(player.guess, cards)) for cards in decks]
    return _played(scenario, player, [partial(deal, chooser) for chooser in choosers], budget)


def from_the_hand(scenario: Scenario, player: Player, taken: int, budget: Budget) -> list[Option]:
    """To keep the scenario's hand, and to mulligan it if that is still allowed."""
    dealer, mulligans, (cards, hand) = _dealer(scenario, budget), scenario.mulligans, scenario.counts[:2]
    chooser = Chooser(dealer, cards, partial(player.guess, cards))

    def best_to_put_back(sizes: Sequence[int]) -> Hand:
        return tuple(chooser.best_to_put_back(column(hand), taken, list(sizes))[0][:, 0].tolist())

    choices: list[Hand | None] = [best_to_put_back([mulligans.drawn(taken) - mulligans.kept(taken)])]
    if mulligans.may_take_another(taken):  # None shuffles the whole hand back
        choices.append(None if mulligans.rule.starts_afresh else best_to_put_back(mulligans.returnable))

    def deal(put_back: Hand | None, count: int) -> Games:
        def choose(hands: Hands, now: int) -> tuple[Verdicts, Hands]:
            if now > taken:
                return chooser.choose(hands, now)
            return np.full(count, put_back is not None), np.repeat(
                column(put_back or hand), count if put_back else 0, 1
            )

        return dealer.start_from_the_hand(count, choose, taken)

    results = _played(scenario, player, [partial(deal, choice) for choice in choices], budget)
    sizes = [mulligans.kept(taken), *(each.mean_hand_size for each in results[1:])]
    keep, *sent = [
        Option(each.chance, choice or hand, size)
        for each, choice, size in zip(results, choices, sizes, strict=True)
        if each.chance
    ]
    # The best player may give up chance to keep cards, so then this is only what the simulated one gets.
    is_a_floor = not mulligans.card_cost or not mulligans.may_take_another(taken + 1)
    return [
        keep,
        *(each if is_a_floor else each._replace(chance=each.chance._replace(method="simulated")) for each in sent),
    ]


def _dealer(scenario: Scenario, budget: Budget) -> Dealer:
    return Dealer(scenario, np.random.default_rng(scenario.question.seed or 0), budget)


def _played(
    scenario: Scenario, player: Player, deals: Sequence[Callable[[int], Games]], budget: Budget
) -> list[Result]:
    def deal(count: int) -> Games:
        return Games(*map(np.hstack, zip(*[each(count) for each in deals], strict=True)))

    largest = max(FEWEST_GAMES, MOST_IN_A_ROUND // len(deals))
    series = Series(len(deals), deal, lambda games: (player.wins(games)[None], None), FEWEST_GAMES, largest)
    return [result for (result,) in tally(series, "floor", budget, scenario.margin)]
