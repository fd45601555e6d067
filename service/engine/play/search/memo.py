"""The chance of each position that has been searched, in a table of 24 bytes a slot.

A position is known by a 128-bit fingerprint. Among ten million, two share one with a chance below 1e-24.
"""

from array import array

from service.engine.play.rules.position import Position

MOST_SLOTS = 1 << 21  # 48 MiB
WORD = 0xFFFF_FFFF_FFFF_FFFF
ODD, OTHER_ODD = 0x9E37_79B9_7F4A_7C15, 0xD6E8_FEB8_6659_FD93


class Memo:
    def __init__(self) -> None:
        self.first = self.second = 0  # the fingerprint of the position that was last looked up
        self.size = 0
        self.make_room(1 << 9)

    def make_room(self, slots: int) -> None:
        self.slots = slots
        self.keys = array("Q", [0]) * (2 * slots)
        self.chances = array("d", [0]) * slots

    def mix(self, word: int) -> None:
        first, second = (self.first ^ word) * ODD & WORD, (self.second + word) * OTHER_ODD & WORD
        self.first, self.second = first ^ first >> 32, second ^ second >> 29

    def find(self, position: Position) -> float:
        """The chance, or -1."""
        self.first, self.second = ODD, OTHER_ODD
        for card in range(position.tables.classes):
            word = position.hand[card]
            self.mix(((word << 15 | position.seen[card]) << 15 | position.unseen[card]) << 15 | position.bottom[card])
        for test in range(position.tables.tests):
            self.mix(position.banked[test])
        for at in range(position.on_top):
            self.mix(position.top[at])
        self.mix(position.playable)
        self.mix(position.blocked)
        self.mix(position.mana << 32 | position.income)
        self.mix((position.goal.number << 16 | position.step) << 8 | position.turn)
        self.mix((position.due << 16 | position.face_down) << 16 | position.on_top)
        self.second |= 1  # 0 marks an empty slot
        slot = self.slot_of(self.first, self.second)
        return self.chances[slot] if self.keys[2 * slot + 1] else -1.0

    def slot_of(self, first: int, second: int) -> int:
        slot = first & (self.slots - 1)
        while self.keys[2 * slot + 1] and (self.keys[2 * slot] != first or self.keys[2 * slot + 1] != second):
            slot = (slot + 1) & (self.slots - 1)
        return slot

    def keep(self, first: int, second: int, chance: float) -> None:
        if self.size * 4 > self.slots * 3 and self.slots < MOST_SLOTS:
            self.grow()
        room = self.size * 4 <= self.slots * 3
        if room:
            slot = self.slot_of(first, second)
            self.size += 1
        else:  # full: it takes the place of an older position, which can be searched again
            slot = first & (self.slots - 1)
            room = self.keys[2 * slot + 1] != 0
        if room:
            self.keys[2 * slot], self.keys[2 * slot + 1], self.chances[slot] = first, second, chance

    def grow(self) -> None:
        """Eightfold, so that the old table adds little to the peak."""
        keys, chances, slots = self.keys, self.chances, self.slots
        self.make_room(slots * 8)
        self.size = 0
        for slot in range(slots):
            if keys[2 * slot + 1]:
                self.keep(keys[2 * slot], keys[2 * slot + 1], chances[slot])
