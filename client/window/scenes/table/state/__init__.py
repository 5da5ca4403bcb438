"""The table as this window knows it, and the timing of what has just happened."""
