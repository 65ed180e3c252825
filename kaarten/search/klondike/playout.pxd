cimport cython

from kaarten.search.klondike.board cimport (
    NOTHING, PACK, Board, count, heights, raised, stock_left, turned_by,
)
from kaarten.search.klondike.judge cimport Judge

cdef int MOST_POSITIONS

@cython.final
cdef class Playout:
    cdef Board board
    cdef Judge judge
    cdef unsigned long long stars, unseen, home, loose, piles
    cdef unsigned long long end_home, end_loose, end_piles
    cdef unsigned long long met[64]
    cdef int[::1] slots
    cdef unsigned long long[::1] pool
    cdef int slot_count, met_count, turned, end_worth
    cdef double star_chance, score

    cpdef void deal(self, unsigned long long seed) noexcept nogil
    cdef bint advance(self) noexcept nogil
    cdef void _explore(self, unsigned long long home, unsigned long long loose, unsigned long long piles) noexcept nogil
    cdef void _note_ends(self, unsigned long long free, unsigned long long piles) noexcept nogil
    cdef double _worth(self, unsigned long long cards) noexcept nogil
    cdef double _play(self, int horizon) noexcept nogil
