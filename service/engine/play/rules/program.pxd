cimport cython
from service.engine.play.rules.goal cimport Goal
from service.engine.play.rules.position cimport Tables, Position
from service.engine.play.rules.steps cimport Step
from service.engine.play.rules.turns cimport NewTurn, Plays

cdef long PASS

@cython.final
cdef class Program:
    cdef readonly object game, goals
    cdef readonly Tables tables
    cdef Goal goal
    cdef Position blank
    cdef list steps
    cdef readonly list ahead
    cdef dict openings
    cdef Step stop, end_turn
    cdef Plays plays
    cdef NewTurn new_turn
    cdef Step step_of(self, Position position)
    cdef int run(self, Position position, Step step) except -1
    cdef int choose(self, Position position, long option) except -1
    cdef bint choose_if_forced(self, Position position, long options) except -1
    cpdef Position position(self, held, unseen, bottom)
    cdef int set_up(self, Position position, held, unseen, bottom) except -1
