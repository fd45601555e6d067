cimport cython

@cython.final
cdef class Goal:
    cdef object formula, goals
    cdef list next
    cdef readonly long number, size, wanted, unwanted, open
    cdef readonly bint met
    @cython.locals(goal=Goal)
    cdef Goal after(self, long test, bint passed)
