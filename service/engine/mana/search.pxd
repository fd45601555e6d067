cimport cython
from libc.stdint cimport uint64_t
from service.engine.mana.board cimport Board, scrambled
from service.engine.mana.goals cimport Goals
from service.engine.mana.pieces cimport Kind, Move, Step

cdef long FIND, BOUNCE, PLAY, CAST, TAP, SACRIFICE, DISCARD, TURN, DROPS, SEARCHES, WAITING, HAND, TABLE, READY, DECK
cdef long MOST_WAITING, LONGEST, POSITION_BITS, DEAL_BITS, VISITS_PER_BILL
cdef uint64_t WORD
cdef list NO_KINDS

@cython.final
cdef class LineSearch:
    cdef list kinds, steps, findable
    cdef Board board
    cdef Goals goals
    cdef object budget
    cdef unsigned long long[::1] seen, settled
    cdef bint more_is_better, endless_deck, gave_up
    cdef long patience, visits_left, depth, visits, deals
    cdef uint64_t salt
    cdef double price
    @cython.locals(won=long)
    cdef int judge_each(
        self, const short[:, ::1] cards, int[::1] kind_of, const short[:, ::1] totals, long[::1] goals, long[::1] paid
    ) except -1
    @cython.locals(key=uint64_t, slot=uint64_t, searches=long, left=long, kind=Kind)
    cdef long paid(self, long wanted, const short[:, ::1] totals, long row) except -1
    cdef inline bint is_endless(self, Kind kind) noexcept
    @cython.locals(seated=long, following=long, kind=Kind)
    cdef int search_deal(self) except -1
    cdef int bill(self) except -1
    @cython.locals(is_over=bint)
    cdef bint next_turn(self) except -1
    @cython.locals(is_over=bint)
    cdef bint go_on(self) except -1
    @cython.locals(key=uint64_t, slot=uint64_t, wants_mana=bint, must_play=bint, lands=long, sooner=long)
    cdef bint take_turn(self) except -1
    @cython.locals(free=long, seats=long, step=Step)
    cdef long free_fetches(self) except -1
    @cython.locals(move=Move, is_wanted=bint)
    cdef bint try_moves(self, long seats, long zone, bint spends_the_card, bint wants_mana) except -1
    @cython.locals(step=Step)
    cdef bint try_move(self, Kind kind, Move move, Kind itself) except -1
    @cython.locals(form=Kind, is_ready=bint)
    cdef bint enter(self, Kind kind, bint untapped, bint by_a_drop) except -1
    cdef int wait(self, Step step, long owner) except -1
    @cython.locals(step=Step, move=Move, must_find=bint, is_beaten=bint, at=long)
    cdef bint take_step(self) except -1
    @cython.locals(is_over=bint, missing=long, card=long)
    cdef bint find(self, Step step, Kind kind) except -1
    @cython.locals(is_itself=bint, owner=long)
    cdef bint bounce(self, Kind entering, bint may_return_itself) except -1
