cimport cython

cdef unsigned long long MULTIPLIER, WORD

@cython.final
cdef class Dice:
    cdef public unsigned long long state

    cdef int below(self, int limit) noexcept nogil
    cdef double fraction(self) noexcept nogil
