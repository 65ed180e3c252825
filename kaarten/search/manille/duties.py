# cython: annotation_typing=False, infer_types=True
"""The duties of kaarten.games.manille.trick, on masks, for a player who does not lead.

`rules` is a sum of the three flags; `winning` is the card that holds the trick, and `is_partners`
says whether the partner played it.
"""

import cython

if not cython.compiled:
    from kaarten.search.manille.bits import ABOVE, BIT, SUIT

MUST_BEAT = 1
SPARE_PARTNER = 2
UNDERTRUMP = 4


def rule_flags(must_beat: bool, spare_partner: bool, undertrump: bool) -> int:
    return MUST_BEAT * must_beat + SPARE_PARTNER * spare_partner + UNDERTRUMP * undertrump


def beating(winning: int, trump: int) -> int:
    return ABOVE[winning] if winning >> 3 == trump else ABOVE[winning] | SUIT[trump]


def playable(hand: int, rules: int, trump: int, led: int, winning: int, is_partners: bool) -> int:
    followers = hand & SUIT[led]
    if followers:
        if rules & MUST_BEAT and not is_partners and followers & ABOVE[winning]:
            return followers & ABOVE[winning]
        return followers
    higher = SUIT[trump] & beating(winning, trump)
    lower = SUIT[trump] & ~higher
    if not is_partners and hand & higher:
        return hand & higher
    if not rules & UNDERTRUMP and hand & ~lower:
        hand &= ~lower
    if not (rules & SPARE_PARTNER and is_partners) and hand & SUIT[trump]:
        return hand & SUIT[trump]
    return hand


def ruled_out(card: int, rules: int, trump: int, led: int, winning: int, is_partners: bool) -> int:
    """The cards that the player of `card` can't hold, since one of them would have had to be played."""
    if card >> 3 == led:
        if rules & MUST_BEAT and not is_partners and not BIT[card] & ABOVE[winning]:
            return SUIT[led] & ABOVE[winning]
        return 0
    higher = SUIT[trump] & beating(winning, trump)
    lower = SUIT[trump] & ~higher
    if BIT[card] & higher:
        return SUIT[led]
    if BIT[card] & lower:
        if not rules & UNDERTRUMP:
            return ~lower
        return SUIT[led] if is_partners else SUIT[led] | higher
    if rules & SPARE_PARTNER and is_partners:
        return SUIT[led]
    return SUIT[led] | (SUIT[trump] if rules & UNDERTRUMP else higher)
