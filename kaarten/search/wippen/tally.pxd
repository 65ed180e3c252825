cdef long long ONE[14]
cdef long long NUMBERS, LOW_BITS, EVEN_DIGITS
cdef int SPADE, DIAMOND_TEN, POINT

cdef int count(long long tally, int rank) noexcept nogil
cdef int size(long long tally) noexcept nogil
cdef int pips(long long tally) noexcept nogil
cdef bint fits(long long part, long long whole) noexcept nogil
cdef long long mark_of(int card) noexcept nogil
cdef int richest_card(int rank, long long marks) noexcept nogil
cdef int poorest_card(int rank, long long ranks, long long marks) noexcept nogil
cdef int plain_count(int rank, long long ranks, long long marks) noexcept nogil
cdef long long richest_marks(long long part, long long marks) noexcept nogil
cdef int loot_of(long long ranks, long long marks) noexcept nogil
