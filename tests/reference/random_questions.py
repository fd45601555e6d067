"""Random small decks, rules and questions, all of which the contract says must be answered."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from tests.reference.brute_force import without
from tests.reference.conditions import Cards, met_by_hand
from tests.reference.questions import FILLER, NUMBERED, Deck, Mulligan, Question, Rules
from tests.reference.random_conditions import random_condition

GROUPS = {"x": ["Ash Imp", "b"], "y": ["b", "c"]}  # they overlap, as a tutor or a dual land makes them

# Every mixture that the rules allow. The fields left out are chosen at random.
MULLIGANS = {
    "whole hand, shuffle first": {},
    "whole hand, shuffle after": {"returned": "shuffle_after"},
    "whole hand, out": {"returned": "out"},
    "chosen cards, shuffle first": {"select": "any"},
    "chosen cards, shuffle after": {"select": "any", "returned": "shuffle_after"},
    "chosen cards, out": {"select": "any", "returned": "out"},
    "draw fewer": {"penalty": "draw_fewer"},
    "draw fewer and scry": {"penalty": "draw_fewer", "scry": 1},
    "bottom": {"penalty": "bottom"},
    "bottom and scry": {"penalty": "bottom", "scry": 1},
}
NO_MULLIGANS = ["no mulligan", "must open"]
SET_UPS = [*MULLIGANS, *NO_MULLIGANS]


def random_deck(rng: Random, set_up: str) -> Deck:
    copies = {name: rng.choice([0, 1, 1, 1, 2, 2, 2, 3]) for name in ("Ash Imp", "b", "c", NUMBERED)}
    copies[FILLER] = max(rng.randint(7, 11) - sum(copies.values()), 0)
    rules = Rules(
        hand={"first": rng.choice([2, 3]), "second": rng.choice([2, 3])},
        first_turn_draws={"first": rng.choice([0, 1]), "second": rng.choice([0, 1, 1, 2])},
        draws_per_turn=rng.choice([0, 1, 1, 1, 1, 1, 2]),
        face_down=rng.choice([0, 0, 1, 2]),
        must_open=tuple(rng.sample(["x", "c", NUMBERED], rng.randint(1, 2))) if set_up == "must open" else (),
        mulligan=_random_mulligan(rng, set_up),
    )
    return Deck(copies, GROUPS, rules)


def _random_mulligan(rng: Random, set_up: str) -> Mulligan:
    if set_up in NO_MULLIGANS:
        return Mulligan()
    # Without a penalty no hand is reduced, so a scry must do nothing.
    idle_scry = 0 if "penalty" in MULLIGANS[set_up] else rng.choice([0, 0, 0, 1])
    mulligan = Mulligan(limit=1, keep_draws=rng.choice([0, 0, 0, 1, 1, 2]), scry=idle_scry)
    mulligan = replace(mulligan, **MULLIGANS[set_up])
    if mulligan.select == "any":
        return replace(mulligan, max_cards=rng.choice([0, 0, 1, 2, 3]))
    if mulligan.returned == "shuffle_first":
        return replace(mulligan, limit=rng.randint(1, 4), free=rng.choice([0, 0, 0, 1, 2]))
    return mulligan


def some_cards(rng: Random, cards: Cards, number: int) -> Cards:
    return tuple(sorted(rng.sample(cards, min(number, len(cards)))))


def random_question(rng: Random, set_up: str, policy: str = "never", *, zone: str | None = None) -> Question:
    """A question about a turn."""

    def attempt() -> Question:
        deck = random_deck(rng, set_up)
        if zone:
            mulligan = replace(deck.rules.mulligan, scry=0)
            deck = replace(deck, rules=replace(deck.rules, face_down=rng.randint(1, 3), mulligan=mulligan))
        question = Question(
            deck,
            random_condition(rng, deck, timed=not zone),
            turn=rng.choice([None, 0, 1, 2, 2, 3, 3]),
            going=rng.choice([None, "first", "second", "second"]),
            mulligan=policy,
            removed=some_cards(rng, deck.cards, rng.choice([0, 0, 0, 1, 2])) or None,
            zone=zone,
        )
        if policy in ("if_needed", "optimal"):
            question = replace(question, max_mulligans=rng.choice([None] * 8 + [0, 1, 2, 9]))
        if policy == "if_needed" and rng.random() < 0.6:
            keep = tuple(random_condition(rng, deck, timed=True, depth=1) for _ in range(rng.randint(1, 3)))
            question = replace(question, keep=keep, mulligan=rng.choice([None, policy]))
        if policy == "estimate":
            rules = replace(deck.rules, mulligan=replace(deck.rules.mulligan, limit=1))
            question = replace(question, deck=replace(deck, rules=rules))
        return question

    return first_answerable(attempt)


def random_draws_question(rng: Random) -> Question:
    """A question about cards off the top, which must ignore whatever rules the deck has."""
    deck = random_deck(rng, rng.choice(SET_UPS))
    removed = some_cards(rng, deck.cards, rng.choice([0, 0, 1, 2]))
    hand = some_cards(rng, without(deck.cards, removed), rng.choice([0, 0, 1, 2, 3]))
    left = len(deck.cards) - len(removed) - len(hand)
    draws = rng.choice([rng.randint(0, left), min(left, 3)])
    when = random_condition(rng, deck, timed=False, depth=3)
    return Question(deck, when, draws=draws, hand=hand or None, removed=removed or None)


def random_mid_game_question(rng: Random, set_up: str, *, zone: str | None = None) -> Question:
    """A question about a turn, with the whole turn-0 hand known."""

    def attempt() -> Question:
        question = random_question(rng, set_up, zone=zone)
        size = question.hand_size + question.deck.rules.mulligan.keep_draws
        hand = some_cards(rng, without(question.deck.cards, question.removed or ()), size)
        return replace(question, mulligan=None, hand=hand)

    return first_answerable(attempt)


def first_answerable(attempt: Callable[[], Question]) -> Question:
    while not is_answerable(question := attempt()):
        pass
    return question


def is_answerable(question: Question) -> bool:
    cards = without(question.deck.cards, question.removed or ())
    if question.draws is not None:
        return len(question.hand or ()) + question.draws <= len(cards)
    must_open = question.deck.rules.must_open
    if must_open and question.deck.named(*must_open).isdisjoint(question.hand or cards):
        return False
    if question.policy == "if_needed" and not question.keep and met_by_hand(question.when, ()):
        return False
    unmentioned = [card for card in cards if card not in question.mentioned()]
    if question.policy == "estimate" and len(unmentioned) < question.hand_size:
        return False
    return cards_needed(question) <= len(cards)


def cards_needed(question: Question) -> int:
    """The most cards that the question's policy can use up."""
    rules, hand = question.deck.rules, question.hand_size
    mulligan = rules.mulligan
    later = rules.face_down + sum(question.draws_on(turn) for turn in range(1, question.last_turn + 1))
    keeping = hand + mulligan.keep_draws + later
    if question.policy == "never":
        return keeping
    returned = min(hand, mulligan.max_cards or hand)
    if mulligan.returned == "out" or question.policy == "estimate":
        return max(keeping, hand + returned + later)
    if mulligan.returned == "shuffle_after":
        return max(keeping, hand + returned)
    return max(keeping, hand + later + (mulligan.scry if mulligan.penalty == "bottom" else 0))
