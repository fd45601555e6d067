cimport cython
from service.engine.mana.board cimport Board
from service.engine.mana.pieces cimport Kind, Price

cdef long TURN, DROPS, POOL, HAND, TABLE, READY, ONE

@cython.final
cdef class Goals:
    cdef Board board
    cdef list kinds, tolls, prices
    cdef long long[::1] on, by
    cdef int[::1] in_order, first, bounded, least, deal, arrives
    cdef int[24] promised
    cdef long bounds, open, live, size
    cdef inline long left(self) noexcept
    cdef inline long later(self) noexcept
    cdef bint want_mana(self) except -1
    cdef int close_those_paid(self) except -1
    @cython.locals(prices=list)
    cdef bint can_pay_the_toll(self) except -1
    @cython.locals(price=Price)
    cdef bint can_pay(self, list prices) except -1
    cdef long in_reach_now(self) except -1
    @cython.locals(goals=long, card=long, turn=long, first=long)
    cdef long in_reach_later(self) except -1
    cdef int add_up_promises(self, long table, long zone) except -1
    cdef int add_drawn(self, long first, long end, long table, int copies) except -1
    cdef inline void add_promises(self, Kind kind, long first, int copies) noexcept
    @cython.locals(goals=long, goal=long, bound=long, drops=long)
    cdef long promised_enough(self, long turn) noexcept
    cdef inline long most(self, long bound, long drops) noexcept
