"""The Sequence bots: heuristics for the quick levels, and the value network of the expert."""
