cimport cython
from libc.stdint cimport uint64_t
from service.engine.play.rules.position cimport Position

cdef long MOST_SLOTS
cdef uint64_t WORD, ODD, OTHER_ODD

@cython.final
cdef class Memo:
    cdef uint64_t first, second
    cdef readonly long size, slots
    cdef unsigned long long[::1] keys
    cdef double[::1] chances
    cdef inline void mix(self, uint64_t word) noexcept
    @cython.locals(word=uint64_t)
    cdef double find(self, Position position) noexcept
    cdef long slot_of(self, uint64_t first, uint64_t second) noexcept
    cdef int keep(self, uint64_t first, uint64_t second, double chance) except -1
    cdef int grow(self) except -1
