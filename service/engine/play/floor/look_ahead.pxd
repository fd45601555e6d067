cimport cython
from service.engine.play.search.outlook cimport Outlook
from service.engine.play.rules.position cimport Position
from service.engine.play.search.search cimport Search

cdef long FILLER, MANA, TEST

cdef class LookAhead(Search):
    cdef long size, scarce, looping, blanks, ignored, lands
    cdef bint is_hasty
    cdef long[64] deck, stand_in, drawn_as, worth
    cdef dict looks
    cdef Position imagine(self, Position real)
    @cython.locals(points=double, count=double, copies=double, drops=double, share=double, to_come=double, is_stuck=bint)
    cdef double promise(self, Position position) except -1
    cdef long taken_for(self, Position position, long card) noexcept
    cdef long followed(self, Position position) noexcept
    @cython.locals(take=long, only=long, like=long)
    cdef double mean(self, Position position) except -1
    cdef double after_seeing(self, Position position, long card) except -1
