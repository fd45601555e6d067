"""Best play for tiny decks, card by card, straight from the rules in docs/effects.md.

What the player knows is the set of orders that the hidden cards could still be in, all equally likely. Seeing cards
splits that set, and a choice is made once for all of it. So no choice can lean on a card that was not seen.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations, permutations, product
from typing import NamedTuple

Cards = tuple[str, ...]  # sorted, except in an order
Way = tuple[str, int]  # a card, and 0 for its own effect or the place in its `or` from 1


class Test(NamedTuple):
    text: str
    holds: Callable[["State"], bool]
    by: int | None = None


class Condition(NamedTuple):
    text: str
    tests: tuple[Test, ...]
    met: Callable[[dict[Test, bool]], bool]


class State(NamedTuple):
    orders: frozenset[Cards]  # each has the face-down cards first, and then the deck from its top
    hand: Cards
    bottom: Cards = ()
    table: Cards = ()
    laid: tuple[Way, ...] = ()  # the way in which each card on the table stays, if it has one
    spent: Cards = ()  # those on the table that are no longer held
    discarded: Cards = ()
    turn: int = 0
    mana: int = 0
    played: tuple[Way, ...] = ()  # in this turn
    tested: frozenset[tuple[Test, bool]] = frozenset()
    left: Cards = ()  # the deck, just while the condition is tested


@dataclass(frozen=True, eq=False)
class Question:
    cards: dict[str, int]
    groups: dict[str, list[str]]
    effects: dict[str, dict]
    when: Condition
    turn: int
    going: str = "first"
    hand: int = 2
    first_draws: int = 1
    mana: tuple[int, ...] = ()
    face_down: int = 0
    must_open: str | None = None
    mulligan: str | None = None  # one is allowed: "london", "vancouver" or "exchange"
    conditions: dict[str, Condition] = field(default_factory=dict)  # those in `effects`, by their text

    def named(self, names):
        return {card for name in names for card in self.groups.get(name, [name])}

    @property
    def deck(self):
        mulligan = {
            None: {"limit": 0},
            "london": {"limit": 1, "penalty": "bottom"},
            "vancouver": {"limit": 1, "penalty": "draw_fewer", "scry": 1},
            "exchange": {"limit": 1, "select": "any", "returned": "out"},
        }
        rules = {
            "hand": self.hand,
            "first_turn_draws": self.first_draws,
            "draws_per_turn": 1,
            "mana": list(self.mana),
            "face_down": self.face_down,
            "must_open": [self.must_open] if self.must_open else [],
            "mulligan": mulligan[self.mulligan],
        }
        return {"cards": self.cards, "groups": self.groups, "effects": self.effects, "rules": rules}

    @property
    def fields(self):
        asked = {"when": self.when.text, "turn": self.turn, "going": self.going, "play": "optimal"}
        return asked | ({"mulligan": "optimal"} if self.mulligan else {})


def plus(cards, more):
    return tuple(sorted((*cards, *more)))


def minus(cards, fewer):
    return tuple(sorted((Counter(cards) - Counter(fewer)).elements()))


@cache
def orders_of(cards):
    return frozenset(permutations(cards))


def sets_of(cards, sizes):
    return {chosen for size in sizes for chosen in combinations(sorted(cards), size)}


class Reference:
    def __init__(self, question):
        self.question = question
        self.cards = tuple(sorted(Counter(question.cards).elements()))
        self.do, self.playing = cache(self.do), cache(self.playing)
        # A card's own entry beats a group's.
        names = sorted(question.effects, key=lambda name: name not in question.groups)
        entries = {card: question.effects[name] for name in names for card in question.named([name])}
        self.effects = {
            (card, number): effect
            for card, entry in entries.items()
            for number, effect in enumerate([entry, *entry.get("or", [])])
            if not entry.get("off")
        }
        self.steps = {way: _frozen(effect.get("steps", [])) for way, effect in self.effects.items()}

    def ways(self, card):
        return [way for way in self.effects if way[0] == card]

    def holds(self, text, state):
        condition = self.question.conditions[text]
        return condition.met({test: test.holds(state) for test in condition.tests})

    # Turn 0

    def chance(self):
        question, size = self.question, self.question.hand
        if question.mulligan == "exchange":
            return self.mean_over_hands(size, self.best_exchange)
        after_mulligan = 0
        if question.mulligan == "london":
            after_mulligan = self.mean_over_hands(
                size, lambda hand: max(self.kept(minus(hand, [card]), hand, (card,)) for card in hand)
            )
        if question.mulligan == "vancouver":
            after_mulligan = self.mean_over_hands(size - 1, lambda hand: self.kept(hand, hand, steps=(_SCRY,)))
        return self.mean_over_hands(size, lambda hand: max(after_mulligan, self.kept(hand, hand)))

    def mean_over_hands(self, size, value):
        openers = self.question.must_open and self.question.named([self.question.must_open])
        hands = Counter(hand for hand in combinations(self.cards, size) if not openers or openers & set(hand))
        return sum(ways * value(hand) for hand, ways in hands.items()) / hands.total()

    def best_exchange(self, hand):
        returns = sets_of(hand, range(len(hand) + 1))
        return max(self.kept(minus(hand, out), hand, steps=((("draw", len(out)),),)) for out in returns)

    def kept(self, hand, dealt, bottom=(), steps=()):
        return self.do(State(orders_of(minus(self.cards, dealt)), hand, bottom), steps)

    def first_plays(self, hand, drawn):
        """By way, and None for stopping."""
        state, at = State(orders_of(minus(self.cards, hand)), hand), self.question.face_down
        on_top = frozenset(order for order in state.orders if sorted(order[at : at + len(drawn)]) == sorted(drawn))
        state = self.next_turn(self.testing(state._replace(orders=on_top)))
        rest = frozenset(order[:at] + order[at + len(drawn) :] for order in on_top)
        return self.options(state._replace(orders=rest, hand=plus(hand, drawn)))

    # Turns

    def playing(self, state):
        return max(self.options(state).values())

    def options(self, state):
        ways = [way for card in set(state.hand) for way in self.ways(card) if state.turn and self.can_play(state, way)]
        return {None: self.stop(state)} | {way: self.play(state, way) for way in ways}

    def can_play(self, state, way):
        effect, card, going = self.effects[way], way[0], self.question.going
        from_turn = effect.get("from_turn", 1)
        price = effect["steps"][0] if effect.get("steps") else {}
        due = 0 if price.get("else") else price.get("discard", price.get("put_back", 0))
        used_once = {other[0] for other in state.played if self.effects[other].get("once")}
        return (
            effect.get("cost", 0) <= state.mana
            and state.turn >= (from_turn if isinstance(from_turn, int) else from_turn[going])
            and not (effect.get("once") and card in used_once)
            and not (effect.get("first") and state.played)
            and not any(self.shuts_out(way, other) or self.shuts_out(other, way) for other in state.played)
            and ("needs" not in effect or self.holds(effect["needs"], state))
            and (due == "all" or due <= len(self.fitting(minus(state.hand, [card]), price)))
        )

    def shuts_out(self, way, other):
        for name in self.effects[way].get("not_with", []):
            naming = [each for each in self.ways(other[0]) if name in self.effects[each].get("not_with", [])]
            if other[0] in self.question.named([name]) and (other in naming or not naming):
                return True
        return False

    def play(self, state, way):
        effect, card = self.effects[way], way[0]
        mana = state.mana - effect.get("cost", 0) + (0 if effect.get("stays") else effect.get("gives", 0))
        state = state._replace(hand=minus(state.hand, [card]), mana=mana, played=plus(state.played, [way]))
        state = self.lay(state, card, way) if effect.get("stays") else self.put(state, [card], "discard")
        return self.do(state, self.steps[way])

    def lay(self, state, card, way, tapped=False):
        if way:
            effect = self.effects[way]
            late = effect.get("tapped", False)
            tapped = tapped or (self.holds(late, state) if isinstance(late, str) else late)
            state = state._replace(
                mana=state.mana + (0 if tapped else effect.get("gives", 0)),
                laid=plus(state.laid, [way]),
                spent=plus(state.spent, [card] if effect.get("spent") else []),
            )
        return state._replace(table=plus(state.table, [card]))

    def due(self, state):
        last = self.question.turn
        return [
            test for test in self.question.when.tests if min(last, last if test.by is None else test.by) == state.turn
        ]

    def stop(self, state):
        def go_on(state):
            state = self.testing(state)
            if state.turn == self.question.turn:
                return float(self.question.when.met(dict(state.tested)))
            return self.do(self.next_turn(state), ((("draw", 1 if state.turn else self.question.first_draws),),))

        return self.learning(state, go_on) if any("left(" in test.text for test in self.due(state)) else go_on(state)

    def testing(self, state):
        shown = state._replace(left=plus(min(state.orders)[self.question.face_down :], state.bottom))
        return state._replace(tested=state.tested | {(test, test.holds(shown)) for test in self.due(state)})

    def next_turn(self, state):
        schedule = self.question.mana or (0,)
        income = sum(self.effects[way].get("gives", 0) for way in state.laid)
        return state._replace(
            turn=state.turn + 1, played=(), mana=schedule[min(state.turn, len(schedule) - 1)] + income
        )

    # Steps

    def do(self, state, steps):
        if not steps:
            return self.playing(state)
        step, rest = dict(steps[0]), steps[1:]
        if "draw" in step or "mill" in step:
            count, place = step.get("draw", step.get("mill")), "hand" if "draw" in step else "discard"
            return self.seeing(state, count, lambda state, seen: self.do(self.put(state, seen, place), rest))
        if "look" in step:
            return self.seeing(state, step["look"], lambda *seen: self.best(self.after_look(*seen, step), rest))
        if "search" in step:
            return self.learning(state, lambda state: self.best(self.after_search(state, step), rest))
        if "shuffle" in step:
            shuffled = self.learning(state, lambda state: self.do(self.shuffled(state), rest))
            return shuffled if step["shuffle"] == "must" else max(shuffled, self.do(state, rest))
        fitting, count = self.fitting(state.hand, step), step.get("discard", step.get("put_back"))
        if count != "all" and len(fitting) < count and step.get("else"):
            return self.do(state, step["else"] + rest)
        choices = sets_of(fitting, [len(fitting) if count == "all" else min(count, len(fitting))])
        states = (
            self.put(state._replace(hand=minus(state.hand, cards)), order, step.get("to", "discard"))
            for cards in choices
            for order in (orders_of(cards) if step.get("to") == "top" else [cards])
        )
        return self.best(states, rest)

    def best(self, states, steps):
        return max(self.do(state, steps) for state in states)

    def after_look(self, state, seen, step):
        choices = sets_of(self.fitting(seen, step), range(step.get("take", 0) + 1))
        for taken in (order for cards in choices for order in orders_of(cards)):
            after_taking = self.put(state, taken, step.get("to", "hand"), step.get("tapped"))
            for order in orders_of(minus(seen, taken)):
                for places in product(step.get("rest", ["bottom"]), repeat=len(order)):
                    after = after_taking
                    for card, place in zip(order, places, strict=True):
                        after = self.put(after, [card], place)
                    yield after

    def after_search(self, state, step):
        deck = plus(min(state.orders)[self.question.face_down :], state.bottom)
        for taken in sets_of(self.fitting(deck, step), range(step["search"] + 1)):
            for order in orders_of(taken):
                yield self.put(self.shuffled(state, taken), order, step.get("to", "hand"), step.get("tapped"))

    def fitting(self, cards, step):
        return [card for card in cards if "only" not in step or card in self.question.named(step["only"])]

    def put(self, state, cards, place, tapped=False):
        if place == "top":
            at = self.question.face_down
            return state._replace(orders=frozenset((*order[:at], *cards, *order[at:]) for order in state.orders))
        if place == "table":
            for card in cards:
                staying = [way for way in self.ways(card) if self.effects[way].get("stays")]
                state = self.lay(state, card, min(staying, default=None), tapped)
            return state
        zone = "discarded" if place == "discard" else place
        return state._replace(**{zone: plus(getattr(state, zone), cards)})

    # What the player comes to know

    def seeing(self, state, count, then):
        """The mean, over the top cards, of `then(state without them, cards)`."""
        at, by_cards = self.question.face_down, defaultdict(list)
        for order in state.orders:
            by_cards[order[at : at + count]].append(order[:at] + order[at + count :])
        values = (len(rests) * then(state._replace(orders=frozenset(rests)), seen) for seen, rests in by_cards.items())
        return sum(values) / len(state.orders)

    def learning(self, state, then):
        """The mean, over which cards are face down, of `then(state)`."""
        by_cards = defaultdict(list)
        for order in state.orders:
            by_cards[tuple(sorted(order[: self.question.face_down]))].append(order)
        values = (len(orders) * then(state._replace(orders=frozenset(orders))) for orders in by_cards.values())
        return sum(values) / len(state.orders)

    def shuffled(self, state, taken=()):
        """Once the face-down cards are known."""
        order, at = min(state.orders), self.question.face_down
        face_down, deck = tuple(sorted(order[:at])), minus(plus(order[at:], state.bottom), taken)
        return state._replace(orders=frozenset(face_down + order for order in orders_of(deck)), bottom=())


def _frozen(steps):
    """So that steps can be a key of the cache."""

    def value(name, given):
        return _frozen(given) if name == "else" else tuple(given) if isinstance(given, list) else given

    return tuple(tuple((name, value(name, given)) for name, given in step.items()) for step in steps)


_SCRY = (("look", 1), ("rest", ("top", "bottom")))
