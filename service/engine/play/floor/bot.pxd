cimport cython
from libc.stdint cimport uint64_t
from service.engine.play.floor.look_ahead cimport LookAhead
from service.engine.play.rules.position cimport Position
from service.engine.play.rules.program cimport Program

cdef long PASS
cdef uint64_t WORD, GOLDEN, FIRST_MIX, SECOND_MIX

cdef class Bot:
    cdef readonly LookAhead look_ahead
    cdef Program program
    cdef Position position
    cdef uint64_t state
    cdef long below(self, long limit) noexcept
    cdef void deal(self, Position position, long cards, int* zone) noexcept
    cdef bint wins(self, Position position) except -1
    cdef long pick(self, Position position, long options) except -1
    cdef double guess(self, Position position, long option) except -1
    cdef double weigh(self, Position imagined) except -1
