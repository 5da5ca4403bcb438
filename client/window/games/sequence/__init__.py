"""Sequence in the window."""
