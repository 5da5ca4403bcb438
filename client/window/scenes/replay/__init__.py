"""A kept match, move by move."""
