"""Best play: the mulligan policies over the search."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from functools import cached_property

from service.decks.piles import members
from service.engine.budget import Budget
from service.engine.chance import Figure, Option, Result
from service.engine.hands import without
from service.engine.mulligans import policies
from service.engine.play.costliest import costliest_first, too_much_play
from service.engine.play.narrowing import classes_for, game_of, narrowed, of_the_hand
from service.engine.play.rules import PASS
from service.engine.play.rules.program import Program
from service.engine.play.searched import Regrouping, Searched
from service.engine.play.translate import Translation
from service.engine.scenario import Hand, Moment, Scenario
from service.messages import TooComplex


class BestPlay:
    """One moment's search. Its memo serves any number of decks."""

    def __init__(self, scenario: Scenario, moment: Moment, budget: Budget) -> None:
        self.scenario, self.moment, self.budget = scenario, moment, budget
        self.translation = game_of(scenario, moment, budget)

    @cached_property
    def searched(self) -> Searched:
        return Searched(self.translation, classes_for(self.scenario, self.translation, self.budget), self.budget)

    def results(self, decks: Sequence[Hand]) -> list[Result]:
        with _naming_the_costliest(self.scenario, self.translation):
            coarse, decks = narrowed(self.scenario, self.searched.classes, decks)
            outcomes = [policies.outcomes(coarse, self.searched, [cards])[0] for cards in decks]
        return [Result(Figure(chance, "float"), None, rate, size) for chance, rate, size in outcomes]

    def options(self, taken: int) -> list[Option]:
        with _naming_the_costliest(self.scenario, self.translation):
            classes = self.searched.classes
            coarse = narrowed(self.scenario, classes)[0]
            (found,) = policies.keep_or_mulligan(coarse, self.searched, [coarse.counts.held], taken, "float")
        return [each._replace(put_back=of_the_hand(self.scenario, classes, each.put_back)) for each in found]

    def every_hand(self, taken: int, top: int) -> policies.EveryHand:
        with _naming_the_costliest(self.scenario, self.translation):
            coarse = narrowed(self.scenario, self.searched.classes)[0]
            return policies.every_hand(coarse, self.searched, taken, top, "float")


FirstPlays = dict[tuple[int, int] | None, Figure]  # by class and place in its entry's `ways`; None is to stop


class FirstTurn:
    """The position once turn 1 has drawn these cards, and what may be played first."""

    def __init__(self, scenario: Scenario, drawn: Hand, program: Program, regrouping: Regrouping) -> None:
        cards, held = scenario.counts.cards, scenario.counts.held
        zones = map(regrouping.one, (held, drawn, without(without(cards, held), drawn)))
        self.position, allowed = program.first_turn(*zones)
        self.options, self._into = list(members(allowed)), regrouping.into
        self._cards = program.game.cards

    def by_class(self, figures: Sequence[Figure]) -> FirstPlays:
        """From a figure for each option."""
        found = dict(zip(self.options, figures, strict=True))
        plays: FirstPlays = {None: found[PASS]}
        for at, holder in enumerate(self._into):
            ways = [holder, *[way for way, card in enumerate(self._cards) if card.holder == holder]]
            plays |= {(at, place): found[way] for place, way in enumerate(ways) if way in found}
        return plays


def first_plays(scenario: Scenario, drawn: Hand, budget: Budget) -> FirstPlays:
    translation = game_of(scenario, scenario.moment, budget, every_effect=True)
    searched = Searched(translation, scenario.classes, budget)
    turn = FirstTurn(scenario, drawn, searched.program, searched.regrouping)
    with _naming_the_costliest(scenario, translation):
        chances = [searched.search.from_choice(turn.position, option) for option in turn.options]
        searched.search.bill()
    return turn.by_class([Figure(Fraction(chance), "float") for chance in chances])


@contextmanager
def _naming_the_costliest(scenario: Scenario, translation: Translation) -> Iterator[None]:
    try:
        yield
    except (TooComplex, RecursionError):
        raise too_much_play(costliest_first(scenario, translation.playable)) from None
