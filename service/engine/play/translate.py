"""From a deck, its effects and a condition to a `Game`, over as few classes of card as will do."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple

from service.conditions.tree import Condition
from service.decks.deck import Deck
from service.decks.effects import Draw, GiveUp, Look, Mill, Only, Search, Shuffle, Step
from service.decks.effects_index import Entry, namesakes
from service.decks.piles import members
from service.decks.rules import Going
from service.engine import costs
from service.engine.budget import Budget
from service.engine.formula import Formula, Tests
from service.engine.play.rules.game import (
    FILLER,
    Card,
    FromDeck,
    FromHand,
    FromLook,
    Game,
    Mix,
    Move,
    Reveal,
    Test,
    all_moves,
    filters_of,
)
from service.engine.play.search.reductions import worth_playing
from service.engine.play.ways import PlacedWay, Ways
from service.limits import PLAY_CLASSES, PLAY_FILTERS, PLAY_TESTS
from service.messages import TooComplex

ANY = -1  # as a mask of piles, ways or classes


@dataclass(frozen=True)
class Setting:
    """What is asked, of which cards."""

    deck: Deck
    entries: tuple[Entry, ...]
    when: Condition
    turn: int
    going: Going
    varied: int = 0  # piles whose copies may differ from the deck's
    left_out: int = 0  # piles that are never played, whatever their effect

    def tests(self, budget: Budget) -> Tests:
        piles_of = partial(self.deck.piles_of, field="when")
        return Tests(piles_of, self.deck.filled_piles | self.varied, PLAY_TESTS, budget)

    @cached_property
    def ways(self) -> Ways:
        return Ways(self.deck, self.entries)

    def most_copies(self, pile: int) -> int:
        return self.deck.size if self.varied >> pile & 1 else self.deck.pile_sizes[pile]


class Translation(NamedTuple):
    game: Game
    piles: tuple[int, ...]  # of each class that has cards
    ways: tuple[int, ...]  # of every class, as a mask of ways.py

    @property
    def playable(self) -> int:
        """As piles."""
        return sum({self.piles[card.holder or at] for at, card in enumerate(self.game.cards) if card.playable})

    @property
    def price(self) -> float:
        """The work of setting the kernel up for this game."""
        return costs.setting_up_a_search(len(self.ways), sum(len(card.moves) for card in self.game.cards))

    def class_of(self, piles: int) -> int:
        return next((at for at, these in enumerate(self.piles) if these & piles), FILLER)


def translate(setting: Setting, budget: Budget, every_effect: bool = False) -> Translation:
    """Unless `every_effect` is wanted, a card whose play cannot help becomes one that cannot be played."""
    if every_effect:
        return _translate(setting, ANY, budget)
    whole = _translate(setting, affordable(setting, budget)[0], budget)
    useful = sum(whole.ways[at] for at in members(worth_playing(whole.game, budget)))
    return _translate(setting, useful, budget)


def affordable(setting: Setting, budget: Budget) -> tuple[int, int]:
    """The ways that are allowed by the turn asked, and that all the mana in the deck could pay for; and that mana."""
    unpaid = [way for way in setting.ways.all if getattr(way.effect.from_turn, setting.going) <= setting.turn]
    tests = setting.tests(budget)
    richest = max((way.effect.gives for way in setting.ways.all), default=0)
    mana = max((setting.deck.rules.mana_on(turn, setting.going) for turn in range(1, setting.turn + 1)), default=0)
    paid = 0
    while cheap := [way for way in unpaid if way.effect.cost <= mana]:
        unpaid = [way for way in unpaid if way.effect.cost > mana]
        one_a_turn: dict[tuple[str, ...], int] = defaultdict(int)
        for way in cheap:
            paid |= way.mask
            moves = all_moves(tuple(_moves(way.effect.steps, lambda only: ANY)))
            laid = sum(move.count for move in moves if isinstance(move, FromLook | FromDeck) and move.to == "table")
            gives, rivals = way.effect.gives + laid * richest, way.effect.not_with
            if way.piles & tests.present & ~tests.piles(rivals):
                mana += gives * sum(map(setting.most_copies, members(way.piles)))
            else:
                one_a_turn[rivals] = max(one_a_turn[rivals], gives)
        mana += setting.turn * sum(one_a_turn.values())
    return paid, mana


def _translate(setting: Setting, playable: int, budget: Budget) -> Translation:
    deck, turn = setting.deck, setting.turn
    tests = setting.tests(budget)
    goal = tests.read(setting.when, turn)
    budget.spend(
        costs.translating(
            len(setting.when.tests), len(setting.entries), sum(len(entry.names) for entry in setting.entries)
        )
    )
    cards = _cards_by_way(setting, playable & setting.ways.of(tests.present & ~setting.left_out), tests)
    classes = _merged(setting.ways, cards, tests, budget)
    piles = tuple(first for first, *_ in classes)
    further = [(at, way) for at, (_, *others) in enumerate(classes) for way in others]
    ways, holders = (*piles, *[way for _, way in further]), [*range(len(piles)), *[at for at, _ in further]]
    if len(ways) > PLAY_CLASSES:
        raise TooComplex(
            f"With `play`, a question may tell {PLAY_CLASSES} kinds of card apart, and each `or` counts as one. "
            "Use fewer `effects`."
        )

    def fitting(only: int) -> int:
        return sum(1 << at for at, holder in enumerate(holders) if piles[holder] & only or only == ANY)

    def by_class(at: int) -> Card:
        card = cards.get(ways[at].bit_length() - 1, Card())
        blocks = sum(1 << other for other, way in enumerate(ways) if way & card.blocks)
        holder = None if holders[at] == at else holders[at]
        return replace(card, moves=_reclassed(card.moves, fitting), blocks=blocks, holder=holder)

    budget.spend(costs.building_a_game(len(ways), len(tests.numbers)))
    game = Game(
        cards=tuple(map(by_class, range(len(ways)))),
        tests=tuple(
            Test(zone, tuple(sum(weight for mask, weight in weights if mask & piles[at]) for at in holders), need, by)
            for zone, weights, need, by in tests.numbers
        ),
        goal=goal,
        draws=(0, deck.rules.first_turn_draws[setting.going], *[deck.rules.draws_per_turn] * turn)[: turn + 1],
        mana=(0, *[deck.rules.mana_on(later, setting.going) for later in range(1, turn + 1)]),
        face_down=deck.rules.face_down,
    )
    if len(filters_of(game.cards)) > PLAY_FILTERS:
        raise TooComplex(f"With `play`, `effects` may have {PLAY_FILTERS} different `only` lists. Use fewer.")
    return Translation(game, piles, ways)


def _merged(ways: Ways, cards: dict[int, Card], tests: Tests, budget: Budget) -> list[list[int]]:
    """For each class, its piles and then its further ways. Filler is first.

    Piles merge when their cards play alike, and no test, `only` or `not_with` tells them apart.
    """
    kinds = set(cards.values())
    apart = {piles for test in tests.numbers for piles, _ in test.weights}
    apart |= {move.only for card in kinds for move in all_moves(card.moves) if not isinstance(move, Reveal | Mix)}
    rivals = {card.blocks for card in kinds}
    budget.spend(costs.merging_played_piles(tests.present.bit_count(), len(apart) + len(rivals)))

    def look_of(way: int) -> Hashable:
        card = cards.get(way, Card())
        return card, tuple(bool(blocked >> way & 1) for blocked in rivals) if card.playable else ()

    filler = (tuple(piles == ANY for piles in apart), (Card(), ()))
    classes: dict[Hashable, list[int]] = {filler: [0]}
    for pile in members(tests.present):
        own = [way for way in members(ways.of(1 << pile)) if way == pile or way in cards]
        key = (tuple(bool(piles >> pile & 1) for piles in apart), *map(look_of, own))
        so_far = classes.get(key, [0] * len(own))
        classes[key] = [mask | 1 << way for mask, way in zip(so_far, own, strict=True)]
    return list(classes.values())


def _cards_by_way(setting: Setting, playable: int, tests: Tests) -> dict[int, Card]:
    """By the bit of each way. Their `blocks` are still masks of ways, and their `only` masks of piles."""
    ways = setting.ways
    used = [way for way in ways.all if way.mask & playable]
    rivals = [ways.rivals(way, tests.piles) & playable for way in used]
    openers = sum(way.mask & playable for way in used if way.effect.first)
    cards: dict[int, Card] = {}
    for way, blocks in zip(used, rivals, strict=True):
        effect, needs = way.effect, tests.read(way.needs, None) if way.needs else True
        card = replace(
            _on_the_table(way, tests),
            moves=tuple(_moves(effect.steps, lambda only: ANY if only is None else tests.piles(only))),
            playable=needs is not False,
            cost=effect.cost,
            from_turn=getattr(effect.from_turn, setting.going),
            needs=needs,
        )
        for bit in members(way.mask & playable):
            named_by = sum(other.mask & playable for other, its in zip(used, rivals, strict=True) if its >> bit & 1)
            again = ways.once_of(_namesakes(setting, ways.pile_of(bit))) & playable if effect.once else 0
            cards[bit] = replace(card, blocks=blocks | named_by | again | openers)

    # A card that is never played still gives its mana, if a step puts it on the table.
    laid = 0
    for move in all_moves([move for card in set(cards.values()) for move in card.moves]):
        laid |= move.only if isinstance(move, FromLook | FromDeck) and move.to == "table" else 0
    for way in ways.all:
        unplayed = way.mask & tests.present & laid & ~playable
        if unplayed and way.effect.stays and (way.effect.gives or way.effect.spent):
            cards |= dict.fromkeys(members(unplayed), _on_the_table(way, tests))
    return cards


def _on_the_table(way: PlacedWay, tests: Tests) -> Card:
    effect = way.effect
    tapped: Formula = False
    if effect.stays and effect.gives:
        tapped = tests.read(way.tapped_if, None) if way.tapped_if else effect.tapped is True
    return Card(
        stays=effect.stays,
        gives=effect.gives,
        tapped=tapped is True,
        tapped_if=tapped is not True and tapped,
        spent=effect.stays and effect.spent,
    )


def _namesakes(setting: Setting, pile: int) -> int:
    """None, if there is just the one copy."""
    piles = namesakes(setting.deck, pile)
    return piles if sum(map(setting.most_copies, members(piles))) > 1 else 0


def _moves(steps: Sequence[Step], piles: Callable[[Only], int]) -> Iterator[Move]:
    for step in steps:
        match step:
            case Draw(count) | Mill(count):
                yield Reveal(count, "hand" if isinstance(step, Draw) else "discard")
            case Look(count, take, only, to, rest, tapped):
                yield Reveal(count, None)
                if take:
                    yield FromLook(min(take, count), piles(only), to, True, tapped)
                # The last place takes all that are left. Top is last, since only there does the order matter.
                *chosen, last = sorted(set(rest))
                yield from (FromLook(count, ANY, place, True) for place in chosen)
                yield FromLook(count, ANY, last, False)
            case Search(take, only, to, tapped):
                yield FromDeck(take, piles(only), to, tapped)
            case GiveUp(count, to, only, otherwise):
                yield FromHand(count, piles(only), to, tuple(_moves(otherwise, piles)))
            case Shuffle(optional):
                yield Mix(optional)


def _reclassed(moves: Sequence[Move], by_class: Callable[[int], int]) -> tuple[Move, ...]:
    def reclassed(move: Move) -> Move:
        if isinstance(move, FromHand):
            move = replace(move, otherwise=_reclassed(move.otherwise, by_class))
        return move if isinstance(move, Reveal | Mix) else replace(move, only=by_class(move.only))

    return tuple(map(reclassed, moves))
