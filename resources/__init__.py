"""Deck, icons, sounds, translations and help; found through kaarten.bundled."""
