cimport cython
from service.engine.play.rules.goal cimport Goal

cdef long ONE, ROOM, TOP_ROOM, HAND, TABLE, DISCARD, TOP, BOTTOM, SEEN, GONE

@cython.final
cdef class Tables:
    cdef readonly long classes, tests, last_turn, all, playable, stays, tapped, costly
    cdef long sometimes_tapped, stays_held, with_cards
    cdef list tapped_if
    cdef long weighted, held_tests, table_tests, discard_tests, left_tests, mana_tests
    cdef long[64] cost, gives, blocks, holder, ways, need, deadline, counted_by, tests_of
    cdef long[4096] weights
    cdef inline long weight(self, long test, long card) noexcept
    @cython.locals(classes=long)
    cdef long holders(self, long ways) noexcept
    cdef long ways_of(self, long classes) noexcept
    cdef Goal tapped_when(self, long card)

@cython.final
cdef class Position:
    cdef Tables tables
    cdef Goal goal
    cdef long on_top, face_down, turn, mana, income, playable, blocked, step, due
    cdef int[64] hand, seen, unseen, bottom
    cdef long[64] banked
    cdef int[256] top
    cdef void become(self, Position other) noexcept
    cdef int put(self, long card, long copies, long place, bint tapped) except -1
    cdef void bank(self, long card, long copies, long tests) noexcept
    cdef void shuffle(self) noexcept
    cdef long size(self, int* zone, long only) noexcept
    @cython.locals(classes=long)
    cdef long classes_in(self, int* zone) noexcept
    @cython.locals(copies=long)
    cdef long copies(self, long card) noexcept
    cdef long weigh(self, long test, int* zone, long only) noexcept
    cdef long weigh_deck(self, long test, long only) noexcept
    cdef bint passes(self, long test) noexcept
    cdef bint meets(self, Goal goal) except -1
