"""A moment in a line of play, as one array of counts.

Every change is logged, so that it can be undone, and is added to a fingerprint, so that a position is known again.
A kind takes a seat when the deal first meets it, and a set of kinds is a mask of seats.
"""

from array import array

from service import limits
from service.engine.mana import places
from service.engine.mana.pieces import Kind, Move, Price, Rule
from service.messages import TooComplex

# Compiled, these are copied into C variables.
POOL, MOST_WAITING, SEATS = places.POOL, places.MOST_WAITING, limits.KINDS_IN_A_GAME
TABLE, READY, DECK, ZONES = places.TABLE, places.READY, places.DECK, places.ZONES
ONE, WORD, ODD = 1, 0xFFFF_FFFF_FFFF_FFFF, 0x9E37_79B9_7F4A_7C15


def scrambled(word: int) -> int:
    """The last step of SplitMix64."""
    word = (word ^ word >> 30) * ODD & WORD
    word = (word ^ word >> 27) * ODD & WORD
    return word ^ word >> 31


class Board:
    def __init__(self, kinds: int, sets: int) -> None:
        self.sets, self.queue = sets, POOL + sets
        self.cards = self.queue + MOST_WAITING
        self.counts = array("i", [0]) * (self.cards + ZONES * kinds)
        self.keys = array("Q", [scrambled((at + 1) * ODD & WORD) for at in range(len(self.counts))])
        self.log, self.room = array("i", [0]) * 1024, 1024  # pairs of a place and a change
        self.logged = self.fingerprint = 0
        self.seated: list[Kind] = []
        self.bits = array("q", [0]) * len(self.counts)  # the seat of each kind's count, and 0 for any other
        self.holding = [0] * 4  # by zone: the seats that have a card there
        self.seat_of_bit = [0] * 67  # no two bits of a word leave the same remainder by 67
        for seat in range(SEATS):
            self.seat_of_bit[(ONE << seat) % 67] = seat
        self.clear_seats()

    def clear_seats(self) -> None:
        for kind in self.seated:
            for zone in range(DECK):
                self.bits[self.place(kind) + zone] = 0
        del self.seated[:]
        self.lands = self.tapped = self.never_wait = self.choosy = self.refill = self.fetches = 0
        self.spend_in_hand = self.spend_on_table = self.tap_at_once = self.from_hand = 0

    def seat(self, kind: Kind) -> None:
        if not self.bits[self.place(kind)]:
            self.give_a_seat(kind)

    def give_a_seat(self, kind: Kind) -> None:
        place = self.place(kind)
        if len(self.seated) == SEATS:
            raise TooComplex(f"One game may meet {SEATS} kinds of land and ramp. Ask about an earlier turn.")
        bit = ONE << len(self.seated)
        self.seated.append(kind)
        for zone in range(DECK):
            self.bits[place + zone] = bit
        self.lands |= bit * kind.is_land
        self.tapped |= bit * kind.is_slow
        self.never_wait |= bit * kind.never_waits
        self.choosy |= bit * (kind.is_land and (kind.untapped_if is not None or not kind.never_waits))
        self.refill |= bit * kind.refills_the_hand
        self.fetches |= bit * (kind.free_search is not None)
        self.spend_in_hand |= bit * kind.spends_in_hand
        self.spend_on_table |= bit * kind.spends_on_table
        self.tap_at_once |= bit * (kind.best_tap is not None)
        self.from_hand |= bit * (len(kind.hand_moves) > 0)

    def first(self, seats: int) -> Kind:
        return self.seated[self.seat_of_bit[(seats & -seats) % 67]]

    def place(self, kind: Kind) -> int:
        return self.cards + ZONES * kind.number

    def change(self, place: int, by: int) -> None:
        if by:
            if self.logged == self.room:
                self.log, self.room = array("i", list(self.log) * 2), 2 * self.room
            self.log[self.logged], self.log[self.logged + 1] = place, by
            self.logged += 2
            self.add(place, by)

    def add(self, place: int, by: int) -> None:
        before = self.counts[place]
        self.counts[place] = before + by
        self.fingerprint = self.fingerprint + self.keys[place] * by & WORD
        self.holding[place - self.cards & 3] ^= self.bits[place] * ((before == 0) | (before + by == 0))

    def undo(self, mark: int) -> bool:
        """Back to where `logged` was `mark`. Gives False, as a failed move does."""
        while self.logged > mark:
            self.logged -= 2
            self.add(self.log[self.logged], -self.log[self.logged + 1])
        return False

    def untap(self) -> None:
        for colours in range(1, self.sets):
            self.change(POOL + colours, -self.counts[POOL + colours])
        seats = self.holding[TABLE]
        while seats:
            place = self.place(self.first(seats))
            self.change(place + READY, self.counts[place + TABLE] - self.counts[place + READY])
            seats &= seats - 1

    def tap_plain_sources(self) -> None:
        seats = self.holding[READY] & self.tap_at_once
        while seats:
            kind = self.first(seats)
            move = kind.best_tap
            if move is not None and self.holds(move.needs, kind):
                self.make_mana(move, self.counts[self.place(kind) + READY])
                self.change(self.place(kind) + READY, -self.counts[self.place(kind) + READY])
            seats &= seats - 1

    def make_mana(self, move: Move, times: int) -> None:
        for colours in range(1, self.sets if move.makes_mana else 1):
            self.change(POOL + colours, times * move.made[colours])

    def affords(self, price: Price) -> bool:
        colours = self.sets - 1
        while colours >= 0 and price.asked[colours] <= self.counts[POOL + colours]:
            colours -= 1
        return colours < 0

    def pay(self, price: Price) -> None:
        """What is left for a set is also limited by what is left for it and the symbol together. See pool.py."""
        for symbol in range(price.count):
            first = symbol * (self.sets + 1)
            for colours in range(1, self.sets):
                left = self.counts[POOL + price.symbols[first + 1 + colours]] - price.symbols[first]
                self.change(POOL + colours, min(0, left - self.counts[POOL + colours]))

    def holds(self, rule: Rule | None, itself: Kind | None) -> bool:
        """Of the cards on the table, but for `itself`."""
        if rule is None:
            return True
        count, seats = 0, self.holding[TABLE]
        if rule.parts:
            for part in rule.parts:
                count += self.holds(part, itself)
            return count >= rule.need
        while seats:
            kind = self.first(seats)
            count += self.counts[self.place(kind) + TABLE] * rule.weights[kind.card]
            seats &= seats - 1
        if itself is not None:
            count -= rule.weights[itself.card]
        return (count >= rule.need) == rule.wanted

    def has_plenty(self, kinds: list[Kind], searches: int) -> bool:
        """Whether the deck has a harmless land of these that no later search will miss."""
        for kind in kinds:  # noqa: SIM110 (a generator would not compile to C)
            if kind.never_waits and self.counts[self.place(kind) + DECK] >= searches:
                return True
        return False
