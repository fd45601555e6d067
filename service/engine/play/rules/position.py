"""A moment in a game, as the player knows it: counts by class, never the order of unseen cards."""

from collections.abc import Iterable

from service.engine.play.rules import ONE
from service.engine.play.rules.game import Game
from service.engine.play.rules.goal import Goal, Goals
from service.messages import TooComplex

ROOM = 64  # classes or tests
TOP_ROOM = 256
HAND, TABLE, DISCARD, TOP, BOTTOM, SEEN, GONE = 0, 1, 2, 3, 4, 5, 6
PLACES = {"hand": HAND, "table": TABLE, "discard": DISCARD, "top": TOP, "bottom": BOTTOM, None: SEEN, "gone": GONE}


def padded(values: Iterable[int], room: int = ROOM) -> list[int]:
    """Compiled, a list is a C array of a fixed length."""
    listed = list(values)
    return listed + [0] * (room - len(listed))


def mask_of(flags: Iterable[object]) -> int:
    return int("0" + "".join(["1" if flag else "0" for flag in flags])[::-1], 2)


class Tables:
    """The parts of a `Game` that the search reads at every move, as arrays by class or by test."""

    def __init__(self, game: Game, goals: Goals) -> None:
        cards, tests = game.cards, game.tests
        self.classes = len(cards)
        self.tests = len(tests)
        self.last_turn = len(game.draws) - 1
        self.all = mask_of([True for _ in cards])
        self.playable = mask_of([card.playable for card in cards])
        self.stays = mask_of([card.stays for card in cards])
        self.tapped = mask_of([card.stays and card.tapped for card in cards])
        self.sometimes_tapped = mask_of([card.tapped_if for card in cards])
        self.tapped_if = [goals.of(card.tapped_if) for card in cards]
        self.stays_held = mask_of([card.stays and not card.spent for card in cards])
        self.costly = mask_of([card.cost for card in cards])
        self.cost = padded([card.cost for card in cards])
        self.gives = padded([card.gives for card in cards])
        self.blocks = padded([card.blocks for card in cards])
        holders = [at if card.holder is None else card.holder for at, card in enumerate(cards)]
        self.holder = padded(holders)
        self.ways = padded([mask_of([other == holder for other in holders]) for holder in holders])
        self.with_cards = len(set(holders))  # the classes from here on are further ways

        self.need = padded([test.need for test in tests])
        self.deadline = padded([-1 if test.turn is None else test.turn for test in tests])
        self.weights = padded([weight for test in tests for weight in padded(test.weights)], ROOM * ROOM)
        self.counted_by = padded([mask_of(test.weights) for test in tests])
        self.tests_of = padded([mask_of([test.weights[card] for test in tests]) for card in range(len(cards))])
        self.weighted = mask_of([max(test.weights) > 1 for test in tests])
        self.held_tests = mask_of([test.zone == "held" for test in tests])
        self.table_tests = mask_of([test.zone == "table" for test in tests])
        self.discard_tests = mask_of([test.zone == "discarded" for test in tests])
        self.left_tests = mask_of([test.zone == "left" for test in tests])
        self.mana_tests = mask_of([test.zone == "mana" for test in tests])

    def weight(self, test: int, card: int) -> int:
        return self.weights[test * ROOM + card]

    def holders(self, ways: int) -> int:
        """The classes whose cards these ways play."""
        classes = ways & (ONE << self.with_cards) - 1
        for way in range(self.with_cards, self.classes):
            classes |= (ways >> way & 1) << self.holder[way]
        return classes

    def ways_of(self, classes: int) -> int:
        for way in range(self.with_cards, self.classes):
            classes |= (classes >> self.holder[way] & 1) << way
        return classes

    def tapped_when(self, card: int) -> Goal:
        return self.tapped_if[card]


