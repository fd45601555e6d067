cimport cython

@cython.final
cdef class Rule:
    cdef int[::1] weights
    cdef long need
    cdef bint wanted
    cdef list parts

@cython.final
cdef class Price:
    cdef int[::1] asked, symbols
    cdef long count

@cython.final
cdef class Step:
    cdef public long number, does
    cdef public list targets, betters, moves
    cdef public bint to_table, tapped
    cdef public Rule untapped_if

@cython.final
cdef class Move:
    cdef public long how, drops
    cdef public Price price
    cdef public Rule needs
    cdef public int[::1] made
    cdef public bint makes_mana, fleeting, spends_the_card
    cdef public list steps

@cython.final
cdef class Kind:
    cdef public long number, card, searches
    cdef public bint is_land, stays, tapped, spends_in_hand, spends_on_table, never_waits, wants_fewer
    cdef public bint free_search_may_wait, is_slow, refills_the_hand
    cdef public Rule untapped_if
    cdef public list forms, hand_moves, table_moves
    cdef public Step bounce, arrival, free_search
    cdef public Move best_tap
    cdef public int[::1] promises
