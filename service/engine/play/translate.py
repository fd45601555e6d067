"""From a deck, its effects and a condition to a `Game`, over as few classes of card as will do."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from service.conditions.tree import Condition
from service.decks.deck import Deck
from service.decks.effects import Draw, GiveUp, Look, Mill, Only, Search, Shuffle, Step
from service.decks.effects_index import Entry, namesakes
from service.decks.piles import members
from service.decks.rules import Going
from service.engine import costs
from service.engine.budget import Budget
from service.engine.formula import Tests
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
from service.limits import PLAY_CLASSES, PLAY_FILTERS, PLAY_TESTS
from service.messages import TooComplex

ANY = -1  # as a mask of piles or of classes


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

    def most_copies(self, pile: int) -> int:
        return self.deck.size if self.varied >> pile & 1 else self.deck.pile_sizes[pile]


class Translation(NamedTuple):
    game: Game
    piles: tuple[int, ...]  # of each class

    @property
    def playable(self) -> int:
        """As piles."""
        return sum(piles for piles, card in zip(self.piles, self.game.cards, strict=True) if card.playable)

    @property
    def price(self) -> float:
        """The work of setting the kernel up for this game."""
        return costs.setting_up_a_search(len(self.piles), sum(len(card.moves) for card in self.game.cards))

    def class_of(self, piles: int) -> int:
        return next((at for at, these in enumerate(self.piles) if these & piles), FILLER)


def translate(setting: Setting, budget: Budget, every_effect: bool = False) -> Translation:
    """Unless `every_effect` is wanted, a card whose play cannot help becomes one that cannot be played."""
    playable = sum(entry.piles for entry in setting.entries)
    if every_effect:
        return _translate(setting, playable, budget)
    whole = _translate(setting, _in_time(setting, budget), budget)
    useful = sum(whole.piles[at] for at in members(worth_playing(whole.game, budget)))
    return _translate(setting, useful, budget)


def _in_time(setting: Setting, budget: Budget) -> int:
    """The piles that are allowed by the turn asked, and that all the mana in the deck could pay for by then."""
    entries = [e for e in setting.entries if getattr(e.effect.from_turn, setting.going) <= setting.turn]
    tests = setting.tests(budget)
    richest = max((entry.effect.gives for entry in setting.entries), default=0)
    mana = max((setting.deck.rules.mana_on(turn, setting.going) for turn in range(1, setting.turn + 1)), default=0)
    paid: list[Entry] = []
    while affordable := [entry for entry in entries if entry.effect.cost <= mana and entry not in paid]:
        paid += affordable
        one_a_turn: dict[int, int] = defaultdict(int)
        for entry in affordable:
            moves = all_moves(tuple(_moves(entry.effect.steps, lambda only: ANY)))
            laid = sum(move.count for move in moves if isinstance(move, FromLook | FromDeck) and move.to == "table")
            gives, rivals = entry.effect.gives + laid * richest, tests.piles(entry.effect.not_with)
            if entry.piles & tests.present & ~rivals:
                mana += gives * sum(map(setting.most_copies, members(entry.piles)))
            else:
                one_a_turn[rivals] = max(one_a_turn[rivals], gives)
        mana += setting.turn * sum(one_a_turn.values())
    return sum(entry.piles for entry in paid)


def _translate(setting: Setting, playable: int, budget: Budget) -> Translation:
    deck, turn = setting.deck, setting.turn
    tests = setting.tests(budget)
    goal = tests.read(setting.when, turn)
    budget.spend(
        costs.translating(
            len(setting.when.tests), len(setting.entries), sum(len(entry.names) for entry in setting.entries)
        )
    )
    of_pile = _cards_by_pile(setting, playable & tests.present & ~setting.left_out, tests)

    # Piles merge when their cards play alike, and no test, `only` or `not_with` tells them apart.
    kinds = set(of_pile.values())
    apart = {piles for test in tests.numbers for piles, _ in test.weights}
    apart |= {move.only for card in kinds for move in all_moves(card.moves) if not isinstance(move, Reveal | Mix)}
    rivals = {card.blocks for card in kinds}
    budget.spend(costs.merging_played_piles(tests.present.bit_count(), len(apart) + len(rivals)))
    filler = (Card(), tuple(piles == ANY for piles in apart), ())
    classes: dict[Hashable, int] = {filler: 0}
    for pile in members(tests.present):
        card = of_pile.get(pile, Card())
        blocked = tuple(bool(piles >> pile & 1) for piles in rivals) if card.playable else ()
        key = (card, tuple(bool(piles >> pile & 1) for piles in apart), blocked)
        classes[key] = classes.get(key, 0) | 1 << pile
    if len(classes) > PLAY_CLASSES:
        raise TooComplex(f"With `play`, a question may tell {PLAY_CLASSES} kinds of card apart. Use fewer `effects`.")
    piles = tuple(classes.values())

    def by_class(mask: int) -> int:
        return sum(1 << at for at, these in enumerate(piles) if these & mask or mask == ANY)

    budget.spend(costs.building_a_game(len(piles), len(tests.numbers)))
    cards = [of_pile.get(these.bit_length() - 1, Card()) for these in piles]
    game = Game(
        cards=tuple(
            replace(card, moves=_reclassed(card.moves, by_class), blocks=by_class(card.blocks)) for card in cards
        ),
        tests=tuple(
            Test(zone, tuple(sum(weight for mask, weight in weights if mask & these) for these in piles), need, by)
            for zone, weights, need, by in tests.numbers
        ),
        goal=goal,
        draws=(0, deck.rules.first_turn_draws[setting.going], *[deck.rules.draws_per_turn] * turn)[: turn + 1],
        mana=(0, *[deck.rules.mana_on(later, setting.going) for later in range(1, turn + 1)]),
        face_down=deck.rules.face_down,
    )
    if len(filters_of(game.cards)) > PLAY_FILTERS:
        raise TooComplex(f"With `play`, `effects` may have {PLAY_FILTERS} different `only` lists. Use fewer.")
    return Translation(game, piles)


def _cards_by_pile(setting: Setting, playable: int, tests: Tests) -> dict[int, Card]:
    """Their masks are still of piles."""
    entries = [entry for entry in setting.entries if entry.piles & playable]
    rivals = [tests.piles(entry.effect.not_with) & playable for entry in entries]
    openers = sum(entry.piles & playable for entry in entries if entry.effect.first)
    cards: dict[int, Card] = {}
    for entry, blocks in zip(entries, rivals, strict=True):
        effect = entry.effect
        card = Card(
            moves=tuple(_moves(effect.steps, lambda only: ANY if only is None else tests.piles(only))),
            playable=True,
            stays=effect.stays,
            cost=effect.cost,
            gives=effect.gives,
            tapped=effect.tapped and effect.stays and effect.gives > 0,
            from_turn=getattr(effect.from_turn, setting.going),
            needs=tests.read(entry.needs, None) if entry.needs else True,
        )
        for pile in members(entry.piles & playable):
            named_by = sum(
                other.piles & playable for other, its in zip(entries, rivals, strict=True) if its >> pile & 1
            )
            again = _namesakes(setting, pile) & playable if effect.once else 0
            cards[pile] = replace(card, blocks=blocks | named_by | again | openers)

    # A card that is never played still gives its mana, if a step puts it on the table.
    laid = 0
    for move in all_moves([move for card in set(cards.values()) for move in card.moves]):
        laid |= move.only if isinstance(move, FromLook | FromDeck) and move.to == "table" else 0
    for entry in setting.entries:
        if entry.effect.stays and entry.effect.gives:
            source = Card(stays=True, gives=entry.effect.gives, tapped=entry.effect.tapped)
            cards |= dict.fromkeys(members(entry.piles & laid & ~playable), source)
    return cards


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
