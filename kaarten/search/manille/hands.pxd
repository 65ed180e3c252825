cimport cython

from kaarten.search.manille.bits cimport NO_SUIT, holding, mask

cdef int[256] _FADING

cpdef double fading(int sixteenths) noexcept nogil


@cython.final
cdef class Hands:
    cdef const short[::1] worths

    cpdef int worth(self, mask hand, int role, int trump) noexcept nogil
    cpdef int appeal(self, mask hand, int trump) noexcept nogil
    cpdef double naming_chance(self, mask hand, int trump) noexcept nogil
    cpdef double doubling_chance(self, mask hand, int role, int trump) noexcept nogil
