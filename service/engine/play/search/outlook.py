"""What can still matter from some point of a game on. The reductions act on this, and it is here that they are sound.

An outlook depends on the step, the turn, the open tests and the classes that may yet be played, never on counts.
"""

from service.engine.play.rules import ONE
from service.engine.play.rules.game import FILLER, filters_of
from service.engine.play.rules.position import Position, mask_of, padded
from service.engine.play.rules.program import Program
from service.engine.play.search.reach import Reach

ENDLESS = 1 << 30


class Powers:
    """The reach of each card's effect, and of what lies ahead of each step."""

    def __init__(self, program: Program) -> None:
        cards, tests = program.game.cards, program.game.tests
        self.program = program
        self.filters = {only: ONE << at for at, only in enumerate(filters_of(cards))}
        self.filters_of = padded([mask_of([only >> c & 1 for only in self.filters]) for c in range(len(cards))])
        self.cards = [Reach().include(card.moves, cards, self.filters) for card in cards]
        self.fetches = padded([self.of_card(card).to_hand for card in range(len(cards))])
        self.steps: list[Reach] = []
        self.acting = mask_of([card.moves for card in cards])
        # The most that playing a card can add to this turn's mana. It is negative for most.
        gains = [card.gives * (not card.tapped) + self.of_card(c).mana - card.cost for c, card in enumerate(cards)]
        self.gain, self.earning = padded(gains), mask_of([gain > 0 for gain in gains])
        blockers = [mask_of([other.blocks >> c & 1 for other in cards]) for c in range(len(cards))]
        self.rivals = padded([card.blocks & blockers[c] for c, card in enumerate(cards)])
        # Twins play alike and count alike: only some `only` tells them apart.
        kinds: dict[object, int] = {}
        has_ways = {card.holder for card in cards}
        kind_of = [
            c if c in has_ways else kinds.setdefault((card, blockers[c], *[test.weights[c] for test in tests]), c)
            for c, card in enumerate(cards)
        ]
        self.twins = padded([mask_of([other == kind for other in kind_of]) for kind in kind_of])

    def of_card(self, card: int) -> Reach:
        return self.cards[card]

    def of_step(self, step: int) -> Reach:
        while step >= len(self.steps):  # openings are added as they are needed
            self.steps.append(
                Reach().include(self.program.ahead[len(self.steps)], self.program.game.cards, self.filters)
            )
        return self.steps[step]


