"""The Sevens bots: heuristics for the quick levels, and the sampler and playout policy of the expert."""
