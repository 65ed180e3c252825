"""Manille's hot loops.

A card is `8 * suit + strength`, a set of cards is a mask, and a suit's part of it is a holding.
Each module's .pxd file gives its C types and says what runs without the GIL; local types are inferred.
Masks are held in 64 bits, so that they behave as in Python, also where a C long has 32.
"""
