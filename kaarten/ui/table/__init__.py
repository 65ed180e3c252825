"""Cards, piles, gestures and motion. A screen describes a picture; the table moves toward it."""
