from kaarten.search.manille.bits cimport ABOVE, BIT, SUIT, mask

cdef int MUST_BEAT, SPARE_PARTNER, UNDERTRUMP

cpdef mask beating(int winning, int trump) noexcept nogil
cpdef mask playable(mask hand, int rules, int trump, int led, int winning, bint is_partners) noexcept nogil
cpdef mask ruled_out(int card, int rules, int trump, int led, int winning, bint is_partners) noexcept nogil
