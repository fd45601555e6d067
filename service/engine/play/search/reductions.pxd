cimport cython
from service.engine.play.search.outlook cimport Outlook, Powers
from service.engine.play.rules.position cimport Tables, Position
from service.engine.play.rules.program cimport Program

cdef long ONE, PASS, FILLER, OUTLOOKS

@cython.final
cdef class Reductions:
    cdef Program program
    cdef Tables tables
    cdef Powers powers
    cdef bint retires, settles, merges, drops_surplus, forgets, hurries, spares_cards
    cdef list outlooks
    cdef long worked_out
    cdef Outlook simplify(self, Position position)
    @cython.locals(in_deck=long, dear=long)
    cdef long live(self, Position position) except -1
    @cython.locals(live=long, found=long)
    cdef long obtainable(self, long allowed, long at_hand) noexcept
    @cython.locals(required=long, winners=long, dear=long)
    cdef long too_dear(self, Position position, long live) except -1
    @cython.locals(rivals=long, best=long, card=long)
    cdef long most_mana(self, Position position, long allowed) except -1
    @cython.locals(outlook=Outlook, moment=long)
    cdef Outlook outlook(self, Position position, long live)
    cdef bint settle(self, Position position, Outlook outlook) except -1
    cdef long within_reach(self, Position position, long test, long from_hand, long from_deck) noexcept
    cdef void merge(self, Position position, Outlook outlook) noexcept
    cdef void drop_surplus(self, Position position, Outlook outlook) noexcept
    @cython.locals(counts_deck=bint)
    cdef void forget(self, Position position, Outlook outlook) noexcept
    cdef long worth_trying(self, Position position, Outlook outlook, long options) noexcept
