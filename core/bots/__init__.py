"""The built-in bots, and the tools that play and judge them."""
