"""A table that has opened again: its waiting room, and the copies that guests bring back."""
