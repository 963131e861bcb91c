"""Sentences, their translations, the spec's clauses, and the errors that are worded with them."""
