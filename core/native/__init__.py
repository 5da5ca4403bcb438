"""The compiled parts that all games share: the state, a position to search, random numbers and bit sets."""
