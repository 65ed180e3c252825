"""The deck, the cloths and the icon, painted as vectors at any size."""
