cimport cython
from kaarten.search.wippen.tally cimport NUMBERS, ONE, count, fits, size

cdef long long GROUPS[139]
cdef int FIRST_GROUP[12]
cdef int SLOTS, STEPS

@cython.final
cdef class Hauls:
    cdef long long known[45023]  # SLOTS * 11
    cdef long long usable[42]
    cdef long long best
    cdef int usable_count, best_worth, steps_left

    cdef int look_up(self, long long loose) noexcept nogil
    cdef long long haul(self, int slot, long long loose, int value) noexcept nogil
    cdef long long _richest(self, long long loose, int value) noexcept nogil
    cdef void _extend(self, long long taken, long long left, int first) noexcept nogil
