cimport cython
from service.engine.play.rules.position cimport Position

cdef long ONE, PASS

cdef class Step:
    cdef public Step then
    cdef public long number
    cdef public bint playing
    cdef bint is_luck, takes, discards
    cdef Step begin(self, Position position)
    cdef long options(self, Position position) except -1
    cdef Step choose(self, Position position, long option)

cdef class TurnUp(Step):
    cdef long count, to
    cdef Step want(self, Position position, long cards)

cdef class LearnFaceDown(TurnUp):
    pass

cdef class Shuffle(Step):
    pass

cdef class Perhaps(Step):
    cdef Step detour

cdef class IfShort(Step):
    cdef long count, only
    cdef Step detour

cdef class Pick(Step):
    cdef long count, only, to
    cdef bint optional, tapped, in_order
    cdef int* zone(self, Position position) noexcept
    cdef Step go_on(self, Position position)
    cdef int move(self, Position position, long card, long copies) except -1

cdef class PickFromHand(Pick):
    pass

cdef class PickFromDeck(Pick):
    pass
