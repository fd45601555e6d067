cimport cython
from service.engine.play.rules.goal cimport Goal
from service.engine.play.rules.position cimport Position
from service.engine.play.rules.steps cimport Step, TurnUp

cdef long ONE, PASS, TABLE, DISCARD

@cython.final
cdef class NewTurn(TurnUp):
    cdef long[128] draws, mana, too_soon
    cdef void open(self, Position position) noexcept

@cython.final
cdef class Plays(Step):
    cdef public list effects
    cdef list needs
    cdef long choosy
    cdef long[64] price, paid_with
    cdef bint can_play(self, Position position, long card) except -1
    cdef Goal needs_of(self, long card)

cdef class Stop(Step):
    cdef Step learn
    cdef long[128] learns

cdef class EndTurn(Step):
    pass
