"""Random numbers that are the same compiled and interpreted: the high bits of a 64-bit congruence."""

import cython

MULTIPLIER = 6364136223846793005
WORD = 0xFFFFFFFFFFFFFFFF


class Dice:
    def __init__(self) -> None:
        self.state = 0

    def below(self, limit: cython.int) -> cython.int:
        self.state = (self.state * MULTIPLIER + 1) & WORD
        return (self.state >> 32) * limit >> 32

    def fraction(self) -> cython.double:
        return self.below(1 << 30) / 1073741824.0
