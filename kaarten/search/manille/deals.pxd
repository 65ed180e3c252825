cimport cython

from kaarten.search.manille.bits cimport BIT, mask
from kaarten.search.manille.position cimport Position


@cython.final
cdef class Deals:
    cdef readonly long long count
    cdef int size
    cdef int[3] seats, room
    cdef int[24] cards, holders
    cdef long long[2025] ways

    cpdef void deal(self, long long number, Position position) noexcept nogil
    cdef inline long long _ways_after(self, int index, int first, int second, int taker) noexcept nogil
