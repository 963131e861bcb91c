"""A game in the terminal. Every sentence here is a template, so the catalogue can translate it."""
