"""Talking to players in a terminal. It needs the `cli` extra, except for `text`."""
