"""A match as it is played: moves, clocks, rounds, table talk, take-backs and the bots' work."""
