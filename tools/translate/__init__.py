"""Keeps resources/translations/ in step with the English texts; see docs/languages.md."""
