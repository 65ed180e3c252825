# cython: annotation_typing=False, infer_types=True
"""What the policy is told about a card: only facts that the seat to move knows.

Each fact is a small number, and each of its values switches on one input of the network. Call `of_table`,
then `of_suit`, then `of_card`; `active[:count]` then lists the inputs. A change here needs a new model.
"""

import cython

if not cython.compiled:
    from kaarten.search.manille.bits import ABOVE, BIT, LENGTH, NO_SUIT, SUIT, TOP, WORTH
    from kaarten.search.manille.duties import beating
    from kaarten.search.manille.position import Position


def _part(cards: int, suit: int) -> int:
    """A holding; none for NO_SUIT."""
    return cards >> 8 * suit & 255


class Features:
    def __init__(self) -> None:
        self.active = [0] * 32
        self.possible = [0, 0, 0]  # the cards that the next three seats may hold

    def of_table(self, at: Position) -> None:
        self.count = self.offset = 0
        self.hand = at.hands[at.seat]
        self.unseen = at.left & ~self.hand
        for step in range(3):
            self.possible[step] = self.unseen & ~at.denied[(at.seat + 1 + step) & 3]
        self.trumpers = self._holders(SUIT[at.trump])
        caller = 4 if at.caller < 0 else (at.caller - at.seat) & 3
        trumps, other_trumps = _part(self.hand, at.trump), _part(self.unseen, at.trump)

        self._note(2 * at.tricks + (at.trump == NO_SUIT), 16)
        self._note(8 * caller + self.trumpers, 40)
        self._note(7 * min(LENGTH[trumps], 5) + min(LENGTH[other_trumps], 6), 42)
        self._note(trumps >> 4, 16)
        self._note(other_trumps >> 4, 16)
        self._note(2 * at.rules + at.partner_is_winning(), 16)
        for suit in range(4):
            if suit != at.trump:
                length, outside = LENGTH[_part(self.hand, suit)], LENGTH[_part(self.unseen, suit)]
                self._note(16 * (self._tops(suit) >> 1) + 4 * min(length, 3) + min((outside + 1) >> 1, 3), 0)
        self.offset += 64  # the side suits share their inputs
        if at.place:
            above = min(LENGTH[_part(self.unseen & ABOVE[at.winning], at.winning >> 3)], 3)
            trumped = 2 if at.led == at.trump else 1 if at.winning >> 3 == at.trump else 0
            self._note(8 * trumped + 2 * above + at.partner_is_winning(), 24)
            self._note(min(at.pot, 11), 12)
            self._note(8 * LENGTH[_part(self.unseen, at.led)] + self._holders(SUIT[at.led]), 64)
        else:
            self.offset += 100
        self.suit_count, self.suit_offset = self.count, self.offset

    def of_suit(self, at: Position, suit: int) -> None:
        self.count, self.offset = self.suit_count, self.suit_offset
        mine, others = _part(self.hand, suit), _part(self.unseen, suit)
        is_trump = 1 if suit == at.trump else 0
        holders = self._holders(SUIT[suit])
        opener = 4 if at.opener[suit] < 0 else (at.opener[suit] - at.seat) & 3

        self._note(2 * (mine >> 4) + is_trump, 32)
        self._note(2 * (others >> 4) + is_trump, 32)
        self._note(10 * self._tops(suit) + 2 * min(LENGTH[mine] - 1, 4) + is_trump, 80)
        self._note(8 * LENGTH[others] + holders, 64)
        self._note(8 if is_trump else self.trumpers & ~holders, 9)
        self._note(3 * opener + (2 if suit == at.led else is_trump), 15)
        self._note((17 * at.discarders[suit]) >> (at.seat + 1) & 7, 8)  # 17 repeats the bits: a rotation
        self.card_count, self.card_offset = self.count, self.offset

    def of_card(self, at: Position, card: int) -> None:
        self.count, self.offset = self.card_count, self.card_offset
        suit, strength = card >> 3, card & 7
        takes = BIT[card] & beating(at.winning, at.trump) if at.place else 1
        standing = 2 if takes else 1 if at.partner_is_winning() else 0
        led = at.led if at.place else suit
        threats = beating(card if takes else at.winning, at.trump)
        above = min(LENGTH[_part(self.unseen & ABOVE[card], suit)], 3)
        mine_above = min(LENGTH[_part(self.hand & ABOVE[card], suit)], 2)
        below = _part(self.unseen & ~ABOVE[card], suit)
        is_lowest = 0 if _part(self.hand & (BIT[card] - 1), suit) else 1

        self._note(6 * strength + 2 * standing + (suit == at.trump), 48)
        self._note(4 * strength + above, 32)
        self._note(6 * above + 2 * mine_above + is_lowest, 24)
        self._note(8 * standing + self._holders(threats & SUIT[led]), 24)
        self._note(8 * standing + (self._holders(threats & ~SUIT[led]) & ~self._holders(SUIT[led])), 24)
        self._note(5 * min(LENGTH[below], 4) + min((WORTH[below] + 1) >> 1, 4), 25)

    def _note(self, value: int, values: int) -> None:
        self.active[self.count] = self.offset + value
        self.count += 1
        self.offset += values

    def _holders(self, cards: int) -> int:
        """A bit for each of the next three seats that may hold one of these cards."""
        holders = 0
        for step in range(3):
            holders += (1 if self.possible[step] & cards else 0) << step
        return holders

    def _tops(self, suit: int) -> int:
        """A bit for each of the three highest cards left in a suit: whether it is in hand."""
        mine = _part(self.hand, suit)
        left = mine | _part(self.unseen, suit)
        tops = 0
        for _ in range(3):
            tops *= 2
            if left:
                tops += mine >> TOP[left] & 1
                left ^= 1 << TOP[left]
        return tops
