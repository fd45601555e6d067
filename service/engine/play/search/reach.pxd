cimport cython

cdef long ONE

@cython.final
cdef class Reach:
    cdef long to_hand, to_table, to_discard, searched, given_up, fodder, burdens, returned, filters, hand_filters, lays
    cdef long mana
    cdef bint reveals, shuffles
    cdef void clear(self) noexcept
    cdef void add(self, Reach other) noexcept
