"""Deck, icons, sounds, translations and help; read through importlib.resources."""
