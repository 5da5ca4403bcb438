"""Sevens in the window."""
