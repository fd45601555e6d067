"""A rough view of a game, for a simulated player to look ahead in."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import compress
from typing import NamedTuple

from service.decks.piles import members
from service.engine.play.rules.game import FILLER, Card, FromDeck, FromHand, FromLook, Game, Reveal, all_moves

SCARCE = 4  # a test with so few cards behind it follows their true number in the deck
POINTS_FOR_A_MANA = 10


class Sketch(NamedTuple):
    deck: tuple[int, ...]  # the cards that it imagines, by class
    scarce: int  # tests
    looping: int  # classes that could be played without end, if the deck never ran out of them
    stand_ins: tuple[int, ...]  # by class: the one that it is taken for, until it is played
    blanks: int  # classes that come off the deck as filler
    ignored: int  # classes that it never plans to play, though it sees what playing one now would do
    is_hasty: bool
    lands: int
    drawn_as: tuple[int, ...]  # by class: the one that comes off the deck in its place
    worth: tuple[int, ...]  # by class: points for having it in hand


def sketch_of(game: Game, deck: Sequence[int], hasty: bool) -> Sketch:
    """A `hasty` one is far cheaper: it looks only to the end of the turn, and plans to play no card that digs."""
    cards, classes = game.cards, range(len(game.cards))
    scarce = _mask(test.zone == "left" or 0 < sum(compress(deck, test.weights)) <= SCARCE for test in game.tests)
    counts = [tuple(test.weights[at] for test in game.tests if test.turn is not None) for at in classes]
    tested = _mask(map(any, counts))
    one_a_turn = _mask(card.blocks >> at & 1 for at, card in enumerate(cards))
    lands = one_a_turn & _mask(not card.moves or _income(game, card) for card in cards)
    spells = _mask(card.playable for card in cards) & ~tested & ~lands
    looping = _mask(card.moves or card.gives for card in cards) & ~one_a_turn

    # The plainest of a kind stands in for the rest, so that playing a real one never looks worse than waiting.
    plainest: dict[Hashable, int] = {}
    kinds = _kinds(game, scarce, one_a_turn)
    for at in sorted(classes, key=lambda at: (at != FILLER, _cards_seen(cards[at]), len(cards[at].moves), -deck[at])):
        plainest.setdefault(kinds[at], at)
    stand_ins = tuple(plainest[kind] for kind in kinds)

    pooled = list(deck)  # a looping card runs out only if the copies that are drawn as it are counted as it
    for at in members(_holders(game, looping)):
        pooled[at] -= deck[at]
        pooled[stand_ins[at]] += deck[at]
    diggers = spells & _mask(card.moves and not _income(game, card) for card in cards)
    commonest: dict[Hashable, int] = {}  # a hasty one draws any land as the commonest that counts alike
    for at in sorted(members(lands & _holders(game, lands)), key=lambda at: -deck[at]):
        commonest.setdefault(counts[at], at)
    drawn_as = tuple(commonest.get(counts[at], at) if hasty and lands >> at & 1 else at for at in classes)
    worth = tuple(_worth(game, card, bool(lands >> at & 1)) for at, card in enumerate(cards))
    return Sketch(
        tuple(pooled),
        scarce,
        looping,
        stand_ins,
        _holders(game, spells) & ~lands,
        diggers * hasty,
        hasty,
        lands,
        drawn_as,
        worth,
    )


def _worth(game: Game, card: Card, is_land: bool) -> int:
    """Less than its mana is worth once it is played, so that it does get played, but a ritual is not wasted."""
    lasting, at_once = _income(game, card), 0 if card.stays else max(0, card.gives - card.cost)
    return POINTS_FOR_A_MANA * (lasting * (7 if is_land else 2) + at_once * 8) // 10


def _holders(game: Game, ways: int) -> int:
    return sum({1 << (game.cards[way].holder or way) for way in members(ways)})


def _kinds(game: Game, scarce: int, one_a_turn: int) -> list[Hashable]:
    """Cards of one kind are of one sort, pay for the same discards, and search for the same sorts."""
    sorts = [_sort(game, at, scarce, one_a_turn) for at in range(len(game.cards))]
    prices = {move.only for card in game.cards for move in all_moves(card.moves) if isinstance(move, FromHand)}
    ways = [
        (
            sorts[at],
            frozenset(only for only in prices if only >> at & 1),
            frozenset((move.to, sorts[found]) for move in _searches(card) for found in members(move.only)),
        )
        for at, card in enumerate(game.cards)
    ]
    further = [
        [way for way, card in zip(ways, game.cards, strict=True) if card.holder == at] for at in range(len(ways))
    ]
    return [at if card.holder else (ways[at], *further[at]) for at, card in enumerate(game.cards)]


def _sort(game: Game, at: int, scarce: int, one_a_turn: int) -> Hashable:
    """Cards of one sort count alike, cost alike, give as much mana as soon, and move cards to the same places."""
    card, weights = game.cards[at], tuple(test.weights[at] for test in game.tests)
    if any(weights[test] for test in members(scarce)):
        return at
    moves = list(all_moves(card.moves))
    digs = any(isinstance(move, Reveal | FromLook) and move.to == "hand" for move in moves)
    places = frozenset(move.to for move in moves if isinstance(move, FromDeck | FromHand) and move.to != "table")
    late = card.tapped or any(move.tapped for move in _searches(card)) or card.tapped_if
    limits = (card.playable, card.cost, card.from_turn, card.needs, card.blocks & one_a_turn, one_a_turn >> at & 1)
    return weights, limits, _income(game, card), 0 if card.stays else card.gives, late, digs, places


def _searches(card: Card) -> list[FromDeck]:
    return [move for move in all_moves(card.moves) if isinstance(move, FromDeck)]


def _income(game: Game, card: Card) -> int:
    """About how much more mana there is in each turn after it is played."""
    searches = [move for move in _searches(card) if move.to == "table"]
    laid = sum(move.count for move in searches if any(game.cards[at].gives for at in members(move.only)))
    return card.gives * card.stays + laid


def _cards_seen(card: Card) -> int:
    return sum(move.count for move in all_moves(card.moves) if isinstance(move, Reveal))


def _mask(flags: Iterable[object]) -> int:
    return sum(1 << at for at, flag in enumerate(flags) if flag)
