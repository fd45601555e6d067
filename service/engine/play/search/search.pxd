cimport cython
from service.engine.play.search.memo cimport Memo
from service.engine.play.search.outlook cimport Outlook
from service.engine.play.rules.position cimport Position
from service.engine.play.search.reductions cimport Reductions
from service.engine.play.rules.program cimport Program

cdef long PASS, FILLER, DEALT_AT_ONCE

cdef class Search:
    cdef Program program
    cdef object budget
    cdef Reductions reductions
    cdef readonly Memo memo
    cdef bint stops_when_certain, tries_blanks
    cdef list spares
    cdef readonly long depth, visits, billed, next_bill
    cdef long horizon
    cdef Position start
    cdef long[64] quickest_first, prized_first
    cdef readonly double price
    cdef double total, ways
    @cython.locals(copy=Position)
    cdef Position spare(self, Position position)
    cdef int visit(self) except -1
    cdef Outlook simplify(self, Position position)
    cdef double promise(self, Position position) except -1
    cdef double chance(self, Position position) except -1
    cdef double after(self, Position position, long option) except -1
    cdef double best(self, Position position, long options) except -1
    cdef double mean(self, Position position) except -1
    cdef int deal(self, Position position, long cards, long card, long due, long left, double ways) except -1
    cdef bint wins_on_blanks(self, Position position, Outlook outlook) except -1