class Position:
    """No card leaves the table or the discard pile, so of those only `income` and `banked` are kept."""

    def __init__(self, tables: Tables, goal: Goal) -> None:
        self.tables = tables
        self.hand = padded(())
        self.seen = padded(())  # being looked at
        self.unseen = padded(())  # with the face-down cards among them, until the player learns which those are
        self.bottom = padded(())
        self.top = padded((), TOP_ROOM)  # known cards, the next to be drawn last
        self.on_top = 0
        self.face_down = 0
        self.banked = padded(())  # by test: what cards that will never move again add to its count
        self.goal = goal
        self.turn = 0
        self.mana = 0
        self.income = 0  # what the table gives each turn
        self.playable = tables.playable
        self.blocked = 0  # for the rest of this turn
        self.step = 0  # the number of the step that is under way
        self.due = 0  # cards that it has yet to move

    def become(self, other: "Position") -> None:
        for card in range(self.tables.classes):
            self.hand[card] = other.hand[card]
            self.seen[card] = other.seen[card]
            self.unseen[card] = other.unseen[card]
            self.bottom[card] = other.bottom[card]
        for at in range(other.on_top):
            self.top[at] = other.top[at]
        for test in range(self.tables.tests):
            self.banked[test] = other.banked[test]
        self.on_top, self.face_down, self.goal, self.turn = other.on_top, other.face_down, other.goal, other.turn
        self.mana, self.income, self.step, self.due = other.mana, other.income, other.step, other.due
        self.playable, self.blocked = other.playable, other.blocked

    def put(self, card: int, copies: int, place: int, tapped: bool) -> None:
        tables = self.tables
        if place == HAND:
            self.hand[card] += copies
        elif place == SEEN:
            self.seen[card] += copies
        elif place == BOTTOM:
            self.bottom[card] += copies
        elif place == DISCARD:
            self.bank(card, copies, tables.discard_tests)
        elif place == TABLE:
            if tables.sometimes_tapped >> card & 1:  # it comes alone, and does not count itself
                tapped = tapped or self.meets(tables.tapped_when(card))
            is_spent = (tables.stays & ~tables.stays_held) >> card & 1
            self.bank(card, copies, tables.table_tests | (0 if is_spent else tables.held_tests))
            if tables.stays >> card & 1:
                self.income += copies * tables.gives[card]
                if not tapped and not tables.tapped >> card & 1:
                    self.mana += copies * tables.gives[card]
        elif place == TOP:
            if self.on_top + copies > TOP_ROOM:
                raise TooComplex(f"Play could stack more than {TOP_ROOM} known cards on the deck. Put back fewer.")
            for _ in range(copies):
                self.top[self.on_top] = card
                self.on_top += 1

    def bank(self, card: int, copies: int, tests: int) -> None:
        tests &= self.tables.tests_of[card]
        test = 0
        while tests >> test:
            if tests >> test & 1:
                count = self.banked[test] + copies * self.tables.weight(test, card)
                self.banked[test] = min(count, self.tables.need[test])
            test += 1

    def shuffle(self) -> None:
        for at in range(self.on_top):
            self.unseen[self.top[at]] += 1
        self.on_top = 0
        for card in range(self.tables.classes):
            self.unseen[card] += self.bottom[card]
            self.bottom[card] = 0

    def size(self, zone: list[int], only: int) -> int:
        cards = 0
        for card in range(self.tables.classes):
            cards += zone[card] * (only >> card & 1)
        return cards

    def classes_in(self, zone: list[int]) -> int:
        classes = 0
        for card in range(self.tables.classes - 1, -1, -1):
            classes = classes << 1 | (zone[card] > 0)
        return classes

    def copies(self, card: int) -> int:
        """In the hand and the deck."""
        copies = self.hand[card] + self.seen[card] + self.unseen[card] + self.bottom[card]
        for at in range(self.on_top):
            copies += self.top[at] == card
        return copies

    def weigh(self, test: int, zone: list[int], only: int) -> int:
        """What the cards of these classes in a zone would add to a test's count."""
        only &= self.tables.counted_by[test]
        count = card = 0
        while only >> card:
            count += zone[card] * self.tables.weight(test, card) * (only >> card & 1)
            card += 1
        return count

    def weigh_deck(self, test: int, only: int) -> int:
        count = self.weigh(test, self.unseen, only) + self.weigh(test, self.bottom, only)
        for at in range(self.on_top):
            count += self.tables.weight(test, self.top[at]) * (only >> self.top[at] & 1)
        return count

    def passes(self, test: int) -> bool:
        tables = self.tables
        count = self.banked[test]
        if tables.held_tests >> test & 1:
            count += self.weigh(test, self.hand, tables.all)
        elif tables.left_tests >> test & 1:
            count += self.weigh_deck(test, tables.all)
        elif tables.mana_tests >> test & 1:
            count += self.mana
        return count >= tables.need[test]

    def meets(self, goal: Goal) -> bool:
        """Whether a condition holds at this moment, whatever its deadlines."""
        test = 0
        while goal.open:
            if goal.open >> test & 1:
                goal = goal.after(test, self.passes(test))
            test += 1
        return goal.met
