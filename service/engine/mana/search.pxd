cimport cython
from libc.stdint cimport uint64_t
from service.engine.mana.pieces cimport Kind, Move, Price, Rule, Step

cdef long BOUNCE, PLAY, CAST, TAP, SACRIFICE, DISCARD, TURN, DROPS, WAITING, POOL, HAND, TABLE, READY, DECK, COMING, ZONES
cdef long MOST_WAITING, LONGEST, POSITION_BITS, DEAL_BITS, VISITS_PER_BILL
cdef uint64_t WORD, ODD

cpdef uint64_t scrambled(uint64_t word) noexcept

@cython.final
cdef class LineSearch:
    cdef list kinds, steps, due
    cdef public object budget
    cdef long sets, last_turn, bounds, targets, queue, cards, logged, depth, count, size, visits, deals
    cdef readonly long searched
    cdef uint64_t fingerprint, salt
    cdef double price
    cdef int[::1] bounded, findable, position, log, present, listed, deal, arrives
    cdef unsigned long long[::1] keys, seen, verdicts
    cpdef prepare(self, arrives)
    cpdef bill(self)
    cdef int judge_each(self, const short[:, ::1] cards, int[::1] kind_of, const short[:, ::1] totals, unsigned char[::1] verdicts) except -1
    @cython.locals(key=uint64_t, slot=uint64_t, searches=long, left=long)
    cdef bint pays(self, const short[:, ::1] totals, long row) except -1
    cdef bint search_deal(self) except -1
    cdef inline Kind kind(self, long number)
    @cython.locals(at=long)
    cdef void meet(self, long number) noexcept
    cdef inline int change(self, long place, long by) except -1
    @cython.locals(by=long)
    cdef bint undo(self, long mark) noexcept
    cdef bint next_turn(self) except -1
    @cython.locals(sure=long, by_drops=long, a_drop=long, drops=long)
    cdef bint could_pay(self) except -1
    cdef bint wins(self) except -1
    @cython.locals(key=uint64_t, slot=uint64_t)
    cdef bint take_turn(self) except -1
    cdef bint wants_mana(self) except -1
    @cython.locals(move=Move)
    cdef int tap_at_once(self) except -1
    @cython.locals(prices=list, price=Price)
    cdef bint can_end_turn(self) except -1
    cdef bint affords(self, Price price) noexcept
    @cython.locals(move=Move, is_wanted=bint)
    cdef bint try_moves(self, bint spends_the_card, bint wants_mana) except -1
    @cython.locals(step=Step)
    cdef bint try_move(self, Kind kind, Move move, Kind itself) except -1
    cdef int pay(self, Price price) except -1
    @cython.locals(form=Kind, is_ready=bint)
    cdef bint enter(self, Kind kind, bint untapped) except -1
    cdef int wait(self, Step step, long owner) except -1
    @cython.locals(step=Step, move=Move, kind=Kind)
    cdef bint take_step(self) except -1
    @cython.locals(has_land=bint)
    cdef bint bounce(self, Kind entering) except -1
    @cython.locals(part=Rule, count=long)
    cdef bint holds(self, Rule rule, Kind itself) except -1
