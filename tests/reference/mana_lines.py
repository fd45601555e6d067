"""`castable` by trying every line of play on every deal, card by card. Written from docs/mana.md, and slow.

Conditions and names in the facts are Python functions here, so that it shares not even the grammar with the engine.
"""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations


def symbols(cost):
    """The ways to pay, each a list of the colours that can pay a symbol."""
    ways = [[]]
    for symbol in re.findall(r"\{(.*?)\}", cost):
        if symbol.isdigit():
            options = [["WUBRGC"] * int(symbol)]
        else:
            options = [[symbol[2]], ["WUBRGC"] * 2] if symbol.startswith("2/") else [[symbol.replace("/", "")]]
        ways = [way + option for way in ways for option in options]
    return ways


def bag(cards):
    return tuple(sorted(cards))


def less(cards, card):
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


class TooLong(Exception):
    """For a quick test."""


class Rules:
    def __init__(self, facts, meaning, ramp=True):
        """`meaning` gives, for a condition or a name, its test of a list of (name, tags)."""
        self.facts, self.meaning, self.ramp, self.states_left = facts, meaning, ramp, 15_000
        self.holds, self.fits, self.payments = cache(self.holds), cache(self.fits), cache(self.payments)

    def is_land(self, card):
        return "land" in self.facts[card]["tags"]

    def tags(self, card):
        """On the table."""
        facts = self.facts[card]
        return ["land"] if self.is_land(card) and "mana_cost" in facts else facts["tags"]

    def abilities(self, card, choice=-1):
        facts = self.facts[card]
        if not (self.ramp or self.is_land(card)):
            return []
        own = facts.get("abilities") or ([{"mana": [facts["produces"]]}] if facts.get("produces") else [])
        return own if choice < 0 else [own[choice]]

    def holds(self, text, table):
        return text is None or self.meaning[text]([(card, self.tags(card)) for card, _, _ in table])

    def fits(self, names, card):
        return card is not None and any(self.meaning[name]([(card, self.facts[card]["tags"])]) for name in names)

    def payments(self, cost, pool, card):
        """Every pool that can be left. A mana is its colours and its `only`."""
        left = set()
        for way in symbols(cost):
            pools = {pool}
            for wanted in way:
                pools = {
                    less(each, mana)
                    for each in pools
                    for mana in each
                    if set(mana[0]) & set(wanted) and (not mana[1] or self.fits(mana[1], card))
                }
            left |= pools
        return left

    # A state is (hand, table, deck, pool, land drops). On the table, a card is (name, choice, is ready).

    def enter(self, state, card, untapped):
        facts, (hand, table, deck, pool, drops) = self.facts[card], state
        choices = range(len(self.abilities(card))) if facts.get("choose") and self.abilities(card) else [-1]
        for choice in choices:
            ready = untapped and not facts.get("tapped") and self.holds(facts.get("untapped_if"), table)
            itself = (card, choice, bool(ready and "creature" not in self.tags(card)))
            stays = not {"instant", "sorcery"} & set(self.tags(card))
            after = [(hand, table, stays)]
            if facts.get("bounces"):
                lands = [each for each in table if self.is_land(each[0])]
                bounced = [(bag((*hand, each[0])), less(table, each), stays) for each in lands]
                after = bounced + [(bag((*hand, card)), table, False)] * self.is_land(card) or after
            for new_hand, others, is_there in after:
                entered = (new_hand, bag((*others, itself)) if is_there else others, deck, pool, drops)
                yield entered
                for ability in self.abilities(card, choice):
                    if ability.get("use") == "arrival" and self.holds(ability.get("if"), others):
                        yield from self.use(entered, ability)

    def use(self, state, ability):
        hand, table, deck, pool, drops = state
        made = [(colours, tuple(ability.get("only", ()))) for colours in ability.get("mana", ())]
        for left in self.payments(ability.get("pay", ""), pool, None):
            states = {(hand, table, deck, bag((*left, *made)), drops + ability.get("land_drops", 0))}
            for search in ability.get("finds", ()):
                states = {found for each in states for found in self.find(each, search)}
            yield from states

    def find(self, state, search):
        yield state
        hand, table, deck, pool, drops = state
        for card in {card for card in deck if self.fits(tuple(search["only"]), card)}:
            if search.get("to") == "hand":
                yield bag((*hand, card)), table, less(deck, card), pool, drops
            else:
                untapped = not search.get("tapped") and self.holds(search.get("untapped_if"), table)
                yield from self.enter((hand, table, less(deck, card), pool, drops), card, untapped)

    def moves(self, state):
        hand, table, deck, pool, drops = state
        for card in set(hand):
            rest = less(hand, card)
            if self.is_land(card):
                if drops:
                    yield from self.enter((rest, table, deck, pool, drops - 1), card, True)
            elif self.abilities(card) and "mana_cost" in self.facts[card]:
                for left in self.payments(self.facts[card]["mana_cost"], pool, card):
                    yield from self.enter((rest, table, deck, left, drops), card, True)
            for ability in self.abilities(card):
                if ability.get("use") == "hand" and self.holds(ability.get("if"), table):
                    yield from self.use((rest, table, deck, pool, drops), ability)
        for card, choice, ready in set(table):
            others = less(table, (card, choice, ready))
            for ability in self.abilities(card, choice) if ready else ():
                use = ability.get("use", "tap")
                if use in ("tap", "sacrifice") and self.holds(ability.get("if"), others):
                    after = bag((*others, (card, choice, False))) if use == "tap" else others
                    yield from self.use((hand, after, deck, pool, drops), ability)

    def castable(self, draws, deck, costs):
        """`draws` has the new cards of each turn from 1, `deck` the rest, and `costs` a cost and card by turn."""

        @cache
        def from_turn(turn, hand, table, deck):
            start = (
                bag((*hand, *draws[turn - 1])),
                bag((card, choice, True) for card, choice, _ in table),
                deck,
                (),
                1,
            )
            seen, waiting = {start}, [start]
            while waiting:
                state, self.states_left = waiting.pop(), self.states_left - 1
                if not self.states_left:
                    raise TooLong
                cost, card = costs.get(turn, ("", None))
                if self.payments(cost, state[3], card) and (turn == len(draws) or from_turn(turn + 1, *state[:3])):
                    return True
                new = set(self.moves(state)) - seen
                seen |= new
                waiting += new
            return False

        return from_turn(1, (), (), deck)


def chance(rules, deck, hand, draws_by_turn, costs):
    """From a known hand, with the rest of the cards in `deck`."""

    def dealt(deck, draws):
        if len(draws) == len(draws_by_turn):
            return Fraction(rules.castable(((*hand, *draws[0]), *draws[1:]), deck, costs))
        ways = Counter(combinations(deck, draws_by_turn[len(draws)]))
        rest = {some: bag((Counter(deck) - Counter(some)).elements()) for some in ways}
        return sum(count * dealt(rest[some], (*draws, some)) for some, count in ways.items()) / ways.total()

    return dealt(bag(deck), ())
