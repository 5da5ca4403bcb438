"""The built-in bots, and the arena and the analysis that use them."""
