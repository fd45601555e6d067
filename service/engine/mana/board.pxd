cimport cython
from libc.stdint cimport uint64_t
from service.engine.mana.pieces cimport Kind, Move, Price, Rule

cdef long POOL, TABLE, READY, DECK, ZONES, MOST_WAITING, SEATS, ONE
cdef uint64_t WORD, ODD

cpdef uint64_t scrambled(uint64_t word) noexcept

@cython.final
cdef class Board:
    cdef long sets, queue, cards, logged, room
    cdef long lands, tapped, never_wait, choosy, refill, fetches, spend_in_hand, spend_on_table, tap_at_once, from_hand
    cdef uint64_t fingerprint
    cdef int[::1] counts, log
    cdef long long[::1] bits
    cdef unsigned long long[::1] keys
    cdef long[4] holding
    cdef int[67] seat_of_bit
    cdef list seated
    @cython.locals(kind=Kind)
    cdef int clear_seats(self) except -1
    cdef inline int seat(self, Kind kind) except -1
    cdef int give_a_seat(self, Kind kind) except -1
    cdef inline Kind first(self, unsigned long seats)
    cdef inline long place(self, Kind kind) noexcept
    cdef inline int change(self, long place, long by) except -1
    cdef inline void add(self, long place, long by) noexcept
    cdef bint undo(self, long mark) noexcept
    cdef int untap(self) except -1
    @cython.locals(move=Move)
    cdef int tap_plain_sources(self) except -1
    cdef int make_mana(self, Move move, long times) except -1
    cdef bint affords(self, Price price) noexcept
    cdef int pay(self, Price price) except -1
    @cython.locals(part=Rule, count=long)
    cdef bint holds(self, Rule rule, Kind itself) except -1
    @cython.locals(kind=Kind)
    cdef bint has_plenty(self, list kinds, long searches) except -1
