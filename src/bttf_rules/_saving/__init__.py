"""Saves and records, as versioned JSON."""
