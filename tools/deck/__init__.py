"""The drawings of the deck, as code that writes SVG."""