class Outlook:
    def __init__(self, powers: Powers) -> None:
        self.powers = powers
        self.tables = powers.program.tables
        self.reach = Reach()
        self.moment = self.asked_live = self.blocked = -1  # what it was worked out for
        self.live = self.played = 0  # the ways that may yet be played, and the classes whose cards they play
        self.in_hand = padded(())  # by class: the first class that is just as good there
        self.in_deck = padded(())
        self.enough = padded(())  # by class: the copies in hand beyond which one more is filler
        self.most_tabled = padded(())  # by test

    def work_out(self, position: Position, live: int, retire: bool) -> None:
        self.survey(position, live)
        last_turn = position.turn == self.tables.last_turn
        while retire and self.useful(last_turn) != self.live:
            self.survey(position, self.useful(last_turn))
        self.safe = ~self.reach.given_up & ~self.tables.holders(
            self.live & ~self.tables.stays_held
        )  # sure to stay held
        self.pair_up()
        self.filler_is_worst = not (self.unwanted or self.reach.hand_filters)  # in any zone, any card will do for it
        self.free = self.harmless = self.worth_discarding = 0
        for card in range(self.tables.classes):
            if self.tables.tests_of[card] & self.tests & self.tables.discard_tests:
                self.worth_discarding |= ONE << card
            self.enough[card] = self.copies_of_use(position, card)
            if self.live >> card & 1 and self.only_helps(position, card):
                self.harmless |= ONE << card
                may_wait = self.tables.cost[card] or self.tables.sometimes_tapped >> card & 1
                if not may_wait and not self.tables.blocks[card] & self.live & ~(ONE << card):
                    self.free |= ONE << card
        for test in range(self.tables.tests):
            if (position.goal.open & self.tables.table_tests) >> test & 1:
                self.most_tabled[test] = self.room_on_table(position, test)

    def survey(self, position: Position, live: int) -> None:
        tables, powers = self.tables, self.powers
        self.live, self.wanted, self.unwanted = live, position.goal.wanted, position.goal.unwanted
        self.played = tables.holders(live)
        self.reach.clear()
        self.reach.add(powers.of_step(position.step))
        if position.turn < tables.last_turn:
            self.reach.add(powers.of_step(powers.program.new_turn.number))
        self.costly = live & tables.costly
        for card in range(tables.classes):
            if live >> card & 1:
                self.reach.add(powers.of_card(card))
                self.wanted |= powers.program.plays.needs_of(card).wanted
                self.unwanted |= powers.program.plays.needs_of(card).unwanted
        self.mana_matters = (self.costly | (self.wanted | self.unwanted) & tables.mana_tests) != 0
        if self.mana_matters:
            self.mind_tapping((live | self.reach.to_table) & tables.sometimes_tapped)
        self.tests = self.wanted | self.unwanted
        self.prizes_unknown = position.face_down > 0

    def mind_tapping(self, arriving: int) -> None:
        """A test that taps one of these cards is better failed, unless mana can be unwanted."""
        tests = 0
        for card in range(self.tables.classes):
            if arriving >> card & 1:
                tapping = self.tables.tapped_when(card)
                self.wanted |= tapping.unwanted
                self.unwanted |= tapping.wanted
                tests |= tapping.open
        if self.unwanted & self.tables.mana_tests:
            self.wanted |= tests
            self.unwanted |= tests

    def useful(self, last_turn: bool) -> int:
        """The live classes whose play could help, by themselves or through their mana."""
        tables = self.tables
        useful = givers = prized = 0
        for card in range(tables.classes):
            givers |= ONE << card if tables.gives[card] else 0
            if tables.tests_of[card] & self.tests or self.reach.fodder >> card & 1:
                prized |= ONE << card
        prized |= self.played | (givers if self.mana_matters else 0)
        for card in range(tables.classes):
            if self.live >> card & 1 and (self.helps_by_leaving(card) or self.helps_by_steps(card, prized)):
                useful |= ONE << card
        if self.unwanted & tables.mana_tests:
            useful |= self.costly
        if self.tests & tables.mana_tests or useful & self.costly:
            sources = givers
            for card in range(tables.classes):
                sources |= ONE << card if self.powers.of_card(card).to_table & givers else 0
            useful |= self.live & (self.powers.earning if last_turn else sources)
        return useful

    def helps_by_leaving(self, card: int) -> bool:
        tables, tests = self.tables, self.tables.tests_of[card] & self.tests
        if self.reach.burdens >> card & 1 or (self.reach.given_up >> card & 1 and tests):
            return True
        if not tables.stays_held >> card & 1 and tests & self.unwanted & tables.held_tests:
            return True
        return tests & self.wanted & (tables.table_tests if tables.stays >> card & 1 else tables.discard_tests) != 0

    def helps_by_steps(self, card: int, prized: int) -> bool:
        """While cards are still to be turned up, even a search for nothing helps: it thins the deck, or shuffles."""
        if not self.powers.acting >> card & 1:
            return False
        own = self.powers.of_card(card)
        return self.reach.reveals or self.prizes_unknown or own.given_up != 0 or own.searched & prized != 0

    def pair_up(self) -> None:
        """Classes that are never played again merge, where no test, `only` or mana tells them apart."""
        tables, reach, filters_of = self.tables, self.reach, self.powers.filters_of
        self.idle = 0  # of no more use in the deck than filler, whatever could find them
        for card in range(tables.with_cards):
            self.in_deck[card] = self.in_hand[card] = card
            if self.played >> card & 1:
                self.pair_with_twin(card)
                continue
            in_deck, in_hand, mana = self.deck_tests(card), self.hand_tests(card), self.table_mana(card)
            if not (in_deck or mana or reach.reveals or reach.fodder >> card & 1):
                self.idle |= ONE << card
            for other in range(card - 1, -1, -1):
                if self.played >> other & 1:
                    continue
                filters = filters_of[card] ^ filters_of[other]
                differences = self.deck_tests(other) ^ in_deck | in_deck & tables.weighted | filters & reach.filters
                if not differences and self.table_mana(other) == mana:
                    self.in_deck[card] = other
                if not (self.hand_tests(other) ^ in_hand | in_hand & tables.weighted | filters & reach.hand_filters):
                    self.in_hand[card] = other
            if reach.returned >> card & 1:
                self.in_hand[card] = self.in_deck[card]
            if self.idle >> card & 1:
                self.in_deck[card] = FILLER

    def pair_with_twin(self, card: int) -> None:
        """Twins merge in hand long before they do in the deck, where a search may still tell them apart."""
        reach, filters_of = self.reach, self.powers.filters_of
        for other in range(card - 1, -1, -1):
            if (self.live & self.powers.twins[card]) >> other & 1:
                filters = filters_of[card] ^ filters_of[other]
                if not filters & reach.filters:
                    self.in_deck[card] = other
                if not filters & (reach.filters if reach.returned >> card & 1 else reach.hand_filters):
                    self.in_hand[card] = other

    def hand_tests(self, card: int) -> int:
        zones = self.tables.held_tests
        zones |= self.tables.discard_tests if (self.reach.given_up & self.reach.to_discard) >> card & 1 else 0
        return self.tables.tests_of[card] & self.tests & zones

    def deck_tests(self, card: int) -> int:
        tables, reach = self.tables, self.reach
        zones = tables.left_tests
        zones |= tables.held_tests if (reach.to_hand | reach.to_table | reach.returned) >> card & 1 else 0
        zones |= tables.table_tests if reach.to_table >> card & 1 else 0
        zones |= tables.discard_tests if reach.to_discard >> card & 1 else 0
        return tables.tests_of[card] & self.tests & zones

    def table_mana(self, card: int) -> int:
        """A number that differs between classes that would differ on the table, if a step put them there."""
        tables = self.tables
        unlike_any = tables.stays & ~tables.stays_held | (tables.sometimes_tapped if self.mana_matters else 0)
        if (self.reach.to_table & unlike_any) >> card & 1:
            return -1 - card
        if not (self.mana_matters and (self.reach.to_table & tables.stays) >> card & 1 and tables.gives[card]):
            return 0
        return 2 * tables.gives[card] + (tables.tapped >> card & 1)

    def copies_of_use(self, position: Position, card: int) -> int:
        """As many as can be played and as any test can want. A spare copy must be as good to give up as filler."""
        tables, reach, tests = self.tables, self.reach, self.hand_tests(card)
        if reach.given_up >> card & 1 and (
            reach.returned >> card & 1
            or self.powers.filters_of[card] & reach.hand_filters
            or tests & (self.unwanted | tables.discard_tests)
        ):
            return ENDLESS
        plays = 0
        if self.played >> card & 1:
            if self.has_other_ways(card) or not tables.blocks[card] >> card & 1:
                return ENDLESS
            plays = tables.last_turn - position.turn + self.turn_is_open(position, ONE << card)
        wanted = 0
        for test in range(tables.tests):
            if tests >> test & 1:
                wanted = max(wanted, tables.need[test])
        always_held = tables.stays_held & ~tables.sometimes_tapped  # a `tapped` is tested on the card's way down
        return max(plays, wanted) if always_held >> card & 1 else plays + wanted

    def has_other_ways(self, card: int) -> bool:
        return self.tables.ways[card] & self.live & ~(ONE << card) != 0

    def turn_is_open(self, position: Position, classes: int) -> bool:
        return self.powers.program.step_of(position).playing and classes & ~position.blocked != 0

    def only_helps(self, position: Position, card: int) -> bool:
        """Whether the card is at least as good on the table as in hand, and its cost is not missed on stopping."""
        tables, tests = self.tables, self.tables.tests_of[card]
        if not tables.stays >> card & 1 or (self.powers.acting | self.reach.fodder) >> card & 1:
            return False
        if self.has_other_ways(card) or (tests & self.tests & tables.held_tests and not tables.stays_held >> card & 1):
            return False
        if self.unwanted & (tables.mana_tests | tests & tables.table_tests):
            return False
        if self.reach.given_up >> card & 1 and tests & (self.unwanted | self.tests & tables.discard_tests):
            return False
        if tables.cost[card]:
            for test in range(tables.tests):
                if (self.tests & tables.mana_tests) >> test & 1 and tables.deadline[test] == position.turn:
                    return False
        return True

    def room_on_table(self, position: Position, test: int) -> int:
        """The most that a `table()` count can still gain, if all that add to it are "one of these a turn"."""
        tables, powers = self.tables, self.powers
        heaviest = layers = best = 0
        for card in range(tables.classes):
            heaviest = max(heaviest, tables.weight(test, card) * (self.reach.to_table >> card & 1))
        for card in range(tables.classes):
            gain = tables.weight(test, card) * (tables.stays >> card & 1)
            gain += (
                powers.of_card(card).lays * heaviest if powers.of_card(card).to_table & tables.counted_by[test] else 0
            )
            if self.live >> card & 1 and gain:
                layers, best = layers | ONE << card, max(best, gain)
        for card in range(tables.classes):
            if layers >> card & 1 and layers & ~tables.blocks[card]:
                return ENDLESS
        turns = tables.deadline[test] - position.turn + self.turn_is_open(position, layers)
        return turns * best + powers.of_step(position.step).lays * heaviest
