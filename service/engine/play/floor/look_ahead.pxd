cimport cython
from service.engine.play.search.outlook cimport Outlook
from service.engine.play.rules.position cimport Position
from service.engine.play.search.search cimport Search

cdef long FILLER

cdef class LookAhead(Search):
    cdef long size, scarce, looping, blanks, ignored
    cdef long[64] deck, stand_in
    cdef dict looks
    cdef Position imagine(self, Position real)
    cdef long taken_for(self, Position position, long card) noexcept
    cdef long followed(self, Position position) noexcept
    @cython.locals(take=long, only=long, like=long)
    cdef double mean(self, Position position) except -1
    cdef double after_seeing(self, Position position, long card) except -1
