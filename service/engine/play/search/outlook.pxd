cimport cython
from service.engine.play.rules.position cimport Tables, Position
from service.engine.play.search.reach cimport Reach
from service.engine.play.rules.program cimport Program

cdef long ONE, FILLER, ENDLESS

@cython.final
cdef class Powers:
    cdef readonly Program program
    cdef dict filters
    cdef list cards, steps
    cdef long acting, earning
    cdef long[64] filters_of, fetches, gain, rivals, twins
    cdef Reach of_card(self, long card)
    cdef Reach of_step(self, long step)

@cython.final
cdef class Outlook:
    cdef Powers powers
    cdef Tables tables
    cdef Reach reach
    cdef long moment, asked_live, blocked, live, played, wanted, unwanted, tests, costly, safe, idle, free, harmless, worth_discarding
    cdef bint mana_matters, prizes_unknown, filler_is_worst
    cdef long[64] in_hand, in_deck, enough, most_tabled
    cdef int work_out(self, Position position, long live, bint retire) except -1
    cdef int survey(self, Position position, long live) except -1
    cdef int mind_tapping(self, long arriving) except -1
    cdef bint has_other_ways(self, long card) noexcept
    cdef long useful(self, bint last_turn) except -1
    cdef bint helps_by_leaving(self, long card) noexcept
    cdef bint helps_by_steps(self, long card, long prized) except -1
    cdef void pair_up(self) noexcept
    cdef void pair_with_twin(self, long card) noexcept
    cdef long hand_tests(self, long card) noexcept
    cdef long deck_tests(self, long card) noexcept
    cdef long table_mana(self, long card) noexcept
    cdef long copies_of_use(self, Position position, long card) except -1
    cdef bint turn_is_open(self, Position position, long classes) except -1
    cdef bint only_helps(self, Position position, long card) noexcept
    cdef long room_on_table(self, Position position, long test) except? -1
