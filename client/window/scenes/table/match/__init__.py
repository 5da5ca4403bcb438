"""During a match: a player's screen, the shared one, and their parts."""
